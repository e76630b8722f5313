"""Training an adapter that sorts pairs of texts into classes."""

import random
from collections.abc import Sequence
from pathlib import Path

import torch
from torch import Tensor
from torch.nn.functional import cross_entropy

from ragas_dagster.judges.local.classifier import Classifier
from ragas_dagster.models.encoder import WIDTH, Adapter, encoder
from ragas_dagster.text.sentences import size
from training import loop

Example = tuple[tuple[str, str], int]

_RANK, _BATCH, _BATCHES_SORTED_TOGETHER = 8, 12, 20


def train(name: str, examples: Sequence[Example], layers: int, work: Path) -> None:
    draw, base = random.Random(0), encoder(None)
    shuffled, batches = draw.sample(examples, len(examples)), []
    for start in range(0, len(shuffled), _BATCH * _BATCHES_SORTED_TOGETHER):
        alike = sorted(shuffled[start : start + _BATCH * _BATCHES_SORTED_TOGETHER], key=lambda e: size("".join(e[0])))
        batches += [alike[place : place + _BATCH] for place in range(0, len(alike), _BATCH)]
    draw.shuffle(batches)

    def loss(batch: Sequence[Example], adapter: Adapter) -> tuple[Tensor, int]:
        pairs, labels = zip(*batch, strict=True)
        return cross_entropy(Classifier(base, adapter).logits(pairs), torch.tensor(labels), reduction="sum"), len(batch)

    head = torch.zeros(2 * WIDTH, 1 + max(label for _, label in examples))
    steps = [batches[start : start + 2] for start in range(0, len(batches), 2)]
    loop.train(name, loop.lora(layers, _RANK) | {"head": head}, steps, loss, work, pace=2.0)
