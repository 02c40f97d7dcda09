//! Two labels at two inputs, with each kind of dependence or without.

use multilabel::LabelSet;
use multilabel::joint::Joint;
use multilabel::random::Random;

use super::taggers::{TAGGERS, Taggers};
use super::{among, cells, number_part};
use crate::writing::{number, phrase};
use crate::{Exercise, Part, Value};

/// Independent tags, with `shift` taggers then moved towards giving both or neither.
fn photo(random: &mut Random, shift: i32) -> Option<Taggers> {
    let (fifths, quarters) = (among(random, 1..=4) as i32, among(random, 1..=3) as i32);
    let count = |set: &LabelSet| {
        let [sun, boat] = [(0, fifths, 5), (1, quarters, 4)]
            .map(|(label, share, whole)| if set.contains(label) { share } else { whole - share });
        u32::try_from(sun * boat + if set.contains(0) == set.contains(1) { shift } else { -shift })
            .ok()
    };
    Taggers::new(
        LabelSet::all(2).map(|set| Some((set.clone(), count(&set)?))).collect::<Option<_>>()?,
    )
}

/// P(sun), P(boat) and P(both).
fn shares(taggers: &Taggers) -> [f64; 3] {
    let marginals = taggers.joint.marginals();
    [marginals[0], marginals[1], taggers.joint.probability(&LabelSet::from_fn(2, |_| true))]
}

fn test_in_words(place: &str, taggers: &Taggers) -> String {
    let [sun, boat, both] = shares(taggers);
    say!(
        exercises::test_of_independence,
        place,
        sun = number(sun),
        boat = number(boat),
        product = number(sun * boat),
        both = number(both),
        is_independent = taggers.joint.is_independent()
    )
}

fn yes_or_no(question: &str, is_so: bool, slip: &'static str) -> Part {
    Part::new(question, vec![Value::YesOrNo(is_so)], vec![(Value::YesOrNo(!is_so), slip)])
}

pub fn draw(random: &mut Random) -> Option<Exercise> {
    // The four cases are to be equally common, so the case is kept while its numbers are sought.
    let (is_marginal, is_conditional) = (random.below(2) == 1, random.below(2) == 1);
    let mut attempt = || {
        let mut shift = || if is_conditional { among(random, 0..=6) as i32 - 3 } else { 0 };
        let shifts = [shift(), shift()];
        let [a, b] = [photo(random, shifts[0])?, photo(random, shifts[1])?];
        let pooled = Taggers::new(
            a.counts
                .iter()
                .zip(&b.counts)
                .map(|((set, first), (_, second))| (set.clone(), first + second))
                .collect(),
        )?;
        let [sun, boat, both] = shares(&pooled);
        let is_clear = if is_marginal {
            (both - sun * boat).abs() > 0.03
        } else {
            pooled.joint.is_independent()
        };
        let is_case = is_conditional != (a.joint.is_independent() && b.joint.is_independent());
        (is_clear && is_case && a.counts != b.counts).then_some([a, b, pooled])
    };
    let [a, b, pooled] = std::iter::repeat_with(&mut attempt).flatten().next()?;
    let [sun, boat, both] = shares(&pooled);
    let rows = a
        .counts
        .iter()
        .zip(&b.counts)
        .map(|((set, first), (_, second))| cells([&phrase(set), first, second]));
    Some(Exercise {
        story: say!(exercises::there_two_photos_b, taggers = TAGGERS),
        table: [cells([&say!(common::answer), &say!(common::photo_a), &say!(common::photo_b)])]
            .into_iter()
            .chain(rows)
            .collect(),
        parts: vec![
            number_part(
                say!(exercises::over_both_photos_what),
                both,
                &[
                    (2.0 * both, say!(exercises::adds_two_photos_each)),
                    (sun * boat, say!(exercises::multiplies_marginals_which_holds)),
                ],
            ),
            yes_or_no(
                say!(exercises::tags_marginally_dependent),
                !pooled.joint.is_independent(),
                say!(exercises::pool_both_photos_first),
            ),
            yes_or_no(
                say!(exercises::they_conditionally_dependent_within),
                is_conditional,
                say!(exercises::test_each_photo_own),
            ),
        ],
        working: vec![
            test_in_words(say!(exercises::over_both_photos), &pooled),
            test_in_words(say!(exercises::on_photo_a), &a),
            test_in_words(say!(exercises::on_photo_b), &b),
        ],
        tool: (
            format!("#/losses?a={}&b={}&show=dependence", a.weights(), b.weights()),
            say!(exercises::see_your_two_photos),
        ),
    })
}
