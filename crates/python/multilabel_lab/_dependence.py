"""Whether labels go together."""

from typing import Any, NamedTuple

from sklearn.utils import check_consistent_length

from . import _inputs, _native


class Pair(NamedTuple):
    """Two labels, by their columns. Holm's method keeps the chance of any false `is_dependent` to 5%."""

    first: int
    second: int
    correlation: float
    p_value: float
    is_dependent: bool


def marginal_dependence(y: Any) -> list[Pair]:
    """Fisher's exact test on each pair of the 60 commonest labels."""
    return [Pair(*pair) for pair in _native.dependence(_inputs.labels(y), None, {})]


def conditional_dependence(X: Any, y: Any, **options: Any) -> list[Pair]:
    """Whether two labels' errors go together once the features have had their say.

    The options choose the models whose errors those are, such as `base="rules"`, `ridge=10` or `seed=2`.
    """
    check_consistent_length(X, y)
    return [Pair(*pair) for pair in _native.dependence(_inputs.labels(y), _inputs.table(X), _inputs.named(options))]
