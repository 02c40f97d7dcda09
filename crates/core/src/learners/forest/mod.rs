//! The random forest (Breiman, 2001): full-grown trees, each on a bootstrap sample of the groups of rows, vote.
//!
//! Shares of votes shy away from 0 and 1, so at ½ a rare label is seldom predicted. For two classes they
//! are therefore calibrated, on the votes of the trees that have not seen each row.

mod growth;

use self::growth::{Binned, Grower};
use super::tuning::can_be_tuned;
use super::{
    BinaryModel, CERTAIN, ClassModel, Learner, Load, Platt, Target, as_classes, class_sizes,
    constant_model,
};
use crate::error::check_limit;
use crate::features::Groups;
use crate::linalg::Matrix;
use crate::random::{Purpose, Random};
use crate::shape::Shaped;
use crate::{Error, Features, LabelSet};

/// A byte each.
const MAX_CELLS: u64 = 300_000_000;
/// On pure noise a tree has about one node for every two rows.
const MAX_ROWS_IN_TREES: u64 = 100_000_000;
const UNCALIBRATED: Platt = Platt { slope: 1.0, intercept: 0.0 };

pub(crate) struct RandomForest {
    pub trees: usize,
    pub seed: u64,
}

impl Learner for RandomForest {
    fn fit_binary(&self, x: &Features, y: &[bool]) -> Box<dyn BinaryModel> {
        self.calibrated(&Binned::new(x), x.groups(), x.column_count(), y)
    }

    fn fit_labels(
        &self,
        x: &Features,
        labels: &[LabelSet],
        targets: &[Target],
    ) -> Vec<Box<dyn BinaryModel>> {
        let binned = Binned::new(x);
        targets
            .iter()
            .map(|target| self.calibrated(&binned, x.groups(), target.width, &target.y(labels)))
            .collect()
    }

    fn fit_classes(&self, x: &Features, y: &[usize]) -> Box<dyn ClassModel> {
        Box::new(self.grow(&Binned::new(x), x.groups(), x.column_count(), y, |_, _| ()))
    }

    fn check_room(&self, load: Load) -> Result<(), Error> {
        let cells = Load::of_models(1, load.x, load.extra).values();
        check_limit("values for a forest (rows × features)", cells, MAX_CELLS)?;
        let rows = load.rows.saturating_mul(self.trees as u64);
        check_limit("rows × trees in its forests", rows, MAX_ROWS_IN_TREES)
    }
}

impl RandomForest {
    /// On the first `width` features. `on_vote` hears a row and a class for each tree that has not seen the row.
    fn grow(
        &self,
        binned: &Binned,
        groups: &Groups,
        width: usize,
        y: &[usize],
        mut on_vote: impl FnMut(usize, usize),
    ) -> Forest {
        let mut grower = Grower::new(binned, width, y);
        let first_rows = groups.first_rows(y.len());
        let tree = |index| {
            let mut random = Random::new(self.seed, Purpose::Trees, index);
            let mut copies = vec![0; y.len()];
            first_rows.iter().for_each(|_| copies[first_rows[random.below(first_rows.len())]] += 1);
            (0..y.len()).for_each(|row| copies[row] = copies[groups.first_row(row)]);
            let tree = grower.grow(&copies, &mut random);
            for row in (0..y.len()).filter(|&row| copies[row] == 0) {
                on_vote(row, tree.class_of(|feature, cut| binned.is_above(row, feature, cut)));
            }
            tree
        };
        let trees = (0..self.trees).map(tree).collect();
        Forest { trees, class_count: class_sizes(y).len(), platt: UNCALIBRATED }
    }

    fn calibrated(
        &self,
        binned: &Binned,
        groups: &Groups,
        width: usize,
        y: &[bool],
    ) -> Box<dyn BinaryModel> {
        constant_model(y).unwrap_or_else(|| {
            let (classes, mut votes) = (as_classes(y), vec![[0.0; 2]; y.len()]);
            let mut forest =
                self.grow(binned, groups, width, &classes, |row, class| votes[row][class] += 1.0);
            let judged: Vec<usize> = (0..y.len()).filter(|&row| votes[row] != [0.0; 2]).collect();
            let score = |[no, yes]: [f64; 2]| lean(yes / (no + yes));
            let (scores, y): (Vec<f64>, Vec<bool>) =
                judged.iter().map(|&row| (score(votes[row]), y[row])).unzip();
            if can_be_tuned(&as_classes(&y), &groups.select(&judged)) {
                forest.platt = Platt::fit(&scores, &y);
            }
            Box::new(forest)
        })
    }
}

/// The log-odds of a share of the votes, kept finite.
fn lean(share: f64) -> f64 {
    const CUSHION: f64 = 0.05;
    libm::log((share + CUSHION) / (1.0 - share + CUSHION))
}

#[derive(Clone, Copy)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
enum Node {
    Leaf {
        class: u32,
    },
    /// A row goes on to the node `below`, or to the one after that if its feature is above `cut`.
    Split {
        feature: u32,
        cut: f64,
        below: u32,
    },
}

/// The root comes first.
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
struct Tree(Vec<Node>);

impl Tree {
    #[inline]
    fn class_of(&self, is_above: impl Fn(usize, f64) -> bool) -> usize {
        let mut place = 0;
        loop {
            match self.0[place] {
                Node::Leaf { class } => return class as usize,
                Node::Split { feature, cut, below } => {
                    place = below as usize + usize::from(is_above(feature as usize, cut));
                }
            }
        }
    }
}

#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub(crate) struct Forest {
    trees: Vec<Tree>,
    class_count: usize,
    platt: Platt,
}

impl Forest {
    /// Each class's share of the votes. One tree takes all rows in turn, since near ones go the same way.
    fn shares(&self, x: &Features) -> Matrix {
        let mut votes = Matrix::zeros(x.row_count(), self.class_count);
        for tree in &self.trees {
            for row in 0..x.row_count() {
                votes.column_mut(tree.class_of(|feature, cut| x.get(row, feature) > cut))[row] +=
                    1.0;
            }
        }
        votes.map(|_, _, votes| votes / self.trees.len() as f64)
    }
}

impl BinaryModel for Forest {
    fn log_odds(&self, x: &Features) -> Vec<f64> {
        self.shares(x).column(1).iter().map(|&share| self.platt.log_odds(lean(share))).collect()
    }

    fn log_odds_at(&self, row: &[f64]) -> f64 {
        self.log_odds(&Features::from_row(row))[0]
    }
}

impl ClassModel for Forest {
    fn scores(&self, x: &Features) -> Matrix {
        self.shares(x).map(|_, _, share| if share > 0.0 { libm::log(share) } else { -CERTAIN })
    }
}

impl Shaped for Forest {
    fn outputs(&self, inputs: usize) -> Option<usize> {
        let is_sound = |Tree(nodes): &Tree| {
            let fits = |(place, node): (usize, &Node)| match *node {
                Node::Leaf { class } => (class as usize) < self.class_count,
                // Children come after their parent, so every walk ends.
                Node::Split { feature, below, .. } => {
                    (feature as usize) < inputs
                        && (place + 1..nodes.len() - 1).contains(&(below as usize))
                }
            };
            !nodes.is_empty() && nodes.iter().enumerate().all(fits)
        };
        self.trees.iter().all(is_sound).then_some(self.class_count)
    }
}
