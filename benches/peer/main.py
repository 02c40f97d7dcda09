"""Times scikit-learn on one piece of work, and prints its seconds, solvers and losses as JSON.

    main.py retrain|similar-structure COUNT
    main.py SET FOLDER
"""

import json
import math
import re
import sys
import time
import warnings
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from methods import Labels, Table, duels, fit_binary, predict_all
from sklearn import config_context
from threadpoolctl import threadpool_limits

# liblinear penalises the intercept, so it solves another problem. sag and saga are for far more rows.
SOLVERS = ["lbfgs", "newton-cg", "newton-cholesky"]
TRIAL_LABELS, TRIAL_DUELS = 3, 60


@dataclass
class Problem:
    x: Table
    y: Labels
    test: Table
    # The true labels, or those before noise.
    truth: Labels
    # Hamming and subset 0/1 loss, by the number of labels in which a prediction differs from those.
    losses: Table


def in_disk(random: np.random.Generator, rows: int) -> Table:
    radius, turn = np.sqrt(random.random(rows)), 2 * np.pi * random.random(rows)
    return np.column_stack([radius * np.cos(turn), radius * np.sin(turn)])


def synthetic(random: np.random.Generator, normals: Table, flips: Labels, p: float, q: list[float]) -> Problem:
    """`q` is the probability of a label set that is 0, 1, … flips from the clean one."""
    x, test, m = in_disk(random, len(flips)), in_disk(random, 10_000), len(normals)
    losses = np.array([[p + k * (1 - 2 * p) / m, 1 - q[k]] for k in range(m + 1)])
    return Problem(x, (x @ normals.T >= 0) ^ flips, test, test @ normals.T >= 0, losses)


def retrain(random: np.random.Generator) -> Problem:
    """The playground's defaults: 60°, and in nine rows of ten one of three labels flips."""
    normals = np.array([[math.cos(turn), math.sin(turn)] for turn in np.radians([0, 30, 60])])
    flips = random.choice(4, size=(500, 1), p=[0.3, 0.3, 0.3, 0.1]) == np.arange(3)
    return synthetic(random, normals, flips, 0.3, [0.1, 0.3, 0, 0])


def similar_structure(random: np.random.Generator) -> Problem:
    q = [0.1**k * 0.9 ** (10 - k) for k in range(11)]
    return synthetic(random, random.random((10, 2)), random.random((50, 10)) < 0.1, 0.1, q)


def read_arff(path: Path, label_count: int) -> tuple[Table, Labels]:
    """Enough for the benchmarks: numbers only, dense or sparse, with the labels last."""
    header, body = re.split("@data", path.read_text(), flags=re.IGNORECASE)
    lines = [line.strip() for line in body.splitlines() if line.strip()]
    values = np.zeros((len(lines), header.lower().count("@attribute")))
    for row, line in zip(values, lines):
        if line.startswith("{"):
            for column, value in map(str.split, line[1:-1].split(",")):
                row[int(column)] = float(value)
        else:
            row[:] = line.split(",")
    return values[:, :-label_count], values[:, -label_count:] > 0


def benchmark(name: str, folder: Path) -> Problem:
    m = (folder / name / f"{name}.xml").read_text().count("<label ")
    train, test = (read_arff(folder / name / f"{name}-{part}.arff", m) for part in ("train", "test"))
    return Problem(*train, *test, np.array([[k / m, k > 0] for k in range(m + 1)]))


def fastest_solver(problems: list[tuple[Table, Labels]]) -> str:
    best, least = SOLVERS[0], math.inf
    for solver in SOLVERS:
        start = time.perf_counter()
        for x, y in problems:
            fit_binary(x, y, solver)
            if time.perf_counter() - start > least:
                break
        best, least = min((best, least), (solver, time.perf_counter() - start), key=lambda entry: entry[1])
    return best


def choose_solvers(problem: Problem) -> dict[str, str]:
    """By a trial that is not counted, on a spread of the labels and of the duels."""
    x, y = problem.x, problem.y
    labels = [(x, y[:, label]) for label in np.argsort(-y.sum(axis=0))[:TRIAL_LABELS]]
    pairs = duels(y)[1]
    spread = pairs[:: max(1, len(pairs) // TRIAL_DUELS)]
    fit_binary(*labels[0], SOLVERS[0])
    return {
        "labels": fastest_solver(labels),
        "duels": fastest_solver([(x[rows], is_second) for _, _, rows, is_second in spread]),
    }


def measure(problems: list[Problem]) -> dict[str, object]:
    solvers = choose_solvers(problems[0])
    losses: dict[str, Table] = {}
    start = time.perf_counter()
    for problem in problems:
        for method, sets in predict_all(problem.x, problem.y, problem.test, solvers).items():
            found = problem.losses[(sets != problem.truth).sum(axis=1)].mean(axis=0)
            losses[method] = losses.get(method, 0) + found / len(problems)
    return {
        "seconds": (time.perf_counter() - start) / len(problems),
        "solvers": solvers,
        "losses": {method: list(found) for method, found in losses.items()},
    }


def main(work: str, argument: str) -> None:
    draws: dict[str, Callable[[np.random.Generator], Problem]] = {
        "retrain": retrain,
        "similar-structure": similar_structure,
    }
    if work in draws:
        problems = [draws[work](np.random.default_rng(seed)) for seed in range(int(argument))]
    else:
        problems = [benchmark(work, Path(argument))]
    unchecked = config_context(assume_finite=True, skip_parameter_validation=True)
    with threadpool_limits(1), unchecked, warnings.catch_warnings(action="ignore"):
        print(json.dumps(measure(problems)))


if __name__ == "__main__":
    main(*sys.argv[1:])
