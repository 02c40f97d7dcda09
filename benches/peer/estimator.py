"""Races MultiLabelClassifier against scikit-learn's solvers on one benchmark set, and prints the results as JSON."""

import json
import resource
import sys
import time
import warnings
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
from multilabel_lab import MultiLabelClassifier, read_data
from scipy import sparse
from sklearn.linear_model import LogisticRegression
from sklearn.preprocessing import StandardScaler

RIDGE = 10
SOLVERS = ["lbfgs", "newton-cg", "newton-cholesky", "liblinear"]
# A solver whose losses are further from ours has not solved the same problem.
TOLERANCE = 0.005
# Above this, one factorisation takes longer than another solver's whole fit.
MOST_FACTORISED = 1000


def ours(method: str, X: Any, y: Any, test: Any) -> Any:
    return MultiLabelClassifier(method, ridge=RIDGE).fit(X, y).predict(test)


def theirs(method: str, solver: str, X: Any, y: Any, test: Any) -> Any:
    """A chain's earlier labels are standardised like any other feature, as ours are."""
    is_sparse = sparse.issparse(X)
    scaler, labels = StandardScaler(with_mean=not is_sparse), StandardScaler(with_mean=not is_sparse).fit(y)
    X, test, earlier = scaler.fit_transform(X), scaler.transform(test), labels.transform(y)
    predicted = np.zeros((test.shape[0], y.shape[1]))

    def inputs(features: Any, known: Any, count: int) -> Any:
        if method == "br":
            return features
        return sparse.hstack([features, sparse.csr_matrix(known[:, :count])], format="csr") if is_sparse else np.hstack([features, known[:, :count]])

    for label in range(y.shape[1]):
        model = LogisticRegression(C=1 / (2 * RIDGE), solver=solver, max_iter=10_000, intercept_scaling=100)
        model.fit(inputs(X, earlier, label), y[:, label])
        predicted[:, label] = model.predict(inputs(test, predicted if method == "br" else labels.transform(predicted), label))
    return predicted


def timed(run: Callable[[], Any], truth: Any) -> tuple[float, list[float]]:
    """The least processor time of its turns in two seconds, with its Hamming and subset 0/1 losses."""
    seconds: list[float] = []
    while sum(seconds) < 2:
        start = time.process_time()
        wrong = run() != truth
        seconds.append(time.process_time() - start)
    return min(seconds), [wrong.mean(), wrong.any(axis=1).mean()]


def peak_megabytes() -> float:
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3)


def main(folder: Path) -> None:
    warnings.simplefilter("ignore")
    published = json.dumps({"format": "multilabel reading", "version": 1, "choices": {"is_as_published": True}})
    train, test = read_data(*sorted(folder.glob("*.arff")), *folder.glob("*.xml"), reading=published).arrays()
    data, before = (train.X, train.y, test.X), peak_megabytes()
    own = {method: timed(partial(ours, method, *data), test.y) for method in ["br", "cc"]}
    growth, races = peak_megabytes() - before, []
    for method, (seconds, losses) in own.items():
        solvers = [solver for solver in SOLVERS if solver != "newton-cholesky" or train.X.shape[1] <= MOST_FACTORISED]
        rivals = [(*timed(partial(theirs, method, solver, *data), test.y), solver) for solver in solvers]
        best = min(rival for rival in rivals if np.allclose(rival[1], losses, rtol=0, atol=TOLERANCE))
        races.append({"method": method, "solver": best[2], "seconds": [seconds, best[0]], "losses": [losses, best[1]], "megabytes": growth})
    print(json.dumps(races))


if __name__ == "__main__":
    main(Path(sys.argv[1]))
