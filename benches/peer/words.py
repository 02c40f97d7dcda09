"""LIBLINEAR's binary relevance on the banking messages. Making their features is not counted.

    words.py RIDGE
"""

import json
import sys
from pathlib import Path

from liblinear_relevance import report
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.preprocessing import MultiLabelBinarizer

MESSAGES = Path(__file__).parents[2] / "static" / "banking" / "folds.json"
TRAINING_FOLDS = 14


def messages(part: slice) -> tuple[list[str], list[list[str]]]:
    rows = [row for fold in json.loads(MESSAGES.read_bytes())[part] for row in fold]
    return [row["text"] for row in rows], [row.get("intents", []) for row in rows]


def main(ridge: str) -> None:
    texts, intents = messages(slice(TRAINING_FOLDS))
    test, truth = messages(slice(TRAINING_FOLDS, None))
    words, labels = TfidfVectorizer().fit(texts), MultiLabelBinarizer().fit(intents)
    y, test_y = (labels.transform(sets).astype(bool) for sets in (intents, truth))
    report(words.transform(texts), y, words.transform(test), test_y, float(ridge))


if __name__ == "__main__":
    main(*sys.argv[1:])
