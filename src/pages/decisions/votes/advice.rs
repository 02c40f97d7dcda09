//! The sentences that say which vote to use, and what a language model's user should change.

use multilabel::Loss;
use multilabel::decision::Objective;

use super::super::measures::phrase;
use super::{BY_SET, FIRST, GREEDY, Inputs, SIGMOIDS, bars_of, words_of};
use crate::pages::prelude::*;
use crate::settings::{Decisions, Framing};

/// How the way at `own` stands against that at `other`, in words that go between their names.
fn against(
    Inputs { report, .. }: Inputs,
    own: usize,
    other: usize,
    measure: Objective,
) -> &'static str {
    match [[own, other], [other, own]]
        .map(|[first, second]| report.clearly_beats(first, second, measure))
    {
        [true, _] => "clearly better",
        [_, true] => "clearly worse",
        _ => "within noise",
    }
}

pub fn verdict(card @ Inputs { page, report }: Inputs) -> Html {
    let (measure, advised) = (card.measure(), report.advised(card.measure()));
    let name = words_of(advised).phrase;
    let (answer, reason) = if report.standings.is_empty() {
        let reason = "It aims at that measure. Give the true labels to see how much it gains.";
        (format!("For {}, use {name}.", phrase(measure)), reason.into())
    } else if card.has_rivals() {
        let vote = match [[advised, GREEDY], [GREEDY, advised]]
            .map(|[own, other]| report.clearly_beats(own, other, measure))
        {
            [true, _] => "beats",
            [_, true] => "loses to",
            _ => "is within noise of",
        };
        let [sample, sigmoids] = [FIRST, SIGMOIDS].map(|way| against(card, way, GREEDY, measure));
        (
            format!("For {}, a vote {vote} greedy decoding.", phrase(measure)),
            format!(
                "Against greedy decoding, one sample is {sample}, and the sigmoid head {sigmoids}."
            ),
        )
    } else {
        let [before, after] =
            [FIRST, advised].map(|way| percent(card.figure(way, measure).mean, 1));
        let reason: String = match advised {
            FIRST => "It is clearly better than the vote, so the first answers may come from a better source.".into(),
            _ => {
                format!(
                    "Against a single answer it is {}, with {after} against {before}.",
                    against(card, advised, FIRST, measure)
                )
            }
        };
        let loss = |way: usize| report.standings[way].losses[measure.index()].mean;
        let ahead = (0..report.standings.len())
            .filter(|&way| loss(way) < loss(advised))
            .min_by(|&a, &b| loss(a).total_cmp(&loss(b)));
        let doubt = ahead.map(|way| {
            format!(
                " It aims at this measure, and the lead of {} may be luck.",
                words_of(way).phrase
            )
        });
        (format!("For {}, use {name}.", phrase(measure)), reason + &doubt.unwrap_or_default())
    };
    let question = if page.settings.recorded_set().is_some() {
        "How should a language model answer?"
    } else {
        "Which vote should turn many answers into one?"
    };
    html! {
        <Opening {question} answer={Html::from(answer)}>
            <p>{ reason }</p>
            { page.control(Decisions::measure()) }
        </Opening>
    }
}

/// Three cases, each beside what the recording finds for it.
pub fn what_to_change(card: Inputs, framing: &Framing) -> Html {
    let [tags, answers] = [Loss::Hamming, Loss::Subset].map(Objective::Loss);
    let cases: [(_, _, _, &[usize]); 3] = [
        (
            "If you count tags",
            "One sigmoid for each tag is enough.",
            ("Tags wrong", tags),
            &[SIGMOIDS, GREEDY],
        ),
        (
            "If you count whole answers",
            "A joint model pays only if tags depend on each other for one input, and you have enough data.",
            ("Answers wrong", answers),
            &[SIGMOIDS, GREEDY],
        ),
        (
            "If you use a language model",
            "Never keep one sample. Decode greedily, or vote in the way that you count.",
            ("Answers wrong", answers),
            &[FIRST, GREEDY, BY_SET],
        ),
    ];
    html! {
        <Card name="settle" title="Should you change anything?">
            <div class="cases">
                for (case, advice, (count, measure), ways) in cases {
                    <section aria-label={case}>
                        <h3>{ case }</h3>
                        <p>{ advice }</p>
                        if card.has_rivals() { <p class="hint">{ count }</p>{ bars_of(card, ways, measure, framing) } }
                    </section>
                }
            </div>
        </Card>
    }
}
