"""One pretrained model, tuned in two ways: to write a list of tags, and with a sigmoid for each tag."""

import random
from collections.abc import Callable, Sequence
from pathlib import Path

import torch
from intents import Message, word_for
from torch import Tensor, nn
from torch.nn import functional
from transformers import AutoTokenizer, T5EncoderModel, T5ForConditionalGeneration

NAME = "google/flan-t5-small"
EPOCHS, BATCH, PEAK_RATE = 8, 16, 1e-3
# A new layer starts from nothing, so it takes larger steps than the pretrained ones.
HEAD_RATE = 1e-2
ORDERS = ("A to Z", "Z to A")
TOKENIZER = AutoTokenizer.from_pretrained(NAME)


def encoded(encoder: nn.Module, texts: Sequence[str]) -> tuple[Tensor, Tensor]:
    """The encoder's state for each token, and which tokens are not padding."""
    tokens = TOKENIZER(list(texts), padding=True, return_tensors="pt")
    return encoder(**tokens).last_hidden_state, tokens["attention_mask"]


class Writer(nn.Module):
    """Writes the tags in the order that its prompt names, and then stops.

    It can write only a tag that comes later in that order, so each set of tags has exactly one spelling.
    A list of tags is a list of places in `intents`, and the place after the last one stands for stopping.
    """

    def __init__(self, intents: Sequence[str]) -> None:
        super().__init__()
        self.t5 = T5ForConditionalGeneration.from_pretrained(NAME)
        self.intents, self.stop = intents, len(intents)
        words = [TOKENIZER.tokenize(word_for(intent)) for intent in intents]
        assert all(len(word) == 1 for word in words), words
        self.tokens = torch.tensor([*TOKENIZER.convert_tokens_to_ids([word[0] for word in words]), TOKENIZER.eos_token_id])
        self.t5.shared.requires_grad_(False)
        self.t5.lm_head.requires_grad_(False)

    def read(self, texts: Sequence[str], orders: Sequence[str]) -> tuple[Tensor, Tensor]:
        return encoded(self.t5.encoder, [f"List the tags from {order}: {text}" for text, order in zip(texts, orders)])

    def logits(self, reading: tuple[Tensor, Tensor], orders: Sequence[str], written: Tensor) -> Tensor:
        """For each row, and each of its prefixes from the empty one, the logits of what comes next."""
        start = torch.full((len(written), 1), self.t5.config.decoder_start_token_id)
        inputs = torch.cat([start, self.tokens[written]], 1)
        states = self.t5.decoder(input_ids=inputs, encoder_hidden_states=reading[0], encoder_attention_mask=reading[1], use_cache=False)
        logits = states.last_hidden_state @ self.t5.lm_head.weight[self.tokens].T
        direction = torch.tensor([1 if order == ORDERS[0] else -1 for order in orders])[:, None, None]
        is_later = direction * (torch.arange(self.stop + 1) - written[:, :, None]) > 0
        is_later[:, :, self.stop] = True
        return logits.masked_fill(~functional.pad(is_later, (0, 0, 1, 0), value=True), -torch.inf)

    def loss(self, batch: Sequence[Message]) -> Tensor:
        orders = [random.choice(ORDERS) for _ in batch]
        lists = [
            torch.tensor([*sorted(map(self.intents.index, message.intents), reverse=order != ORDERS[0]), self.stop])
            for message, order in zip(batch, orders)
        ]
        wanted = nn.utils.rnn.pad_sequence(lists, batch_first=True, padding_value=-100)
        written = wanted[:, :-1].where(wanted[:, :-1] >= 0, self.stop)
        logits = self.logits(self.read([message.text for message in batch], orders), orders, written)
        return functional.cross_entropy(logits.flatten(0, 1), wanted.flatten())

    def next_chances(self, reading: tuple[Tensor, Tensor], order: str, prefixes: Sequence[Sequence[int]]) -> Tensor:
        """The probability of each next tag after each of these equally long lists, for one message."""
        count = len(prefixes)
        repeated = (reading[0].expand(count, -1, -1), reading[1].expand(count, -1))
        return self.logits(repeated, [order] * count, torch.tensor(prefixes, dtype=torch.long))[:, -1].softmax(1)


class Sigmoids(nn.Module):
    """The same encoder, averaged over the tokens, with one sigmoid for each tag."""

    def __init__(self, intents: Sequence[str], training: Sequence[Message]) -> None:
        super().__init__()
        self.encoder, self.intents = T5EncoderModel.from_pretrained(NAME), intents
        self.encoder.shared.requires_grad_(False)
        self.head = nn.Linear(self.encoder.config.d_model, len(intents))
        self.head.bias.data = self.targets(training).mean(0).logit()

    def targets(self, batch: Sequence[Message]) -> Tensor:
        return torch.tensor([[float(intent in message.intents) for intent in self.intents] for message in batch])

    def logits(self, texts: Sequence[str]) -> Tensor:
        states, is_token = encoded(self.encoder, texts)
        return self.head((states * is_token[:, :, None]).sum(1) / is_token.sum(1, keepdim=True))

    def loss(self, batch: Sequence[Message]) -> Tensor:
        return functional.binary_cross_entropy_with_logits(self.logits([message.text for message in batch]), self.targets(batch))


def tune(model: nn.Module, loss_of: Callable[[Sequence[Message]], Tensor], training: Sequence[Message], kept: Path) -> None:
    """Trains the model, or loads what an earlier run has kept."""
    if kept.exists():
        model.load_state_dict(torch.load(kept))
        model.eval()
        return
    random.seed(1)
    torch.manual_seed(1)
    trained = [(name.startswith("head."), weights) for name, weights in model.named_parameters() if weights.requires_grad]
    groups = [{"params": [weights for is_head, weights in trained if is_head == wanted]} for wanted in (False, True)]
    optimiser = torch.optim.AdamW(groups, fused=True)
    starts = range(0, len(training), BATCH)
    schedule = torch.optim.lr_scheduler.OneCycleLR(
        optimiser, [PEAK_RATE, HEAD_RATE], total_steps=EPOCHS * len(starts), pct_start=0.1, anneal_strategy="linear", cycle_momentum=False
    )
    model.train()
    for epoch in range(EPOCHS):
        # Messages of about one length share a batch, which saves most of the padding.
        by_length = sorted(training, key=lambda message: len(message.text) * random.uniform(0.7, 1.3))
        total = 0.0
        for start in random.sample(starts, len(starts)):
            loss = loss_of(by_length[start : start + BATCH])
            optimiser.zero_grad()
            loss.backward()
            nn.utils.clip_grad_norm_(model.parameters(), 1.0)
            optimiser.step()
            schedule.step()
            total += loss.item()
        print(f"{kept.stem}: epoch {epoch + 1} of {EPOCHS}, mean loss {total / len(starts):.4f}", flush=True)
    kept.parent.mkdir(parents=True, exist_ok=True)
    torch.save(model.state_dict(), kept)
    model.eval()
