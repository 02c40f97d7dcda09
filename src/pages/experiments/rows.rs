//! The results as rows, for the table and for its file.

use multilabel::experiments::{Entrant, Estimates, Point, Results};

use crate::export::{csv_line, setting_columns};
use crate::settings::{Experiments, Settings};
use crate::words::Worded;

pub struct Row<'a> {
    pub point: Point,
    /// None for a Bayes predictor.
    pub entrant: Option<Entrant>,
    pub id: &'static str,
    pub name: String,
    pub estimates: Result<Estimates, &'a multilabel::Error>,
}

pub fn name_of(entrant: &Entrant) -> String {
    let name = entrant.method.words().short_name();
    match (entrant.id, entrant.variant) {
        ("br-rules", _) => say!(common::method_on_rules, method = name),
        ("rakel", Some(k)) => format!("{name} k={k}"),
        (_, Some(chains)) => say!(experiments::name_of_chains, name, chains),
        _ => name.into(),
    }
}

/// Those that have a result so far.
pub fn rows_at(results: &Results, point: Point) -> Vec<Row<'_>> {
    let of_entrant = |entrant: Entrant| {
        let estimates = results.of(&entrant, point)?;
        Some(Row {
            point,
            id: entrant.id,
            name: name_of(&entrant),
            entrant: Some(entrant),
            estimates,
        })
    };
    let names = [
        ("bayes-hamming", say!(common::best_for_hamming)),
        ("bayes-subset", say!(common::best_for_subset)),
    ];
    let bayes = results.bayes(point).into_iter().flatten().zip(names);
    let bayes = bayes.map(|(estimates, (id, name))| Row {
        point,
        entrant: None,
        id,
        name: name.into(),
        estimates: Ok(estimates),
    });
    results.experiment().entrants().into_iter().filter_map(of_entrant).chain(bayes).collect()
}

/// Every row carries the settings, so that files can be joined.
pub fn to_csv(settings: &Experiments, results: &Results) -> String {
    let [first, later] = setting_columns::<Experiments>(&["labels", "methods", "at", "names"]);
    let own = "experiment,labels,angle,method,variant,hamming,hamming_se,subset,subset_se,repetitions_done,problem";
    let text = |value: Option<f64>| value.map(|value| value.to_string()).unwrap_or_default();
    let count = |value: Option<usize>| text(value.map(|value| value as f64));
    let link = settings.to_link().to_string();
    let line = |Row { point, entrant, id, estimates, .. }| {
        let found = estimates.ok();
        let cells = [
            settings.study.to_string(),
            point.labels.to_string(),
            count(point.angle),
            id.into(),
            count(entrant.and_then(|entrant| entrant.variant)),
            text(found.map(|found| found.hamming.mean)),
            text(found.and_then(|found| found.hamming.error)),
            text(found.map(|found| found.subset.mean)),
            text(found.and_then(|found| found.subset.error)),
            count(found.map(|found| found.hamming.count)),
            estimates.err().map(ToString::to_string).unwrap_or_default(),
        ];
        csv_line(
            cells
                .into_iter()
                .chain(first.iter().map(|field| field.write(settings)))
                .chain([link.clone()])
                .chain(later.iter().map(|field| field.write(settings))),
        )
    };
    let rows = results.experiment().points().into_iter().flat_map(|point| rows_at(results, point));
    let [first_keys, later_keys] =
        [&first, &later].map(|fields| fields.iter().map(|field| field.key));
    csv_line(own.split(',').chain(first_keys).chain(["link"]).chain(later_keys))
        + &rows.map(line).collect::<String>()
}
