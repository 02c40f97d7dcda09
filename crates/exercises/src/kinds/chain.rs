//! The greedy walk down a chain, against the mode.

use multilabel::Loss;
use multilabel::joint::Joint;
use multilabel::random::Random;
use multilabel::theory::ChainTree;

use super::taggers::{TAGGERS, Taggers};
use super::{number_part, set_part};
use crate::writing::{any_of, phrase};
use crate::{Exercise, tags};

pub fn draw(random: &mut Random) -> Option<Exercise> {
    let taggers = Taggers::draw(random)?;
    let tree = ChainTree::new(&taggers.joint, &[0, 1, 2])
        .ok()
        .filter(|tree| !tree.greedy_finds_mode && !tree.greedy_met_a_tie)?;
    let first = tree.branches.iter().find(|branch| branch.is_greedy)?;
    let boat =
        first.branches.iter().find(|branch| branch.value).filter(|_| first.branches.len() == 2)?;
    let (greedy, modes) = ([tree.greedy.clone()], taggers.best(Loss::Subset));

    let (mut left, mut working) = (TAGGERS, Vec::new());
    for (label, tag) in tags().into_iter().enumerate() {
        let is_left = |set: &multilabel::LabelSet| {
            (0..label).all(|earlier| set.contains(earlier) == tree.greedy.contains(earlier))
        };
        let (saying_it, is_taken) =
            (taggers.count(|set| is_left(set) && set.contains(label)), tree.greedy.contains(label));
        working.push(say!(exercises::chain_step, left, label, saying_it, tag, is_taken));
        left = if is_taken { saying_it } else { left - saying_it };
    }
    working.push(say!(
        exercises::gives_greedy_but_commonest,
        greedy = phrase(&tree.greedy),
        mode = any_of(&modes)
    ));
    Some(Exercise {
        story: Taggers::story(say!(exercises::chain_knows_exactly_decides)),
        table: taggers.table(),
        parts: vec![
            number_part(
                say!(exercises::chain_first_decides_whether),
                boat.conditional,
                &[
                    (boat.probability, say!(exercises::probability_both_together_divide)),
                    (taggers.joint.marginals()[1], say!(exercises::ignores_first_choice_count)),
                    (1.0 - boat.conditional, say!(exercises::probability_no_boat)),
                ],
            ),
            set_part(
                say!(exercises::what_does_chain_predict),
                &greedy,
                &[
                    (&modes, say!(exercises::mode_chain_never_looks)),
                    (&taggers.best(Loss::Hamming), say!(exercises::decides_each_tag_alone)),
                ],
            ),
            set_part(
                say!(exercises::which_prediction_best_subset),
                &modes,
                &[(&greedy, say!(exercises::where_greedy_walk_ends))],
            ),
        ],
        working,
        tool: (taggers.link("show=table,chain"), say!(exercises::see_tree_your_table)),
    })
}
