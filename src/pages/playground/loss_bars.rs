use super::frame::Frame;
use super::terms;
use super::verdict::LEVEL;
use crate::pages::prelude::*;

/// One compared method's losses. A bar has the method's colour where it clearly beats the other.
#[autoprops]
#[component]
pub fn LossBars(frame: &Frame, side: usize) -> Html {
    let (framing, settings) = (use_framing(), frame.settings());
    let losses = settings.compared().map(|method| {
        let score = frame.score(method).ok()?;
        Some([
            Some(score.evaluation.risks.hamming),
            Some(score.evaluation.risks.subset),
            score.third.map(|third| third.risk),
        ])
    });
    let [own, other] = [side, 1 - side].map(|side| losses[side].unwrap_or_default());
    let places =
        percent_places(&[0, 1].map(|loss| [own[loss].unwrap_or(0.5), other[loss].unwrap_or(0.5)]));
    let (colour, is_alone) =
        (colours::of_method(settings.compared()[side]), settings.method == settings.versus);
    // As in the verdict, nobody wins if a coin would get fewer tags wrong than both.
    let has_a_winner =
        [own[0], other[0]].into_iter().flatten().any(|hamming| hamming <= 0.5 + LEVEL);
    let names = [
        ("hamming", say!(common::tags_wrong), say!(glossary::hamming_loss)),
        ("subset", say!(common::answers_wrong), say!(glossary::subset_0_1_loss)),
    ];
    let third =
        settings.third_loss().map(|loss| (loss.about().id, loss.words().name(), terms::loss(loss)));
    let bar = |(loss, (id, name, means)): (usize, (&str, &'static str, &'static str))| {
        // A third loss is judged by the verdict alone, which knows whether its figures are exact.
        let is_best = loss < 2
            && has_a_winner
            && own[loss].zip(other[loss]).is_some_and(|(own, other)| other - own >= LEVEL);
        Bar {
            id: id.into(),
            name: html! { <Term class="plain" {means}>{ name }</Term> },
            // A rank loss counts pairs, and so is no share.
            parts: own[loss]
                .filter(|_| id != "rank")
                .map(|own| (own, (is_best || is_alone).then_some(colour)))
                .into_iter()
                .collect(),
            value: own[loss].map_or("–".into(), |own| {
                if loss < 2 { percent(own, places) } else { decimal(own, 3) }
            }),
            is_best,
            ..Bar::default()
        }
    };
    bar_chart("losses", names.into_iter().chain(third).enumerate().map(bar).collect(), &framing)
}
