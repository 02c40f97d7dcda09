use crate::linalg::add_scaled;

/// A linear predictor, or a change to one. Carrying its log-odds along makes a trial step cost one
/// pass over the rows, however many features they have.
#[derive(Clone)]
pub(super) struct Predictor {
    /// The intercept, then a weight for each feature, or in the dual for each training row.
    pub weights: Vec<f64>,
    /// In each training row, then in each held-out row.
    pub log_odds: Vec<f64>,
}

impl Predictor {
    pub fn constant(value: f64, weight_count: usize, row_count: usize) -> Self {
        let mut weights = vec![0.0; weight_count];
        weights[0] = value;
        Self { weights, log_odds: vec![value; row_count] }
    }

    pub fn add_scaled(&mut self, factor: f64, other: &Self) {
        add_scaled(&mut self.weights, factor, &other.weights);
        add_scaled(&mut self.log_odds, factor, &other.log_odds);
    }

    pub fn scale(&mut self, factor: f64) {
        self.weights.iter_mut().for_each(|weight| *weight *= factor);
        self.log_odds.iter_mut().for_each(|value| *value *= factor);
    }
}
