"""Multi-label classification for scikit-learn.

No method is best for every loss. This package has the methods, the losses and their minimisers of Dembczyński,
Waegeman, Cheng and Hüllermeier, "On label dependence and loss minimization in multi-label classification",
Machine Learning, 2012. The mathematics is Multi-Label Lab's Rust library.
"""

from ._classifier import BASE_LEARNERS, METHODS, MultiLabelClassifier
from ._dependence import Pair, conditional_dependence, marginal_dependence
from ._files import Data, Scores, read_data, read_scores
from ._folds import LabelSetKFold
from ._losses import Figure, Minimisers, judge, mean_loss, minimisers, risk, vote
from ._rules import DecisionRule, RuleClassifier
from ._tagger import Tagger

__all__ = [
    "BASE_LEARNERS",
    "METHODS",
    "Data",
    "DecisionRule",
    "Figure",
    "LabelSetKFold",
    "Minimisers",
    "MultiLabelClassifier",
    "Pair",
    "RuleClassifier",
    "Scores",
    "Tagger",
    "conditional_dependence",
    "judge",
    "marginal_dependence",
    "mean_loss",
    "minimisers",
    "read_data",
    "read_scores",
    "risk",
    "vote",
]
