"""Writes the recordings. The arguments are the banking messages, a folder for the tuned models, and one for the recordings."""

import json
import sys
from collections.abc import Callable, Sequence
from pathlib import Path

import torch
from intents import Message, read_messages, word_for
from models import NAME, ORDERS, Sigmoids, Writer, tune
from torch import Tensor

SAMPLES = 16
# A tree leaves out the branches that fewer than this share of all answers take.
LEAST_SHARE = 0.0005


def written(writer: Writer, text: str, choosers: Sequence[Callable[[Tensor], int]]) -> list[list[int]]:
    """One list of tags for each way of choosing the next tag from its probabilities."""
    reading = writer.read([text], ORDERS[:1])
    lists: list[list[int]] = [[] for _ in choosers]
    unfinished = list(range(len(choosers)))
    while unfinished:
        prefixes = sorted({tuple(lists[index]) for index in unfinished})
        chances = dict(zip(prefixes, writer.next_chances(reading, ORDERS[0], prefixes)))
        for index in unfinished:
            lists[index].append(choosers[index](chances[tuple(lists[index])]))
        unfinished = [index for index in unfinished if lists[index][-1] != writer.stop]
    return [tags[:-1] for tags in lists]


def tree(writer: Writer, text: str, order: str) -> dict[str, dict[str, float]]:
    """For each list so far, the probability of each next word. The empty word stands for stopping."""
    reading, words = writer.read([text], [order]), [*map(word_for, writer.intents), ""]
    nodes: dict[str, dict[str, float]] = {}
    shares: dict[tuple[int, ...], float] = {(): 1.0}
    while shares:
        deeper: dict[tuple[int, ...], float] = {}
        for (prefix, share), chances in zip(shares.items(), writer.next_chances(reading, order, list(shares)).tolist()):
            kept = {tag: chance for tag, chance in enumerate(chances) if share * chance >= LEAST_SHARE or chance == max(chances)}
            nodes[" ".join(words[tag] for tag in prefix)] = {words[tag]: round(chance, 4) for tag, chance in kept.items()}
            deeper |= {(*prefix, tag): share * chance for tag, chance in kept.items() if tag != writer.stop}
        shares = deeper
    return nodes


def answers(writer: Writer, sigmoids: Sigmoids, message: Message) -> dict[str, object]:
    choosers = [lambda chances: int(chances.argmax())] + [lambda chances: int(torch.multinomial(chances, 1))] * SAMPLES
    greedy, *samples = written(writer, message.text, choosers)
    above_half = (sigmoids.logits([message.text])[0] > 0).nonzero().flatten().tolist()
    return {"greedy": greedy, "sigmoids": above_half, "samples": samples}


def save(path: Path, head: dict[str, object], key: str, items: Sequence[object]) -> None:
    """JSON with a line for each item, so that two recordings can be compared line by line."""
    lines = ",\n".join(json.dumps(item, separators=(",", ":")) for item in items)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(f'{json.dumps({"version": 1, "model": NAME} | head)[:-1]}, "{key}": [\n{lines}\n]}}\n', encoding="utf-8")


def main(folds: Path, models: Path, recordings: Path) -> None:
    training, test = read_messages(folds)
    intents = sorted({intent for message in training for intent in message.intents}, key=word_for)
    torch.manual_seed(1)
    writer, sigmoids = Writer(intents), Sigmoids(intents, training)
    tune(writer, writer.loss, training, models / "writer.pt")
    tune(sigmoids, sigmoids.loss, training, models / "sigmoids.pt")

    texts = Path(__file__).with_name("messages.txt").read_text(encoding="utf-8").splitlines()
    torch.manual_seed(1)
    with torch.no_grad():
        trees = [{"text": text, "trees": [tree(writer, text, order) for order in ORDERS]} for text in texts]
        save(recordings / "trees.json", {}, "messages", trees)
        rows = [{"row": row} | answers(writer, sigmoids, message) for row, message in enumerate(test)]
        save(recordings / "answers.json", {"intents": intents}, "rows", rows)


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
