"""Contexts made ready to check claims against."""

import heapq
from collections.abc import Iterable, Sequence
from itertools import islice

from ragas_dagster.judges.local.evidence import Source
from ragas_dagster.models.embeddings import Encoding, LocalEmbedder
from ragas_dagster.text.passages import Passage
from ragas_dagster.text.terms import terms

_TEXTS_KEPT = 1200
"""About 70 MB of vectors. Retrievers return the same chunks for many questions."""
_MOST_PASSAGES = 400


class Reader:
    def __init__(self, embedder: LocalEmbedder) -> None:
        self._embedder = embedder
        self._kept: dict[str, Encoding] = {}

    def source(self, passages: Sequence[Passage], texts: Sequence[str]) -> Source:
        """`texts` are the sentences that will be laid against the passages."""
        passages = _narrowed(passages, texts)
        return Source(passages, self.encode([*texts, *(passage.text for passage in passages)]))

    def encode(self, texts: Iterable[str]) -> dict[str, Encoding]:
        wanted = dict.fromkeys(texts)
        found = {text: self._kept.pop(text) for text in wanted if text in self._kept}
        found |= self._embedder.encode([text for text in wanted if text not in found])
        self._kept |= found
        for text in list(islice(self._kept, max(0, len(self._kept) - _TEXTS_KEPT))):
            del self._kept[text]
        return found


def _narrowed(passages: Sequence[Passage], texts: Sequence[str]) -> Sequence[Passage]:
    """Of a very long context, the passages that share most words with each text, and the passage before each."""
    if len(passages) <= _MOST_PASSAGES:
        return passages
    held = [set(terms(passage.text)) for passage in passages]
    kept: set[int] = set()
    for wanted in map(set, map(terms, texts)):
        shared = [len(wanted & found) for found in held]
        best = heapq.nlargest(max(4, _MOST_PASSAGES // 2 // len(texts)), range(len(held)), shared.__getitem__)
        kept.update(best, (max(0, index - 1) for index in best))
    return [passages[index] for index in sorted(kept)]
