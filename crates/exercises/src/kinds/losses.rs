//! Minimisers, risks and regrets under Hamming and subset 0/1 loss.

use multilabel::Loss::{Hamming, Subset};
use multilabel::joint::Joint;
use multilabel::random::Random;
use multilabel::{LabelSet, Loss};

use super::taggers::{TAGGERS, Taggers};
use super::{number_part, set_part, some_sets};
use crate::writing::{any_of, number, phrase};
use crate::{Exercise, tags};

pub fn minimisers(random: &mut Random) -> Option<Exercise> {
    let (taggers, label) = (Taggers::draw(random)?, random.below(3));
    let (by_tag, modes, p) =
        (taggers.best(Hamming), taggers.best(Subset), taggers.joint.marginals()[label]);
    if by_tag.len() > 2 || by_tag.iter().any(|set| modes.contains(set)) {
        return None;
    }
    let (tag, alone) = (tags()[label], LabelSet::from_fn(3, |own| own == label));
    let saying_it = taggers.count(|set| set.contains(label));
    Some(Exercise {
        story: Taggers::story(""),
        table: taggers.table(),
        parts: vec![
            number_part(
                say!(exercises::what_probability_truth_tag, tag),
                p,
                &[
                    (saying_it.into(), say!(exercises::number_taggers_divide_by)),
                    (taggers.joint.probability(&alone), say!(exercises::probability_tag_alone_add)),
                    (1.0 - p, say!(exercises::probability_absent)),
                ],
            ),
            set_part(
                say!(exercises::which_prediction_best_hamming),
                &by_tag,
                &[(&modes, say!(exercises::commonest_whole_answer_hamming))],
            ),
            set_part(
                say!(exercises::which_prediction_best_subset),
                &modes,
                &[(&by_tag, say!(exercises::majority_each_tag_loss))],
            ),
        ],
        working: vec![
            say!(
                exercises::saying_taggers_say_tag,
                saying_it,
                taggers = TAGGERS,
                tag,
                share = number(p)
            ),
            say!(
                exercises::marginals_hamming_loss_takes,
                marginals = taggers.marginals_in_words(),
                answer = any_of(&by_tag)
            ),
            say!(exercises::subset_loss_takes_commonest, answer = any_of(&modes)),
        ],
        tool: (
            taggers.link("show=table,minimisers,predictions"),
            say!(exercises::see_every_loss_choice),
        ),
    })
}

pub fn risk(random: &mut Random) -> Option<Exercise> {
    let (taggers, guess) = (Taggers::draw(random)?, some_sets(random, 1).remove(0));
    let [hamming, subset] = [Hamming, Subset].map(|loss| loss.risk(&taggers.joint, &guess).ok());
    let (hamming, subset, agreeing) = (hamming?, subset?, taggers.count(|set| *set == guess));
    if agreeing == 0 || (hamming - 0.5).abs() < 0.04 {
        return None;
    }
    let unweighted = taggers.counts.iter().map(|(set, _)| set.distance(&guess) as f64).sum::<f64>()
        / (3 * taggers.counts.len()) as f64;
    Some(Exercise {
        story: Taggers::story(&say!(exercises::you_predict_answer, answer = phrase(&guess))),
        table: taggers.table(),
        parts: vec![
            number_part(
                say!(exercises::what_your_risk_under),
                hamming,
                &[
                    (3.0 * hamming, say!(exercises::not_divided)),
                    (1.0 - hamming, say!(exercises::share_tags_you_get)),
                    (unweighted, say!(exercises::treats_every_row_alike)),
                ],
            ),
            number_part(
                say!(exercises::what_your_risk_under_subset),
                subset,
                &[
                    (1.0 - subset, say!(exercises::probability_being_wholly_right)),
                    (hamming, say!(exercises::hamming_risk_here_one)),
                ],
            ),
        ],
        working: vec![
            say!(
                exercises::count_each_row_wrong,
                sum = taggers.wrong_tags_in_words(&guess),
                risk = number(hamming)
            ),
            say!(
                exercises::only_agreeing_taggers_give,
                agreeing,
                taggers = TAGGERS,
                risk = number(subset)
            ),
        ],
        tool: (
            taggers.link(&format!("pick={guess}&show=table,working")),
            say!(exercises::see_sum_term_by),
        ),
    })
}

pub fn regret(random: &mut Random) -> Option<Exercise> {
    let taggers = Taggers::draw(random)?;
    let (by_tag, mode) = (taggers.only_best(Hamming)?, taggers.only_best(Subset)?);
    let risk = |loss: Loss, set| loss.risk(&taggers.joint, set).ok();
    let [hamming, least_hamming] = [risk(Hamming, &mode)?, risk(Hamming, &by_tag)?];
    let [subset, least_subset] = [risk(Subset, &by_tag)?, risk(Subset, &mode)?];
    let of_mode = Hamming.regret(&taggers.joint, &mode).ok().filter(|&regret| regret > 0.03)?;
    // Small regrets come far more often, and a neighbour's answer should seldom do.
    if of_mode < 0.07 && random.below(if of_mode < 0.04 { 4 } else { 2 }) > 0 {
        return None;
    }
    let of_majority = Subset.regret(&taggers.joint, &by_tag).ok()?;
    Some(Exercise {
        story: Taggers::story(say!(exercises::regret_how_far_prediction)),
        table: taggers.table(),
        parts: vec![
            number_part(
                say!(exercises::you_predict_what_best),
                of_majority,
                &[
                    (subset, say!(exercises::only_risk)),
                    (least_subset, say!(exercises::least_possible_risk_regret)),
                ],
            ),
            number_part(
                say!(exercises::you_predict_what_best_subset),
                of_mode,
                &[
                    (hamming, say!(exercises::only_risk)),
                    (least_hamming, say!(exercises::least_possible_risk_regret)),
                    (3.0 * of_mode, say!(exercises::not_divided)),
                ],
            ),
        ],
        working: vec![
            say!(
                exercises::marginals_so_hamming_loss,
                marginals = taggers.marginals_in_words(),
                by_tag = phrase(&by_tag),
                mode = phrase(&mode)
            ),
            say!(
                exercises::their_subset_risks_first,
                first = number(subset),
                second = number(least_subset),
                regret = number(of_majority)
            ),
            say!(
                exercises::their_hamming_risks_first,
                first_sum = taggers.wrong_tags_in_words(&by_tag),
                first = number(least_hamming),
                second_sum = taggers.wrong_tags_in_words(&mode),
                second = number(hamming),
                regret = number(of_mode)
            ),
        ],
        tool: (
            taggers.link("show=table,minimisers,regrets"),
            say!(exercises::see_every_regret_your),
        ),
    })
}
