"""Binary relevance with LIBLINEAR on one thread, timed. Converting the rows is not counted."""

import json
import time

import numpy as np
from liblinear.liblinear import parameter, problem
from liblinear.liblinearutil import train
from scipy.sparse import csr_matrix
from threadpoolctl import threadpool_limits

ENOUGH_SECONDS = 2


@threadpool_limits.wrap(1)
def report(x: csr_matrix, labels: np.ndarray, test: csr_matrix, truth: np.ndarray, ridge: float) -> None:
    """Prints the seconds of the quickest run, and both losses, as JSON."""
    # -R leaves the intercept unpenalised.
    options = f"-s 0 -c {1 / (2 * ridge)} -B 1 -R -e 0.0001 -q"
    rows = problem(np.zeros(len(labels)), x, bias=1)
    targets = np.ctypeslib.as_array(rows.y, (len(labels),))

    times: list[float] = []
    while sum(times) < ENOUGH_SECONDS:
        sets, seconds = np.zeros_like(truth), 0.0
        for label, y in enumerate(labels.T):
            if y.all() or not y.any():
                sets[:, label] = y[0]
                continue
            targets[:] = np.where(y, 1, -1)
            start = time.perf_counter()
            model = train(rows, parameter(options))
            weights = np.ctypeslib.as_array(model.w, (x.shape[1] + 1,)) * model.get_labels()[0]
            sets[:, label] = test @ weights[:-1] + weights[-1] > 0
            seconds += time.perf_counter() - start
        times.append(seconds)
    wrong = sets != truth
    print(json.dumps([min(times), wrong.mean(), wrong.any(axis=1).mean()]))
