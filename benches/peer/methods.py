"""br, sbr, cc and lp with `ridge=cv`, built on scikit-learn as one would in a notebook."""

from collections import Counter
from collections.abc import Callable
from itertools import combinations
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray
from scipy.special import expit
from sklearn.linear_model import LogisticRegression, LogisticRegressionCV
from sklearn.model_selection import PredefinedSplit

Table: TypeAlias = NDArray[np.float64]
Labels: TypeAlias = NDArray[np.bool_]
LogOdds: TypeAlias = Callable[[Table], Table]

# C = 1 / (2 · ridge). The strongest ridge comes first, and wins ties.
GRID = [1 / (2 * ridge) for ridge in (1000, 100, 10, 1, 0.1, 0.01, 0.001)]
FOLDS = 3
# The default of 100 would stop some fits far from the optimum.
MAX_ITERATIONS = 10_000


def folds(y: Labels) -> PredefinedSplit:
    """Rows are dealt in turn, the commoner class first, as ours are."""
    dealt = np.argsort(y != (y.mean() > 0.5), kind="stable")
    return PredefinedSplit(np.argsort(dealt) % FOLDS)


def accuracy(model: LogisticRegression, x: Table, y: Labels) -> float:
    """scikit-learn's own scorer would take longer than a small fit does."""
    return np.mean((x @ model.coef_.ravel() + model.intercept_ > 0) == y)


def fit_binary(x: Table, y: Labels, solver: str) -> LogOdds:
    rarer = min(y.sum(), (~y).sum())
    varies = np.ptp(x, axis=0) > 0
    if rarer == 0 or not varies.any():
        return lambda test: np.full(len(test), 1000 * (y.mean() - 0.5))
    mean, deviation = x[:, varies].mean(axis=0), x[:, varies].std(axis=0, ddof=1)
    model = (
        LogisticRegression(C=0.5, solver=solver, max_iter=MAX_ITERATIONS)
        if rarer < FOLDS
        else LogisticRegressionCV(
            Cs=GRID,
            l1_ratios=(0,),
            cv=folds(y),
            scoring=accuracy,
            solver=solver,
            max_iter=MAX_ITERATIONS,
            use_legacy_attributes=False,
        )
    ).fit((x[:, varies] - mean) / deviation, y)
    # Predicting with NumPy spares the peer scikit-learn's checks of its input.
    weights = np.zeros(x.shape[1])
    weights[varies] = model.coef_[0] / deviation
    intercept = model.intercept_[0] - weights[varies] @ mean
    return lambda test: test @ weights + intercept


def duels(y: Labels) -> tuple[Labels, list[tuple[int, int, NDArray[np.intp], Labels]]]:
    """The label sets in the order that settles ties, and each pair with its rows and their targets."""
    sizes: Counter[tuple[bool, ...]] = Counter(map(tuple, y))
    sets = np.array(sorted(sizes, key=lambda labels: (-sizes[labels], labels)))
    rows = [np.flatnonzero((y == labels).all(axis=1)) for labels in sets]
    return sets, [
        (a, b, np.r_[rows[a], rows[b]], np.arange(len(rows[a]) + len(rows[b])) >= len(rows[a]))
        for a, b in combinations(range(len(sets)), 2)
    ]


def predict_all(x: Table, y: Labels, test: Table, solvers: dict[str, str]) -> dict[str, Labels]:
    """The four methods share binary relevance's models, as ours do."""
    alone = [fit_binary(x, label, solvers["labels"]) for label in y.T]
    stacked, stacked_test = (
        np.column_stack([*(expit(model(rows)) for model in alone), rows]) for rows in (x, test)
    )
    corrections = [fit_binary(stacked, label, solvers["labels"]) for label in y.T]

    chained = np.column_stack([test, alone[0](test) > 0])
    for label in range(1, y.shape[1]):
        link = fit_binary(np.column_stack([x, y[:, :label]]), y[:, label], solvers["labels"])
        chained = np.column_stack([chained, link(chained) > 0])

    sets, pairs = duels(y)
    wins = np.zeros((len(sets), len(test)))
    for first, second, rows, is_second in pairs:
        second_wins = fit_binary(x[rows], is_second, solvers["duels"])(test) > 0
        wins[first] += ~second_wins
        wins[second] += second_wins

    return {
        "br": np.column_stack([model(test) > 0 for model in alone]),
        "sbr": np.column_stack([model(stacked_test) > 0 for model in corrections]),
        "cc": chained[:, test.shape[1] :] > 0,
        "lp": sets[wins.argmax(axis=0)],
    }
