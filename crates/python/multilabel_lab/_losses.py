"""Losses, their minimisers, and votes over many answers."""

from collections.abc import Hashable, Iterable, Mapping, Sequence
from typing import Any, NamedTuple, TypeVar

from . import _inputs, _native

Tag = TypeVar("Tag", bound=Hashable)


class Figure(NamedTuple):
    """A mean over the rows, with its standard error."""

    value: float
    error: float | None


class Minimisers(NamedTuple):
    """The best predictions: tied `sets` for a loss of sets, and `scores` for a loss of scores."""

    sets: list[str]
    scores: list[float]
    risk: float
    exact: bool


def figures(found: Iterable[tuple[str, float, float | None]]) -> dict[str, Figure]:
    return {measure: Figure(value, error) for measure, value, error in found}


def judge(y_true: Any, y_pred: Any) -> dict[str, Figure]:
    """The losses "hamming", "subset", "f1" and "jaccard", and "micro-f1" and "macro-f1", for which higher is better."""
    return figures(_native.judge(_inputs.labels(y_true, "y_true"), _inputs.labels(y_pred, "y_pred")))


def mean_loss(y_true: Any, y_pred: Any, loss: str = "hamming") -> float:
    """The mean over the rows. A loss of scores, such as "rank", takes scores for `y_pred`."""
    return _native.mean_loss(str(loss), _inputs.labels(y_true, "y_true"), _inputs.numbers(y_pred, "y_pred"))


def _weights(distribution: Mapping[str, float]) -> list[tuple[str, float]]:
    try:
        return [(str(digits), float(weight)) for digits, weight in distribution.items()]
    except (AttributeError, TypeError) as cause:
        raise ValueError('a distribution must be such as {"01": 3, "10": 1}') from cause


def risk(distribution: Mapping[str, float], prediction: str | Sequence[float], loss: str = "hamming") -> float:
    """The expected loss of a prediction such as "010". The distribution's weights need not sum to 1."""
    return _native.risk(str(loss), _weights(distribution), _inputs.numbers([list(prediction)], "prediction")[0].tolist())


def minimisers(distribution: Mapping[str, float], loss: str = "hamming") -> Minimisers:
    """The predictions with the least expected loss, of which up to 1,024 are listed."""
    return Minimisers(*_native.minimisers(str(loss), _weights(distribution)))


def _listed(values: Any) -> list[Any]:
    # A string would pass for a list of its letters.
    if isinstance(values, str | bytes | Mapping) or not isinstance(values, Iterable):
        raise ValueError(f"give a list of answers for each item, where an answer is a list of tags, not {values!r}")
    return sorted(values, key=repr) if isinstance(values, set | frozenset) else list(values)


def vote(answers: Iterable[Iterable[Iterable[Tag]]], loss: str = "hamming") -> list[list[Tag]]:
    """For each item, the tags with the least mean `loss` against that item's answers.

    "hamming" takes each tag that more than half of the answers have, and "subset" the commonest whole answer. "f1" and
    "jaccard" work too.
    """
    numbers: dict[Tag, int] = {}
    try:
        items = [[[numbers.setdefault(tag, len(numbers)) for tag in _listed(answer)] for answer in _listed(item)] for item in _listed(answers)]
    except TypeError as cause:
        raise ValueError(f"a tag must be a string or a number: {cause}") from cause
    if [] in items:
        raise ValueError(f"the item at index {items.index([])} has no answers")
    tags = list(numbers)
    return [[tags[number] for number in winner] for winner in _native.vote(items, str(loss))]
