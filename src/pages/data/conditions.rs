//! The conditions under which the methods were compared.

use multilabel::{AnyLoss, Ridge};

use super::analysis::View;
use crate::format::and_space;
use crate::format::grouped;
use crate::settings::{Contender, Data};
use crate::words::kinds::loss_phrase;

fn names_of(settings: &Data, fits: impl Fn(&Contender) -> bool) -> Option<String> {
    let names: Vec<String> = settings
        .contenders()
        .iter()
        .filter(|contender| fits(contender))
        .map(Contender::name)
        .collect();
    (!names.is_empty()).then(|| names.join(say!(language::comma)))
}

/// Who learns from what, if labels are only partly known.
pub fn on_unknown_labels(view: &View) -> Option<String> {
    let (summary, settings) = (&view.loaded.summary, &view.analysis().settings);
    let [partial, all] = [summary.partly_known_rows, summary.training_rows + summary.test_rows]
        .map(|rows| grouped(rows as u64));
    let by_label =
        |contender: &Contender| contender.method.learns_label_by_label(&contender.options);
    let cells = grouped(summary.known_cells.iter().sum::<usize>() as u64);
    let sentences = [
        Some(say!(data::scores_count_only_cells, cells)),
        names_of(settings, by_label).map(|names| say!(data::names_trained_every_known, names)),
        names_of(settings, |contender| !by_label(contender))
            .map(|names| say!(data::names_trained_complete_rows, names, partial, all)),
    ];
    (summary.partly_known_rows > 0)
        .then(|| sentences.into_iter().flatten().collect::<Vec<_>>().join(" "))
}

/// What the methods were set to do best.
pub fn on_aims(settings: &Data) -> String {
    let aiming =
        names_of(settings, |contender| contender.method.reads("target", &contender.options));
    let mut aims = aiming.map_or(String::new(), |names| {
        let target = loss_phrase(AnyLoss::Set(settings.target));
        and_space(say!(data::names_set_aim_at, names, target))
    });
    if settings.ridge == Ridge::CrossValidated && settings.uses(Data::ridge()) {
        aims += say!(data::ridge_tuned_few_mistakes);
    }
    aims
}
