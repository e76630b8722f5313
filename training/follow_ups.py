"""The adapter that picks the earlier words which a follow-up leaves unsaid, and tells a statement from a question."""

import random
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import permutations
from pathlib import Path

import torch
from torch import Tensor
from torch.nn.functional import binary_cross_entropy_with_logits, cross_entropy

from ragas_dagster.core.records import Span
from ragas_dagster.language.models.encoder import WIDTH, Adapter, encoder
from ragas_dagster.language.text.terms import is_chinese
from ragas_dagster.scoring.judges.local.classifier import Classifier
from ragas_dagster.scoring.judges.local.follow_ups import exchange
from training import loop, written

_LAYERS, _RANK, _PASSES = 10, 8, 4
_FOLLOW_UPS_A_STEP, _SENTENCES_A_STEP = 14, 5


@dataclass(frozen=True)
class FollowUp:
    question: str
    earlier: str
    unsaid: Sequence[Span]


def train(data: Path, work: Path) -> None:
    draw, base = random.Random(0), encoder(None)
    topics = [[line.split(" => ") for line in block.splitlines()] for block in written.cases("topics")]
    examples = [item for _ in range(_PASSES) for item in _one_pass(topics, draw)]
    said = [
        (text, int(sign == "+")) for case in written.cases("told") for sign, _, text in written.lines(case, "sentences")
    ]
    said += [(text, tells) for block in draw.sample(topics, 40) for tells, text in enumerate(block[0])]

    def loss(batch: tuple[Sequence[FollowUp], Sequence[tuple[str, int]]], adapter: Adapter) -> tuple[Tensor, int]:
        model, (follow_ups, sentences) = Classifier(base, adapter), batch
        labels = torch.tensor([label for _, label in sentences])
        total = cross_entropy(model.logits([("", text) for text, _ in sentences]), labels, reduction="sum") / 2
        found = model.token_logits([(item.question, item.earlier) for item in follow_ups])
        for item, (spans, logits) in zip(follow_ups, found, strict=True):
            wanted = [float(any(a < end and start < b for a, b in item.unsaid)) for start, end in spans]
            total += 3 * binary_cross_entropy_with_logits(logits, torch.tensor(wanted), pos_weight=torch.tensor(1.5))
        return total, len(follow_ups)

    steps = [
        [(examples[start : start + _FOLLOW_UPS_A_STEP], _typed_sample(said, draw))]
        for start in range(0, len(examples), _FOLLOW_UPS_A_STEP)
    ]
    start = loop.lora(_LAYERS, _RANK) | {"head": torch.zeros(2 * WIDTH, 2), "tag": torch.zeros(WIDTH)}
    loop.ship("follow_ups", loop.train("follow_ups", start, steps, loss, work, pace=2.5))


def _one_pass(topics: Sequence[Sequence[list[str]]], draw: random.Random) -> list[FollowUp]:
    found = [item for block in written.cases("follow_ups") for item in _of_block(block, draw)]
    for block in draw.sample(topics, 50):
        # A whole question needs nothing of the one before it, be that on the same subject or on another.
        alike = [other for other in topics if is_chinese(other[0][0]) == is_chinese(block[0][0])]
        before = draw.choice(block[1:] if draw.random() < 0.5 else draw.choice(alike))
        found.append(FollowUp(_typed(block[0][0], draw), exchange(*before), ()))
    return draw.sample(found, len(found))


def _of_block(block: str, draw: random.Random) -> Iterator[FollowUp]:
    first, *lines = block.splitlines()
    follow_ups = [
        (text, list(filter(None, rest.strip().split(" + ")))) for text, rest in (s.split(" <<") for s in lines)
    ]
    for text, phrases in follow_ups:
        yield _located(_typed(text, draw), exchange(*first.split(" => ")), phrases)
    # A follow-up may follow another, which the judge has completed before.
    chains = [
        (text, " ".join([*before, earlier]), phrases)
        for (earlier, before), (text, phrases) in permutations(follow_ups, 2)
        if phrases and all(phrase in " ".join(before) for phrase in phrases)
    ]
    for text, earlier, phrases in draw.sample(chains, min(len(chains), draw.randrange(2))):
        yield _located(_typed(text, draw), exchange(earlier, ""), phrases)


def _located(question: str, earlier: str, phrases: Sequence[str]) -> FollowUp:
    return FollowUp(question, earlier, [(earlier.index(text), earlier.index(text) + len(text)) for text in phrases])


def _typed_sample(said: Sequence[tuple[str, int]], draw: random.Random) -> list[tuple[str, int]]:
    return [(_typed(text, draw), label) for text, label in draw.sample(said, _SENTENCES_A_STEP)]


def _typed(text: str, draw: random.Random) -> str:
    """As people type in a chat. A question that only its mark makes one keeps the mark."""
    careless = draw.random() < 0.25 and not text.startswith(("So ", "所以"))
    return re.sub(r"[?？.。]$", "", text.lower()) if careless else text
