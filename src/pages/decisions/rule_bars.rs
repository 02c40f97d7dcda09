//! The picture of the page: the rules under the chosen measure.

use multilabel::decision::{Basis, NamedRule};

use super::Inputs;
use super::measures::{figure, rule_name};
use crate::pages::prelude::*;
use crate::settings::{Framing, measure_name};

/// It has the rules that can be recommended. Where the link marks some, it has those and the usual one.
pub fn view(Inputs { view, .. }: Inputs, framing: &Framing) -> Html {
    let (settings, advised) =
        (view.page_settings(), view.verdict().ok().map(|verdict| verdict.rule()));
    let has_marks = NamedRule::ALL.iter().any(|rule| framing.marks(rule.id));
    let is_shown = |rule: &&NamedRule| match has_marks {
        true => framing.marks(rule.id) || **rule == NamedRule::HALF,
        false => rule.basis == Basis::Automatic || advised == Some(**rule),
    };
    let judged =
        |&rule: &NamedRule| Some((rule, figure(&*view.judged(rule).ok()?, settings.measure).mean));
    let figures: Vec<(NamedRule, f64)> =
        NamedRule::ALL.iter().filter(is_shown).filter_map(judged).collect();
    let longest = longest(figures.iter().map(|&(_, figure)| figure));
    let is_advised =
        |rule: NamedRule| advised == Some(rule) && !has_marks && view.settings().saved.is_none();
    let bar = |&(rule, figure): &(NamedRule, f64)| Bar {
        id: rule.id.into(),
        name: rule_name(rule, settings).into(),
        parts: vec![(
            figure / longest,
            (is_advised(rule) || framing.marks(rule.id)).then(|| colours::of_rule(rule)),
        )],
        value: percent(figure, 1),
        // It gets no tick, since another rule may be ahead by luck.
        note: html! { if is_advised(rule) { { say!(decisions::use_this) } } },
        ..Bar::default()
    };
    let direction = if settings.measure.figure(0.0) == 0.0 {
        spaced(say!(decisions::lower_is_better))
    } else {
        spaced(say!(decisions::higher_is_better))
    };
    html! {
        <section class="card" aria-label={say!(decisions::rules_under_your_measure)} data-card="bars">
            <h3>{ measure_name(settings.measure) }<span class="hint">{ direction }</span></h3>
            { large_bar_chart("worded", figures.iter().map(bar).collect(), framing) }
        </section>
    }
}

/// Made-up scores for one photo, of which the usual rule takes too few.
pub fn what_a_rule_does() -> Html {
    let (tags, shown) = (Tags::new(""), multilabel::LabelSet::from_fn(3, |label| label < 2));
    let bar = |(label, score): (usize, f64)| Bar {
        name: chip(&tags, label),
        parts: vec![(score, (score > 0.5).then(|| colours::of_rule(NamedRule::HALF)))],
        value: percent(score, 0) + if score > 0.5 { " ✓" } else { "" },
        ..Bar::default()
    };
    html! {
        <div class="card sample-scores">
            { Photo::clear(&shown, [0.0; 2]).view() }
            { bar_chart("halved thick", [0.9, 0.4, 0.1].into_iter().enumerate().map(bar).collect(), &Framing::default()) }
            <p class="hint">{ say!(decisions::made_up_example_usual) }</p>
        </div>
    }
}
