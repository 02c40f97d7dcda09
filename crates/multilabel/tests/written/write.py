"""Writes the files beside it, as other libraries do. It needs pandas, pyarrow, polars and SciPy."""

import datetime
import decimal
import json
from pathlib import Path

import numpy as np
import pandas as pd
import polars as pl
import pyarrow as pa
import pyarrow.parquet as pq
from scipy import sparse

HERE = Path(__file__).parent
NAMES = ["sea", "sun", 'wet "sand"']
Y = np.array([[1, 0, 0], [0, 1, 0], [1, 1, 0], [0, 0, 0], [0, 1, 1], [1, 0, 1]])
X = np.array([[0.5, 0], [0, -1.25], [2, 3], [0, 0], [0.125, 0], [-4, 0.75]])
NUMBERS = [np.flatnonzero(row).tolist() for row in Y]
TAGS = [[NAMES[number] for number in row] for row in NUMBERS]


def write_parquet() -> None:
    frame = pd.DataFrame({"embedding": list(X.astype("float32")), "tags": TAGS})
    frame.to_parquet(HERE / "snappy.parquet")
    frame.set_axis([9, 4, 7, 1, 3, 8]).to_parquet(HERE / "gzip.parquet", compression="gzip", row_group_size=4, data_page_version="2.0")
    frame.to_parquet(HERE / "brotli.parquet", compression="brotli")
    pl.DataFrame({"u": X[:, 0], "v": X[:, 1], "tags": TAGS}).write_parquet(HERE / "zstd.parquet")
    typed = {
        "u": pa.array([decimal.Decimal(value) for value in X[:, 0]], pa.decimal128(9, 3)),
        "v": pa.array(X[:, 1].astype("float16")),
        "labels": [dict(zip(NAMES, map(bool, row), strict=True)) for row in Y],
    }
    pq.write_table(pa.table(typed), HERE / "types.parquet", compression="none")
    notes = {"huggingface": json.dumps({"info": {"features": {"labels": {"feature": {"names": NAMES}}}}})}
    pq.write_table(pa.table({"u": X[:, 0], "v": X[:, 1], "labels": NUMBERS}, metadata=notes), HERE / "named.parquet")
    nested = {"id": ["a", "b", "c"], "day": [datetime.date(2012, 2, 29)] * 3, "samples": [[["sea"], [], ["sea", "sun"]], None, [[], None, ["sun"]]]}
    pq.write_table(pa.table(nested), HERE / "nested.parquet")


def write_what_is_too_large() -> None:
    repeated = pa.DictionaryArray.from_arrays(np.zeros(200_000, "int8"), ["a" * 1_000_000])
    pq.write_table(pa.table({"text": repeated}), HERE / "repeated.parquet", compression="zstd", write_statistics=False)
    pq.write_table(pa.table({"text": ["a" * 300_000_000]}), HERE / "long.parquet", compression="zstd", write_statistics=False)
    zeros = pa.ListArray.from_arrays([0, 60_000_000], np.zeros(60_000_000, "int8"))
    pq.write_table(pa.table({"values": zeros}), HERE / "many.parquet", compression="zstd")


def write_arrays() -> None:
    for kind in ("csr", "csc", "coo"):
        sparse.save_npz(HERE / f"{kind}.npz", sparse.csr_matrix(X).asformat(kind))
    sparse.save_npz(HERE / "sparse-labels.npz", sparse.csr_array(Y))
    np.save(HERE / "y.npy", Y)
    np.savez_compressed(HERE / "both.npz", X=X, Y=Y, classes=NAMES, settings=np.array({"seed": 1}))
    np.savez_compressed(HERE / "split.npz", X_test=X[:2], y_test=Y[:2], X_train=X, y_train=np.where(Y + np.eye(6, 3) == 2, -1, Y))


if __name__ == "__main__":
    write_parquet()
    write_what_is_too_large()
    write_arrays()
