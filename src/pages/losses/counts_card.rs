//! The page's opening: the photo, its taggers counted in two ways, and the answer that each count picks.

use multilabel::LabelSet;
use multilabel::{AnyLoss, Loss};
use tasks::Analysis;
use tasks::Best;
use tiny_sort::stable::sort_by;

use super::CardProps;
use super::class_card::has_tally;
use super::editor::PresetPicker;
use super::people::{Asked, sureness};
use crate::pages::prelude::*;

const MOST_ANSWERS: usize = 8;
const COMMONEST_OF_SURVEY: usize = 4;

/// The answers with the fewest tags wrong and with the fewest answers wrong. They differ only if they must.
pub fn champions(analysis: &Analysis) -> [&(LabelSet, multilabel::Risks); 2] {
    let [first, last] =
        [0, analysis.front.len() - 1].map(|end| &analysis.predictions[analysis.front[end]]);
    [first, if first.1.subset - last.1.subset < 1e-12 { first } else { last }]
}

/// What real people said, and how sure that makes us.
fn findings(
    CardProps { analysis, settings, tags, chance_of_differing, .. }: &CardProps,
    who: &str,
) -> Html {
    let [(by_tag, _), (whole, _)] = champions(analysis);
    let given_by = |set: &LabelSet| grouped(settings.p.value(set) as u64);
    let is_split_evenly = analysis.marginals.iter().any(|share| (share - 0.5).abs() < 1e-12);

    html! {
        <>
            <p>
                if by_tag == whole {
                    { rich!(losses::votes_agree, who, count = given_by(whole), answer = answer_icons(whole, tags), is_split_evenly) }
                } else {
                    { rich!(losses::votes_differ, who, count = given_by(whole), answer = answer_icons(whole, tags), is_split_evenly, voted = answer_icons(by_tag, tags), voters = given_by(by_tag)) }
                }
            </p>
            <p class="hint">{ chance_of_differing.map(sureness) }</p>
        </>
    }
}

#[component]
pub fn Question(props @ CardProps { analysis, settings, tags, on_edit, .. }: &CardProps) -> Html {
    let (framing, address) = (use_framing(), use_address());
    let [(by_tag, _), (whole, _)] = champions(analysis);
    let asked = Asked::of(settings);
    let question = asked.as_ref().map_or(say!(losses::which_answer_best_photo).into(), |asked| {
        AttrValue::from(asked.question.clone())
    });
    // The words above a tally never change, so that its buttons stay under the finger.
    if has_tally(settings, &framing) || !settings.counted {
        return html! { <Opening {question} answer={Html::from(say!(losses::count_hands_each_whole))} /> };
    }
    let answer = if by_tag == whole {
        say!(losses::both_counts_choose_same)
    } else {
        say!(common::depends_how_you_count)
    };
    html! {
        <Opening {question} answer={Html::from(answer)}>
            if let Some(Asked { who, .. }) = &asked {
                { findings(props, who) }
            } else if by_tag == whole {
                <p>{ rich!(losses::nothing_beats_answer_tag, answer = answer_chips(by_tag, tags)) }</p>
            } else {
                <p>
                    { rich!(losses::tag_by_tag_nothing, by_tag = answer_chips(by_tag, tags), whole = answer_chips(whole, tags)) }
                </p>
            }
            if address.step.is_none() && !framing.present {
                <PresetPicker {settings} {on_edit} />
                if !framing.hides_control("game") {
                    <a data-part="game" href={framing.carry(settings.to_link().with("show", "game"))}>
                        { say!(losses::play_as_game) }
                    </a>
                }
            }
        </Opening>
    }
}

#[component]
pub fn Counts(
    props @ CardProps { analysis, tags, settings, chance_of_differing, .. }: &CardProps,
) -> Html {
    let (framing, address, asked) = (use_framing(), use_address(), Asked::of(settings));
    if !settings.counted {
        return nothing();
    }
    let [(by_tag, _), (whole, _)] = champions(analysis);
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
    let is_survey = asked.is_some() && answers.len() > MOST_ANSWERS;
    if is_survey {
        // Of a survey's many answers, the commonest few and the vote by tag make its point.
        answers.truncate(COMMONEST_OF_SURVEY);
        let voted = every_answer
            .iter()
            .skip(COMMONEST_OF_SURVEY)
            .find(|(set, _)| *set == by_tag && shows_best);
        answers.extend(voted);
    }
    answers.truncate(MOST_ANSWERS);
    let others = every_answer.len() - answers.len();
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
    // A survey's answers are all rare, and those that are not listed get no bar.
    let full = if is_survey { every_answer[0].1 } else { 1.0 };
    let figure = |share: f64| match asked {
        Some(_) => grouped((share * settings.p.total()).round() as u64),
        None => percent(share, usize::from(share < 0.01 && share > 0.0)),
    };
    let of_answer = |&(set, share): &(&LabelSet, f64)| {
        Bar {
        id: set.to_string(),
        name: if is_survey { in_places(set, tags) } else { answer_icons(set, tags) },
        parts: vec![(share / full, Some(colours::of_set(set)))],
        value: figure(share),
        is_best: marked_losses().count() == 0 && best_for(Loss::Subset).contains(set),
        note: marked_losses()
            .filter(|&loss| best_for(loss).contains(set))
            .map(|loss| html! {
                <b>{ and_space(say!(losses::best_for_loss, loss = loss_phrase(AnyLoss::Set(loss)))) }</b>
            })
            .collect(),
    }
    };
    let of_others = (others > 0).then(|| Bar {
        name: say!(losses::others, others).into(),
        parts: (!is_survey).then_some((rest, None)).into_iter().collect(),
        value: figure(rest),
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
    let bars = answers.iter().map(of_answer).chain(of_others).collect();
    let of_tags = analysis.marginals.iter().enumerate().map(of_tag).collect();
    // Bars that stand side by side have little room for their names.
    let has_long_names =
        settings.names.split(',').any(|name| name.chars().count() * analysis.marginals.len() > 33);
    let winner = |words: String, set| {
        html! {
            <p hidden={!shows_best || marked_losses().count() > 0}>
                <b>{ words }</b>
                { if asked.is_some() { answer_icons(set, tags) } else { answer_chips(set, tags) } }
            </p>
        }
    };
    html! {
        <div class={classes!("counts", asked.is_some().then_some("of-people"))}>
            if let (Some(asked), true) = (&asked, has_tally(settings, &framing) && framing.shows("verdict")) {
                { findings(props, &asked.who) }
            }
            if framing.shows("photo") {
                <div class="the-photo" data-card="photo" data-label={say!(losses::the_photo)}>
                    { asked.as_ref().map_or_else(|| Photo::misty(&analysis.marginals).view(), Asked::picture) }
                </div>
            }
            <Card
                name="answers"
                title={if asked.is_some() { say!(losses::people_by_whole_answer) } else { say!(losses::taggers_by_whole_answer) }}
            >
                { if is_survey { bar_chart("thick worded", bars, &framing) } else { large_bar_chart("", bars, &framing) } }
                { winner(and_space(say!(common::fewest_answers_wrong)), whole) }
            </Card>
            <Card
                name="tags"
                title={if asked.is_some() { say!(losses::same_people_choice_by) } else { say!(losses::same_taggers_tag_by) }}
            >
                { if has_long_names { bar_chart("halved thick", of_tags, &framing) } else { large_bar_chart("halved", of_tags, &framing) } }
                { winner(and_space(say!(common::fewest_tags_wrong)), by_tag) }
            </Card>
            if let (Some(asked), true) = (&asked, ["photo", "answers", "tags"].iter().any(|card| framing.shows(card))) {
                if framing.marks("sureness") { <p data-marked="">{ chance_of_differing.map(sureness) }</p> }
                { asked.credit() }
            }
        </div>
    }
}

/// Each tag has its own place, so that long answers can be compared down a column.
fn in_places(set: &LabelSet, tags: &Tags) -> Html {
    html! { <span class="tags" role="img" aria-label={set_title(tags, set)}>{ set_picture(set) }</span> }
}
