//! Which rows are copies or lines of one item, and so must be held out together.

use std::collections::BTreeMap;
use std::sync::Arc;

use crate::random::ascending;

/// For each row, the first row of its group. There is no list if every row is alone.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Groups(Option<Arc<[usize]>>);

impl Groups {
    /// Rows with the same number form a group.
    pub(super) fn new(numbers: &[usize]) -> Self {
        let mut first_rows = BTreeMap::new();
        let first_row = |(row, number)| *first_rows.entry(number).or_insert(row);
        Self::of_first_rows(numbers.iter().enumerate().map(first_row).collect())
    }

    fn of_first_rows(first_rows: Vec<usize>) -> Self {
        let has_copies = first_rows.iter().enumerate().any(|(row, &first)| row != first);
        Self(has_copies.then(|| first_rows.into()))
    }

    #[inline]
    pub fn first_row(&self, row: usize) -> usize {
        self.0.as_ref().map_or(row, |first_rows| first_rows[row])
    }

    #[inline]
    pub fn are_together(&self, row: usize, other: usize) -> bool {
        self.first_row(row) == self.first_row(other)
    }

    /// The first row of each group, in a table with so many rows.
    pub fn first_rows(&self, row_count: usize) -> Vec<usize> {
        (0..row_count).filter(|&row| self.first_row(row) == row).collect()
    }

    /// Each row's group, counted from 0 in the order in which they start.
    pub fn numbers(&self, row_count: usize) -> Vec<usize> {
        let first_rows = self.first_rows(row_count);
        let number = |row| first_rows.partition_point(|&first| first < self.first_row(row));
        (0..row_count).map(number).collect()
    }

    /// Those of a table of the given rows.
    pub fn select(&self, rows: &[usize]) -> Self {
        let Some(all) = &self.0 else { return Self::default() };
        let groups: Vec<f64> = rows.iter().map(|&row| all[row] as f64).collect();
        let mut first_rows = vec![0; rows.len()];
        for members in ascending(&groups).chunk_by(|&a, &b| groups[a] == groups[b]) {
            members.iter().for_each(|&place| first_rows[place] = members[0]);
        }
        Self::of_first_rows(first_rows)
    }
}
