//! Which score is of which label where they share no names. Their order proposes, and the scores' [`Fit`] decides.

use tiny_sort::stable::sort_by_key;

use super::fit::Fit;
use super::label_names::{Columns, leave_out_unscored, names_alone, numbers_in};
use super::stop_at;
use super::truth::Truth;
use crate::remarks::{
    Answer, Doubt, Notice, Question, Refusal, Remarks, ScoreProblem, in_file, listed,
};
use crate::score_files::Numbers;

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
        let problem = ScoreProblem::Unordered { truth: truth.file.clone() };
        stop_at(&numbers.file, problem, Answer::Alphabetical, remarks)?;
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
        let (shape, labels) = ([numbers.row_count(), width], truth.names.len());
        let problem = ScoreProblem::LabelCount {
            shape,
            truth: truth.file.clone(),
            labels,
            are_tags: truth.are_tags,
        };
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
    let labels_in = |columns: &[usize]| {
        let label_in = |column| columns.iter().position(|&own| own == column);
        listed(in_order(numbers).into_iter().filter_map(label_in).map(|label| &truth.names[label]))
    };
    if fitted == proposed {
        if !(truth.is_beside_scores && truth.is_nameless) {
            remarks.tell(Notice::ColumnsPairedByPosition(labels_in(&proposed)));
        }
        return Ok(proposed);
    }
    let is_evident = (0..fitted.len())
        .all(|label| fitted[label] == proposed[label] || fit.is_best(label, fitted[label]));
    let (by_order, by_fit) = (labels_in(&proposed), labels_in(&fitted));
    let doubt = Doubt::OrderOfColumns { file: numbers.file.clone(), by_order, by_fit };
    let question = Question::new(doubt, [Answer::TheirOrder, Answer::BestFit]);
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
            let answers = ["0", "1"].map(|number| Answer::Named(number.into()));
            remarks.settle(Question::new(Doubt::FirstColumn, answers).evidently(evident))?
        }
        (has_zero, _) => {
            let first = usize::from(!has_zero);
            remarks.tell(Notice::TagsAreNumbers { first });
            first
        }
    };
    let columns = counted_from(first);
    leave_out_unscored(numbers, truth, &columns, remarks).map(|()| columns)
}
