//! Folds that each get their share of every label.

use std::collections::BTreeMap;

use crate::error::{check_count, check_range};
use crate::loss::check_predictions;
use crate::random::{Purpose, Random};
use crate::{Error, LabelSet};

/// Each row's fold, from 0. Rows with the same number in `groups` stay together.
///
/// It is iterative stratification (Sechidis, Tsoumakas and Vlahavas, 2011), dealing whole groups: those with the rarest
/// label that is left come first, and each goes to the fold that has the fewest rows of that label.
pub fn stratified_folds(
    sets: &[LabelSet],
    groups: &[usize],
    count: usize,
    seed: u64,
) -> Result<Vec<usize>, Error> {
    check_predictions(sets, sets)?;
    check_count("group numbers", sets.len(), groups.len())?;
    let mut members = BTreeMap::<usize, Vec<usize>>::new();
    groups.iter().enumerate().for_each(|(row, &group)| members.entry(group).or_default().push(row));
    check_range("the number of folds", count as f64, 2.0, members.len() as f64)?;
    let mut waiting: Vec<Vec<usize>> = members.into_values().collect();
    let group_count = waiting.len();
    Random::new(seed, Purpose::Folds, 0).shuffle_front(&mut waiting, group_count);
    // Small groups come last, to even out what the large ones leave.
    waiting.sort_by_key(|rows| std::cmp::Reverse(rows.len()));

    let mut left = vec![0_usize; sets[0].label_count()];
    sets.iter().flat_map(LabelSet::relevant).for_each(|label| left[label] += 1);
    let (mut folds, mut sizes, mut dealt) =
        (vec![0; sets.len()], vec![0; count], vec![vec![0; left.len()]; count]);
    let mut groups_left = group_count;
    while !waiting.is_empty() {
        let rarest =
            (0..left.len()).filter(|&label| left[label] > 0).min_by_key(|&label| left[label]);
        let is_next = |rows: &mut Vec<usize>| {
            rarest.is_none_or(|label| rows.iter().any(|&row| sets[row].contains(label)))
        };
        for rows in waiting.extract_if(.., is_next) {
            let empty_folds = if groups_left <= count {
                sizes.iter().filter(|&&size| size == 0).count()
            } else {
                0
            };
            let has = |fold: usize| {
                rarest.filter(|_| empty_folds < groups_left).map(|label| dealt[fold][label])
            };
            let fold = (0..count).min_by_key(|&fold| (has(fold), sizes[fold])).unwrap_or(0);
            (sizes[fold], groups_left) = (sizes[fold] + rows.len(), groups_left - 1);
            for row in rows {
                folds[row] = fold;
                for label in sets[row].relevant() {
                    (dealt[fold][label], left[label]) = (dealt[fold][label] + 1, left[label] - 1);
                }
            }
        }
    }
    Ok(folds)
}
