"""The banking messages, and the one word that the model writes for each of their intents."""

import json
from pathlib import Path
from typing import NamedTuple

TRAINING_FOLDS = 14

# Each word is one token of the model, so its next token is its next tag. Any other intent is such a word already.
WORDS = {
    "acknowledge": "okay",
    "affirm": "yes",
    "cancel_close_leave_freeze": "cancel",
    "contactless": "wireless",
    "deny": "no",
    "direct_debit": "direct",
    "dont_know": "maybe",
    "end_call": "goodbye",
    "fees_interests": "fees",
    "greet": "hello",
    "handoff": "agent",
    "how_long": "duration",
    "how_much": "amount",
    "less_lower_before": "less",
    "lost_stolen": "lost",
    "make_open_apply_setup_get_activate": "open",
    "more_higher_after": "more",
    "overdraft": "debt",
    "request_info": "question",
    "standing_order": "standing",
    "thank": "thanks",
    "transfer_payment_deposit": "payment",
    "wrong_notworking_notshowing": "wrong",
}


class Message(NamedTuple):
    text: str
    intents: frozenset[str]


def word_for(intent: str) -> str:
    return WORDS.get(intent, intent)


def read_messages(path: Path) -> tuple[list[Message], list[Message]]:
    """The messages for training and those for testing, split as on the Text page."""
    folds = json.loads(path.read_text(encoding="utf-8"))

    def joined(some: list[list[dict]]) -> list[Message]:
        return [Message(row["text"], frozenset(row.get("intents", []))) for fold in some for row in fold]

    return joined(folds[:TRAINING_FOLDS]), joined(folds[TRAINING_FOLDS:])
