"""A trained model in one file."""

import json
import math
import os
from collections.abc import Iterable, Mapping
from numbers import Real
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from . import _native
from ._inputs import Labels, Numbers


class Tagger:
    """A model with its encoding of columns, its words, its labels' names and its rule.

    It comes from the lab's Data or Text page, or from `Data.tagger`. It takes a list of texts if its only column is a
    text. Otherwise it takes a DataFrame, a list of dicts, or a `Path` to a file. Columns go by name.
    pandas reads a category called "None" or "NA" as missing, so give the `Path` of a file that has such a one.
    """

    def __init__(self, native: _native.Tagger) -> None:
        self._native = native

    @classmethod
    def load(cls, source: str | os.PathLike[str] | bytes) -> "Tagger":
        """From a file, or from its bytes. A damaged or forged one raises ValueError."""
        return cls(_native.Tagger(source if isinstance(source, bytes) else Path(source).read_bytes()))

    def save(self, path: str | os.PathLike[str]) -> None:
        """Writes the file that the page, Rust and JavaScript load too."""
        Path(path).write_bytes(self._native.__getnewargs__()[0])

    @property
    def labels(self) -> list[str]:
        """Their names, in the order of the answers' columns."""
        return self._native.labels()

    @property
    def columns(self) -> list[str]:
        """The names of the columns that it needs."""
        return self._native.columns()

    def tag(self, rows: Any) -> list[list[str]]:
        """The names of each row's labels."""
        names = self.labels
        return [[names[label] for label in np.flatnonzero(row)] for row in self.predict(rows)]

    def predict(self, rows: Any) -> Labels:
        """0 or 1 for each label."""
        return self._answers(rows)[0].astype(int)

    def predict_proba(self, rows: Any) -> Numbers:
        """Each label's probability, if the method gives any."""
        probabilities = self._answers(rows)[1]
        if probabilities is None:
            raise ValueError("this tagger's method gives no probabilities")
        return probabilities

    def _answers(self, rows: Any) -> tuple[NDArray[np.bool_], Numbers | None]:
        if isinstance(rows, os.PathLike):
            return self._native.tag_file(Path(rows).name, Path(rows).read_bytes())
        if hasattr(rows, "columns") and hasattr(rows, "notna"):
            rows = rows.astype(object).where(rows.notna(), None).to_dict("records")
        if isinstance(rows, Iterable) and not isinstance(rows, str | bytes | Mapping):
            rows = list(rows)
            if all(isinstance(row, Mapping) for row in rows):
                return self._native.tag_records([[(str(name), _cell(value)) for name, value in row.items()] for row in rows])
            if all(isinstance(row, str) for row in rows):
                return self._native.tag_texts(rows)
        raise ValueError("give a list of texts, a list of dicts, a DataFrame, or a pathlib.Path")


def _cell(value: Any) -> str | float:
    if value is None:
        return math.nan
    if isinstance(value, Real | np.bool_):
        return float(value)
    return json.dumps(value, default=str) if isinstance(value, list | dict) else str(value)
