//! The votes against brute force and against the surveys' published minimisers.

use multilabel::chance_that_votes_differ;
use multilabel::{Loss, vote};
use proptest::prelude::*;

use crate::common::*;

/// Every loss of up to ten labels is a whole number of these parts, so ties are found exactly.
const PARTS: u64 = 232_792_560;

fn loss_in_parts(loss: Loss, [one, other]: [u32; 2]) -> u64 {
    let [wrong, either] = [one ^ other, one | other].map(|mask| u64::from(mask.count_ones()));
    match loss {
        _ if wrong == 0 => 0,
        Loss::Hamming => wrong,
        Loss::Subset => 1,
        Loss::F1 => PARTS * wrong / u64::from(one.count_ones() + other.count_ones()),
        Loss::Jaccard => PARTS * wrong / either,
    }
}

fn tags_of(mask: u32) -> Vec<u32> {
    (0..10).filter(|tag| mask >> tag & 1 == 1).collect()
}

/// Answers that are drawn from a few sets, so that ties are common.
fn ballots() -> impl Strategy<Value = (u32, Vec<u32>)> {
    (1..=10_u32).prop_flat_map(|labels| {
        let sets = prop::collection::vec(0..1_u32 << labels, 1..7);
        (
            Just(labels),
            sets.prop_flat_map(|sets| prop::collection::vec(prop::sample::select(sets), 1..12)),
        )
    })
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn each_vote_is_the_best_of_all_sets_and_settles_ties_as_stated((labels, answers) in ballots()) {
        let lists: Vec<Vec<u32>> = answers.iter().map(|&mask| tags_of(mask)).collect();
        let risk = |loss, set| answers.iter().map(|&answer| loss_in_parts(loss, [set, answer])).sum::<u64>();
        for loss in SET_LOSSES {
            let standing = |set: u32| {
                let given_at = answers.iter().position(|&answer| answer == set).unwrap_or(usize::MAX);
                // A tag needs more than half, so of the sets that tie under Hamming loss the smallest wins.
                (risk(loss, set), risk(Loss::Hamming, set), if loss == Loss::Hamming { set.count_ones() as usize } else { given_at })
            };
            let found = vote(&lists, loss).iter().map(|tag| 1 << tag).sum();
            prop_assert_eq!(Some(standing(found)), (0..1 << labels).map(standing).min(), "{:?}", loss);
        }
    }
}

#[test]
fn a_tag_that_is_named_twice_counts_once_and_the_order_in_an_answer_does_not_matter() {
    let answers = [vec!["a", "a", "a"], vec!["b", "c"], vec!["c", "b"]];
    for loss in [Loss::Hamming, Loss::Subset] {
        assert_eq!(vote(&answers, loss), ["b", "c"]);
    }
}

#[test]
fn the_votes_work_among_a_thousand_labels() {
    // All twenty answers share 200 tags. The first three are alike, and each of the others has 45 tags of its own.
    let answer = |place: usize| {
        let own = 200 + 45 * place.saturating_sub(2);
        (0..200).chain(own..(own + 45).min(1000)).collect::<Vec<usize>>()
    };
    let answers: Vec<_> = (0..20).map(answer).collect();
    assert_eq!(answers.iter().flatten().max(), Some(&999));
    assert_eq!(vote(&answers, Loss::Subset), answers[0]);
    // A tag is worth adding only if about half of the answers have it, and none of the others has more than 15%.
    for loss in [Loss::Hamming, Loss::F1, Loss::Jaccard] {
        assert!(vote(&answers, loss).into_iter().eq(0..200), "{loss:?}");
    }
}

#[test]
fn the_surveys_give_their_published_minimisers() {
    let own = include_str!("../../../www/surveys.csv");
    for (survey, people, expected) in [
        ("films-women", 549, [("100011", 15), ("111111", 184)]),
        ("films-over-60", 268, [("100011", 11), ("000000", 76)]),
        ("films-men", 496, [("111111", 279); 2]),
        ("films-under-30", 218, [("111111", 129); 2]),
        ("midwest", 2778, [("11111101", 95), ("11111111", 219)]),
        ("pies", 964, [("11000", 217); 2]),
    ] {
        let lines = own
            .lines()
            .filter_map(|line| line.strip_prefix(survey)?.strip_prefix(',')?.split_once(','));
        let tags = |answer: &str| set(answer).relevant().collect::<Vec<_>>();
        let answers: Vec<_> =
            lines.flat_map(|(answer, count)| vec![tags(answer); count.parse().unwrap()]).collect();
        assert_eq!(answers.len(), people);
        for (loss, (answer, count)) in [Loss::Hamming, Loss::Subset].into_iter().zip(expected) {
            let mut found = vote(&answers, loss);
            found.sort_unstable();
            assert_eq!(
                (&found, answers.iter().filter(|&given| *given == found).count()),
                (&tags(answer), count),
                "{survey}"
            );
        }
    }
    if let Some(reference) = shared("reference/surveys.csv") {
        assert!(own.lines().eq(reference.lines()));
    }
}

#[test]
fn the_chance_that_two_votes_differ_is_that_of_drawing_the_people_again() {
    // Of three draws from these three people, the votes differ just if all three come. That is 3! of the 27 ways.
    let people = [0, 1, 2].map(|tag| (vec![tag], 1));
    assert_close(chance_that_votes_differ(&people, 20_000, 0), 6.0 / 27.0, 0.01);
}
