"""Folds for label sets."""

from collections.abc import Iterator
from typing import Any, ClassVar

import numpy as np
from numpy.typing import ArrayLike, NDArray
from sklearn.model_selection import BaseCrossValidator

from . import _inputs, _native


class LabelSetKFold(BaseCrossValidator):
    """Folds that each get their share of every label, by iterative stratification.

    Rows with the same value in `groups` stay in one fold. It works wherever scikit-learn takes a `cv`.
    """

    __metadata_request__split: ClassVar = {"groups": True}

    def __init__(self, n_splits: int = 5, *, random_state: int = 1) -> None:
        self.n_splits = n_splits
        self.random_state = random_state

    def get_n_splits(self, X: Any = None, y: Any = None, groups: ArrayLike | None = None) -> int:
        """The number of folds."""
        return self.n_splits

    def _iter_test_indices(self, X: Any = None, y: Any = None, groups: ArrayLike | None = None) -> Iterator[NDArray[np.intp]]:
        labels, count = _inputs.labels(y), _inputs.whole(self.n_splits, "n_splits")
        seed = _inputs.whole(self.random_state, "random_state")
        folds = np.array(_native.folds(labels, _inputs.group_numbers(groups, len(labels)), count, seed))
        return (np.flatnonzero(folds == fold) for fold in range(count))
