"""Trains a head with each block of PyTorch lines, given as a JSON list on standard input."""

import json
import sys

import torch
from sklearn.preprocessing import MultiLabelBinarizer

# Boat and sun is the commonest answer. Only sun is in the majority, but it is under half of all tags given.
ANSWERS = [["boat", "sun"]] * 4 + [["sun", "tree"]] * 3 + [["tree"]] + [[]] * 2
LABELS = MultiLabelBinarizer().fit_transform(ANSWERS)


def decisions(lines: str, labels: object) -> dict[str, list[int]]:
    """What the lines decide for the first photo, once trained on photos that are all alike."""
    outputs = len(set(map(tuple, ANSWERS))) if "one per answer" in lines else LABELS.shape[1]
    head = torch.nn.Linear(1, outputs)
    optimiser = torch.optim.SGD(head.parameters(), lr=1)
    for _ in range(100):
        names: dict = {"torch": torch, "F": torch.nn.functional, "head": head}
        names |= {"h": torch.ones(len(ANSWERS), 1), "y": labels}
        exec(lines, names)
        optimiser.zero_grad()
        names["loss"].backward()
        optimiser.step()
    decided = names.keys() & {"tags", "for_subset", "for_hamming"}
    return {name: names[name][0].int().tolist() for name in decided}


torch.manual_seed(1)
blocks = json.load(sys.stdin)
forms = [LABELS, torch.tensor(LABELS), torch.tensor(LABELS).float()]
print(json.dumps([[decisions(lines, labels) for lines in blocks] for labels in forms]))
