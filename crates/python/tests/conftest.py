import pytest
from sklearn.datasets import make_multilabel_classification


@pytest.fixture(scope="session")
def data():
    X, y = make_multilabel_classification(240, 8, n_classes=3, length=60, random_state=0)
    return X, y
