//! A curve for each loss, and the two against each other.

use multilabel::experiments::{Estimates, Point, Results, Sweep};
use multilabel::{Estimate, Risks};

use super::OnEdit;
use super::rows::{Row, rows_at};
use super::run::Shared;
use crate::charts::curves::{Curve, CurvesChart};
use crate::charts::pareto::{Kind, Mark, ParetoFigure};
use crate::pages::prelude::*;
use crate::settings::Experiments;

/// As in the paper's figures.
const BAR_ERRORS: f64 = 3.0;

#[autoprops]
#[component]
pub fn Charts(run: &Shared, at: &usize, on_edit: &OnEdit) -> Html {
    let (counts, sweep) = (&run.settings.labels, run.settings.study.sweep());
    let labels = counts.iter().copied().min_by_key(|count| count.abs_diff(*at)).unwrap_or(*at);
    let node = use_value(labels.to_string());
    let Ok(results) = &run.results else { return nothing() };

    let curves = |title: &'static str, loss: usize, means: &'static str| {
        html! {
            <section class="card">
                <h2>{ title }<Help about={title} text={means} /></h2>
                <Figure<CurvesChart>
                    class="curves"
                    chart={Rc::new(curves(results, labels, loss, title))}
                    {title}
                    description="A curve for each method. The table of results has its numbers."
                />
                { card_menu("charts") }
            </section>
        }
    };
    let field = Experiments::at();
    let onchange = on_select(field, on_edit);
    let picker = html! {
        <select ref={node} aria-label={field.label} hidden={counts.len() < 2} {onchange}>
            for count in counts {
                <option value={count.to_string()}>
                    { format!("{count} label{}", if *count == 1 { "" } else { "s" }) }
                </option>
            }
        </select>
    };
    html! {
        <div class="study-charts">
            { curves("Hamming loss", 0, terms::HAMMING) }
            { curves("Subset 0/1 loss", 1, terms::SUBSET) }
            if sweep != Sweep::Angle {
                <section class="card">
                    <div class="card-head">
                        <h2>
                            { "Both at once" }
                            <Help about="the plot" text={terms::STUDY_FRONT} />
                        </h2>
                        <span class="spacer" />
                        { picker.clone() }
                    </div>
                    <Figure<ParetoFigure>
                        class="curves"
                        chart={Rc::new(pareto(results, labels))}
                        title={format!("Both losses at {labels} labels")}
                        description="Pareto plot. The table of results has its numbers."
                    />
                    { card_menu("charts") }
                </section>
            }
            <p
                class="legend"
            >
                <span>{ "Lower is better. Bars reach three standard errors each way." }</span>
                <span><i class="key dashed" />{ "Bayes: the least loss possible" }</span>
                if sweep == Sweep::Angle { { picker } }
            </p>
        </div>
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
            None => "Bayes".into(),
            Some(entrant) if variant.is_some() => entrant.method.words().short_name.into(),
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
        Sweep::Angle => "Angle in degrees",
        Sweep::SubsetSize => "Labels in a group, k",
        Sweep::Chains => "Chains that vote",
        _ => "Number of labels",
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
    ParetoFigure { marks, frontier, axes: None, bars: "three standard errors" }
}
