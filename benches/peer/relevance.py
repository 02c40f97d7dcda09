"""LIBLINEAR's binary relevance at ridge 10 on a benchmark set. Scaling the columns is not counted.

    relevance.py SET FOLDER
"""

import sys
from pathlib import Path

from liblinear_relevance import report
from main import benchmark
from scipy.sparse import csr_matrix


def main(name: str, folder: str) -> None:
    data = benchmark(name, Path(folder))
    deviations = data.x.std(axis=0, ddof=1)
    varies = deviations > 0
    x, test = (csr_matrix(part[:, varies] / deviations[varies]) for part in (data.x, data.test))
    report(x, data.y, test, data.truth, ridge=10)


if __name__ == "__main__":
    main(*sys.argv[1:])
