use super::search::Search;
use super::{Joint, Likeliest, are_tied};
use crate::LabelSet;

/// Independent labels: the product of the given marginals (Definition 2).
pub(crate) struct Independent(pub Vec<f64>);

impl Independent {
    /// Every combination of marginal modes, in order. A marginal of ½ allows both values.
    pub fn modes_of(marginals: &[f64]) -> impl Iterator<Item = LabelSet> {
        let is_open = |label: &usize| are_tied(marginals[*label], 0.5);
        let open: Vec<usize> = (0..marginals.len()).filter(is_open).collect();
        let settled =
            LabelSet::from_fn(marginals.len(), |label| marginals[label] > 0.5 && !is_open(&label));
        LabelSet::all(open.len()).map(move |choices| {
            let mut mode = settled.clone();
            for (&label, _) in open.iter().zip(choices.iter()).filter(|&(_, chosen)| chosen) {
                mode.flip(label);
            }
            mode
        })
    }
}

impl crate::joint::sealed::Sealed for Independent {}

impl Joint for Independent {
    fn label_count(&self) -> usize {
        self.0.len()
    }

    fn probability(&self, set: &LabelSet) -> f64 {
        self.0
            .iter()
            .zip(set.iter())
            .map(|(&p, relevant)| if relevant { p } else { 1.0 - p })
            .product()
    }

    fn marginals(&self) -> Vec<f64> {
        self.0.clone()
    }

    fn likeliest(&self, count: usize) -> Likeliest {
        // All prefixes have the same continuations, so the best `count` of each length suffice.
        let found = Search::new(self.0.len(), count).likeliest(count, |_, label| self.0[label]);
        Likeliest { exact: true, ..found }
    }
}
