//! The two counts, and what they come to.

use multilabel::LabelSet;

use super::crowd::{Crowd, Points, SIZE};
use crate::pages::prelude::*;

/// `players` are the visitor's answer, if it is given, and then the two champions.
pub fn scoreboards(crowd: &Crowd, players: Option<&[LabelSet; 3]>, arrived: usize) -> Html {
    let board = |title: &'static str,
                 rule: &'static str,
                 loss: &str,
                 most: usize,
                 count: fn(Points) -> usize| {
        let scores =
            players.map(|players| players.each_ref().map(|set| count(crowd.points(set, arrived))));
        let row = |(index, name): (usize, &'static str)| {
            let score = scores.map_or(0, |scores| scores[index]);
            let has_won = arrived == SIZE
                && scores.is_some_and(|scores| scores.iter().all(|&other| other <= score));
            html! {
                <li data-player={index.to_string()} class={classes!(has_won.then_some("won"))}>
                    <span class="player">
                        { name }
                        { players.map(|players| html! { <SetName set={players[index].clone()} /> }) }
                    </span>
                    <span class="gauge"><i style={format!("scale:{:.3} 1", score as f64 / most as f64)} /></span>
                    <b>{ score }</b>
                    <span class="hint">{ has_won.then_some("best") }</span>
                </li>
            }
        };
        let names = ["You", "Majority on each tag", "Commonest answer"];
        let own_loss = scores.filter(|_| arrived == SIZE).map(|scores| {
            format!(" Yours is {}.", decimal(1.0 - scores[0] as f64 / most as f64, 2))
        });
        html! {
            <section class="scoreboard" aria-label={title}>
                <h3>{ title }<span class="hint">{ format!(" of {most}") }</span></h3>
                <p class="hint">{ format!("{rule} The share of points missed is the {loss}.") }{ own_loss }</p>
                <ul>{ for names.into_iter().enumerate().take(if players.is_some() { 3 } else { 1 }).map(row) }</ul>
            </section>
        }
    };
    html! {
        <div class="scoreboards">
            { board("Tags right", "A point for each tag that you and a tagger both give, or both leave out.", "Hamming loss", SIZE * crowd.label_count(), |points| points.tags) }
            { board("Whole answers right", "A point for each tagger whose answer is exactly yours.", "subset 0/1 loss", SIZE, |points| points.whole) }
        </div>
    }
}

/// A headline, and the rest.
pub fn outcome(crowd: &Crowd, players: &[LabelSet; 3], tags: &Tags) -> (&'static str, String) {
    let [own, by_tag, whole] = players.each_ref().map(|set| crowd.points(set, SIZE));
    let headline = match (own.tags == by_tag.tags, own.whole == whole.whole) {
        (true, true) => "You won both boards.",
        (true, false) => "You won on tags, and lost on whole answers.",
        (false, true) => "You won on whole answers, and lost on tags.",
        (false, false) => "You won neither board.",
    };
    let [first, second] = [1, 2].map(|player| tags.words(&players[player]));
    let rest = if players[1] == players[2] {
        let has_tied = (own.tags, own.whole) == (by_tag.tags, by_tag.whole);
        let best = if has_tied { tags.words(&players[0]) } else { first };
        format!(
            "On this photo no answer beats “{best}” on either board. Often the two boards want different answers."
        )
    } else {
        let matched =
            if by_tag.whole == 0 { "none".into() } else { format!("only {}", by_tag.whole) };
        format!(
            "Here no answer can win both. “{first}” gets the most tags right, yet matches {matched} of the hundred. \
             “{second}” matches {}, but gets fewer tags right. Methods face the same choice, so none is best: \
             binary relevance aims at the first answer, and the label powerset at the second.",
            whole.whole
        )
    };
    (headline, rest)
}
