"""LIBLINEAR's binary relevance on the banking messages. Making their features is not counted.

    words.py RIDGE
"""

import csv
import sys
from pathlib import Path

from liblinear_relevance import report
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.preprocessing import MultiLabelBinarizer

FOLDER = Path(__file__).parents[2] / "static" / "banking"


def messages(part: str) -> tuple[list[str], list[list[str]]]:
    with (FOLDER / f"banking-{part}.csv").open(encoding="utf-8", newline="") as file:
        rows = list(csv.reader(file))[1:]
    return [row[0] for row in rows], [row[1].split() for row in rows]


def main(ridge: str) -> None:
    (texts, intents), (test, truth) = messages("train"), messages("test")
    words, labels = TfidfVectorizer().fit(texts), MultiLabelBinarizer().fit(intents)
    y, test_y = (labels.transform(sets).astype(bool) for sets in (intents, truth))
    report(words.transform(texts), y, words.transform(test), test_y, float(ridge))


if __name__ == "__main__":
    main(*sys.argv[1:])
