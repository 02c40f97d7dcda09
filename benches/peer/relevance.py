"""Times binary relevance at ridge 10 with LIBLINEAR, and prints its seconds and both losses as JSON.

    relevance.py SET FOLDER

Scaling the columns and converting the rows are not counted.
"""

import json
import sys
import time
from pathlib import Path

import numpy as np
from liblinear.liblinear import parameter, problem
from liblinear.liblinearutil import train
from main import benchmark
from scipy.sparse import csr_matrix
from threadpoolctl import threadpool_limits

# C = 1 / (2 · ridge), and -R leaves the intercept unpenalised.
OPTIONS = "-s 0 -c 0.05 -B 1 -R -e 0.0001 -q"
ENOUGH_SECONDS = 2


def main(name: str, folder: str) -> None:
    data = benchmark(name, Path(folder))
    deviations = data.x.std(axis=0, ddof=1)
    varies = deviations > 0
    x, test = (csr_matrix(part[:, varies] / deviations[varies]) for part in (data.x, data.test))
    rows = problem(np.zeros(len(data.y)), x, bias=1)
    targets = np.ctypeslib.as_array(rows.y, (len(data.y),))

    times: list[float] = []
    while sum(times) < ENOUGH_SECONDS:
        sets, seconds = np.zeros_like(data.truth), 0.0
        for label, y in enumerate(data.y.T):
            if y.all() or not y.any():
                sets[:, label] = y[0]
                continue
            targets[:] = np.where(y, 1, -1)
            start = time.perf_counter()
            model = train(rows, parameter(OPTIONS))
            weights = np.ctypeslib.as_array(model.w, (x.shape[1] + 1,)) * model.get_labels()[0]
            sets[:, label] = test @ weights[:-1] + weights[-1] > 0
            seconds += time.perf_counter() - start
        times.append(seconds)
    wrong = sets != data.truth
    print(json.dumps([min(times), wrong.mean(), wrong.any(axis=1).mean()]))


if __name__ == "__main__":
    with threadpool_limits(1):
        main(*sys.argv[1:])
