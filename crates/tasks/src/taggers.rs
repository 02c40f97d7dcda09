//! The noise as people: a few simulated taggers who look at one photo.

use multilabel::LabelSet;
use multilabel::synthetic::Noise;

pub const TAGGERS: usize = 10;

/// The share of taggers who get no label wrong, one, two and so on.
pub(crate) fn slips(noise: &Noise) -> Vec<f64> {
    let (label_count, mut ways) = (noise.label_count(), 1.0);
    let share = |wrong: usize| {
        let share = ways * noise.probability(wrong);
        ways *= (label_count - wrong) as f64 / (wrong + 1) as f64;
        share
    };
    (0..=label_count).map(share).collect()
}

/// Their answers, spread evenly over the truth. So few drawn at random would misrepresent it.
pub(crate) fn answers(noise: &Noise, clean: &LabelSet) -> Vec<LabelSet> {
    let (label_count, slips) = (noise.label_count(), slips(noise));
    // Mistakes go round the labels by a stride that visits all of them.
    let stride = if label_count.is_multiple_of(7) { 11 } else { 7 };
    let mut mistakes = (0..).map(|turn| turn * stride % label_count);
    let answer = |tagger: usize| {
        let mut rank = (tagger as f64 + 0.5) / TAGGERS as f64;
        let is_passed = |share: &&f64| {
            rank -= **share;
            rank > 0.0
        };
        let count = slips.iter().take_while(is_passed).count().min(label_count);
        let wrong: Vec<usize> = mistakes.by_ref().take(count).collect();
        LabelSet::from_fn(label_count, |label| clean.contains(label) != wrong.contains(&label))
    };
    (0..TAGGERS).map(answer).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn said(labels: usize, rate: f64, coupling: f64) -> Vec<String> {
        let clean = LabelSet::from_fn(labels, |_| true);
        let answers = answers(&Noise::new(labels, rate, coupling).unwrap(), &clean);
        answers.iter().map(LabelSet::to_string).collect()
    }

    #[test]
    fn where_ten_taggers_can_show_the_truth_exactly_they_do() {
        let count = |said: &[String], set| said.iter().filter(|answer| *answer == set).count();
        let in_turn = said(3, 0.3, -1.0);
        assert_eq!(["111", "011", "101", "110"].map(|set| count(&in_turn, set)), [1, 3, 3, 3]);
        let together = said(25, 0.3, 1.0);
        assert_eq!(together.iter().filter(|answer| !answer.contains('1')).count(), 3);
        assert_eq!(together.iter().filter(|answer| !answer.contains('0')).count(), 7);
        assert!(said(14, 0.5, -1.0).iter().all(|answer| answer.matches('0').count() == 7));
    }

    #[test]
    fn independent_slips_are_binomial() {
        let slips = slips(&Noise::new(3, 0.1, 0.0).unwrap());
        for (share, expected) in slips.iter().zip([0.729, 0.243, 0.027, 0.001]) {
            assert!((share - expected).abs() < 1e-12);
        }
    }
}
