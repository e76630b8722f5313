"""A pair of short texts in, a class or a tag for each token out: the base model's lower layers, an adapter, a head."""

from collections.abc import Sequence
from dataclasses import dataclass

import torch
from torch import Tensor

from ragas_dagster.core.records import Span
from ragas_dagster.language.models.encoder import CLS, SEP, Adapter, Batch, Encoder

_LONGEST = 256
_PAIRS_A_BATCH = 16


@dataclass(frozen=True)
class Classifier:
    encoder: Encoder
    adapter: Adapter

    def logits(self, pairs: Sequence[tuple[str, str]]) -> Tensor:
        """The head reads the first token, and the mean of the second text."""
        features = [torch.cat([state[0], state[-len(spans) - 1 :].mean(0)]) for spans, state in self._read(pairs)]
        return torch.stack(features) @ self.adapter["head"]

    def token_logits(self, pairs: Sequence[tuple[str, str]]) -> list[tuple[list[Span], Tensor]]:
        """The tokens of each second text, and a logit for each."""
        return [(spans, state[-len(spans) - 1 : -1] @ self.adapter["tag"]) for spans, state in self._read(pairs)]

    def chances(self, pairs: Sequence[tuple[str, str]]) -> list[list[float]]:
        batches = (pairs[start : start + _PAIRS_A_BATCH] for start in range(0, len(pairs), _PAIRS_A_BATCH))
        with torch.inference_mode():
            return [row for batch in batches for row in self.logits(batch).softmax(-1).tolist()]

    def token_chances(self, first: str, second: str) -> list[tuple[Span, float]]:
        with torch.inference_mode():
            [(spans, logits)] = self.token_logits([(first, second)])
        return list(zip(spans, logits.sigmoid().tolist(), strict=True))

    def _read(self, pairs: Sequence[tuple[str, str]]) -> list[tuple[list[Span], Tensor]]:
        encoded = [[self.encoder.tokenizer.encode(text, add_special_tokens=False) for text in pair] for pair in pairs]
        sequences = [[CLS, *one.ids[:_LONGEST], SEP, *two.ids[:_LONGEST], SEP] for one, two in encoded]
        depth = sum(name.endswith("qkv.a") for name in self.adapter)
        states = self.encoder.read([Batch(sequences)], self.adapter, depth=depth)
        return [(two.offsets[:_LONGEST], state) for (_, two), state in zip(encoded, states, strict=True)]
