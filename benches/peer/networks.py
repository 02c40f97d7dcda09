"""Compares our network with scikit-learn's, both at their defaults, on sets that played no part in choosing ours. Prints JSON."""

import json
import sys
import time
import warnings
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import numpy as np
from multilabel_lab import MultiLabelClassifier, read_data
from scipy import sparse
from sklearn.datasets import load_digits, make_multilabel_classification
from sklearn.model_selection import train_test_split
from sklearn.neural_network import MLPClassifier
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import MaxAbsScaler, StandardScaler

SEEDS = [1, 2, 3]


def sets(folder: Path) -> Iterator[tuple[str, list[Any], list[int]]]:
    """Each set's name, its training and test features and labels, and the seeds that its size allows."""
    X, digit = load_digits(return_X_y=True)
    y = np.column_stack([digit % 2 == 0, digit >= 5, np.isin(digit, [2, 3, 5, 7]), digit % 3 == 0]).astype(int)
    yield "digits", train_test_split(X, y, test_size=1 / 3, random_state=0), SEEDS
    X, y = make_multilabel_classification(3000, 100, n_classes=10, random_state=0)
    yield "generated", train_test_split(X, y, test_size=1 / 3, random_state=0), SEEDS
    if (folder / "bibtex").exists():
        published = json.dumps({"format": "multilabel reading", "version": 1, "choices": {"is_as_published": True}})
        train, test = read_data(*sorted((folder / "bibtex").iterdir()), reading=published).arrays()
        yield "bibtex", [train.X, test.X, train.y, test.y], SEEDS[:1]


def measured(model: Any, X: Any, test: Any, y: Any, truth: Any) -> list[float]:
    """Seconds, Hamming loss and subset 0/1 loss."""
    start = time.process_time()
    wrong = model.fit(X, y).predict(test) != truth
    return [time.process_time() - start, wrong.mean(), wrong.any(axis=1).mean()]


def main(folder: Path) -> None:
    warnings.simplefilter("ignore")
    results = []
    for name, data, seeds in sets(folder):
        scaler = MaxAbsScaler() if sparse.issparse(data[0]) else StandardScaler()
        ours = [measured(MultiLabelClassifier("net-sigmoid", random_state=seed), *data) for seed in seeds]
        theirs = [measured(make_pipeline(scaler, MLPClassifier(random_state=seed)), *data) for seed in seeds]
        results.append({"set": name, "ours": np.mean(ours, axis=0).tolist(), "theirs": np.mean(theirs, axis=0).tolist()})
    print(json.dumps(results))


if __name__ == "__main__":
    main(Path(sys.argv[1]))
