"""Writes made-up scores and true labels into the working folder, as .npy and as CSV. The arguments are rows and labels.

With a third, `timid` or `skewed`, it writes only arrays, in fewer bits. Skewed scores crowd near 0, and a quarter of their labels apply.
"""

import sys

import numpy as np

rows, labels = int(sys.argv[1]), int(sys.argv[2])
draw = np.random.default_rng(1)
# A timid model of labels that get rarer, with three or four to a row.
logits = draw.normal(0, 2, (rows, labels)) - np.log(np.arange(labels) + 3) - np.log10(labels) + 0.5
truths = draw.logistic(size=logits.shape) < logits
scores = 1 / (1 + np.exp(0.5 - logits))
if len(sys.argv) > 3:
    if sys.argv[3] == "skewed":
        scores = draw.random((rows, labels)) ** 3
        truths = draw.random((rows, labels)) < scores
    np.save("truths.npy", truths)
    np.save("scores.npy", scores.astype(np.float32))
    sys.exit()
header = ",".join(f"topic {label:x}x" for label in range(labels))
np.save("truths.npy", truths.astype(np.int64))
np.save("scores.npy", scores)
np.savetxt("truths.csv", truths, fmt="%d", delimiter=",", header=header, comments="")
np.savetxt("scores.csv", scores, fmt="%.6f", delimiter=",", header=header, comments="")
