"""From what people pass to what the native module takes."""

from collections.abc import Mapping
from numbers import Integral
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray
from scipy import sparse
from sklearn.utils import check_array

from . import _native

Labels = NDArray[np.int_]
Numbers = NDArray[np.float64]


def table(X: Any) -> _native.Table:
    """A sparse matrix stays sparse. The library refuses a value that is not finite, and names its place."""
    X = check_array(X, accept_sparse="csr", dtype=np.float64, ensure_all_finite=False, input_name="X")
    if not sparse.issparse(X):
        return _native.Table.dense(X)
    if not X.has_canonical_format:
        X = X.copy()
        X.sum_duplicates()
    return _native.Table.sparse(X.shape[1], X.indptr.tolist(), X.indices.astype(np.uintp), np.ascontiguousarray(X.data))


def numbers(values: Any, name: str) -> Numbers:
    return check_array(values.toarray() if sparse.issparse(values) else values, dtype=np.float64, input_name=name)


def without_dates(X: Any) -> Any:
    """NumPy's own complaint about a date among numbers names no column."""
    for name, kind in X.dtypes.items() if hasattr(X, "columns") and hasattr(X.dtypes, "items") else []:
        if kind.kind in "mM":
            raise ValueError(f"the column {name!r} holds dates or times; turn it into numbers, or leave it out")
    return X


def labels(y: Any, name: str = "y") -> NDArray[np.bool_]:
    advice = f"{name} must have a row for each item and a column of 0 and 1 for each label, as MultiLabelBinarizer gives"
    try:
        values = numbers(y, name)
    except (TypeError, ValueError) as cause:
        raise ValueError(f"{advice}: {cause}") from cause
    others = values[(values != 0) & (values != 1)]
    if others.size:
        raise ValueError(f"{advice}, but it holds {others[0]:g}")
    return values == 1


def group_numbers(groups: ArrayLike | None, count: int) -> list[int]:
    """Without groups, each row has one of its own."""
    if groups is None:
        return list(range(count))
    seen: dict[Any, int] = {}
    return [seen.setdefault(group, len(seen)) for group in np.asarray(groups, dtype=object).ravel()]


def whole(value: Any, name: str) -> int:
    if not isinstance(value, Integral) or not 0 <= int(value) < 2**63:
        raise ValueError(f"{name} must be a whole number from 0, not {value!r}")
    return int(value)


def named(options: Mapping[str, Any]) -> dict[str, str]:
    """Each value as a link has it. None leaves an option at its default."""

    def text(value: Any) -> str:
        if isinstance(value, bool | np.bool_):
            return "yes" if value else "no"
        return ",".join(map(str, value)) if isinstance(value, list | tuple | range | np.ndarray) else str(value)

    return {str(key): text(value) for key, value in options.items() if value is not None}
