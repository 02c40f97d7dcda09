"""The scikit-learn estimator."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray
from sklearn.base import BaseEstimator, ClassifierMixin
from sklearn.utils import Tags
from sklearn.utils.metaestimators import available_if
from sklearn.utils.multiclass import type_of_target
from sklearn.utils.validation import check_is_fitted, validate_data

from . import _inputs, _native
from ._inputs import Numbers

_GIVES_PROBABILITIES = dict(_native.catalogue()[0])
METHODS = tuple(_GIVES_PROBABILITIES)
BASE_LEARNERS = tuple(_native.catalogue()[1])


def _gives_probabilities(estimator: "MultiLabelClassifier") -> bool:
    return _GIVES_PROBABILITIES.get(str(estimator.method), False)


class MultiLabelClassifier(ClassifierMixin, BaseEstimator):
    """Any of the lab's multi-label methods, on any of its base learners.

    It standardises the features itself. With the ridge "auto" or "cv" it leaves a bag of words, such as TF-IDF, on its
    scale. With a number for the ridge, name such columns in `unscaled`. Sparse input stays sparse. Training and
    prediction use one thread, and release the GIL.

    Parameters
    ----------
    method : str
        One of `METHODS`. "br" is binary relevance, "cc" a classifier chain, "pcc" a probabilistic one, and "lp" the
        label powerset.
    base : str
        One of `BASE_LEARNERS`, for the methods that take one.
    ridge : float, "auto" or "cv"
        The penalty on the squared weights, which is 1 / (2 C). "auto" follows the features' scale, and "cv" tunes it.
    target : str
        The loss that `predict` aims at, for the methods that search their joint distribution, such as "pcc" and
        "lp-softmax": "hamming", "subset", "f1" or "jaccard". With "br", "sbr" and "cc", call `decode` for that.
    class_weight : None or "balanced"
        Whether logistic regression gives the rows that have a label as much weight as those that lack it.
    unscaled : sequence of int or None
        Columns that must not be standardised. With "auto" and "cv", a bag of words is found without this.
    options : mapping or None
        Any further option of the method or the base learner, such as `{"chains": 20}`.
    random_state : int
        It seeds whatever the method draws at random. The same data and parameters always give the same model.

    Attributes
    ----------
    classes_ : ndarray
        A row of 0 and 1 for each label. If `y` had one dimension, its two classes.
    """

    def __init__(
        self,
        method: str = "br",
        *,
        base: str = "logistic",
        ridge: float | str = "auto",
        target: str = "subset",
        class_weight: str | None = None,
        unscaled: Sequence[int] | None = None,
        options: Mapping[str, Any] | None = None,
        random_state: int | None = 1,
    ) -> None:
        self.method = method
        self.base = base
        self.ridge = ridge
        self.target = target
        self.class_weight = class_weight
        self.unscaled = unscaled
        self.options = options
        self.random_state = random_state

    def __sklearn_tags__(self) -> Tags:
        tags = super().__sklearn_tags__()
        tags.input_tags.sparse = True
        tags.classifier_tags.multi_label = True
        tags.classifier_tags.multi_class = False
        return tags

    def fit(self, X: Any, y: Any, groups: ArrayLike | None = None) -> "MultiLabelClassifier":
        """Trains on `y`, which has a column of 0 and 1 for each label. One dimension of two classes is one label.

        Rows with the same value in `groups` are held out together wherever the method tunes itself.
        """
        X = validate_data(self, _inputs.without_dates(X), accept_sparse="csr", dtype=np.float64, ensure_all_finite=False)
        if y is None:
            raise ValueError("MultiLabelClassifier requires y to be passed, but the target y is None")
        labels = self._labels_of(y)
        if self.options is not None and not isinstance(self.options, Mapping):
            raise ValueError(f"options must be a mapping, not {self.options!r}")
        shared = {"base": self.base, "ridge": self.ridge, "target": self.target, "class_weight": self.class_weight, "seed": self.random_state}
        options = _inputs.named({**shared, **(self.options or {})})
        unscaled = [] if self.unscaled is None else [_inputs.whole(column, "a column in unscaled") for column in self.unscaled]
        numbers = None if groups is None else _inputs.group_numbers(groups, len(labels))
        self.model_ = _native.Model.fit(str(self.method), options, _inputs.table(X), labels, unscaled, numbers)
        return self

    def _labels_of(self, y: Any) -> NDArray[np.bool_]:
        is_listed = isinstance(y, list) and any(isinstance(row, list | tuple | set) for row in y)
        self._is_flat = not is_listed and not hasattr(y, "toarray") and np.asarray(y).ndim == 1
        if not self._is_flat:
            labels = _inputs.labels(y)
            # Numbering the labels would have scikit-learn take two labels for the two classes of one.
            self.classes_ = np.tile([0, 1], (labels.shape[1], 1))
            return labels
        kind = type_of_target(y, input_name="y", raise_unknown=True)
        if kind != "binary":
            raise ValueError(f"Only binary classification is supported if y has one dimension, and it is {kind}. Give a column for each label.")
        self.classes_ = np.unique(np.asarray(y))
        return np.searchsorted(self.classes_, np.asarray(y))[:, None] == 1

    def _table(self, X: Any) -> _native.Table:
        check_is_fitted(self, "model_")
        return _inputs.table(validate_data(self, X, accept_sparse="csr", dtype=np.float64, ensure_all_finite=False, reset=False))

    def _shaped(self, labels: NDArray[np.bool_]) -> NDArray[Any]:
        return self.classes_[labels[:, 0].astype(int)] if self._is_flat else labels.astype(int)

    def predict(self, X: Any) -> NDArray[Any]:
        """The method's own answer for each row, as 0 or 1 for each label."""
        table = self._table(X)
        return self._shaped(self.model_.predict(table))

    def predict_scores(self, X: Any) -> Numbers:
        """Whatever the method ranks the labels by: probabilities, votes, estimates or just decisions."""
        table = self._table(X)
        return self.model_.scores(table)

    @available_if(_gives_probabilities)
    def predict_proba(self, X: Any) -> Numbers:
        """Each label's probability, in a column of its own."""
        scores = self.predict_scores(X).clip(0, 1)
        return np.hstack([1 - scores, scores]) if self._is_flat else scores

    @available_if(_gives_probabilities)
    def predict_joint(self, X: Any) -> list[dict[str, float]]:
        """For each row, the probability of each label set, such as "010". Above 12 labels it is a sample or the likeliest."""
        table, distributions = self._table(X), []
        for outcomes in self.model_.joint(table):
            chances: dict[str, float] = defaultdict(float)
            for digits, chance in outcomes:
                chances[digits] += chance
            distributions.append(dict(chances))
        return distributions

    @available_if(_gives_probabilities)
    def decode(self, X: Any, loss: str) -> NDArray[Any]:
        """The answer with the least expected `loss` under the joint distribution. Nothing is trained again."""
        table = self._table(X)
        return self._shaped(self.model_.decode(table, str(loss)))
