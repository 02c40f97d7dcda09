use multilabel::{LabelSet, stratified_folds};
use proptest::prelude::*;

use crate::common::*;

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn groups_stay_whole_and_no_fold_is_empty(rows in prop::collection::vec((0..8_usize, 0..12_usize), 5..60), count in 2..6_usize) {
        let (sets, groups): (Vec<_>, Vec<_>) = rows.iter().map(|&(bits, group)| (LabelSet::from_fn(3, |label| bits >> label & 1 == 1), group)).unzip();
        let different = groups.iter().collect::<std::collections::BTreeSet<_>>().len();
        let Ok(folds) = stratified_folds(&sets, &groups, count, 1) else { return { prop_assert!(different < count); Ok(()) } };
        prop_assert!((0..count).all(|fold| folds.contains(&fold)));
        for (row, group) in groups.iter().enumerate() {
            prop_assert_eq!(folds[row], folds[groups.iter().position(|other| other == group).unwrap()]);
        }
    }
}

#[test]
fn a_label_with_as_many_rows_as_folds_is_in_each() {
    let sets: Vec<_> = (0..200)
        .map(|row| {
            LabelSet::from_fn(11, |label| if label == 10 { row % 3 == 0 } else { row / 5 == label })
        })
        .collect();
    let folds = stratified_folds(&sets, &(0..200).collect::<Vec<_>>(), 5, 7).unwrap();
    for fold in 0..5 {
        let own: Vec<_> = (0..200).filter(|&row| folds[row] == fold).collect();
        let count = |label| own.iter().filter(|&&row| sets[row].contains(label)).count();
        assert!(
            own.len() == 40
                && (0..10).all(|label| count(label) == 1)
                && (13..=14).contains(&count(10))
        );
    }
}
