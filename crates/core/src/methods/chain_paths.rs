//! Two walks down a chain's tree that serve all rows of a block at once: along every path, and along
//! paths drawn at random. A *path* is a label set in the chain's order, not the caller's.

use super::chain::Chain;
use crate::learners::OfInputs;
use crate::random::{Purpose, Random};
use crate::{Features, LabelSet};

/// How many paths are drawn.
pub(super) const SAMPLES: usize = 200;

impl Chain {
    /// Visits every prefix of a path, in order, with its length and its probability in each row.
    pub fn enumerate(&self, x: &Features, visit: impl FnMut(&LabelSet, usize, &[f64])) {
        let (links, length) = (self.at_rows(x), self.links.len());
        Enumeration { links, inputs: x.with_room_for(length), path: LabelSet::none(length), visit }
            .descend(0, &vec![1.0; x.row_count()]);
    }

    /// Visits each step of each drawn path with the path's index, the step's label, and for each row the
    /// label's probability and drawn value. All rows use the same uniforms, so none depends on its neighbours.
    pub fn sample(
        &self,
        x: &Features,
        seed: u64,
        mut visit: impl FnMut(usize, usize, &[f64], &[f64]),
    ) {
        let (mut inputs, at_rows) = (x.with_room_for(self.links.len()), self.at_rows(x));
        for index in 0..SAMPLES {
            let mut random = Random::new(seed, Purpose::ChainSamples, index);
            for (link, probabilities) in self.links.iter().zip(&at_rows) {
                let (probabilities, uniform) = (probabilities(&inputs), random.uniform());
                inputs.push_column(
                    probabilities.iter().map(|&p| if uniform < p { 1.0 } else { 0.0 }),
                );
                visit(index, link.label, &probabilities, &inputs.column(inputs.column_count() - 1));
            }
            self.links.iter().for_each(|_| inputs.pop_column());
        }
    }

    /// Each link, with the part that `x` decides worked out once.
    fn at_rows(&self, x: &Features) -> Vec<OfInputs<'_>> {
        self.links.iter().map(|link| link.model.probabilities_given(x)).collect()
    }
}

struct Enumeration<'a, Visit> {
    links: Vec<OfInputs<'a>>,
    /// x, then the prefix.
    inputs: Features,
    path: LabelSet,
    visit: Visit,
}

impl<Visit: FnMut(&LabelSet, usize, &[f64])> Enumeration<'_, Visit> {
    /// `so_far` is the probability of the prefix of that length.
    fn descend(&mut self, length: usize, so_far: &[f64]) {
        let relevant = self.links[length](&self.inputs);
        for value in [false, true] {
            let extend = |(so_far, &p): (&f64, &f64)| so_far * if value { p } else { 1.0 - p };
            let product: Vec<f64> = so_far.iter().zip(&relevant).map(extend).collect();
            (self.visit)(&self.path, length + 1, &product);
            if length + 1 < self.links.len() {
                self.inputs.push_column(std::iter::repeat_n(f64::from(value), product.len()));
                self.descend(length + 1, &product);
                self.inputs.pop_column();
            }
            self.path.flip(length);
        }
    }
}
