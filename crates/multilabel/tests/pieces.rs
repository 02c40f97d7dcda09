//! Pieces of words, and class weights.

use multilabel::text::{Terms, TfIdf};
use multilabel::{AnyLoss, Dataset, Features, LabelSet, Loss};

use crate::common::*;
use crate::reading::*;

#[test]
fn a_piece_needs_two_texts_and_shares_the_length_with_the_words() {
    let found = TfIdf::fit_terms(["Cards", "card", "pin"], Terms::WordsAndPieces, usize::MAX);
    assert_eq!(found.words(), ["card", "cards", "pin", "~ card"]);
    let (columns, values): (Vec<_>, Vec<_>) = found.row("cards").into_iter().unzip();
    assert_eq!((columns, found.columns_in("a (cardigan)")), (vec![1, 3], vec![3]));
    assert_all_close(&values, &[0.5_f64.sqrt(); 2], 1e-12);
    assert_eq!(TfIdf::from_parts(found.words().into(), found.weights().into()).unwrap(), found);
}

/// With one row in four relevant, the weights are 2 and ⅔. That is ⅔ of what three copies of each relevant row weigh.
#[test]
fn balanced_weights_are_as_copies_of_the_rarer_rows() {
    let mut draws = Draws(5);
    let rows: Vec<[f64; 2]> =
        (0..40).map(|row| [draws.normal() + f64::from(row % 4 == 0), draws.normal()]).collect();
    let data = |order: Vec<usize>| {
        let x = Features::from_fn(order.len(), 2, |row, column| rows[order[row]][column]).unwrap();
        Dataset::new(
            x.without_standardising(0..2).unwrap(),
            order.iter().map(|row| LabelSet::from_fn(1, |_| row % 4 == 0)).collect(),
        )
        .unwrap()
    };
    let (once, copied) = (
        data((0..40).collect()),
        data((0..40).chain((0..80).step_by(4).map(|row| row % 40)).collect()),
    );
    for ridge in [2.0, 0.0002] {
        let weighted =
            scores("br", &once, &tuned(&format!("class_weight=balanced&ridge={ridge}")), &once);
        assert_all_close(
            &weighted[0],
            &scores("br", &copied, &tuned(&format!("ridge={}", 1.5 * ridge)), &once)[0],
            1e-6,
        );
    }
}

/// A balanced linear SVM of scikit-learn's, on word and character n-grams, has 0.869 and 0.411.
#[test]
fn the_pages_defaults_are_near_scikit_learns_best_on_the_banking_messages() {
    let Some(corpus) = banking_files() else { return };
    for (features, ridge) in [("words", "cv"), ("auto", "auto"), ("auto", "cv")] {
        let found =
            assess_with(&corpus, "br", &tuned(&format!("features={features}&ridge={ridge}")));
        let [micro, subset] = [found.micro_f1, found.loss(AnyLoss::Set(Loss::Subset))]
            .map(|figure| figure.unwrap().mean);
        println!("features={features}&ridge={ridge}: micro-F1 {micro:.3}, subset 0/1 {subset:.3}");
        assert_eq!(micro >= 0.86 && subset <= 0.43, features == "auto");
    }
}
