"""What people try first, beyond the documented calls."""

import numpy as np
import pandas as pd
import pytest
from multilabel_lab import DecisionRule, MultiLabelClassifier, RuleClassifier, read_data
from sklearn.ensemble import RandomForestClassifier
from sklearn.metrics import roc_auc_score
from sklearn.model_selection import KFold, cross_val_predict, cross_val_score

X = np.random.default_rng(1).normal(size=(120, 3))
Y = (X + np.random.default_rng(2).normal(size=X.shape) > 0).astype(int)


@pytest.mark.parametrize("labels", [2, 3])
def test_a_scorer_gets_the_probability_of_every_label(labels):
    y = Y[:, :labels]
    held_out = cross_val_predict(MultiLabelClassifier(), X, y, cv=KFold(3), method="predict_proba")
    expected = [roc_auc_score(y[test], held_out[test]) for _, test in KFold(3).split(X)]
    assert cross_val_score(MultiLabelClassifier(), X, y, cv=KFold(3), scoring="roc_auc", error_score="raise") == pytest.approx(expected)


def test_a_rule_refuses_columns_in_another_order_and_a_broken_file():
    scores = pd.DataFrame(1 / (1 + np.exp(-X)), columns=list("xyz"))
    rule = DecisionRule("half").fit(scores, Y)
    assert (rule.predict(scores) == (X > 0)).all()
    with pytest.raises(ValueError, match="feature names"):
        rule.predict(scores[list("zyx")])
    with pytest.raises(ValueError, match="rule"):
        DecisionRule.from_json("{bad")


@pytest.mark.filterwarnings("ignore:A column-vector y")
def test_a_rule_goes_by_its_name_and_takes_one_label():
    forest = RandomForestClassifier(10, random_state=0)
    predicted = RuleClassifier(forest, "half").fit(X, Y[:, :1]).predict(X)
    assert (predicted[:, 0] == (forest.fit(X, Y[:, 0]).predict_proba(X)[:, 1] > 0.5)).all()


def test_a_column_of_dates_is_named():
    with pytest.raises(ValueError, match="'day'"):
        MultiLabelClassifier().fit(pd.DataFrame({"size": X[:, 0], "day": pd.date_range("2020", periods=len(X))}), Y)


@pytest.mark.parametrize("kinds", [["01", "02", "A1"], ["True", "False", "perhaps"]])
def test_categories_that_pandas_turns_into_numbers_keep_their_meaning(tmp_path, kinds):
    rows = "".join(f"{kinds[row % 3]},{X[row, 0]:.3f},{int((row % 3 == 0) != (row % 11 == 0))},{Y[row, 0]}\n" for row in range(len(X)))
    (tmp_path / "old.csv").write_text("kind,size,label_a,label_b\n" + rows)
    new = tmp_path / "new.csv"
    new.write_text(f"kind,size\n{kinds[0]},0.5\n{kinds[1]},0.5\n")
    tagger = read_data(tmp_path / "old.csv").tagger("br", "half")
    assert list(tagger.predict(new)[:, 0]) == [1, 0]
    assert (tagger.predict_proba(pd.read_csv(new)) == tagger.predict_proba(new)).all()
