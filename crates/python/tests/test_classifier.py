import pickle
import threading
import tracemalloc

import numpy as np
import pandas as pd
import pytest
from scipy import sparse
from sklearn.base import clone
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import GridSearchCV
from sklearn.multiclass import OneVsRestClassifier
from sklearn.pipeline import make_pipeline
from sklearn.utils.estimator_checks import parametrize_with_checks

from multilabel_lab import BASE_LEARNERS, METHODS, LabelSetKFold, MultiLabelClassifier, _inputs, _native

EXCEPTIONS = {
    "check_supervised_y_2d": "One column of y is one label, so it gives one column back, and no warning.",
    "check_class_weight_classifiers": "It passes a weight for each class, which would mean something else for every label.",
}


@parametrize_with_checks([MultiLabelClassifier(), MultiLabelClassifier("lp", base="rules")], expected_failed_checks=lambda _: EXCEPTIONS)
def test_scikit_learns_checks(estimator, check):
    check(estimator)


@pytest.mark.parametrize("weights", [None, "balanced"])
def test_binary_relevance_is_scikit_learns(data, weights):
    X, y = data
    standardised = (X - X.mean(axis=0)) / X.std(axis=0, ddof=1)
    theirs = OneVsRestClassifier(LogisticRegression(C=1 / 6, tol=1e-12, class_weight=weights)).fit(standardised, y)
    for form in [X, sparse.coo_array(X), pd.DataFrame(X).add_prefix("x")]:
        ours = MultiLabelClassifier(ridge=3, class_weight=weights).fit(form, sparse.csr_matrix(y))
        np.testing.assert_allclose(ours.predict_proba(form), theirs.predict_proba(standardised), atol=1e-6)


@pytest.mark.parametrize("settings", [{"method": method} for method in METHODS] + [{"base": base} for base in BASE_LEARNERS])
def test_every_model_clones_and_pickles(data, settings):
    X, y = data
    model = clone(MultiLabelClassifier(**settings, options={"epochs": 2, "rounds": 5, "trees": 5})).fit(X, y)
    np.testing.assert_array_equal(pickle.loads(pickle.dumps(model)).predict_scores(X), model.predict_scores(X))
    assert model.predict(X).shape == y.shape


def test_decoding_takes_the_least_risk_under_the_joint(data):
    X, y = data
    model = MultiLabelClassifier("pcc").fit(X, y)
    assert ["".join(map(str, row)) for row in model.decode(X, "subset")] == [max(joint, key=joint.get) for joint in model.predict_joint(X)]
    np.testing.assert_array_equal(model.decode(X, "hamming"), model.predict_proba(X) > 0.5)
    assert not hasattr(MultiLabelClassifier("lp"), "predict_proba")


def test_the_defaults_leave_tf_idf_on_its_scale():
    random = np.random.default_rng(0)
    y = (random.random((300, 4)) < 0.3).astype(int)
    texts = [" ".join([f"tag{label}" for label in np.flatnonzero(row)] + [f"word{n}" for n in random.integers(0, 200, 6)]) for row in y]
    ours = make_pipeline(TfidfVectorizer(), MultiLabelClassifier()).fit(texts, y)
    theirs = make_pipeline(TfidfVectorizer(), OneVsRestClassifier(LogisticRegression(C=50, tol=1e-12))).fit(texts, y)
    np.testing.assert_allclose(ours.predict_proba(texts), theirs.predict_proba(texts), atol=1e-5)


def test_a_grid_search_runs_on_two_workers(data):
    grid = {"method": ["br", "cc"], "ridge": [0.1, 1e6]}
    alone, shared = (GridSearchCV(MultiLabelClassifier(), grid, cv=LabelSetKFold(3), n_jobs=jobs).fit(*data) for jobs in (1, 2))
    np.testing.assert_array_equal(alone.cv_results_["mean_test_score"], shared.cv_results_["mean_test_score"])
    assert shared.best_params_["ridge"] == 0.1


def test_a_table_too_wide_to_be_dense_trains():
    rows = np.arange(4000)
    X = sparse.csr_array((np.ones(4000), (rows, rows % 40 * 50_000)), shape=(4000, 2_000_000))
    y = np.column_stack([rows % 2, rows % 40 < 10]).astype(int)
    tracemalloc.start()
    predicted = MultiLabelClassifier("cc").fit(X, y).predict(X[:40])
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert (predicted == y[:40]).all() and peak < 10e6


def test_training_releases_the_gil(data):
    table, labels, is_over, turns = _inputs.table(data[0]), _inputs.labels(data[1]), threading.Event(), []

    def train():
        _native.Model.fit("br", {"base": "forest", "trees": "300"}, table, labels, [], None)
        is_over.set()

    thread = threading.Thread(target=train)
    thread.start()
    while not is_over.wait(0.0005):
        turns.append(1)
    thread.join()
    assert len(turns) > 3


@pytest.mark.parametrize(
    ("settings", "change", "cause"),
    [
        ({"method": "magic"}, None, "known method"),
        ({"ridge": -1}, None, "the ridge is -1"),
        ({"options": {"chain": 3}}, None, "no option “chain”"),
        ({"unscaled": [99]}, None, "a column is 99"),
        ({"unscaled": [-1]}, None, "whole number"),
        ({}, lambda X, y: (X, y * 2), "it holds 2"),
        ({}, lambda X, y: (X, [["sun"], ["sun", "boat"]] * 120), "MultiLabelBinarizer"),
        ({}, lambda X, y: (X, y[:-1]), "239"),
        ({}, lambda X, y: (X * 1e200, y), "within ±1e100"),
        ({}, lambda X, y: (X * np.nan, y), "NaN"),
    ],
)
def test_bad_input_names_its_cause(data, settings, change, cause):
    with pytest.raises(ValueError, match=cause):
        MultiLabelClassifier(**settings).fit(*(change(*data) if change else data))
