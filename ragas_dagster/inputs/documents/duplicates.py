"""Near-duplicate documents that disagree on a value: the usual sign of an old version left in the index.

A short sketch of each file picks the few pairs that are worth comparing sentence by sentence.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from itertools import combinations, islice, product
from typing import NamedTuple

import numpy as np

from ragas_dagster.inputs.documents.status import Conflict, PageText, Quote
from ragas_dagster.language.text.quantities import Quantity, quantities
from ragas_dagster.language.text.sentences import sentences
from ragas_dagster.language.text.terms import fold, terms

_SKETCHED_BYTES, _LEAST_BYTES = 2_000_000, 60
_NOT_LETTERS = bytes(code for code in range(128) if not chr(code).isalpha())
_BINS = 64
_LEAST_BANDS = 3
"""Of 32. Files that share half of their text have as many in common 99 times in 100, by the binomial law."""
_LARGEST_FAMILY = 12
"""More files that are alike were made from a template, as invoices are, and are meant to differ."""
_LEAST_SHARED = 0.5
_MOST_COMPARED, _MOST_KEPT = 200, 5
_DIGITS = re.compile(r"[\d.,]+")
_NUMBERING = re.compile(r"^[\s#*•-]*(?:\(?\d+(?:\.\d+)*[.)、](?!\d)|\d+(?:\.\d+)+(?= [A-Z])|第\w{1,5}[条章节])\s*")
_PAGE_NUMBER = re.compile(r"(?i)\W*(?:page \d+|第\s*\d+\s*页).{0,12}")


def sketch(pages: Iterable[str]) -> tuple[int, ...]:
    """MinHash in bands of two, over runs of 16 bytes of the letters: about three words, or five Chinese characters."""
    letters = "".join(pages)[:_SKETCHED_BYTES].encode().lower().translate(None, _NOT_LETTERS)
    if len(letters) < _LEAST_BYTES:
        return ()
    eights = np.ndarray(len(letters) - 7, "<u8", letters, strides=1)
    hashes = _mixed(_mixed(eights[:-8]) + eights[8:])
    least = np.full(_BINS, empty := np.iinfo(np.uint64).max, np.uint64)
    np.minimum.at(least, (hashes % _BINS).astype(np.intp), hashes)
    bands = least.reshape(-1, 2)
    bands = bands[(bands != empty).any(axis=1)]
    return tuple((_mixed(_mixed(bands[:, 0]) + bands[:, 1]) >> 16).tolist())


def _mixed(values: np.ndarray) -> np.ndarray:
    """Multiplying by 2^64 over the golden ratio stirs the high bits, and the shift brings them down."""
    values = values * np.uint64(0x9E3779B97F4A7C15)
    return np.asarray(values ^ (values >> 32))


def alike(sketches: Sequence[Sequence[int]]) -> list[tuple[int, int]]:
    """The pairs that may be near-duplicates, as places in `sketches`."""
    having = defaultdict(list)
    for at, bands in enumerate(sketches):
        for band in bands:
            having[band].append(at)
    families = (files for files in having.values() if 1 < len(files) <= _LARGEST_FAMILY)
    shared = Counter(pair for files in families for pair in combinations(files, 2))
    return sorted(pair for pair, bands in shared.items() if bands >= _LEAST_BANDS)


class _Statement(NamedTuple):
    quote: Quote
    values: list[Quantity]
    subject: frozenset[str]
    """Its other words."""


def compare(files: Mapping[str, Sequence[PageText]]) -> Conflict:
    """Of two files, by name. It has no differences if they agree, or are not nearly the same."""
    ours, theirs = (_sentences(name, pages) for name, pages in files.items())
    changed, rivals = _statements(ours, theirs), _statements(theirs, ours)
    pairs = [(one, other) for one in changed if (other := _counterpart(one, rivals))]
    paired, outlines = {_key(one.quote.text) for one, _ in pairs}, {_DIGITS.sub("", key) for key in theirs}
    shared = sum(len(key) for key in ours if key in paired or _DIGITS.sub("", key) in outlines)
    if shared < _LEAST_SHARED * max(sum(map(len, ours)), sum(map(len, theirs))):
        return Conflict(differences=(), count=0)
    differing = sorted((pair for pair in pairs if _disagree(*pair)), key=lambda pair: -len(pair[0].subject))
    kept = tuple((one.quote, other.quote) for one, other in differing[:_MOST_KEPT])
    return Conflict(differences=kept, count=len(differing))


def _key(sentence: str) -> str:
    return re.sub(r"[\s#*]", "", fold(sentence))


def _sentences(path: str, pages: Sequence[PageText]) -> dict[str, Quote]:
    """Without the numbers of clauses and pages, which shift when something is added."""
    found: dict[str, Quote] = {}
    for number, (text, place) in enumerate(pages, 1):
        for sentence in [text] if place and place.kind == "row" else sentences(text):
            plain = _NUMBERING.sub("", " ".join(sentence.split()))
            if not _PAGE_NUMBER.fullmatch(plain):
                found.setdefault(_key(plain), Quote(path=path, page=number, place=place, text=plain))
    return found


def _statements(own: Mapping[str, Quote], others: Mapping[str, Quote]) -> list[_Statement]:
    """The sentences with a value that only one of the files has."""
    statements = (_statement(quote) for key, quote in own.items() if key not in others)
    return list(islice((item for item in statements if item.values and item.subject), _MOST_COMPARED))


def _statement(quote: Quote) -> _Statement:
    values, rest = [value for value in quantities(quote.text) if not value.incidental], quote.text
    for start, end in (value.span for value in reversed(values)):
        rest = f"{rest[:start]} {rest[end:]}"
    return _Statement(quote, values, frozenset(terms(rest)))


def _counterpart(one: _Statement, rivals: Sequence[_Statement]) -> _Statement | None:
    """A sentence with the same words, or a few more or fewer. With one word for another, it is on another thing."""

    written = {value.text for value in one.values}

    def says_the_same(other: _Statement) -> bool:
        fewer, more = sorted((one.subject, other.subject), key=len)
        return fewer <= more and len(fewer) >= 0.7 * len(more)

    def distance(other: _Statement) -> tuple[int, int]:
        return len(one.subject ^ other.subject), len(written - {value.text for value in other.values})

    return min(filter(says_the_same, rivals), key=distance, default=None)


def _unmatched(one: _Statement, other: _Statement) -> list[Quantity]:
    """The values of `one` that `other` has in no spelling. Each of its values answers for only one."""
    own, spare = list(one.values), list(other.values)
    for same in (_same_text, _same_value):
        for value in list(own):
            if match := next((rival for rival in spare if same(value, rival)), None):
                own.remove(value)
                spare.remove(match)
    return own


def _same_text(one: Quantity, other: Quantity) -> bool:
    return (one.text, one.readings) == (other.text, other.readings)


def _same_value(one: Quantity, other: Quantity) -> bool:
    return one.follows_from(other) and other.follows_from(one)


def _disagree(one: _Statement, other: _Statement) -> bool:
    return any(own.competes_with(rival) for own, rival in product(_unmatched(one, other), _unmatched(other, one)))
