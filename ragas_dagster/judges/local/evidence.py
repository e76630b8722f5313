"""Which few passages bear on a claim."""

import math
import re
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from ragas_dagster.models.embeddings import Encoding
from ragas_dagster.text.parse import Sentence, Word, parse, value_term
from ragas_dagster.text.passages import Passage
from ragas_dagster.text.quantities import Quantity
from ragas_dagster.text.sentences import size
from ragas_dagster.text.terms import is_han

Floats = NDArray[np.float64]

_MOST_SENTENCES, _MOST_FIELDS = 3, 6
_LONGEST_PREMISE = 640
_WORTH_ADDING = 0.1
"""The share of a claim that a further passage must explain."""
REFERS_BACK = re.compile(r"(?:It|Its|They|Their|He|His|She|Her|This|These|That)\b|[它他她其该这此]")


@dataclass(frozen=True)
class Source:
    """The passages that claims are checked against."""

    passages: Sequence[Passage]
    encodings: Mapping[str, Encoding]

    @cached_property
    def sentences(self) -> list[Sentence]:
        return [parse(passage.text) for passage in self.passages]

    @cached_property
    def holders(self) -> Counter[str]:
        """For each term, how many passages hold it."""
        return Counter(term for sentence in self.sentences for term in sentence.terms)

    @cached_property
    def terms(self) -> frozenset[str]:
        return frozenset(self.holders)

    @cached_property
    def values(self) -> list[tuple[int, Word, Quantity]]:
        """Each quantity, with its passage and word."""
        return [
            (i, word, word.quantity) for i, found in enumerate(self.sentences) for word in found.words if word.quantity
        ]

    def rarity(self, word: Word) -> float:
        """From near 0 for a word in every passage to 1 for a word in one or none."""
        count = len(self.passages) + 1
        return math.log(1 + count / max(1, self.holders[word.term])) / math.log(1 + count)

    def match(self, text: str) -> "Match":
        return Match(self, parse(text))


@dataclass(frozen=True)
class Match:
    """A sentence laid against a source. Arrays have a row for each content word and a column for each passage."""

    source: Source
    sentence: Sentence

    @cached_property
    def words(self) -> tuple[Word, ...]:
        return self.sentence.content or tuple(replace(word, weight=1) for word in self.sentence.words)

    @cached_property
    def weights(self) -> Floats:
        return np.array([word.weight for word in self.words], dtype=float)

    @cached_property
    def rare_weights(self) -> Floats:
        return np.array([word.weight * self.source.rarity(word) for word in self.words], dtype=float)

    @cached_property
    def cosines(self) -> Floats:
        whole = self.source.encodings[self.sentence.text].whole
        return np.array([self.source.encodings[passage.text].whole @ whole for passage in self.source.passages], float)

    @cached_property
    def literal(self) -> Floats:
        """Whether the passage holds the word, or for a quantity its value."""
        found = np.zeros((len(self.words), len(self.source.passages)))
        for row, word in enumerate(self.words):
            if word.quantity:
                found[row, [index for index, _, value in self.source.values if word.quantity.follows_from(value)]] = 1
            elif word.term in self.source.terms:
                found[row] = [word.credit(sentence.terms) for sentence in self.source.sentences]
        return found

    @cached_property
    def tokens(self) -> Floats:
        """Which of the embedding model's tokens make up each word."""
        spans = self.source.encodings[self.sentence.text].spans
        inside = [[start < word.span[1] and word.span[0] < end for start, end in spans] for word in self.words]
        return np.array(inside, float).reshape(len(self.words), len(spans))

    @cached_property
    def unusual(self) -> Floats:
        """How rare each word is in the language: 0.2 for the commonest, 1.3 for one that has no token of its own."""
        ranks = self.tokens * self.source.encodings[self.sentence.text].ranks
        rarity = np.clip(np.log10(ranks.max(axis=1, initial=1)) / 3.3 - 0.45, 0.2, 1.3)
        return np.where((ranks > 10).sum(axis=1) == 1, rarity, 1.3)

    @cached_property
    def nearness(self) -> Floats:
        """The cosine of the word with the token of the passage that is most like it."""
        own = self.source.encodings[self.sentence.text]
        inside = self.tokens / np.maximum(1, self.tokens.sum(axis=1, keepdims=True))
        encodings = (self.source.encodings[passage.text] for passage in self.source.passages)
        best = np.column_stack([(own.tokens @ other.tokens.T).max(axis=1, initial=0) for other in encodings])
        return np.asarray(inside @ best, dtype=float)

    @cached_property
    def meant(self) -> Floats:
        """Whether the passage holds the word or one that means the same. Only its value can stand for a quantity."""
        alike = np.clip((self.nearness - 0.35) / 0.45, 0, 1)
        alike[[bool(word.quantity and not word.quantity.incidental) for word in self.words]] = 0
        return np.maximum(self.literal, alike)

    @cached_property
    def said(self) -> Floats:
        """As `literal`; but no word can be found as written in a passage in the other language."""
        scripts = [
            {is_han(word.term) for word in found.content if not (word.quantity or word.name)}
            for found in self.source.sentences
        ]
        foreign = [[is_han(word.term) not in script and bool(script) for script in scripts] for word in self.words]
        return np.where(np.array(foreign, bool).reshape(self.literal.shape), self.meant, self.literal)

    def share(self, found: Floats, columns: Sequence[int] | slice = slice(None)) -> float:
        """The share of the sentence that these passages hold between them."""
        return float(self.weights @ found[:, columns].max(axis=1, initial=0) / (self.weights.sum() or 1))

    @cached_property
    def fit(self) -> Floats:
        """How much of the sentence each passage holds, rare words counting most."""
        return self.rare_weights @ (self.said + self.meant) / (2 * self.rare_weights.sum() or 1)

    def choose(self, bonus: Floats | float = 0.0) -> list[int]:
        """The best passage, then each that explains enough of what is left."""
        passages, found = self.source.passages, (self.said + self.meant) / 2
        chosen = [int(np.argmax(self.fit + 0.3 * self.cosines + bonus))]
        while len(chosen) < (_MOST_FIELDS if passages[chosen[-1]].field else _MOST_SENTENCES):
            left = np.clip(found - found[:, chosen].max(axis=1, keepdims=True), 0, None)
            gains = self.rare_weights @ left / (self.rare_weights.sum() or 1)
            room = _LONGEST_PREMISE - sum(size(passages[index].text) for index in chosen)
            gains[[size(passage.text) > room for passage in passages]] = 0
            best = int(np.argmax(gains * (1 + self.cosines)))
            if gains[best] < _WORTH_ADDING:
                break
            chosen.append(best)
        return chosen

    def premise(self, chosen: Sequence[int]) -> str:
        """The best passage comes first, where the NLI model reads it best, unless it leans on the one before it."""
        passages, first = self.source.passages, chosen[0]
        follows = first > 0 and passages[first - 1].context == passages[first].context
        if follows and (first - 1 in chosen or (REFERS_BACK.match(passages[first].text) and len(chosen) == 1)):
            chosen = list(dict.fromkeys([first - 1, *chosen]))
        texts = (passages[index].text for index in chosen)
        return " ".join(text if re.search(r"[.!?;。！？；]\W*$", text) else f"{text}." for text in texts)

    def counterpart(self, word: Word, chosen: Sequence[int]) -> Quantity | None:
        """The value in these passages that the word's follows from."""
        values = (value for index, _, value in self.source.values if index in chosen)
        return next((value for value in values if word.quantity and word.quantity.follows_from(value)), None)

    def restated(self, chosen: Sequence[int]) -> Sentence:
        """The sentence with each quantity standing for the evidence's, where it follows from it."""
        values = ((word, self.counterpart(word, chosen)) for word in self.sentence.words)
        return Sentence(self.sentence.text, tuple(replace(w, term=value_term(v)) if v else w for w, v in values))

    def respelled(self, chosen: Sequence[int]) -> str:
        """Its text with those quantities spelled as the evidence spells them: an NLI model cannot convert."""
        text = self.sentence.text
        for word in reversed(self.sentence.words):
            value, own = self.counterpart(word, chosen), word.quantity
            if own is None or value is None or own.incidental or value.incidental or own.bound in ("over", "under"):
                continue
            if bool(own.dimension) == bool(value.dimension):
                text = text[: word.span[0]] + value.text + text[word.span[1] :]
        return text
