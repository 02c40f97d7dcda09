"""Times two NumPy versions of the expected-F1 rule on the rows of a file, and prints seconds a row and sizes as JSON.

The arguments are the scores as .npy, and how many rows to take. The working folder has the Decisions page's
decide.py and rule.json.
"""

import json
import runpy
import sys
import time
from collections.abc import Callable

import numpy as np


def by_recursion(scores: np.ndarray) -> np.ndarray:
    """The dynamic programme of Ye, Chai, Lee and Chieu (2012), with a matrix product for each k."""
    count = scores.shape[1]
    sizes = np.arange(count + 1)
    decided = np.zeros(scores.shape, dtype=bool)
    for row, p in zip(decided, scores, strict=True):
        order = np.argsort(-p, kind="stable")
        heads, tails = [np.ones(1)], [np.ones(1)]
        for top, bottom in zip(p[order], p[order[::-1]], strict=True):
            heads.append(np.convolve(heads[-1], [1 - top, top]))
            tails.append(np.convolve(tails[-1], [1 - bottom, bottom]))
        f1 = [tails[-1][0]]
        for k in range(1, count + 1):
            hits, misses = sizes[: k + 1, None], sizes[: count - k + 1]
            f1.append(heads[k] @ (2 * hits / (k + hits + misses)) @ tails[count - k])
        row[order[: np.argmax(f1)]] = True
    return decided


def timed(decide: Callable[[np.ndarray], np.ndarray], scores: np.ndarray) -> list[float]:
    seconds = []
    for _ in range(3):
        start = time.perf_counter()
        decided = decide(scores)
        seconds.append(time.perf_counter() - start)
    return [min(seconds) / len(scores), int(decided.sum())]


rows = np.load(sys.argv[1])[: int(sys.argv[2])].astype(float)
print(json.dumps([timed(decide, rows) for decide in (by_recursion, runpy.run_path("decide.py")["decide"])]))
