//! How a chain and a vote come to their answers, stage by stage. Each has a column for each tag.

use multilabel::LabelSet;
use multilabel::theory::{Branch, ChainTree, IdealRakel};

use crate::pages::prelude::*;
use crate::settings::Framing;

/// More groups would only repeat the picture.
const MOST_GROUPS: usize = 10;

fn decision(label: usize, is_taken: bool, class: &'static str) -> Html {
    html! {
        <span class={classes!("decision", class, is_taken.then_some("yes"))}>
            { icon(label) }
            { if is_taken { say!(common::yes) } else { say!(common::no) } }
        </span>
    }
}

fn grid(name: &'static str, label_count: usize, rows: Vec<Html>) -> Html {
    html! {
        <div class="scroller" tabindex="0" role="group" aria-label={name}>
            <div class="mechanism" data-picture="" style={format!("--labels:{label_count}")}>
                for row in rows { <div>{ row }</div> }
            </div>
        </div>
    }
}

/// A row for each classifier, with its inputs to its left. Its decision drops into the row below.
pub fn relay(tree: &ChainTree, marginals: &[f64], tags: &Tags, framing: &Framing) -> Html {
    let (mut rows, mut branches) = (Vec::new(), &tree.branches);
    // What comes after the stage that the link asks for is drawn faintly, and without its values.
    let is_reached = |row: usize| row < framing.upto;
    let decided = |row: usize| -> Html {
        let cell = |(depth, &label): (usize, &usize)| match is_reached(row) {
            true => decision(
                label,
                tree.greedy.contains(label),
                if depth + 1 == row { "dropped" } else { "" },
            ),
            false => html! { <span class="decision later">{ icon(label) }</span> },
        };
        tree.order[..row].iter().enumerate().map(cell).collect()
    };
    for (depth, &label) in tree.order.iter().enumerate() {
        let chance = branches
            .iter()
            .find(|branch| branch.value)
            .map_or(0.0, |Branch { conditional, .. }| *conditional);
        let classifier = html! {
            <>
                <b>{ chip(tags, label) }{ "?" }</b>
                <span class="halved">{ meter(&[(chance, None)]) }</span>
                { percent(chance, 0) }
            </>
        };
        rows.push(html! {
            <>
                { Photo::misty(marginals).view() }
                { decided(depth) }
                <div class={classes!("classifier", (!is_reached(depth)).then_some("later"))}>
                    { if is_reached(depth) { classifier } else { icon(label) } }
                </div>
            </>
        });
        branches = branches
            .iter()
            .find(|branch| branch.is_greedy)
            .map_or(branches, |branch| &branch.branches);
    }
    rows.push(html! { <><b>{ say!(common::answer) }</b>{ decided(tree.order.len()) }</> });
    grid(say!(losses::the_chain_classifiers), tree.order.len(), rows)
}

/// The groups, then what each says, and then the count of their votes. A tied group says its first answer.
pub fn vote(rakel: &IdealRakel, tags: &Tags, framing: &Framing) -> Html {
    let labels = || 0..rakel.votes.len();
    let says = |labels: &[usize], mode: &LabelSet, label: usize| {
        Some(mode.contains(labels.iter().position(|&own| own == label)?))
    };
    let mut rows = vec![
        html! { <><span />{ for labels().map(|label| html! { <b>{ chip(tags, label) }</b> }) }</> },
    ];
    for (number, member) in (1..).zip(&rakel.members).take(MOST_GROUPS) {
        let cell = |label| match says(&member.labels, &member.modes[0], label) {
            None => html! { <span /> },
            Some(_) if framing.upto == 1 => {
                html! { <span class="decision">{ icon(label) }{ "?" }</span> }
            }
            Some(is_taken) => decision(label, is_taken, ""),
        };
        rows.push(
            html! { <><b>{ say!(losses::group_number, number) }</b>{ for labels().map(cell) }</> },
        );
    }
    rows.extend(
        (rakel.members.len() > MOST_GROUPS)
            .then(|| html! { <span>{ say!(losses::count_more, count = rakel.members.len() - MOST_GROUPS) }</span> }),
    );
    if framing.upto > 2 {
        let tally = |label| {
            let votes = rakel
                .members
                .iter()
                .filter(|member| says(&member.labels, &member.modes[0], label) == Some(true))
                .count();
            html! {
                <div class="classifier">
                    <span class="halved">{ meter(&[(votes as f64 / rakel.voters as f64, None)]) }</span>
                    { say!(common::count_of_all, count = votes, all = rakel.voters) }
                </div>
            }
        };
        rows.push(html! { <><b>{ say!(losses::votes) }</b>{ for labels().map(tally) }</> });
        rows.push(html! {
            <>
                <b>{ say!(common::answer) }</b>
                { for labels().map(|label| decision(label, rakel.if_first_wins.contains(label), "dropped")) }
            </>
        });
    }
    grid(say!(losses::groups_their_votes), rakel.votes.len(), rows)
}
