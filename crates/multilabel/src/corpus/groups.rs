//! Rows that no split may part: copies of each other, and lines of one item. A method that has seen one of them
//! knows the others.

use std::collections::{HashMap, HashSet};

use super::Corpus;
use super::labels::Standing;
use crate::extend::grouped;
use crate::formats::{Column, Question, Refusal, Role, are_fine, fingerprints};

/// Any two samples of real rows share a few, as both have a message that says only “thanks”.
const NATURAL_OVERLAP: f64 = 0.02;

impl Corpus {
    pub(super) fn find_groups(&mut self) {
        let (rows, labelled) = (self.sheet.learning_rows(), self.labelled_rows());
        let those = |fits: &dyn Fn(&Column, Role) -> bool| -> Vec<&Column> {
            let with_roles = self.sheet.columns.iter().zip(&self.roles);
            with_roles
                .filter(|&(column, &role)| fits(column, role))
                .map(|(column, _)| column)
                .collect()
        };
        let (features, numbers) =
            (those(&|_, role| role.is_feature()), those(&|_, role| role == Role::Number));
        let wholes =
            [Some(&features), Some(&numbers).filter(|numbers| numbers.len() < features.len())];
        let wholes = (wholes.into_iter().flatten())
            .filter(|columns| are_fine(columns, rows))
            .map(|columns| fingerprints(columns, rows));
        let singles = those(&|column, role| {
            role == Role::Text || matches!(role, Role::Ignored | Role::Item) && column.names_items()
        });
        let singles = singles.into_iter().filter_map(|column| {
            let prints = fingerprints(&[column], rows);
            let different = prints.iter().collect::<HashSet<_>>().len();
            // Two files may each number their rows from 1.
            let is_key = column.role == Role::Text || self.repeats_within_a_file(&prints);
            (is_key && column.tells_items_apart(different, rows)).then_some(prints)
        });

        let mut groups: Vec<usize> = (0..self.sheet.row_count()).collect();
        for prints in wholes.chain(singles) {
            let joined = join(groups.clone(), &prints, &labelled);
            let alone = join((0..groups.len()).collect(), &prints, &labelled);
            // Short texts that many customers write would chain all customers together.
            let [size, before, own] =
                [&joined, &groups, &alone].map(|groups| largest(groups, &labelled));
            if size < labelled.len() && size <= (labelled.len() / 2).max(before + own) {
                groups = joined;
            }
        }
        self.groups = groups;
    }

    fn repeats_within_a_file(&self, prints: &[Option<u64>]) -> bool {
        self.sheet.parts.iter().filter_map(|part| prints.get(part.rows.clone())).any(|prints| {
            let mut seen = HashSet::new();
            prints.iter().flatten().any(|print| !seen.insert(print))
        })
    }

    pub(super) fn groups_of(&self, rows: &[usize]) -> Vec<usize> {
        rows.iter().map(|&row| self.groups[row]).collect()
    }

    /// The first of each group among `rows`, which are then independent of each other.
    pub(super) fn one_of_each_group(&self, mut rows: Vec<usize>) -> Vec<usize> {
        let mut seen = HashSet::new();
        rows.retain(|&row| seen.insert(self.groups[row]));
        rows
    }

    pub(super) fn notice_of_groups(&self) -> Option<String> {
        let labelled = self.labelled_rows();
        let repeats = labelled.len() - self.one_of_each_group(labelled).len();
        (repeats > 0).then(|| {
            format!(
                "Rows with the same identifier or the same features always stay in one fold. Rows that repeat another: {}.",
                grouped(repeats as u64)
            )
        })
    }

    /// Test files whose rows are in the training files too.
    pub(super) fn settle_overlap(&mut self) -> Result<(), Refusal> {
        let (train, test) = self.given_split();
        let trained: HashSet<usize> = self.groups_of(&train).into_iter().collect();
        let seen: Vec<usize> =
            test.iter().copied().filter(|&row| trained.contains(&self.groups[row])).collect();
        if seen.is_empty() {
            return Ok(());
        }
        let (name, line) = self.sheet.origin(seen[0]);
        let fact = format!(
            "Of the {} test rows, {} {} the identifier or the features of a training row, first on line {line} of {name}.",
            grouped(test.len() as u64),
            grouped(seen.len() as u64),
            if seen.len() == 1 { "has" } else { "have" }
        );
        let is_natural = seen.len() as f64 <= NATURAL_OVERLAP * test.len() as f64;
        let question = Question::new(
            "rows in both files",
            &fact,
            ["Leave them out of the test", "They are different items"],
        );
        if self.remarks.settle(question.evidently(Some(is_natural.into())))? == 0 {
            seen.into_iter().for_each(|row| self.labels.standings[row] = Standing::Merged);
        } else if !is_natural {
            self.warnings.push(fact);
        }
        Ok(())
    }
}

/// `groups`, with those joined that have `rows` with the same fingerprint.
fn join(mut groups: Vec<usize>, prints: &[Option<u64>], rows: &[usize]) -> Vec<usize> {
    let mut first_rows = HashMap::new();
    for (row, print) in rows.iter().filter_map(|&row| Some((row, prints[row]?))) {
        let [own, other] = [row, *first_rows.entry(print).or_insert(row)].map(|mut row| {
            while groups[row] != row {
                groups[row] = groups[groups[row]];
                row = groups[row];
            }
            row
        });
        groups[own.max(other)] = own.min(other);
    }
    // Every row points to an earlier one, which by then points to its group's first.
    (0..groups.len()).for_each(|row| groups[row] = groups[groups[row]]);
    groups
}

fn largest(groups: &[usize], rows: &[usize]) -> usize {
    let mut sizes = vec![0; groups.len()];
    rows.iter().for_each(|&row| sizes[groups[row]] += 1);
    sizes.into_iter().max().unwrap_or(0)
}
