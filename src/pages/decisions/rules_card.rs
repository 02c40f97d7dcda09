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

const FURTHER: [[&str; 2]; 3] = [
    ["Empty", "The share of rows for which it predicts no label at all."],
    ["Precision", "Of all the labels that it predicts, the share that are true."],
    ["Recall", "Of all the true labels, the share that it predicts."],
];
const SAVED: [&str; 2] = ["Your saved rule", "The rule from the file that you opened."];

pub fn view(card @ Inputs { view, .. }: Inputs) -> Html {
    let settings = view.page_settings();
    let keeps_saved = view.gain_over_saved().is_ok_and(|gain| !Verdict::replaces_saved_rule(gain));
    let advised = view.verdict().ok().map(Verdict::rule).filter(|_| !keeps_saved);
    let of_rule = |&rule: &NamedRule| {
        let name = Cell::term(rule_name(rule, settings), rule.words().means)
            .after(swatch(colours::of_rule(rule)));
        row(name, rule.id, &view.judged(rule), settings.measure)
            .class_if(rule.basis == Basis::Baseline && advised != Some(rule), "baseline")
            .class_if(advised == Some(rule), "advised")
    };
    let saved = view.settings().saved.as_ref().map(|file| {
        row(Cell::term(SAVED[0], SAVED[1]), "saved", &view.saved_judged(file), settings.measure)
            .class_if(keeps_saved, "advised")
    });
    let headings = Objective::all().map(|measure| {
        chosen(Cell::term(measure_name(measure), meaning(measure)), measure == settings.measure)
    });
    let table = Table::new("Rules")
        .head(
            [Cell::text("Rule")]
                .into_iter()
                .chain(headings)
                .chain(FURTHER.map(|[name, means]| Cell::term(name, means))),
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
        .map(|judged| (mark(SAVED[0].into(), colours::RELEVANT, &judged), true));
    let (axes, [marks, outside]) =
        framed(NamedRule::ALL.iter().filter_map(of_rule).chain(of_saved).collect());
    let outside = outside.into_iter().map(|mark| mark.name).collect::<Vec<_>>().join(", ");
    let front = Risks::front(&marks.iter().map(|mark| mark.risks).collect::<Vec<_>>());
    let caption = match front[..] {
        [only] => format!("“{}” is best on both.", marks[only].name),
        _ => "The line joins the rules that no other beats on both.".into(),
    };
    let titles = [settings.across, settings.up].map(loss_title);
    html! {
        <Card name="rules" title="Every rule under every measure" class="all-rules">
            <div>
                { table.in_box("long-table whole", "All rules") }
                <p class="hint">
                    { "Each figure is a mean ± one standard error. A lower loss is better, and so is a higher micro-F1 or macro-F1. Each row is decided by a rule \
                           that was tuned on other rows. Rules that you set by hand are never the recommended one, since you can tune them by eye." }
                </p>
            </div>
            <div>
                <div class="inline-controls">
                    { card.control(Decisions::across()) }
                    { card.control(Decisions::up()) }
                </div>
                <Figure<OtherPareto>
                    class="curves"
                    chart={Rc::new(OtherPareto(ParetoFigure { marks, axes, frontier: Vec::new(), bars: "one standard error" }, titles))}
                    title={format!("The rules: {} against {}", titles[0], titles[1])}
                    description="Pareto plot, with bars of one standard error. The table of rules has its numbers."
                />
                <p class="hint">
                    { caption }
                    if !outside.is_empty() { { format!(" These lie outside the plot: {outside}.") } }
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
                missing.to_string().replace("Cannot run", "Not judged"),
                Objective::all().count() + FURTHER.len(),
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
