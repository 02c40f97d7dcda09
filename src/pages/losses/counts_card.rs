//! The page's opening: the photo, its taggers counted in two ways, and the answer that each count picks.

use multilabel::LabelSet;
use multilabel::{AnyLoss, Loss};
use tasks::Analysis;
use tasks::Best;
use tiny_sort::stable::sort_by;

use super::CardProps;
use super::editor::PresetPicker;
use crate::pages::prelude::*;

const MOST_ANSWERS: usize = 8;

/// The answers with the fewest tags wrong and with the fewest answers wrong. They differ only if they must.
pub fn champions(analysis: &Analysis) -> [&(LabelSet, multilabel::Risks); 2] {
    let [first, last] =
        [0, analysis.front.len() - 1].map(|end| &analysis.predictions[analysis.front[end]]);
    [first, if first.1.subset - last.1.subset < 1e-12 { first } else { last }]
}

#[component]
pub fn Question(CardProps { analysis, settings, tags, on_edit, .. }: &CardProps) -> Html {
    let (framing, address) = (use_framing(), use_address());
    let [(by_tag, _), (whole, _)] = champions(analysis);
    let answer = if by_tag == whole {
        "Both counts choose the same one."
    } else {
        "It depends on how you count."
    };
    html! {
        <Opening question="Which answer is best for this photo?" answer={Html::from(answer)}>
            if by_tag == whole {
                <p>{ "Nothing beats " }{ answer_chips(by_tag, tags) }{ ", tag by tag or as a whole." }</p>
            } else {
                <p>
                    { "Tag by tag, nothing beats " }
                    { answer_chips(by_tag, tags) }
                    { ". As a whole, nothing beats " }
                    { answer_chips(whole, tags) }
                    { "." }
                </p>
            }
            if address.step.is_none() && !framing.present {
                <PresetPicker weights={settings.p.clone()} names={settings.names.clone()} {on_edit} />
                if !framing.hides_control("game") {
                    <a data-part="game" href={framing.carry(settings.to_link().with("show", "game"))}>
                        { "Play it as a game" }
                    </a>
                }
            }
        </Opening>
    }
}

#[component]
pub fn Counts(CardProps { analysis, tags, .. }: &CardProps) -> Html {
    let (framing, address) = (use_framing(), use_address());
    let shows_best =
        !framing.hides("best") && !address.step.as_ref().is_some_and(|step| step.is_asking);
    let best_for = |loss: Loss| match &analysis.minimiser(AnyLoss::Set(loss)).best {
        Best::Sets(sets) if shows_best => &sets[..],
        _ => &[],
    };
    let marked_losses = || Loss::ALL.iter().copied().filter(|loss| framing.marks(loss.about().id));

    let mut answers: Vec<(&LabelSet, f64)> =
        analysis.working.terms.iter().map(|(set, share, _)| (set, *share)).collect();
    sort_by(&mut answers, |a, b| b.1.total_cmp(&a.1));
    let every_answer = answers.clone();
    let others = answers.len().saturating_sub(MOST_ANSWERS);
    answers.truncate(MOST_ANSWERS);
    let rest = 1.0 - answers.iter().map(|(_, share)| share).sum::<f64>();
    // A loss may pick an answer that nobody gives.
    for picked in marked_losses().filter_map(|loss| best_for(loss).first()) {
        if answers.iter().all(|(set, _)| *set != picked) {
            answers.push((
                picked,
                every_answer
                    .iter()
                    .find(|(set, _)| *set == picked)
                    .map_or(0.0, |&(_, share)| share),
            ));
        }
    }
    let of_answer = |&(set, share): &(&LabelSet, f64)| {
        Bar {
        id: set.to_string(),
        name: answer_icons(set, tags),
        parts: vec![(share, Some(colours::of_set(set)))],
        value: percent(share, usize::from(share < 0.01 && share > 0.0)),
        is_best: marked_losses().count() == 0 && best_for(Loss::Subset).contains(set),
        note: marked_losses()
            .filter(|&loss| best_for(loss).contains(set))
            .map(|loss| html! { <b>{ format!("best for {} ", loss_phrase(AnyLoss::Set(loss))) }</b> })
            .collect(),
    }
    };
    let of_others = (others > 0).then(|| Bar {
        name: format!("{others} more").into(),
        parts: vec![(rest, None)],
        value: percent(rest, 0),
        ..Bar::default()
    });

    // A tag's bar is made of the answers that have it.
    let of_tag = |(label, &share): (usize, &f64)| {
        let with_it = answers.iter().filter(|(set, _)| set.contains(label));
        let mut parts: Vec<_> =
            with_it.map(|&(set, share)| (share, Some(colours::of_set(set)))).collect();
        parts.push((share - parts.iter().map(|(share, _)| share).sum::<f64>(), None));
        Bar {
            id: format!("tag{}", label + 1),
            name: chip(tags, label),
            parts,
            value: percent(share, usize::from((1e-9..0.005).contains(&(share - 0.5).abs()))),
            is_best: shows_best && share > 0.5 + 1e-12,
            ..Bar::default()
        }
    };
    let [(by_tag, _), (whole, _)] = champions(analysis);
    let winner = |words: &'static str, set| {
        html! { <p hidden={!shows_best || marked_losses().count() > 0}><b>{ words }</b>{ answer_chips(set, tags) }</p> }
    };
    html! {
        <div class="counts">
            if framing.shows("photo") {
                <div class="the-photo" data-card="photo" data-label="The photo">
                    { Photo::misty(&analysis.marginals).view() }
                </div>
            }
            <Card
                name="answers"
                title="Taggers by whole answer"
            >
                { large_bar_chart("", answers.iter().map(of_answer).chain(of_others).collect(), &framing) }
                { winner("Fewest answers wrong: ", whole) }
            </Card>
            <Card name="tags" title="The same taggers, tag by tag">
                { large_bar_chart("halved", analysis.marginals.iter().enumerate().map(of_tag).collect(), &framing) }
                { winner("Fewest tags wrong: ", by_tag) }
            </Card>
        </div>
    }
}
