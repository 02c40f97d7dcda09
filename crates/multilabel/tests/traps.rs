//! The made-up files in `shared/files/traps`. Each is read rightly with no click, unless it may ask.

use multilabel::corpus::{AnswerSet, Choices, Given, ScoreSet};
use multilabel::decision::{Objective, Rule};
use multilabel::methods::Options;
use multilabel::votes::{Vote, Voting};
use multilabel::{AnyLoss, Loss, Ridge};
use serde_json::Value;

use crate::common::*;
use crate::reading::*;

fn bytes(name: &str) -> Vec<u8> {
    std::fs::read(format!("{}/../../../shared/files/traps/{name}", env!("CARGO_MANIFEST_DIR")))
        .unwrap()
}

fn on_data(trap: &Value, names: &[&str]) -> Result<(), String> {
    let contents: Vec<Vec<u8>> = names.iter().map(|name| bytes(name)).collect();
    let files: Vec<(&str, &[u8])> =
        names.iter().copied().zip(contents.iter().map(Vec::as_slice)).collect();
    if trap["page"] == "predict" {
        let found = with_rows_to_predict(&files, &Choices::default()).and_then(|corpus| {
            corpus
                .predict("br".parse().unwrap(), &Options::default())
                .map_err(|error| error.to_string())
        });
        if trap["must_stop"] == true {
            assert!(found.unwrap_err().contains("“urban”"));
        } else {
            assert!(
                found?.iter().map(|row| row.labels.contains(0)).eq([true, false].repeat(10)),
                "{trap}"
            );
        }
        return Ok(());
    }
    let corpus = corpus(&files)?;
    let summary = corpus.summary();
    if let Some(floor) = trap["hamming_above"].as_f64() {
        let found = assess_with(&corpus, "br", &options(|own| own.ridge = Ridge::Fixed(0.01)));
        assert!(found.loss(AnyLoss::Set(Loss::Hamming)).unwrap().mean > floor, "{trap}");
        return Ok(());
    }
    assert!(
        trap["rows"] == summary.training_rows && trap["labels"] == summary.labels.len(),
        "{trap}: {summary:?}"
    );
    assert_close(summary.labels_per_row.unwrap().1, trap["per_row"].as_f64().unwrap(), 5e-4);
    summary
        .obstacle
        .filter(|_| trap["trains"] == true)
        .map_or(Ok(()), |found| Err(found.to_string()))
}

fn on_decisions(trap: &Value, names: &[&str]) -> Result<(), String> {
    let fetchers = [0, 1].map(|side| move || bytes(names[side]));
    let [truth, scores]: [Given; 2] = [0, 1].map(|side| (names[side], &fetchers[side] as _));
    let set = ScoreSet::read(&[truth], Some(scores), &Choices::default())
        .map_err(|refusal| refusal.to_string())?;
    let scored = set.unwrap().scored.unwrap();
    let judged = scored
        .judge(&scored.probabilities().map(|row| Rule::Half.decide(row)).collect::<Vec<_>>())
        .unwrap();
    for (key, measure) in
        [("hamming", Objective::Loss(Loss::Hamming)), ("micro_f1", Objective::MicroF1)]
    {
        let expected =
            trap["rules"]["half"][key].as_f64().unwrap_or_else(|| panic!("{trap} gives figures"));
        assert_close(measure.figure(judged.loss(measure).mean), expected, 5e-5);
    }
    Ok(())
}

fn on_answers(trap: &Value, names: &[&str]) -> Result<(), String> {
    let fetchers = [0, 1].map(|side| move || bytes(names[side]));
    let [truth, answers]: [Given; 2] = [0, 1].map(|side| (names[side], &fetchers[side] as _));
    assert!(
        ScoreSet::read(&[truth], Some(answers), &Choices::default())
            .is_err_and(|refusal| refusal.is_of_many_answers())
    );
    let set = AnswerSet::read(&[truth], answers, &Choices::default())
        .map_err(|refusal| refusal.to_string())?;
    let report = Voting::new(set, Vec::new()).report().unwrap();
    for (id, expected) in trap["rules"].as_object().unwrap() {
        let found = &report.standings[Vote::ALL.iter().position(|vote| vote.id() == id).unwrap()];
        let [hamming, subset] = [Loss::Hamming, Loss::Subset].map(Objective::Loss);
        for (key, measure) in
            [("hamming", hamming), ("subset", subset), ("micro_f1", Objective::MicroF1)]
        {
            assert_close(
                measure.figure(found.losses[measure.index()].mean),
                expected[key].as_f64().unwrap(),
                5e-5,
            );
        }
    }
    Ok(())
}

#[test]
fn no_trap_gives_a_wrong_figure() {
    let Some(expected) = shared("files/traps/expected.json") else { return };
    let traps: Vec<Value> = serde_json::from_str(&expected).unwrap();
    assert_eq!(traps.len(), 23);
    for trap in &traps {
        let given = trap["files"]
            .as_array()
            .into_iter()
            .flatten()
            .chain(["predict", "truth", "scores"].map(|key| &trap[key]));
        let names: Vec<&str> = given.filter_map(Value::as_str).collect();
        let outcome = match trap["page"].as_str() {
            Some("answers") => on_answers(trap, &names),
            Some("decisions") => on_decisions(trap, &names),
            _ => on_data(trap, &names),
        };
        if let Err(cause) = outcome {
            println!("{names:?} stops: {cause}");
            assert!(trap["may_ask"] == true && cause.contains('?'), "{trap}: {cause}");
        }
    }
}
