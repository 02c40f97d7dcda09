//! The two counts, and what they come to.

use multilabel::LabelSet;

use crate::pages::crowd::{Crowd, Points};
use crate::pages::prelude::*;
use crate::settings::Framing;

/// `players` are the visitor's answer, and then the two champions.
pub fn scoreboards(
    crowd: &Crowd,
    players: &[LabelSet; 3],
    arrived: usize,
    tags: &Tags,
    framing: &Framing,
) -> Html {
    let board = |title: &'static str, most: usize, count: fn(Points) -> usize| {
        let scores = players.each_ref().map(|set| count(crowd.points(set, arrived)));
        let bar = |(index, name): (usize, &'static str)| Bar {
            name: html! { <>{ name }{ " " }{ answer_icons(&players[index], tags) }</> },
            parts: vec![(scores[index] as f64 / most as f64, None)],
            value: scores[index].to_string(),
            is_best: arrived == crowd.size() && scores.iter().all(|&other| other <= scores[index]),
            ..Bar::default()
        };
        html! {
            <section class="scoreboard" aria-label={title}>
                <h3>{ title }<span class="hint">{ spaced(say!(losses::of_all, all = most)) }</span></h3>
                { bar_chart("wide", [say!(losses::you), say!(losses::majorities), say!(losses::commonest)].into_iter().enumerate().map(bar).collect(), framing) }
            </section>
        }
    };
    html! {
        <div class="side-by-side">
            { board(say!(losses::tags_right), crowd.size() * crowd.label_count(), |points| points.tags) }
            { board(say!(losses::whole_answers_right), crowd.size(), |points| points.whole) }
        </div>
    }
}

/// A headline, and the rest.
pub fn outcome(crowd: &Crowd, players: &[LabelSet; 3], tags: &Tags) -> (&'static str, String) {
    let [own, by_tag, whole] = players.each_ref().map(|set| crowd.points(set, crowd.size()));
    let headline = match (own.tags == by_tag.tags, own.whole == whole.whole) {
        (true, true) => say!(losses::you_won_both_boards),
        (true, false) => say!(losses::you_won_tags_lost),
        (false, true) => say!(losses::you_won_whole_answers),
        (false, false) => say!(losses::you_won_neither_board),
    };
    let [first, second] = [1, 2].map(|player| tags.words(&players[player]));
    let rest = if players[1] == players[2] {
        let has_tied = (own.tags, own.whole) == (by_tag.tags, by_tag.whole);
        let best = if has_tied { tags.words(&players[0]) } else { first };
        and_space(say!(losses::photo_no_answer_beats, best))
    } else {
        let all = grouped(crowd.size() as u64);
        say!(
            losses::no_answer_wins_both,
            first,
            second,
            all,
            matched = by_tag.whole,
            most = whole.whole
        )
    };
    (headline, rest)
}
