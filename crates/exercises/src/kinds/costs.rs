//! The threshold that two costs imply.

use multilabel::decision::Rule;
use multilabel::random::Random;

use super::{among, cells, number_part, set_part};
use crate::writing::{number, phrase};
use crate::{Exercise, tags};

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
    let rows = tags().into_iter().zip(p).map(|(tag, p)| cells([&tag, &number(p)]));
    Some(Exercise {
        story: say!(exercises::model_gives_these_probabilities, alarm, miss),
        table: [cells([&say!(exercises::tag), &say!(common::probability)])]
            .into_iter()
            .chain(rows)
            .collect(),
        parts: vec![
            number_part(
                say!(exercises::above_which_probability_should),
                threshold,
                &[
                    (1.0 - threshold, say!(exercises::costs_wrong_way_round)),
                    (alarm / miss, say!(exercises::those_odds_divide_by)),
                    (0.5, say!(exercises::one_half_right_only)),
                ],
            ),
            set_part(
                say!(exercises::which_tags_do_you),
                std::slice::from_ref(&best),
                &[
                    (&[by_half], say!(exercises::cuts_at_one_half)),
                    (
                        &[Rule::for_costs(miss, alarm).ok()?.decide(&p)],
                        say!(exercises::costs_wrong_way_round_sentence),
                    ),
                ],
            ),
            number_part(
                say!(exercises::what_expected_cost_prediction),
                total,
                &[(total / 3.0, say!(exercises::mean_tag_add_them))],
            ),
        ],
        working: vec![
            say!(exercises::saying_yes_costs_1, alarm, miss, threshold = number(threshold)),
            say!(exercises::tags_above_give_answer, answer = phrase(&best)),
            say!(exercises::each_tag_risks_only, sum = terms.join(" + "), total = number(total)),
        ],
        tool: (
            format!("#/decisions?set=banking&false_alarm={alarm}&miss={miss}&show=costs"),
            say!(exercises::see_what_your_costs),
        ),
    })
}
