"""The lab's readers of files, with the analyses of its Data and Decisions pages."""

import os
from collections.abc import Iterable
from pathlib import Path
from typing import Any, NamedTuple

from scipy import sparse

from . import _inputs, _native
from ._inputs import Labels, Numbers
from ._losses import Figure, figures
from ._rules import DecisionRule, as_rule
from ._tagger import Tagger

Place = str | os.PathLike[str]


def _contents(paths: Iterable[Place]) -> list[tuple[str, bytes]]:
    return [(Path(path).name, Path(path).read_bytes()) for path in paths]


def _reading(reading: Place | None) -> str | None:
    if reading is None or (isinstance(reading, str) and reading.lstrip().startswith("{")):
        return reading
    return Path(reading).read_text(encoding="utf-8")


class Arrays(NamedTuple):
    """Features and labels. The columns in `unscaled` are words, and should not be standardised."""

    X: Any
    y: Labels
    unscaled: list[int]


class Data:
    """Labelled rows, as `read_data` gives them."""

    def __init__(self, native: _native.Corpus) -> None:
        self._native = native

    @property
    def labels(self) -> list[str]:
        """Their names, in the order of the columns of `y`."""
        return self._native.labels()

    def arrays(self) -> list[Arrays]:
        """The training rows whose labels are all known, and then those of a test file, if there is one.

        Categories and words are encoded as the training rows have them. Sparse data give a CSR matrix.
        """
        parts = []
        for (is_sparse, width, values, indices, starts, unscaled), y in self._native.arrays():
            X = sparse.csr_matrix((values, indices, starts), shape=(len(y), width), dtype=float)
            parts.append(Arrays(X if is_sparse else X.toarray(), y.astype(int), unscaled))
        return parts

    def compare(self, methods: Iterable[str] = ("br", "sbr", "cc"), validation: str | int = "auto", **options: Any) -> dict[str, dict[str, Figure]]:
        """Each method's figures on held-out rows, as the Data page works them out.

        `validation` is "auto", "holdout" or a number of folds. The options are the keys of the page's link, such as
        `ridge="cv"`, which is the page's default, where ours is "auto". As there, `features="words"` keeps texts from being cut into pieces of words.
        """
        named = _options(options)
        return {method: figures(self._native.assess(method, named, str(validation))) for method in ([methods] if isinstance(methods, str) else methods)}

    def tagger(self, method: str = "br", rule: DecisionRule | str | None = None, **options: Any) -> Tagger:
        """Trains on all labelled rows. A rule that learns is fitted to held-out probabilities."""
        rule = None if rule is None else as_rule(rule)
        if rule is not None and rule.trust != "given":
            raise ValueError("a tagger's rule decides on the probabilities as they are given")
        return Tagger(self._native.tagger(method, _options(options), rule and (str(rule.rule), rule._settings())))


def _options(options: dict[str, Any]) -> dict[str, str]:
    return _inputs.named({"features": "auto", **options})


def read_data(*paths: Place, reading: Place | None = None) -> Data:
    """Reads CSV, workbooks, JSON, Parquet, NumPy, fastText, ARFF or LIBSVM, and finds the labels.

    Give one file, a training and a test file, or features and labels apart. If the files could mean two things, the
    ValueError says which. Settle that on the Data page, and pass its `reading.json`, as a path or as text.
    """
    return Data(_native.Corpus(_contents(paths), _reading(reading)))


class Scores:
    """A model's scores with their true labels, as `read_scores` gives them."""

    def __init__(self, native: _native.Scores) -> None:
        self._native = native

    @property
    def labels(self) -> list[str]:
        """Their names, in the order of the columns."""
        return self._native.labels()

    def arrays(self) -> list[Numbers]:
        """The probabilities and the true labels of the labelled rows. An unknown label is NaN."""
        return self._native.arrays()

    def compare(self, **settings: Any) -> dict[str, dict[str, Figure]]:
        """Every rule under every measure, as the Decisions page works them out. It takes the parameters of `DecisionRule`."""
        return {rule: figures(found) for rule, found in self._native.compare(DecisionRule().set_params(**settings)._settings())}


def read_scores(scores: Place, *truths: Place, reading: Place | None = None) -> Scores:
    """Reads a file of scores, and pairs its rows and columns with the true labels, which may be in the same file."""
    return Scores(_native.Scores(_contents([scores, *truths]), _reading(reading)))
