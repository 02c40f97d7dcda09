//! The keys are worked out again here by brute force, from nothing but what a student is shown.

use std::collections::{BTreeMap, BTreeSet};

use exercises::{Exercise, Value};

use crate::{class_of, sets};

/// The digits in the last brackets, as a number whose highest bit is sun.
fn bits(phrase: &str) -> u32 {
    u32::from_str_radix(phrase.rsplit_once('(').unwrap().1.split(')').next().unwrap(), 2).unwrap()
}

fn column(exercise: &Exercise, column: usize) -> Vec<f64> {
    exercise.table[1..].iter().map(|row| row[column].parse().unwrap()).collect()
}

fn numbers_in(text: &str) -> Vec<f64> {
    text.split(' ').filter_map(|word| word.trim_end_matches('.').parse().ok()).collect()
}

struct Table(Vec<(u32, f64)>);

impl Table {
    fn with(exercise: &Exercise, counts: Vec<f64>) -> Self {
        Self(exercise.table[1..].iter().map(|row| bits(&row[0])).zip(counts).collect())
    }

    fn of(exercise: &Exercise) -> Self {
        let counts = column(exercise, 1);
        assert!(
            counts.len() <= 5 && counts.iter().sum::<f64>() == 20.0,
            "too much for pencil and paper"
        );
        Self::with(exercise, counts)
    }

    fn mean(&self, value: impl Fn(u32) -> f64) -> f64 {
        self.0.iter().map(|&(set, count)| count * value(set)).sum::<f64>()
            / self.0.iter().map(|row| row.1).sum::<f64>()
    }

    fn chance(&self, holds: impl Fn(u32) -> bool) -> f64 {
        self.mean(|set| holds(set).into())
    }

    fn hamming(&self, guess: u32) -> f64 {
        self.mean(|set| f64::from((set ^ guess).count_ones()) / 3.0)
    }

    fn subset(&self, guess: u32) -> f64 {
        self.chance(|set| set != guess)
    }
}

fn best(risk: impl Fn(u32) -> f64) -> Vec<u32> {
    (0..8).filter(|&guess| (0..8).all(|other| risk(guess) <= risk(other) + 1e-9)).collect()
}

fn number(value: f64) -> Vec<Value> {
    vec![Value::Number(value)]
}

#[track_caller]
fn assert_key(exercise: &Exercise, expected: &[Vec<Value>]) {
    assert_eq!(exercise.parts.len(), expected.len());
    for (part, expected) in exercise.parts.iter().zip(expected) {
        match (&part.right[..], &expected[..]) {
            ([Value::Number(found)], [Value::Number(expected)]) => {
                assert!((found - expected).abs() < 1e-9, "{exercise:?}")
            }
            (found, expected) => assert_eq!(found, expected, "{exercise:?}"),
        }
    }
}

#[test]
fn minimisers() {
    let mut ties = 0;
    for exercise in class_of("minimisers") {
        let table = Table::of(&exercise);
        let tag = ["tree", "boat", "sun"]
            .iter()
            .position(|tag| exercise.parts[0].question.contains(tag))
            .unwrap();
        let (by_tag, modes) =
            (best(|guess| table.hamming(guess)), best(|guess| table.subset(guess)));
        assert!(by_tag.iter().all(|set| !modes.contains(set)));
        ties += usize::from(by_tag.len() + modes.len() > 2);
        assert_key(
            &exercise,
            &[number(table.chance(|set| set >> tag & 1 == 1)), sets(&by_tag), sets(&modes)],
        );
    }
    assert!(ties > 0);
}

#[test]
fn risk() {
    for exercise in class_of("risk") {
        let (table, guess) = (Table::of(&exercise), bits(&exercise.story));
        assert_key(&exercise, &[number(table.hamming(guess)), number(table.subset(guess))]);
    }
}

#[test]
fn regret() {
    for exercise in class_of("regret") {
        let table = Table::of(&exercise);
        let (&[by_tag], &[mode]) =
            (&best(|guess| table.hamming(guess))[..], &best(|guess| table.subset(guess))[..])
        else {
            panic!("a tie")
        };
        assert_ne!(by_tag, mode);
        assert_key(
            &exercise,
            &[
                number(table.subset(by_tag) - table.subset(mode)),
                number(table.hamming(mode) - table.hamming(by_tag)),
            ],
        );
    }
}

#[test]
fn greedy_chain() {
    for exercise in class_of("greedy-chain") {
        let (table, mut path, mut chances) = (Table::of(&exercise), 0, Vec::new());
        for later in [2, 1, 0] {
            let p = table.chance(|set| set >> later == 2 * path + 1)
                / table.chance(|set| set >> (later + 1) == path);
            assert!((p - 0.5).abs() > 1e-9, "a tie");
            path = 2 * path + u32::from(p > 0.5);
            chances.push(p);
        }
        let modes = best(|guess| table.subset(guess));
        assert!(!modes.contains(&path));
        assert_key(&exercise, &[number(chances[1]), sets(&[path]), sets(&modes)]);
    }
}

#[test]
fn dependence() {
    let mut cases = BTreeMap::<_, usize>::new();
    for exercise in class_of("dependence") {
        let [a, b] = [1, 2].map(|photo| column(&exercise, photo));
        assert_eq!([&a, &b].map(|counts| counts.iter().sum::<f64>()), [20.0; 2]);
        let pooled: Vec<f64> = a.iter().zip(&b).map(|(a, b)| a + b).collect();
        let is_dependent = |counts: &[f64]| counts[0] * counts[3] != counts[1] * counts[2];
        let case = [is_dependent(&pooled), is_dependent(&a) || is_dependent(&b)];
        *cases.entry(case).or_default() += 1;
        assert_key(
            &exercise,
            &[
                number(pooled[3] / 40.0),
                vec![Value::YesOrNo(case[0])],
                vec![Value::YesOrNo(case[1])],
            ],
        );
    }
    assert!(cases.len() == 4 && cases.values().all(|&count| count > 200), "{cases:?}");
}

#[test]
fn averages() {
    for exercise in class_of("averages") {
        let columns = [1, 2, 3].map(|index| column(&exercise, index));
        let f1 = |[hits, alarms, misses]: [f64; 3]| 2.0 * hits / (2.0 * hits + alarms + misses);
        let by_tag = [0, 1, 2].map(|tag| f1(columns.each_ref().map(|counts| counts[tag])));
        let micro = f1(columns.map(|counts| counts.iter().sum()));
        assert_key(
            &exercise,
            &[number(by_tag[2]), number(by_tag.iter().sum::<f64>() / 3.0), number(micro)],
        );
    }
}

#[test]
fn costs() {
    for exercise in class_of("costs") {
        let (p, [alarm, miss]) =
            (column(&exercise, 1), numbers_in(&exercise.story).try_into().unwrap());
        let cost = |guess: u32| {
            (0..3)
                .map(|tag| {
                    if guess >> (2 - tag) & 1 == 1 { alarm * (1.0 - p[tag]) } else { miss * p[tag] }
                })
                .sum::<f64>()
        };
        let [guess] = best(cost)[..] else { panic!("a tie") };
        assert_key(
            &exercise,
            &[number(alarm / (alarm + miss)), sets(&[guess]), number(cost(guess))],
        );
    }
}

#[test]
fn disagree() {
    for exercise in class_of("disagree") {
        let (total, first) = (numbers_in(&exercise.story)[0] as u32, bits(&exercise.table[1][0]));
        let (mut solutions, mut by_tag) = (Vec::new(), BTreeSet::new());
        for counts in (0..=total).flat_map(|a| (0..=total - a).map(move |b| [a, b, total - a - b]))
        {
            let table = Table::with(&exercise, counts.map(f64::from).into());
            if best(|guess| table.subset(guess)) == [first]
                && !best(|guess| table.hamming(guess)).contains(&first)
            {
                solutions.push(Value::Counts(counts));
                by_tag.extend(best(|guess| table.hamming(guess)));
            }
        }
        assert_eq!(by_tag.len(), 1, "the second answer must not depend on the first");
        assert_key(&exercise, &[solutions, sets(&Vec::from_iter(by_tag))]);
    }
}

#[test]
fn voting() {
    for exercise in class_of("voting") {
        let table = Table(exercise.table[1..].iter().map(|row| (bits(&row[1]), 1.0)).collect());
        let (by_tag, modes) =
            (best(|guess| table.hamming(guess)), best(|guess| table.subset(guess)));
        assert!(by_tag.len() == 1 && modes.len() == 1 && by_tag != modes);
        assert_key(
            &exercise,
            &[sets(&by_tag), sets(&modes), number(table.chance(|set| set == by_tag[0]))],
        );
    }
}

#[test]
fn measure() {
    let telling = [
        (
            "Hamming loss",
            [
                "each wrong box by itself",
                "costs the same for",
                "Each wrong tick",
                "costs the same as",
            ],
        ),
        ("Subset loss", ["only if all", "sent back whole", "unless every box", "the whole visit"]),
        ("Micro-F1", ["Every right keyword", "find as many", "whichever skill", "count alike"]),
        ("Macro-F1", ["rare ones", "however seldom", "small languages", "rare kinds"]),
    ];
    for exercise in class_of("measure") {
        let suiting = |row: &Vec<String>| {
            telling
                .iter()
                .find(|(_, words)| words.iter().any(|words| row[1].contains(words)))
                .unwrap()
                .0
        };
        assert!(
            exercise
                .parts
                .iter()
                .map(|part| part.key())
                .eq(exercise.table[1..].iter().map(suiting))
        );
    }
}
