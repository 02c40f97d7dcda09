//! Rows that no split may part: copies of each other, and lines of one item. A method that has seen one of them
//! knows the others.

use std::collections::{HashMap, HashSet};

use super::LabelledRows;
use super::near_copies::near_in_words;
use crate::labels::Standing;
use crate::remarks::{Answer, Count, Doubt, Notice, Overlap, Question, Refusal};
use crate::sheet::column::{Column, Role};
use crate::sheet::fingerprints::{are_fine, fingerprints};

/// Any two samples of real rows share a few, as both have a message that says only “thanks”.
/// They share more near copies, which the second share includes.
const NATURAL_OVERLAP: [f64; 2] = [0.02, 0.1];
/// A longer chain of near copies is a form letter or a smooth curve.
const MOST_NEAR_COPIES: usize = 20;

impl LabelledRows {
    pub(crate) fn find_groups(&mut self) {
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
            let pairs = alike(&prints, &labelled);
            let joined = join(groups.clone(), &pairs);
            let alone = join((0..groups.len()).collect(), &pairs);
            // Short texts that many customers write would chain all customers together.
            let [size, before, own] = [&joined, &groups, &alone]
                .map(|groups| sizes(groups, &labelled).into_iter().max().unwrap_or(0));
            if size < labelled.len() && size <= (labelled.len() / 2).max(before + own) {
                groups = joined;
            }
        }
        let texts = those(&|_, role| role == Role::Text);
        self.groups = groups;
        let firsts = self.one_of_each_group(labelled);
        let mut pairs = self.near_in_numbers(&firsts);
        pairs.extend(texts.into_iter().flat_map(|column| near_in_words(column, &firsts)));
        let chains = join((0..self.groups.len()).collect(), &pairs);
        let lengths = sizes(&chains, &firsts);
        pairs.retain(|&[row, _]| lengths[chains[row]] <= MOST_NEAR_COPIES);
        self.exact_groups = self.groups.clone();
        self.groups = join(self.groups.clone(), &pairs);
    }

    fn repeats_within_a_file(&self, prints: &[Option<u64>]) -> bool {
        self.sheet.parts.iter().filter_map(|part| prints.get(part.rows.clone())).any(|prints| {
            let mut seen = HashSet::new();
            prints.iter().flatten().any(|print| !seen.insert(print))
        })
    }

    /// For each of `rows`, the first row that no split may part it from.
    pub fn groups_of(&self, rows: &[usize]) -> Vec<usize> {
        rows.iter().map(|&row| self.groups[row]).collect()
    }

    /// The first of each group among `rows`, which are then independent of each other.
    pub fn one_of_each_group(&self, mut rows: Vec<usize>) -> Vec<usize> {
        let mut seen = HashSet::new();
        rows.retain(|&row| seen.insert(self.groups[row]));
        rows
    }

    /// Test files whose rows are in the training files too.
    pub(crate) fn settle_overlap(&mut self) -> Result<(), Refusal> {
        let (train, test) = self.given_split();
        let [exactly_seen, seen] = [&self.exact_groups, &self.groups].map(|groups| {
            let trained: HashSet<usize> = train.iter().map(|&row| groups[row]).collect();
            test.iter().copied().filter(|&row| trained.contains(&groups[row])).collect::<Vec<_>>()
        });
        if seen.is_empty() {
            return Ok(());
        }
        let (file, line) = self.sheet.origin(seen[0]);
        let fact = Overlap {
            test_rows: Count(test.len()),
            seen: Count(seen.len()),
            file: file.into(),
            line,
        };
        let is_natural = [&exactly_seen, &seen]
            .iter()
            .zip(NATURAL_OVERLAP)
            .all(|(rows, share)| rows.len() as f64 <= share * test.len() as f64);
        let question = Question::new(
            Doubt::Overlap(fact.clone()),
            [Answer::LeaveOutOfTest, Answer::DifferentItems],
        );
        if self.remarks.settle(question.evidently(Some(is_natural.into())))? == 0 {
            seen.into_iter().for_each(|row| self.labels.standings[row] = Standing::Merged);
        } else if !is_natural {
            self.warnings.push(Notice::Overlap(fact));
        }
        Ok(())
    }
}

/// Each of `rows` with the first that has its fingerprint.
fn alike(prints: &[Option<u64>], rows: &[usize]) -> Vec<[usize; 2]> {
    let mut first_rows = HashMap::new();
    rows.iter()
        .filter_map(|&row| Some([row, *first_rows.entry(prints[row]?).or_insert(row)]))
        .collect()
}

/// `groups`, with those joined that have a pair of rows between them.
fn join(mut groups: Vec<usize>, pairs: &[[usize; 2]]) -> Vec<usize> {
    for pair in pairs {
        let [own, other] = pair.map(|mut row| {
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

fn sizes(groups: &[usize], rows: &[usize]) -> Vec<usize> {
    let mut sizes = vec![0; groups.len()];
    rows.iter().for_each(|&row| sizes[groups[row]] += 1);
    sizes
}
