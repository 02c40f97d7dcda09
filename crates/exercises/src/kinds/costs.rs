//! The threshold that two costs imply.

use multilabel::decision::Rule;
use multilabel::random::Random;

use super::{among, cells, number_part, set_part};
use crate::words::{number, phrase};
use crate::{Exercise, TAGS};

pub fn draw(random: &mut Random) -> Option<Exercise> {
    let [alarm, miss] = [(); 2].map(|()| f64::from(among(random, 1..=9)));
    let p = [(); 3].map(|()| f64::from(among(random, 1..=19)) / 20.0);
    let rule @ Rule::Threshold(threshold) = Rule::for_costs(alarm, miss).ok()? else { return None };
    let (best, by_half) = (rule.decide(&p), Rule::Half.decide(&p));
    if best == by_half
        || best.size() % 3 == 0
        || p.iter().any(|p| (p - threshold).abs() < 0.02 || *p == 0.5)
    {
        return None;
    }
    let cost = |label: usize| {
        if best.contains(label) { (1.0 - p[label], alarm) } else { (p[label], miss) }
    };
    let total: f64 = (0..3).map(cost).map(|(chance, price)| chance * price).sum();
    let terms: Vec<String> =
        (0..3).map(cost).map(|(chance, price)| format!("{} × {price}", number(chance))).collect();
    let rows = TAGS.iter().zip(p).map(|(tag, p)| cells([tag, &number(p)]));
    Some(Exercise {
        story: format!(
            "A model gives these probabilities for one photo. For each tag, a false alarm costs {alarm} and a miss costs {miss}."
        ),
        table: [cells([&"Tag", &"Probability"])].into_iter().chain(rows).collect(),
        parts: vec![
            number_part(
                "Above which probability should you predict a tag?",
                threshold,
                &[
                    (
                        1.0 - threshold,
                        "The costs are the wrong way round. The dearer a miss is, the lower the threshold.",
                    ),
                    (alarm / miss, "Those are the odds. Divide by the sum of both costs."),
                    (0.5, "One half is right only if both mistakes cost the same."),
                ],
            ),
            set_part(
                "Which tags do you predict?",
                std::slice::from_ref(&best),
                &[
                    (&[by_half], "That cuts at one half. Use the threshold from the costs."),
                    (
                        &[Rule::for_costs(miss, alarm).ok()?.decide(&p)],
                        "That has the costs the wrong way round.",
                    ),
                ],
            ),
            number_part(
                "What is the expected cost of that prediction, summed over the tags?",
                total,
                &[(total / 3.0, "That is the mean for a tag. Add them up.")],
            ),
        ],
        working: vec![
            format!(
                "Saying yes costs (1 − p) × {alarm} on average, and saying no p × {miss}. They are equal at p = {alarm} / ({alarm} + {miss}) = {}.",
                number(threshold)
            ),
            format!("The tags above that give {}.", phrase(&best)),
            format!(
                "Each tag risks only one of the two mistakes: {} = {}.",
                terms.join(" + "),
                number(total)
            ),
        ],
        tool: (
            format!("#/decisions?set=banking&false_alarm={alarm}&miss={miss}&show=costs"),
            "See what your costs do to a trained model",
        ),
    })
}
