import json
import pickle
import re
from pathlib import Path

import numpy as np
import pandas as pd
import pytest

import multilabel_lab as lab

PACKAGE = Path(__file__).parent.parent


def test_a_file_gives_arrays_and_a_tagger_that_takes_raw_rows(tmp_path):
    rows = range(60)
    frame = pd.DataFrame({"size": [row % 7 + 0.5 for row in rows], "colour": ["red", "blue", "grey"] * 20})
    tags = [["warm"] * (colour == "red" and size < 6) + ["large"] * (size > 3) + ["thing"] for size, colour in frame.to_numpy()]
    frame.assign(tags=["|".join(own) for own in tags]).to_csv(tmp_path / "a.csv", index=False)
    data = lab.read_data(tmp_path / "a.csv")
    ((X, y, _),) = data.arrays()
    assert (data.labels, X.shape, y.sum(axis=0).tolist()) == (["large", "thing", "warm"], (60, 4), [sum("large" in own for own in tags), 60, sum("warm" in own for own in tags)])

    data.tagger(ridge=0.001).save(tmp_path / "a.tagger")
    tagger = pickle.loads(pickle.dumps(lab.Tagger.load(tmp_path / "a.tagger")))
    for form in [frame, frame.to_dict("records"), tmp_path / "a.csv"]:
        assert tagger.tag(form) == [sorted(own) for own in tags]
    gap = pd.DataFrame({"size": pd.array([None], dtype="Float64"), "colour": ["red"]})
    np.testing.assert_allclose(tagger.predict_proba(gap), tagger.predict_proba([{"size": frame["size"].mean(), "Colour": "Red"}]))
    with pytest.raises(ValueError, match="no column “colour”"):
        tagger.tag([{"size": 1}])


def test_an_open_question_is_an_error(tmp_path):
    (tmp_path / "a.csv").write_text("size,label_a,label_b\n1.5,1,1\n2.5,0,-1\n3.5,-1,1\n4.5,1,0\n")
    with pytest.raises(ValueError, match="no, yes or unknown"):
        lab.read_data(tmp_path / "a.csv")


def test_scores_are_paired_with_their_labels(tmp_path):
    (tmp_path / "truth.csv").write_text("id,tags\na,sea\nb,sun\nc,sea;sun\nd,\ne,sun\nf,sea\n")
    (tmp_path / "scores.csv").write_text("id,sun,sea\nf,0.1,0.4\ne,0.8,0.3\nd,0.2,0.1\nc,0.45,0.9\nb,0.7,0.2\na,0.6,0.7\n")
    scores = lab.read_scores(tmp_path / "scores.csv", tmp_path / "truth.csv")
    assert (scores.labels, scores.arrays()[1][0].tolist()) == (["sun", "sea"], [0, 1])
    assert [scores.compare(threshold=0.35)[rule]["hamming"].value for rule in ["half", "threshold"]] == pytest.approx([3 / 12, 1 / 12])


def test_the_readme_prints_what_it_says(capsys):
    example = (PACKAGE / "README.md").read_text(encoding="utf-8").split("```python\n")[1].split("```")[0]
    exec(example, {})
    assert capsys.readouterr().out.splitlines() == re.findall(r"\)  # (.*)", example)


def test_the_notebook_runs_and_its_text_is_true(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    names = {}
    for cell in json.loads((PACKAGE / "homework.ipynb").read_text(encoding="utf-8"))["cells"]:
        if cell["cell_type"] == "code":
            exec("".join(cell["source"]), names)
    figures = names["figures"]
    assert all(figures[own][own].value < figures[other][own].value for own, other in [("hamming", "subset"), ("subset", "hamming")])
    assert all(pair.is_dependent for pair in lab.conditional_dependence(names["X"], names["y"], base="rules"))
    assert lab.Tagger.load("mine.tagger").columns == ["warmth", "wetness"]
