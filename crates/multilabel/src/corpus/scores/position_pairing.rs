//! Which score is of which label where they share no names. Their order proposes, and the scores' [`Fit`] decides.

use tiny_sort::stable::sort_by_key;

use super::fit::Fit;
use super::label_pairing::{Columns, leave_out_unscored, names_alone, numbers_in};
use super::truth::Truth;
use super::way_past;
use crate::formats::scores::Numbers;
use crate::formats::{Question, Refusal, Remarks, in_file, listed};

/// The scores' columns by their numbers, since `LABEL_10` may have been sorted before `LABEL_2`.
fn in_order(numbers: &Numbers) -> Vec<usize> {
    let mut columns: Vec<usize> = (0..numbers.width).collect();
    if let Some(own) = numbers.names.as_deref().and_then(numbers_in) {
        sort_by_key(&mut columns, |&column| own[column]);
    } else if let Some(names) = numbers.names.as_ref().filter(|_| numbers.is_unordered) {
        sort_by_key(&mut columns, |&column| &names[column]);
    }
    columns
}

/// The names of the scores, and each true label's place among them.
pub(super) fn pair(
    numbers: &Numbers,
    truth: &Truth,
    partners: &[Option<usize>],
    remarks: &mut Remarks,
) -> Result<(Vec<String>, Columns), Refusal> {
    let (width, mut names) = (numbers.width, names_alone(numbers));
    let has_own_names = numbers.names.as_deref().is_some_and(|names| numbers_in(names).is_none());
    if numbers.is_unordered && has_own_names {
        let problem = format!(
            "its rows list their labels in different orders, and {} does not name its columns",
            truth.file
        );
        remarks.settle(way_past(
            "order of labels",
            in_file(&numbers.file, problem),
            "Take them in alphabetical order",
        ))?;
    }
    let fit = Fit::new(numbers, truth, partners);
    let indices = numbers_in(&truth.names).filter(|_| truth.are_tags);
    // As many numbers as there are columns, but larger, are codes.
    let are_places = |indices: &&Vec<usize>| {
        indices.len() != width || indices.iter().all(|&index| index <= width)
    };
    if let Some(indices) = indices.as_ref().filter(are_places) {
        return Ok((names, by_index(numbers, truth, indices, &fit, remarks)?));
    }
    if truth.names.len() != width {
        let (rows, count) = (numbers.row_count(), truth.names.len());
        let advice = if truth.are_tags { "; give the scores their labels' names" } else { "" };
        let problem = format!(
            "it has {rows} rows of {width} scores, and {} has {count} labels{advice}",
            truth.file
        );
        return Err(in_file(&numbers.file, problem).into());
    }
    // scikit-learn's MultiLabelBinarizer sorts the tags.
    let mut order: Vec<usize> = (0..width).collect();
    if truth.are_tags {
        sort_by_key(&mut order, |&label| {
            (indices.as_ref().map(|indices| indices[label]), &truth.names[label])
        });
    }
    let mut proposed = vec![0; width];
    order.iter().zip(in_order(numbers)).for_each(|(&label, column)| proposed[label] = column);
    let columns = checked(proposed, numbers, truth, &fit, remarks)?;
    if !has_own_names && !truth.is_nameless {
        columns.iter().zip(&truth.names).for_each(|(&column, name)| names[column].clone_from(name));
    }
    Ok((names, columns.into_iter().map(Some).collect()))
}

/// Two tables have their columns in one order unless the scores show otherwise. Tags have no order of their own, so
/// the scores must bear out the proposed one.
fn checked(
    proposed: Vec<usize>,
    numbers: &Numbers,
    truth: &Truth,
    fit: &Fit,
    remarks: &mut Remarks,
) -> Result<Vec<usize>, Refusal> {
    let chance = fit.chance_gain();
    let is_refuted =
        !fit.is_reversed(&proposed) && fit.improved(proposed.clone(), chance) != proposed;
    let least_gain = match () {
        () if is_refuted => chance / 2.0,
        () if !truth.are_tags || fit.is_reversed(&proposed) => f64::INFINITY,
        () if fit.is_clear(&proposed) => chance / 2.0,
        () => 1e-9,
    };
    let fitted = fit.improved(proposed.clone(), least_gain);
    let in_words = |columns: &[usize]| {
        let label_in = |column| columns.iter().position(|&own| own == column);
        listed(in_order(numbers).into_iter().filter_map(label_in).map(|label| &truth.names[label]))
    };
    if fitted == proposed {
        if !(truth.is_beside_scores && truth.is_nameless) {
            remarks.tell(format!(
                "The columns of scores are paired by position with the labels {}.",
                in_words(&proposed)
            ));
        }
        return Ok(proposed);
    }
    let is_evident = (0..fitted.len())
        .all(|label| fitted[label] == proposed[label] || fit.is_best(label, fitted[label]));
    let text = format!(
        "No names say which score is of which label. By their order the columns of {} are {}, but they fit the true labels \
         best as {}. Which is right?",
        numbers.file,
        in_words(&proposed),
        in_words(&fitted)
    );
    let question = Question::new("order of columns", text, ["Their order", "The best fit"]);
    Ok(if remarks.settle(question.evidently(is_evident.then_some(1)))? == 1 {
        fitted
    } else {
        proposed
    })
}

/// Tags that are the numbers of columns.
fn by_index(
    numbers: &Numbers,
    truth: &Truth,
    indices: &[usize],
    fit: &Fit,
    remarks: &mut Remarks,
) -> Result<Columns, Refusal> {
    let places = in_order(numbers);
    let counted_from = |first: usize| -> Columns {
        indices.iter().map(|index| places.get(index.checked_sub(first)?).copied()).collect()
    };
    let first = match (indices.contains(&0), indices.contains(&numbers.width)) {
        (false, false) => {
            let [from_0, from_1] =
                [0, 1].map(|first| counted_from(first).into_iter().collect::<Option<Vec<usize>>>());
            let evident =
                from_0.zip(from_1).and_then(|(from_0, from_1)| fit.better_of([&from_0, &from_1]));
            let text = "The tags are numbers of columns. Which number has the first column?";
            remarks.settle(Question::new("first column", text, ["0", "1"]).evidently(evident))?
        }
        (has_zero, _) => {
            let first = usize::from(!has_zero);
            remarks.tell(format!("The tags are numbers of columns, counted from {first}."));
            first
        }
    };
    let columns = counted_from(first);
    leave_out_unscored(numbers, truth, &columns, remarks).map(|()| columns)
}
