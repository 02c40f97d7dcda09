//! A curve for each loss, and the two against each other.

use multilabel::experiments::{Estimates, Point, Results, Sweep};
use multilabel::methods::Method;
use multilabel::{Estimate, Risks};

use super::OnEdit;
use super::rows::{Row, rows_at};
use super::run::Shared;
use crate::charts::curves::{Curve, CurvesChart};
use crate::charts::pareto::{Kind, Mark, ParetoFigure};
use crate::pages::prelude::*;
use crate::settings::Experiments;
use crate::settings::Gesture;

/// As in the paper's figures.
const BAR_ERRORS: f64 = 3.0;

#[derive(PartialEq, Properties)]
pub struct ChartsProps {
    pub run: Shared,
    /// The number of labels that is in view, where a chart can show only one.
    pub at: usize,
    pub on_edit: OnEdit,
}

impl ChartsProps {
    fn labels(&self) -> usize {
        self.run
            .settings
            .labels
            .iter()
            .copied()
            .min_by_key(|count| count.abs_diff(self.at))
            .unwrap_or(self.at)
    }

    fn picker(&self) -> Html {
        let counts = self.run.settings.labels.clone();
        let options: Vec<AttrValue> =
            counts.iter().map(|&count| say!(common::count_of_labels, count).into()).collect();
        let chosen = counts.iter().position(|&count| count == self.labels()).unwrap_or(0);
        let on_pick = self.on_edit.reform(move |picked: usize| {
            Edit::set(Gesture::Jump, Experiments::at(), counts[picked].to_string())
        });
        html! { if options.len() > 1 { <Picker name={Experiments::at().label()} {options} {chosen} {on_pick} /> } }
    }
}

#[component]
pub fn Curves(props @ ChartsProps { run, .. }: &ChartsProps) -> Html {
    let framing = use_framing();
    let Ok(results) = &run.results else { return nothing() };
    let chart = |(loss, (id, plain, title, means)): (
        usize,
        (&str, &'static str, &'static str, &'static str),
    )| {
        html! {
            if !framing.hides(id) {
                <div>
                    <h3>{ plain }{ " " }<Term class="hint" {means}>{ title }</Term></h3>
                    <Figure<CurvesChart>
                        class="curves"
                        chart={Rc::new(curves(results, props.labels(), loss, plain))}
                        {title}
                        description={say!(experiments::curve_each_method_table)}
                    />
                </div>
            }
        }
    };
    let losses = [
        (
            "hamming",
            say!(common::tags_wrong),
            say!(common::hamming_loss),
            say!(glossary::hamming_loss),
        ),
        (
            "subset",
            say!(common::answers_wrong),
            say!(experiments::subset_loss),
            say!(glossary::subset_0_1_loss),
        ),
    ];
    html! {
        <section class="card study-charts" aria-label={say!(common::curves)} data-card="charts">
            <div class="side-by-side">{ for losses.into_iter().enumerate().map(chart) }</div>
            <p class="legend">
                for entrant in named_once(results) {
                    <span>{ swatch(colours::of_method(entrant)) }{ entrant.words().name() }</span>
                }
                <span>
                    <i class="key dashed" />
                    { say!(experiments::the_best_possible) }
                </span>
                { (run.settings.study.sweep() == Sweep::Angle).then(|| props.picker()) }
            </p>
        </section>
    }
}

/// The curves have only short names.
fn named_once(results: &Results) -> Vec<Method> {
    let entrants = results.experiment().entrants();
    Method::all()
        .filter(|&method| entrants.iter().any(|entrant| entrant.method == method))
        .collect()
}

#[component]
pub fn BothAtOnce(props @ ChartsProps { run, .. }: &ChartsProps) -> Html {
    let (Ok(results), false) = (&run.results, run.settings.study.sweep() == Sweep::Angle) else {
        return nothing();
    };
    html! {
        <Card
            name="charts"
            title={say!(experiments::both_counts_at_once)}
            help={say!(terms::study_front)}
            tools={props.picker()}
        >
            <Figure<ParetoFigure>
                class="curves"
                chart={Rc::new(pareto(results, props.labels()))}
                title={say!(experiments::both_losses_at_count, count = props.labels())}
                description={say!(common::pareto_plot_table_results)}
            />
            <p class="hint">{ say!(experiments::lower_left_better_all) }</p>
        </Card>
    }
}

fn bar(estimate: Estimate) -> f64 {
    BAR_ERRORS * estimate.error.unwrap_or(0.0)
}

/// `loss` is 0 for Hamming and 1 for subset 0/1 loss.
fn curves(results: &Results, labels: usize, loss: usize, title: &'static str) -> CurvesChart {
    let (experiment, sweep) = (results.experiment(), results.experiment().study.sweep());
    let mut points = experiment.points();
    points.retain(|point| sweep == Sweep::Labels || point.labels == labels);
    let place_of = |point: Point| point.angle.unwrap_or(point.labels) as f64;
    let variants: Vec<f64> =
        experiment.entrants().iter().filter_map(|entrant| Some(entrant.variant? as f64)).collect();

    let mut curves: Vec<Curve> = Vec::new();
    for Row { point, entrant, id, name, estimates } in
        points.iter().flat_map(|&point| rows_at(results, point))
    {
        let Ok(Estimates { hamming, subset }) = estimates else { continue };
        let variant = entrant.as_ref().and_then(|entrant| entrant.variant);
        let name = match &entrant {
            None if id != ["bayes-hamming", "bayes-subset"][loss] => continue,
            None => say!(experiments::best).into(),
            Some(entrant) if variant.is_some() => entrant.method.words().short_name().into(),
            Some(_) => name,
        };
        let estimate = [hamming, subset][loss];
        let mark =
            [variant.map_or(place_of(point), |size| size as f64), estimate.mean, bar(estimate)];
        match curves.iter_mut().find(|curve| curve.name == name) {
            Some(curve) => curve.points.push(mark),
            None => curves.push(Curve {
                name,
                colour: entrant.as_ref().map(colours::of_entrant),
                points: vec![mark],
                is_level: !variants.is_empty() && variant.is_none(),
            }),
        }
    }
    let along = match sweep {
        Sweep::Angle => say!(experiments::angle_in_degrees),
        Sweep::SubsetSize => say!(experiments::labels_group_k),
        Sweep::Chains => say!(experiments::chains_that_vote),
        _ => say!(experiments::number_of_labels),
    };
    let places =
        if variants.is_empty() { points.into_iter().map(place_of).collect() } else { variants };
    CurvesChart { curves, places, titles: [along, title] }
}

fn pareto(results: &Results, labels: usize) -> ParetoFigure {
    let experiment = results.experiment();
    let rows = experiment
        .points()
        .into_iter()
        .filter(|point| point.labels == labels)
        .flat_map(|point| rows_at(results, point));
    let (mut marks, mut best) = (Vec::new(), Vec::new());
    for Row { entrant, name, estimates, .. } in rows {
        let Ok(estimates) = estimates else { continue };
        let Some(entrant) = entrant else {
            best.push(estimates.means());
            continue;
        };
        marks.push(Mark {
            kind: Kind::Measured(colours::of_entrant(&entrant)),
            name: name.trim_start_matches("RAKEL ").into(),
            risks: estimates.means(),
            bars: Some(Risks { hamming: bar(estimates.hamming), subset: bar(estimates.subset) }),
        });
    }
    let frontier = match (&best[..], experiment.noise_at(labels)) {
        (&[for_hamming, for_subset], Ok(noise)) => {
            marks.extend(Mark::of_bayes(for_hamming, for_subset));
            // Without the true frontier, all that is sure is each loss's own least value.
            let corner = Risks { subset: for_subset.subset, ..for_hamming };
            if experiment.study.trains() { noise.frontier().corners } else { vec![corner] }
        }
        _ => Vec::new(),
    };
    ParetoFigure { marks, frontier, axes: None, bars: say!(experiments::three_standard_errors) }
}
