"""From any model's scores to labels."""

import json
from typing import Any

import numpy as np
from numpy.typing import ArrayLike
from sklearn.base import BaseEstimator, ClassifierMixin, MetaEstimatorMixin, clone
from sklearn.model_selection import check_cv
from sklearn.utils import Tags, _safe_indexing, get_tags, indexable
from sklearn.utils.validation import check_is_fitted, validate_data

from . import _inputs, _native
from ._folds import LabelSetKFold
from ._inputs import Labels, Numbers


class DecisionRule(ClassifierMixin, BaseEstimator):
    """Turns a column of scores for each label into labels. Fit it on rows that the model was not trained on.

    Parameters
    ----------
    rule : str
        "half", "threshold", "at-least-one", "top-k", "tuned", "tuned-per-label", "expected-f1", "costs",
        "precision-floor", or the baselines "none" and "commonest".
    measure : str
        What "tuned" is tuned for: "hamming", "subset", "f1", "jaccard", "micro-f1" or "macro-f1".
    threshold, k : float, int
        For "threshold" and "top-k".
    false_alarm, miss : float
        Their costs, for "costs".
    precision, confidence : float
        "precision-floor" keeps each label's precision on new rows above `precision`, with this confidence.
    scores : str
        What the scores are: "probabilities", "logits", "percentages" or "log-probabilities".
    trust : str
        "repaired" calibrates the probabilities first, and "given" takes them as they are.
    seed : int
        It deals the rows to the folds of `cross_predict`.

    Attributes
    ----------
    json_ : str
        The fitted rule, as the lab's `rule.json`.
    unpromised_ : list of int
        The labels to which "precision-floor" can promise nothing. They are never predicted.
    """

    def __init__(
        self,
        rule: str = "tuned",
        *,
        measure: str = "micro-f1",
        threshold: float = 0.5,
        k: int = 2,
        false_alarm: float = 1,
        miss: float = 4,
        precision: float = 0.8,
        confidence: float = 0.95,
        scores: str = "probabilities",
        trust: str = "given",
        seed: int = 1,
    ) -> None:
        self.rule = rule
        self.measure = measure
        self.threshold = threshold
        self.k = k
        self.false_alarm = false_alarm
        self.miss = miss
        self.precision = precision
        self.confidence = confidence
        self.scores = scores
        self.trust = trust
        self.seed = seed

    def _settings(self) -> dict[str, Any]:
        shares = ("threshold", "false_alarm", "miss", "precision", "confidence")
        return {
            **{key: _inputs.numbers([[getattr(self, key)]], key).item() for key in shares},
            **{key: _inputs.whole(getattr(self, key), key) for key in ("k", "seed")},
            **{key: str(getattr(self, key)) for key in ("measure", "trust")},
        }

    def _arguments(self, scores: Any, y: Any, groups: ArrayLike | None) -> tuple[str, dict[str, Any], Numbers, str, Any, list[int]]:
        values, labels = _columns(scores), _inputs.labels(y)
        if values.shape != labels.shape:
            raise ValueError(f"the scores have the shape {values.shape}, and the labels {labels.shape}")
        return str(self.rule), self._settings(), values, str(self.scores), labels, _inputs.group_numbers(groups, len(labels))

    def fit(self, scores: Any, y: Any, groups: ArrayLike | None = None) -> "DecisionRule":
        """Fits the rule to all these rows, for use on new ones."""
        arguments = self._arguments(scores, y, groups)
        validate_data(self, scores if hasattr(scores, "columns") else arguments[2], skip_check_array=True)
        names = getattr(y, "columns", range(arguments[2].shape[1]))
        self.json_ = _native.fit_rule(*arguments, [str(name) for name in names])
        self.classes_ = np.arange(len(names))
        levels = json.loads(self.json_)["rule"]["thresholds"] if self.rule == "precision-floor" else []
        self.unpromised_ = [label for label, level in enumerate(levels) if level == 1]
        return self

    def predict(self, scores: Any) -> Labels:
        """0 or 1 for each label."""
        check_is_fitted(self, "json_")
        if hasattr(scores, "columns") and hasattr(self, "feature_names_in_"):
            validate_data(self, scores, reset=False, skip_check_array=True)
        return _native.apply_rule(self.json_, _columns(scores)).astype(int)

    def cross_predict(self, scores: Any, y: Any, groups: ArrayLike | None = None) -> Labels:
        """Decides each row by a fit to the four folds of five that it is not in, so that the rule can be judged fairly."""
        return _native.cross_fit_rule(*self._arguments(scores, y, groups)).astype(int)

    @classmethod
    def from_json(cls, text: str) -> "DecisionRule":
        """A fitted rule, from the text of a `rule.json`."""
        rule = cls()
        rule.json_, rule.classes_ = text, np.arange(_native.rule_width(text))
        return rule


def as_rule(rule: DecisionRule | str) -> DecisionRule:
    """A rule may be given by its name alone."""
    return DecisionRule(rule) if isinstance(rule, str) else clone(rule)


def _columns(scores: Any) -> Numbers:
    """Some estimators give each label a table of its own, with a column for no and one for yes."""
    if isinstance(scores, list) and scores and all(isinstance(table, np.ndarray) and table.ndim == 2 for table in scores):
        if any(table.shape[1] != 2 for table in scores):
            raise ValueError("each label's table of probabilities needs a column for no and one for yes")
        scores = np.column_stack([table[:, 1] for table in scores])
    return _inputs.numbers(scores, "scores")


class RuleClassifier(ClassifierMixin, MetaEstimatorMixin, BaseEstimator):
    """Any estimator with a decision rule on top. The rule learns from scores for rows that were held out.

    Parameters
    ----------
    estimator : estimator
        It needs `predict_proba`, or else `decision_function`, whose scores count as logits.
    rule : DecisionRule, str or None
        By default, the threshold that is best for micro-F1.
    cv : int or splitter
        A number gives so many folds of `LabelSetKFold`.

    Attributes
    ----------
    estimator_ : estimator
        It is trained on all rows.
    rule_ : DecisionRule
        It is fitted to the held-out scores.
    """

    def __init__(self, estimator: Any, rule: DecisionRule | str | None = None, *, cv: Any = 5) -> None:
        self.estimator = estimator
        self.rule = rule
        self.cv = cv

    def __sklearn_tags__(self) -> Tags:
        tags = super().__sklearn_tags__()
        tags.input_tags = get_tags(self.estimator).input_tags
        tags.classifier_tags.multi_label = True
        return tags

    def fit(self, X: Any, y: Any, groups: ArrayLike | None = None) -> "RuleClassifier":
        """Rows with the same value in `groups` are held out together."""
        X, labels = indexable(X, _inputs.labels(y).astype(int))
        folds = LabelSetKFold(self.cv) if isinstance(self.cv, int) else check_cv(self.cv)
        scores = np.full(labels.shape, np.nan)
        for train, test in folds.split(X, labels, groups):
            scores[test] = _scores(clone(self.estimator).fit(_safe_indexing(X, train), labels[train]), _safe_indexing(X, test))
        self.estimator_ = clone(self.estimator).fit(X, labels)
        rule = as_rule(self.rule or "tuned")
        rule.scores = "probabilities" if hasattr(self.estimator_, "predict_proba") else "logits"
        rows = np.flatnonzero(~np.isnan(scores).all(axis=1))
        self.rule_ = rule.fit(scores[rows], labels[rows], None if groups is None else np.asarray(groups)[rows])
        self.classes_ = self.rule_.classes_
        return self

    def predict(self, X: Any) -> Labels:
        """0 or 1 for each label."""
        check_is_fitted(self, "rule_")
        return self.rule_.predict(_scores(self.estimator_, X))


def _scores(estimator: Any, X: Any) -> Numbers:
    if not hasattr(estimator, "predict_proba"):
        if not hasattr(estimator, "decision_function"):
            raise ValueError("the estimator gives no probabilities for a rule to decide on")
        return _columns(estimator.decision_function(X))
    scores = estimator.predict_proba(X)
    if getattr(estimator, "n_outputs_", None) == 1 and scores.shape[1] == 2:
        # A single label is taken for two classes.
        return scores @ (np.asarray(estimator.classes_) == 1)[:, None]
    if isinstance(scores, list):
        # A label that never varied in training has only one column.
        return np.column_stack([table @ (np.asarray(classes) == 1) for table, classes in zip(scores, estimator.classes_, strict=True)])
    return _columns(scores)
