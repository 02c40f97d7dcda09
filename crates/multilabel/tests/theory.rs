use crate::common::*;
use multilabel::joint::{Joint, JointTable};
use multilabel::theory::{
    ChainTree, Comparison, IdealRakel, worst_case_for_hamming, worst_case_for_subset,
};
use multilabel::{LabelSet, Loss};
use proptest::prelude::*;

fn minimisers(table: &JointTable) -> [Vec<LabelSet>; 2] {
    [Loss::Hamming, Loss::Subset].map(|loss| loss.minimisers(table, 64).sets)
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn proposition_2(table in tables(1..=5), mode in 0..32_usize, lead in 1.001..3.0) {
        let independent = table.made_independent().unwrap();
        independent
            .marginals()
            .into_iter()
            .zip(table.marginals())
            .for_each(|(a, b)| assert_close(a, b, 1e-12));
        assert_close(independent.dependence(), 0.0, 1e-12);
        prop_assert_eq!(table.is_independent(), table.dependence() < 1e-12);

        let mode = LabelSet::from_fn(table.label_count(), |label| mode >> label & 1 == 1);
        let peaked = JointTable::from_weights(
            table.entries().map(|(set, p)| (set.clone(), p)).chain([(mode, lead)]),
        )
        .unwrap();
        prop_assert!(
            Comparison::of(&independent).is_independent
                && Comparison::of(&peaked).has_majority_mode
        );
        for table in [independent, peaked] {
            let [hamming, subset] = minimisers(&table);
            prop_assert_eq!(hamming, subset);
            prop_assert!(Comparison::of(&table).minimisers_coincide);
        }
    }

    #[test]
    fn proposition_3(table in tables(1..=5)) {
        for prediction in LabelSet::all(table.label_count()) {
            let [hamming, subset] =
                [Loss::Hamming, Loss::Subset].map(|loss| loss.risk(&table, &prediction).unwrap());
            prop_assert!(
                subset / table.label_count() as f64 <= hamming + 1e-12 && hamming <= subset + 1e-12
            );
        }
    }

    #[test]
    fn propositions_4_and_5(table in tables(2..=6)) {
        let ([marginal_modes, joint_modes], found) = (minimisers(&table), Comparison::of(&table));
        let gap = |loss: Loss, others: &[LabelSet], own: &[LabelSet]| {
            others
                .iter()
                .map(|set| loss.risk(&table, set).unwrap() - loss.risk(&table, &own[0]).unwrap())
                .fold(0.0, f64::max)
        };
        assert_close(found.subset_regret, gap(Loss::Subset, &marginal_modes, &joint_modes), 1e-12);
        assert_close(
            found.hamming_regret,
            gap(Loss::Hamming, &joint_modes, &marginal_modes),
            1e-12,
        );
        // A bound is strict unless the minimiser is one of a tie.
        let slack = |tied: &[LabelSet]| if tied.len() > 1 { 1e-12 } else { -1e-12 };
        prop_assert!(found.subset_regret < 0.5 + slack(&marginal_modes));
        prop_assert!(
            found.hamming_regret
                < [1.0 / 6.0, 2.0 / 9.0, 1.0 / 3.0, 3.0 / 7.0, 0.5][table.label_count() - 2]
                    + slack(&joint_modes)
        );
    }

    #[test]
    fn the_worst_cases_meet_their_closed_forms(m in 2..=8_usize, delta in 0.001..0.1) {
        assert_close(
            Comparison::of(&worst_case_for_subset(m, delta).unwrap()).subset_regret,
            0.5 - 3.0 * delta,
            1e-12,
        );
        let (found, n) = (Comparison::of(&worst_case_for_hamming(m, delta).unwrap()), m as f64);
        let (bound, slope) = match m {
            2 => (1.0 / 6.0, 1.0),
            3 => (2.0 / 9.0, 4.0 / 3.0),
            _ => ((n - 2.0) / (n + 2.0), 2.0 * n / (n + 1.0)),
        };
        assert_close(found.hamming_bound, bound, 1e-15);
        assert_close(found.hamming_regret, bound - slope * delta, 1e-12);
    }

    #[test]
    fn a_trees_paths_multiply_to_the_table(
        table in tables(3..=3),
        order in Just(vec![0, 1, 2]).prop_shuffle(),
    ) {
        let tree = ChainTree::new(&table, &order).unwrap();
        for (set, p) in table.entries() {
            let (mut branches, mut product) = (&tree.branches, 1.0);
            for &label in &order {
                let branch =
                    branches.iter().find(|branch| branch.value == set.contains(label)).unwrap();
                (branches, product) = (&branch.branches, product * branch.conditional);
            }
            assert_close(product, p, 1e-12);
        }
    }

    #[test]
    fn ideal_rakel_runs_from_the_marginal_modes_to_the_joint_mode(table in tables(2..=5)) {
        for (k, best) in [1, table.label_count()].into_iter().zip(minimisers(&table)) {
            let rakel = IdealRakel::new(&table, k).unwrap();
            prop_assert_eq!(
                [&rakel.if_first_wins, &rakel.if_last_wins],
                [&best[0], best.last().unwrap()]
            );
        }
    }
}

#[test]
fn the_greedy_chain_misses_the_mode_in_one_order_only() {
    let table = table("00:4,10:3,11:2");
    assert_eq!(minimisers(&table)[1], sets("00"));
    assert_eq!(ChainTree::new(&table, &[0, 1]).unwrap().greedy, set("10"));
    assert_eq!(ChainTree::new(&table, &[1, 0]).unwrap().greedy, set("00"));
    assert!(ChainTree::new(&table, &[0, 0]).is_err());
}

#[test]
fn the_rakel_example_depends_on_its_ties() {
    let rakel = IdealRakel::new(&table(RAKEL_TABLE), 2).unwrap();
    let tied: Vec<_> = rakel
        .members
        .iter()
        .filter(|member| member.modes.len() > 1)
        .map(|member| member.labels.clone())
        .collect();
    assert_eq!(tied, [[0, 2], [2, 3]]);
    assert_eq!((rakel.if_first_wins, rakel.if_last_wins), (set("0001"), set("0011")));
    assert_close(rakel.members[0].probability, 21.0 / 64.0, 1e-15);
}

#[test]
fn proposition_1s_product_formula_does_not_imply_independence() {
    let table = table("000:33,110:15,001:15,111:1");
    // The best prediction is 000, so the errors are the labels themselves.
    assert_eq!(minimisers(&table)[0], sets("000"));
    assert_close(table.probability(&set("111")), table.marginals().iter().product(), 1e-15);
    assert!(!table.is_independent());
}

#[test]
fn a_mode_of_exactly_one_half_is_not_enough() {
    let found = Comparison::of(&table("000:2,110:1,101:1"));
    assert_eq!(
        (found.mode_probability, found.has_majority_mode, found.minimisers_coincide),
        (0.5, false, false)
    );
    assert_eq!(found.subset_regret, 0.5);
}

#[test]
fn example_2_is_dependent_at_each_input_but_not_overall() {
    assert_eq!(
        ["00:1,11:1", "01:1,10:1", "00:1,11:1,01:1,10:1"]
            .map(|weights| table(weights).dependence()),
        [1.0, 1.0, 0.0]
    );
}

#[test]
fn random_tables_are_uniform_on_the_simplex() {
    // One of four probabilities is Beta(1, 3), so it passes ½ one time in eight.
    let large = (0..4000)
        .filter(|&seed| JointTable::random(2, seed).unwrap().probability(&set("01")) > 0.5)
        .count();
    assert_close(large as f64 / 4000.0, 0.125, 4.0 * (0.125 * 0.875 / 4000_f64).sqrt());
}
