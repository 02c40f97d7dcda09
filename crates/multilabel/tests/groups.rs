//! Copies of a row must not vouch for it in anything that training holds out.

use multilabel::dependence::DependenceMatrix;
use multilabel::methods::{Method, Options};
use multilabel::{BaseLearner, Dataset, Features, LabelSet};

use crate::common::*;

const COPIES: usize = 3;

/// Two labels that ignore the features, each relevant in a quarter of the rows.
fn noise(seed: u64, rows: usize, features: usize) -> Dataset {
    Draws(seed).data(rows, features, |_, draws| LabelSet::from_fn(2, |_| draws.uniform() < 0.25))
}

fn grouped(data: &Dataset, groups: &[usize]) -> Dataset {
    Dataset::new(data.features().clone().with_groups(groups).unwrap(), data.labels().into())
        .unwrap()
}

/// Each row several times in a row: first with the copies unmarked, and then as groups.
fn repeated(data: &Dataset) -> [Dataset; 2] {
    let rows: Vec<usize> = (0..COPIES * data.labels().len()).map(|row| row / COPIES).collect();
    let copies = data.subset(&rows).unwrap();
    [copies.clone(), grouped(&copies, &rows)]
}

fn as_words(data: &Dataset) -> Dataset {
    let (x, width) = (data.features(), data.features().column_count());
    let words = Features::from_sparse_rows(width, x.sparse_rows()).unwrap();
    Dataset::new(words.without_standardising(0..width).unwrap(), data.labels().into()).unwrap()
}

#[test]
fn groups_are_checked_and_follow_their_rows() {
    let x = Features::from_fn(5, 1, |row, _| row as f64).unwrap();
    assert!(x.clone().with_groups(&[1, 2]).is_err());
    assert_eq!(x.clone().with_groups(&[9, 7, 5, 3, 1]).unwrap(), x);
    let x = x.with_groups(&[usize::MAX, 4, usize::MAX - 1, 4, usize::MAX]).unwrap();
    assert_eq!(x.group_numbers(), [0, 1, 2, 1, 0]);
    assert_eq!(x.subset(&[3, 4, 2, 1]).unwrap().group_numbers(), [0, 1, 2, 0]);
}

/// On noise nothing beats the labels' share of a quarter, from which a model that has learnt by heart strays.
#[test]
fn on_repeated_noise_nothing_is_learnt_by_heart() {
    let cases = [
        ("br", "", false),
        ("br", "", true),
        ("cc", "", false),
        ("lp-softmax", "", false),
        ("plst", "", false),
        ("crf", "", false),
        ("br", "base=svm&kernel=linear", false),
        ("lp-softmax", "base=svm", false),
        ("br", "base=forest&trees=30", false),
        ("sbr", "base=knn&stack_by=table", false),
        ("mlknn", "neighbourhood=3", false),
    ];
    for (id, settings, is_text) in cases {
        let [unmarked, marked] = [0, 1].map(|version| {
            mean_over_seeds(4, |seed| {
                let data = noise(seed, 60, 50);
                let data = &repeated(&if is_text { as_words(&data) } else { data })[version];
                let found = scores(id, data, &cross_validated(settings), data).concat();
                found.iter().map(|p| (p - 0.25).powi(2)).sum::<f64>() / found.len() as f64
            })
        });
        // By heart, it would be ¼ · ¾.
        assert!(unmarked > 0.1 && marked < unmarked / 2.0, "{id} {settings}: {unmarked} {marked}");
    }
}

/// Even five rules stray far, so here it counts how often tuning settles for them.
#[test]
fn on_repeated_noise_the_fewest_rules_can_win() {
    let [unmarked, marked] = [0, 1].map(|version| {
        mean_over_seeds(6, |seed| {
            let data = &repeated(&noise(seed, 60, 5))[version];
            let [chosen, fewest] = ["base=rules", "base=rules&rules=5"]
                .map(|settings| scores("br", data, &tuned(settings), data).remove(0));
            f64::from(chosen == fewest)
        })
    });
    assert!(unmarked == 0.0 && marked > 0.0, "{unmarked} {marked}");
}

/// Three copies triple the summed loss, which leaves these models as they are.
#[test]
fn marked_copies_give_the_model_of_the_single_rows() {
    let data = Draws(1).related_labels(60, 8, 3);
    let [_, marked] = repeated(&data);
    for id in ["cw", "ficyreg"] {
        let [single, tripled] =
            [&data, &marked].map(|train| scores(id, train, &Options::default(), &data).concat());
        assert_all_close(&tripled, &single, 1e-6);
    }
}

#[test]
fn marked_copies_are_no_evidence_of_dependence() {
    let [_, data] = repeated(&noise(1, 60, 2));
    let x = data.features();
    let encode = |train: &[usize], other: &[usize]| Ok((x.subset(train)?, x.subset(other)?));
    let found = DependenceMatrix::conditional(data.labels(), &encode, &Options::default());
    assert_eq!(found.unwrap().rows, 60);
}

#[test]
fn every_method_trains_on_very_few_groups() {
    let data = Draws(2).related_labels(24, 3, 3);
    for count in [1, 2, 3, 7] {
        let data = grouped(&data, &(0..24).map(|row| row % count).collect::<Vec<_>>());
        for (method, &base) in Method::all().flat_map(|method| {
            let takes_base = method.reads("base", &Options::default());
            BaseLearner::ALL.iter().take(if takes_base { 5 } else { 1 }).map(move |b| (method, b))
        }) {
            let mut options = cross_validated("stack_by=table&trees=5&chains=2&rules=5&epochs=2");
            options.base = base;
            let model = method.fit(&data, &options).unwrap();
            let found = model.label_scores(data.features()).unwrap().by_label.concat();
            assert!(found.iter().all(|score| score.is_finite()), "{method} {base:?} {count}");
        }
    }
}

#[test]
fn every_method_and_base_learner_takes_groups_of_unequal_sizes() {
    let groups: Vec<usize> = (0..60).map(|row| if row < 25 { 0 } else { row * 2 / 3 }).collect();
    let data = grouped(&noise(1, 60, 3), &groups);
    let on_each_base = BaseLearner::ALL.iter().map(|&base| ("sbr".parse().unwrap(), base));
    for (method, base) in
        Method::all().map(|method| (method, BaseLearner::Logistic)).chain(on_each_base)
    {
        let options =
            options(|own| (own.base, own.ridge) = (base, multilabel::Ridge::CrossValidated));
        assert_eq!(predict(method.about().id, &data, &options).len(), 60);
    }
}
