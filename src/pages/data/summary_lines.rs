//! The counts of a data set, for the table "Summary".

use multilabel::corpus::Summary;

use crate::format::decimal;

/// Headings and values. Each value starts with its main number.
pub fn of(summary: &Summary) -> Vec<(&'static str, String)> {
    let features = match summary.features - summary.used_features {
        0 => summary.features.to_string(),
        left_out => say!(data::all_which_left_out, all = summary.features, left_out),
    };
    let per_row = summary.labels_per_row.map_or(
        say!(common::unknown).into(),
        |(fewest, mean, most)| match (decimal(mean, 4), summary.test_rows) {
            (mean, 0) => say!(data::mean_from_fewest_most, mean, fewest, most),
            (mean, _) => say!(data::mean_from_fewest_most_training, mean, fewest, most),
        },
    );
    let missing = (summary.missing_values > 0)
        .then(|| (say!(data::missing_values), summary.missing_values.to_string()));
    let partly_known = (summary.partly_known_rows > 0).then(|| {
        let all = (summary.training_rows + summary.test_rows) * summary.labels.len();
        let (known, rows) = (summary.known_cells.iter().sum::<usize>(), summary.partly_known_rows);
        (say!(data::known_label_cells), say!(data::known_all_rows_lack, known, all, rows))
    });
    let lines = [
        (say!(common::rows), rows(summary)),
        (say!(data::features), features),
        (say!(common::labels), summary.labels.len().to_string()),
        (say!(data::labels_per_row), per_row),
        (say!(data::different_label_sets), summary.distinct_sets.to_string()),
    ];
    lines.into_iter().chain(partly_known).chain(missing).collect()
}

fn rows(summary: &Summary) -> String {
    let (unlabelled, unknown) =
        (summary.unlabelled_rows, summary.unlabelled_rows - summary.rows_to_predict);
    match (summary.training_rows, summary.test_rows, summary.rows_to_predict) {
        (all, 0, 0) if unknown == 0 => all.to_string(),
        (known, 0, other) if other == 0 || known == 0 => {
            say!(data::all_which_unlabelled_without, all = known + unlabelled, unlabelled)
        }
        (train, test, other) => {
            let kinds = [
                (train, say!(data::count_training, count = train)),
                (test, say!(data::count_test, count = test)),
                (unknown, say!(data::count_without_labels, count = unknown)),
                (other, say!(data::count_to_predict, count = other)),
            ];
            let present = kinds.into_iter().filter(|&(count, _)| count > 0);
            present.map(|(_, words)| words).collect::<Vec<_>>().join(say!(language::comma))
        }
    }
}
