#![cfg(feature = "serde")]

use std::path::Path;

use multilabel::methods::{Method, Model, Options};
use multilabel::{BaseLearner, Dataset, Features, Loss};

use crate::common::*;

fn data(seed: u64) -> Dataset {
    Draws(seed).related_labels(12, 2, 3)
}

/// Each method on each base learner that it takes, with a name for its file.
fn variants() -> Vec<(String, Method, Options)> {
    let mut all = Vec::new();
    for (method, &base) in
        Method::all().flat_map(|method| BaseLearner::ALL.iter().map(move |base| (method, base)))
    {
        let mut options = tuned("trees=3&width=3&depth=2&epochs=2&rules=3&rounds=3&chains=2");
        (options.base, options.target) = (base, Loss::F1);
        options
            .set("stack_by", if base == BaseLearner::Neighbours { "table" } else { "base" })
            .unwrap();
        if method.relevant(&options).base == base {
            all.push((format!("{method}-{}", base.about().id), method, options));
        }
    }
    all
}

#[test]
fn every_model_predicts_the_same_after_loading() {
    let (train, test) = (data(1), data(2));
    for (name, method, options) in variants() {
        let answers = |model: &Model| {
            let joint = model.joint_at(&[0.1, -0.3]).unwrap().map(|joint| joint.outcomes());
            (
                model.method(),
                model.predict(test.features()),
                model.label_scores(test.features()),
                joint,
            )
        };
        let model = method.fit(&train, &options).unwrap();
        assert_eq!(
            answers(&Model::from_bytes(&model.to_bytes().unwrap()).unwrap()),
            answers(&model),
            "{name}"
        );
        let through_serde: Model =
            postcard::from_bytes(&postcard::to_stdvec(&model).unwrap()).unwrap();
        assert_eq!(answers(&through_serde), answers(&model), "{name}");
    }
}

/// The label sets of four rows, and then their scores by label.
fn predictions(model: &Model) -> (Vec<String>, Vec<f64>) {
    let rows = Features::from_rows(&[[0.1, -0.3], [-1.2, 0.4], [0.9, 1.5], [-0.4, -2.0]]).unwrap();
    let sets = model.predict(&rows).unwrap().sets.iter().map(ToString::to_string).collect();
    (sets, model.label_scores(&rows).unwrap().by_label.concat())
}

/// Each line of `saved/predictions.txt` is what the release that saved a model predicted with it. A new
/// kind of model gets its file and its line when this is run with `SAVE_NEW_MODELS=1`. Neither ever changes.
#[test]
fn saved_models_predict_what_they_did_when_they_were_saved() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/saved");
    let mut lines = std::fs::read_to_string(folder.join("predictions.txt")).unwrap();
    for (name, method, options) in variants() {
        let path = folder.join(format!("{name}.model"));
        if std::env::var_os("SAVE_NEW_MODELS").is_some() && !path.exists() {
            let model = method.fit(&data(1), &options).unwrap();
            let (sets, scores) = predictions(&model);
            let scores: Vec<_> = scores.iter().map(|score| format!("{score:.9}")).collect();
            lines += &format!("{name}: {} {}\n", sets.join(" "), scores.join(" "));
            std::fs::write(&path, model.to_bytes().unwrap()).unwrap();
            std::fs::write(folder.join("predictions.txt"), &lines).unwrap();
        }
        assert!(path.exists(), "run this test with SAVE_NEW_MODELS=1 to save {name}");
        let line = lines.lines().find_map(|line| line.strip_prefix(&format!("{name}: "))).unwrap();
        let words: Vec<&str> = line.split(' ').collect();
        let (sets, scores) =
            predictions(&Model::from_bytes(&std::fs::read(path).unwrap()).unwrap());
        assert_eq!(sets, words[..4], "{name}");
        let expected: Vec<f64> = words[4..].iter().map(|word| word.parse().unwrap()).collect();
        assert_all_close(&scores, &expected, 1e-9);
    }
    assert_eq!(lines.lines().count(), variants().len(), "a saved model is no longer tested");
}

#[test]
fn a_broken_model_gives_an_error() {
    for (name, method, options) in variants() {
        let bytes = method.fit(&data(1), &options).unwrap().to_bytes().unwrap();
        for place in 0..bytes.len() {
            let mut changed = bytes.clone();
            changed[place] ^= 1 << (place % 8);
            assert!(
                Model::from_bytes(&changed).is_err() && Model::from_bytes(&bytes[..place]).is_err(),
                "{name}"
            );
        }
    }
    let refusal = |bytes: &[u8]| Model::from_bytes(bytes).unwrap_err().to_string();
    assert_eq!(refusal(b"x,y\n"), "it is not a saved model");
    assert_eq!(refusal(b"multilabel model\n\x01abcde"), "the saved model is damaged or cut short");
    assert_eq!(
        refusal(b"multilabel model\n\x02abcde"),
        "the model is of version 2, and only version 1 is known here"
    );
}

#[test]
fn a_forged_model_is_refused_or_does_no_harm() {
    let (format, mut draws, mut refused) =
        (multilabel::extend::Envelope { what: "model", version: 1 }, Draws(3), 0);
    for (_, method, options) in variants() {
        let bytes = method.fit(&data(1), &options).unwrap().to_bytes().unwrap();
        for change in [1, 255, 7, 128].repeat(15) {
            let mut body = format.open(&bytes).unwrap().to_vec();
            // Most bytes are parts of weights, and the small ones more often sizes and places.
            let small: Vec<usize> = (0..body.len()).filter(|&place| body[place] < 16).collect();
            let place = small[(draws.uniform() * small.len() as f64) as usize];
            body[place] = body[place].wrapping_add(change);
            let Ok(model) = Model::from_bytes(&format.around(&body)) else {
                refused += 1;
                continue;
            };
            let x = Features::from_fn(2, model.feature_count(), |row, column| {
                row as f64 - column as f64
            })
            .unwrap();
            assert!(
                model
                    .predict(&x)
                    .unwrap()
                    .sets
                    .iter()
                    .all(|set| set.label_count() == model.label_count())
            );
            assert_eq!(model.label_scores(&x).unwrap().by_label.len(), model.label_count());
        }
    }
    assert!(refused > 1000, "{refused}");
}
