//! Every rule under every measure.

use multilabel::Risks;
use multilabel::decision::{Basis, NamedRule, Objective};
use multilabel::rules::{Judged, Verdict};

use super::Inputs;
use super::inquiry::Found;
use super::measures::{figure, level, loss_title, meaning, rule_name};
use crate::charts::axes::Axes;
use crate::charts::pareto::{Kind, Mark, OtherPareto, ParetoFigure};
use crate::pages::prelude::*;
use crate::settings::{Decisions, measure_name};
use crate::table::Annex;

fn further() -> [[&'static str; 2]; 3] {
    [
        [say!(decisions::empty), say!(decisions::share_rows_which_predicts)],
        [say!(common::precision), say!(decisions::all_labels_predicts_share)],
        [say!(common::recall), say!(decisions::all_true_labels_share)],
    ]
}

fn all_saved() -> [&'static str; 2] {
    [say!(decisions::your_saved_rule), say!(decisions::rule_from_file_you)]
}

pub fn view(card @ Inputs { view, .. }: Inputs) -> Html {
    let settings = view.page_settings();
    let keeps_saved = view.gain_over_saved().is_ok_and(|gain| !Verdict::replaces_saved_rule(gain));
    let advised = view.verdict().ok().map(Verdict::rule).filter(|_| !keeps_saved);
    let of_rule = |&rule: &NamedRule| {
        let name = Cell::term(rule_name(rule, settings), rule.words().means())
            .after(swatch(colours::of_rule(rule)));
        row(name, rule.id, &view.judged(rule), settings.measure)
            .class_if(rule.basis == Basis::Baseline && advised != Some(rule), "baseline")
            .class_if(advised == Some(rule), "advised")
    };
    let saved = view.settings().saved.as_ref().map(|file| {
        row(
            Cell::term(all_saved()[0], all_saved()[1]),
            "saved",
            &view.saved_judged(file),
            settings.measure,
        )
        .class_if(keeps_saved, "advised")
    });
    let headings = Objective::all().map(|measure| {
        chosen(Cell::term(measure_name(measure), meaning(measure)), measure == settings.measure)
    });
    let table = Table::new(say!(decisions::rules))
        .head(
            [Cell::text(say!(decisions::rule))]
                .into_iter()
                .chain(headings)
                .chain(further().map(|[name, means]| Cell::term(name, means))),
        )
        .body(saved.into_iter().chain(NamedRule::ALL.iter().map(of_rule)));
    let mark = |name: String, colour, judged: &Judged| {
        let [across, up] =
            [settings.across, settings.up].map(|measure| judged.losses[measure.index()]);
        Mark {
            kind: Kind::Measured(colour),
            name,
            risks: Risks { hamming: across.mean, subset: up.mean },
            bars: across.error.zip(up.error).map(|(hamming, subset)| Risks { hamming, subset }),
        }
    };
    let of_rule = |&rule: &NamedRule| {
        // A threshold of ½ is on the plot already.
        let judged = view.judged(rule).ok().filter(|judged| judged.threshold != Some(0.5))?;
        Some((
            mark(rule_name(rule, settings), colours::of_rule(rule), &judged),
            rule.basis == Basis::Automatic,
        ))
    };
    let of_saved = view
        .saved_on_new_rows()
        .and_then(Result::ok)
        .map(|judged| (mark(all_saved()[0].into(), colours::RELEVANT, &judged), true));
    let (axes, [marks, outside]) =
        framed(NamedRule::ALL.iter().filter_map(of_rule).chain(of_saved).collect());
    let outside =
        outside.into_iter().map(|mark| mark.name).collect::<Vec<_>>().join(say!(language::comma));
    let front = Risks::front(&marks.iter().map(|mark| mark.risks).collect::<Vec<_>>());
    let caption = match front[..] {
        [only] => say!(decisions::rule_best_both, rule = marks[only].name),
        _ => say!(decisions::line_joins_rules_no).into(),
    };
    let titles = [settings.across, settings.up].map(loss_title);
    html! {
        <Card name="rules" title={say!(decisions::every_rule_under_every)} class="all-rules">
            <div>
                { table.in_box("long-table whole", say!(decisions::all_rules)) }
                <p class="hint">{ say!(decisions::each_figure_mean_one) }</p>
            </div>
            <div>
                <div class="inline-controls">
                    { card.control(Decisions::across()) }
                    { card.control(Decisions::up()) }
                </div>
                <Figure<OtherPareto>
                    class="curves"
                    chart={Rc::new(OtherPareto(ParetoFigure { marks, axes, frontier: Vec::new(), bars: say!(common::one_standard_error) }, titles))}
                    title={say!(decisions::rules_across_against_up, across = titles[0], up = titles[1])}
                    description={say!(decisions::pareto_plot_with_bars)}
                />
                <p class="hint">
                    { caption }
                    if !outside.is_empty() { { spaced(say!(decisions::these_lie_outside_plot, outside)) } }
                </p>
            </div>
        </Card>
    }
}

/// The axes, the marks within them, and those outside. Each mark says whether it is steady: no slider moves it, and it
/// is no baseline, which would squeeze good rules into a corner. The axes are those of the steady marks, but they make
/// room for any mark that is on the front.
fn framed(all: Vec<(Mark, bool)>) -> (Option<Axes>, [Vec<Mark>; 2]) {
    let around = |is_wanted: &dyn Fn(usize) -> bool| {
        let wanted: Vec<Mark> = (0..all.len())
            .filter(|&place| is_wanted(place))
            .map(|place| all[place].0.clone())
            .collect();
        (!wanted.is_empty()).then(|| Mark::axes_around(&wanted))
    };
    let is_inside = |axes: Option<Axes>, Mark { risks, .. }: &Mark| {
        let holds = |([low, high], value): (&[f64; 2], f64)| (*low..=*high).contains(&value);
        axes.is_none_or(|axes| axes.0.iter().zip([risks.hamming, risks.subset]).all(holds))
    };
    let front = Risks::front(&all.iter().map(|(mark, _)| mark.risks).collect::<Vec<_>>());
    let mut axes = around(&|place| all[place].1);
    if front.iter().any(|&place| !is_inside(axes, &all[place].0)) {
        axes = around(&|place| all[place].1 || front.contains(&place));
    }
    let (inside, outside) =
        all.into_iter().map(|(mark, _)| mark).partition(|mark| is_inside(axes, mark));
    (axes, [inside, outside])
}

fn chosen(cell: Cell, is_chosen: bool) -> Cell {
    if is_chosen { cell.class("chosen") } else { cell }
}

fn row(name: Cell, id: &'static str, judged: &Found<Judged>, own: Objective) -> Row {
    let (name, cells) = match judged {
        Ok(judged) => {
            let threshold = judged.threshold.map(level);
            let name =
                name.and(html! { <span class="hint">{ threshold.as_ref().map(|level| format!(" {level}")) }</span> });
            let figures = Objective::all()
                .map(|measure| chosen(Cell::estimate(figure(judged, measure)), measure == own));
            let pooled = multilabel::measures::LabelCounts::pooled(&judged.by_label);
            let empty = Cell::exact(judged.empty_share, 3)
                .attribute("title", percent(judged.empty_share, 0));
            (
                name.annex(Annex::Note, Cell::figure(threshold.unwrap_or_default())),
                figures
                    .chain([empty])
                    .chain(
                        [pooled.precision(), pooled.recall()].map(|share| Cell::or_dash(share, 3)),
                    )
                    .collect(),
            )
        }
        Err(missing) => (
            name,
            vec![Cell::reason(
                match missing {
                    Missing::Refused(reason) => say!(decisions::not_judged_reason, reason),
                    other => other.to_string(),
                },
                Objective::all().count() + further().len(),
            )],
        ),
    };
    Row::new(name, cells).attribute("data-rule", id)
}

#[test]
fn a_rule_that_beats_the_others_is_never_left_off_the_plot() {
    let mark = |name: &str, hamming, subset| Mark {
        kind: Kind::Measured(colours::RELEVANT),
        name: name.into(),
        risks: Risks { hamming, subset },
        bars: None,
    };
    let left_off = |hamming, subset| {
        let steady = [(mark("a", 0.30, 0.52), true), (mark("b", 0.32, 0.50), true)];
        framed(steady.into_iter().chain([(mark("by hand", hamming, subset), false)]).collect()).1[1]
            .len()
    };
    assert_eq!([left_off(0.05, 0.1), left_off(0.9, 0.1), left_off(0.9, 0.95)], [0, 0, 1]);
}
