//! The conditions under which the methods were compared.

use multilabel::extend::grouped;
use multilabel::{AnyLoss, Ridge};

use super::analysis::View;
use crate::format::loss_phrase;
use crate::settings::{Contender, Data};

fn names_of(settings: &Data, fits: impl Fn(&Contender) -> bool) -> Option<String> {
    let names: Vec<String> = settings
        .contenders()
        .iter()
        .filter(|contender| fits(contender))
        .map(Contender::name)
        .collect();
    (!names.is_empty()).then(|| names.join(", "))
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
        Some(format!("Scores count only the {cells} known label cells.")),
        names_of(settings, by_label).map(|names| format!("{names}: trained on every known cell.")),
        names_of(settings, |contender| !by_label(contender))
            .map(|names| format!("{names}: trained on complete rows only, which leaves out {partial} of the {all} rows.")),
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
        format!("{names}: set to aim at {target}. For a fair try at another loss, change the target loss. ")
    });
    if settings.ridge == Ridge::CrossValidated && settings.uses(Data::ridge()) {
        aims += "The ridge is tuned for few mistakes, which can flatten the scores that the rank losses and squared error judge. For those, try a fixed one too.";
    }
    aims
}
