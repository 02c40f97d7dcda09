//! The summed log loss of the training rows, and its derivatives by their log-odds.

use fearless_simd::{Level, dispatch};

use crate::linalg::{dot, exp_non_positive, sum, sum_of_logs};

#[derive(Clone)]
pub(super) struct LogLoss {
    /// y as ±1, or 0 for a row that does not count.
    signs: Vec<f64>,
    /// What a row without the label counts, and one with it, unless both count 1.
    class_weights: Option<[f64; 2]>,
    /// p − y
    pub residuals: Vec<f64>,
    /// p (1 − p)
    pub variances: Vec<f64>,
    shortfalls: Vec<f64>,
    normalisers: Vec<f64>,
}

impl LogLoss {
    pub fn new(y: &[bool]) -> Self {
        let signs: Vec<f64> = y.iter().map(|&relevant| if relevant { 1.0 } else { -1.0 }).collect();
        let [residuals, variances, shortfalls, normalisers] = [(); 4].map(|()| signs.clone());
        Self { signs, class_weights: None, residuals, variances, shortfalls, normalisers }
    }

    /// If it `is_wanted`, each class weighs as much as the other, and all rows together as much as before.
    pub fn balanced_if(self, is_wanted: bool) -> Self {
        let (rows, surplus) = (self.signs.len() as f64, sum(&self.signs));
        Self {
            class_weights: is_wanted.then(|| [rows / (rows - surplus), rows / (rows + surplus)]),
            ..self
        }
    }

    /// These rows then add a constant, and nothing to the derivatives.
    pub fn without(mut self, rows: &[usize]) -> Self {
        rows.iter().for_each(|&row| self.signs[row] = 0.0);
        self
    }

    pub fn row_count(&self) -> usize {
        self.signs.len()
    }

    /// The best log-odds that ignore the features.
    pub fn best_constant(&self) -> f64 {
        let (rows, surplus) = (dot(&self.signs, &self.signs), sum(&self.signs));
        let [no, yes] = self.class_weights.unwrap_or([1.0; 2]);
        libm::log(yes * (rows + surplus) / (no * (rows - surplus)))
    }

    #[inline(always)]
    fn update_rows(&mut self, log_odds: &[f64]) {
        let derivatives = self.residuals.iter_mut().zip(&mut self.variances);
        let parts = self.shortfalls.iter_mut().zip(&mut self.normalisers);
        for (((log_odds, sign), (residual, variance)), (shortfall, normaliser)) in
            log_odds.iter().zip(&self.signs).zip(derivatives).zip(parts)
        {
            // With margin t = ±log-odds, a row's loss is max(−t, 0) + ln(1 + e^−|t|).
            let margin = log_odds * sign;
            let odds = exp_non_positive(-margin.abs());
            let likelier = 1.0 / (1.0 + odds);
            *residual = -sign * likelier * if margin < 0.0 { 1.0 } else { odds };
            *variance = odds * likelier * likelier * sign.abs();
            *shortfall = if margin < 0.0 { -margin } else { 0.0 };
            *normaliser = 1.0 + odds;
        }
    }

    /// The loss at these log-odds, which the derivatives then refer to.
    pub fn move_to(&mut self, log_odds: &[f64]) -> f64 {
        dispatch!(Level::new(), _ => self.update_rows(log_odds));
        let unweighted = sum(&self.shortfalls) + sum_of_logs(&self.normalisers);
        let Some([no, yes]) = self.class_weights else { return unweighted };
        let mut of_relevant = 0.0;
        for (row, &sign) in self.signs.iter().enumerate() {
            let weight = if sign > 0.0 { yes } else { no };
            (self.residuals[row], self.variances[row]) =
                (weight * self.residuals[row], weight * self.variances[row]);
            if sign > 0.0 {
                of_relevant += self.shortfalls[row] + libm::log(self.normalisers[row]);
            }
        }
        no * unweighted + (yes - no) * of_relevant
    }
}
