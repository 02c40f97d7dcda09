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
        [true, _] => say!(decisions::clearly_better),
        [_, true] => say!(decisions::clearly_worse),
        _ => say!(decisions::within_noise),
    }
}

pub fn verdict(card @ Inputs { page, report }: Inputs) -> Html {
    let (measure, advised) = (card.measure(), report.advised(card.measure()));
    let name = words_of(advised).phrase();
    let (answer, reason) = if report.standings.is_empty() {
        let reason = say!(decisions::aims_at_measure_give);
        (say!(decisions::for_measure_use_name, measure = phrase(measure), name), reason.into())
    } else if card.has_rivals() {
        let (measure_name, standing) = (
            phrase(measure),
            [[advised, GREEDY], [GREEDY, advised]]
                .map(|[own, other]| report.clearly_beats(own, other, measure)),
        );
        let vote = match standing {
            [true, _] => say!(decisions::measure_vote_beats_greedy, measure = measure_name),
            [_, true] => {
                say!(decisions::measure_vote_loses_greedy, measure = measure_name)
            }
            _ => say!(decisions::measure_vote_within_noise, measure = measure_name),
        };
        let [sample, sigmoids] = [FIRST, SIGMOIDS].map(|way| against(card, way, GREEDY, measure));
        (vote, say!(decisions::against_greedy_decoding_one, sample, sigmoids))
    } else {
        let [before, after] =
            [FIRST, advised].map(|way| percent(card.figure(way, measure).mean, 1));
        let reason: String = match advised {
            FIRST => say!(decisions::clearly_better_than_vote).into(),
            _ => {
                say!(
                    decisions::against_single_answer_standing,
                    standing = against(card, advised, FIRST, measure),
                    after,
                    before
                )
            }
        };
        let loss = |way: usize| report.standings[way].losses[measure.index()].mean;
        let ahead = (0..report.standings.len())
            .filter(|&way| loss(way) < loss(advised))
            .min_by(|&a, &b| loss(a).total_cmp(&loss(b)));
        let doubt = ahead.map(|way| {
            spaced(say!(decisions::aims_at_measure_lead, vote = words_of(way).phrase()))
        });
        (
            say!(decisions::for_measure_use_name, measure = phrase(measure), name),
            reason + &doubt.unwrap_or_default(),
        )
    };
    let question = if page.settings.recorded_set().is_some() {
        say!(decisions::how_should_language_model)
    } else {
        say!(decisions::which_vote_should_turn)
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
            say!(decisions::if_you_count_tags),
            say!(decisions::one_sigmoid_each_tag),
            (say!(common::tags_wrong), tags),
            &[SIGMOIDS, GREEDY],
        ),
        (
            say!(decisions::if_you_count_whole),
            say!(decisions::joint_model_pays_only),
            (say!(common::answers_wrong), answers),
            &[SIGMOIDS, GREEDY],
        ),
        (
            say!(decisions::if_you_use_language),
            say!(decisions::never_keep_one_sample),
            (say!(common::answers_wrong), answers),
            &[FIRST, GREEDY, BY_SET],
        ),
    ];
    html! {
        <Card name="settle" title={say!(decisions::should_you_change_anything)}>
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
