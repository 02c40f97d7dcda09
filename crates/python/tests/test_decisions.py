import numpy as np
import pytest
from scipy.stats import fisher_exact
from sklearn import metrics
from sklearn.ensemble import RandomForestClassifier
from sklearn.multiclass import OneVsRestClassifier
from sklearn.svm import LinearSVC

import multilabel_lab as lab


def test_the_measures_are_scikit_learns(data):
    y, guess = data[1], np.roll(data[1], 1, axis=0) | data[1] * [1, 0, 0]
    expected = {
        "hamming": metrics.hamming_loss(y, guess),
        "subset": metrics.zero_one_loss(y, guess),
        "f1": 1 - metrics.f1_score(y, guess, average="samples", zero_division=1),
        "jaccard": 1 - metrics.jaccard_score(y, guess, average="samples", zero_division=1),
        "micro-f1": metrics.f1_score(y, guess, average="micro"),
        "macro-f1": metrics.f1_score(y, guess, average="macro"),
    }
    assert {measure: figure.value for measure, figure in lab.judge(y, guess).items()} == pytest.approx(expected)
    assert lab.mean_loss(y, guess, "subset") == pytest.approx(expected["subset"])


def test_risks_and_votes():
    taggers = {"000": 48, "110": 26, "101": 26}
    assert [lab.risk(taggers, "100"), lab.risk(taggers, [0, 0, 0], "subset")] == pytest.approx([1 / 3, 0.52])
    assert lab.minimisers(taggers, "rank").scores == pytest.approx([0.52, 0.26, 0.26])
    answers = [[["boat"], ["sun"], ("boat",), {"sun", "tree"}, ["sun", "dog"]], [[]]]
    assert [lab.vote(answers), lab.vote(answers, loss="subset")] == [[["sun"], []], [["boat"], []]]


def test_a_tuned_rule_is_the_best_threshold_and_gains_nothing_on_noise_when_cross_fitted():
    random = np.random.default_rng(1)
    scores, y = random.random((40, 30)), random.integers(0, 2, (40, 30))
    rule = lab.DecisionRule("tuned", measure="hamming").fit(scores, y)
    assert metrics.hamming_loss(y, rule.predict(scores)) == min((y != (scores > level)).mean() for level in [0, *scores.ravel()])
    np.testing.assert_array_equal(lab.DecisionRule.from_json(rule.json_).predict(scores), rule.predict(scores))
    per_label = lab.DecisionRule("tuned-per-label")
    own, held_out = per_label.fit(scores, y).predict(scores), per_label.cross_predict(scores, y)
    assert metrics.hamming_loss(y, own) < 0.46 < metrics.hamming_loss(y, held_out)


@pytest.mark.parametrize("estimator", [RandomForestClassifier(20, random_state=0), OneVsRestClassifier(LinearSVC()), lab.MultiLabelClassifier()])
def test_a_rule_wraps_any_estimator_and_learns_from_held_out_scores(data, estimator):
    X, y = data
    # On its own training rows a forest would seem to know this label.
    y = np.column_stack([y, np.random.default_rng(0).random(len(y)) < 0.3])
    model = lab.RuleClassifier(estimator, lab.DecisionRule("precision-floor", precision=0.6)).fit(X, y)
    assert 3 in model.rule_.unpromised_ and model.predict(X)[:, :3].any() and not model.predict(X)[:, 3].any()


def test_dependence_and_folds(data):
    X, y = data
    pair = next(pair for pair in lab.marginal_dependence(y) if {pair.first, pair.second} == {0, 1})
    assert pair.p_value == pytest.approx(fisher_exact(metrics.confusion_matrix(y[:, 0], y[:, 1])).pvalue)
    coin = np.random.default_rng(0).integers(0, 2, len(y))
    assert lab.conditional_dependence(X, np.column_stack([coin, coin]))[0].is_dependent
    groups = np.array([f"patient {row // 4}" for row in range(len(y))])
    folds = list(lab.LabelSetKFold(4).split(X, y, groups))
    assert sorted(np.concatenate([test for _, test in folds])) == list(range(len(y)))
    assert not any(set(groups[train]) & set(groups[test]) for train, test in folds)


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: lab.vote([["sun", "boat"]]), "list of tags"),
        (lambda: lab.vote([[]]), "no answers"),
        (lambda: lab.vote([[["sun"]]], "rank"), "judges scores"),
        (lambda: lab.minimisers({"0x": 1}), "label set"),
        (lambda: lab.judge([[1, 0]], [[1]]), "expected 2"),
        (lambda: lab.DecisionRule().fit([[2.0]], [[1]]), "logits"),
        (lambda: lab.DecisionRule("top-k", k=-1).fit([[0.5]], [[1]]), "whole number"),
        (lambda: lab.DecisionRule().fit([[0.5, 0.5]], [[1], [0]]), "shape"),
        (lambda: lab.DecisionRule.from_json("{}").predict([[0.5]]), "not a saved rule"),
        (lambda: list(lab.LabelSetKFold(3).split([[0], [1]], [[0], [1]])), "number of folds"),
        (lambda: lab.Tagger.load(b"multilabel tagger\n\x01abcde"), "damaged"),
    ],
)
def test_bad_input_names_its_cause(call, cause):
    with pytest.raises(ValueError, match=cause):
        call()
