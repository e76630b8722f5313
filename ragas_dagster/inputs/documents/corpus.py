"""The text of the documents, page by page, with what only OCR could read."""

import json
import math
import random
import re
from collections import defaultdict
from collections.abc import Sequence
from functools import cached_property
from itertools import islice, zip_longest
from pathlib import Path, PurePosixPath
from typing import Any

from ragas_dagster.core.records import Record
from ragas_dagster.inputs.documents.file_cache import FileCache
from ragas_dagster.inputs.documents.index import open_index, searchable
from ragas_dagster.inputs.documents.listing import locate
from ragas_dagster.inputs.documents.precheck import precheck
from ragas_dagster.inputs.documents.status import Document, Place, Precheck, Problem
from ragas_dagster.language.text.terms import STOP_CHARACTERS, STOP_WORDS, is_han, terms
from ragas_dagster.project import Project
from ragas_dagster.project.settings import Settings
from ragas_dagster.storage.cache import Cache
from ragas_dagster.storage.store import Store

_MOST_QUERY_WORDS = 40
_LEAST_DRAWN_CHARS = 80
_COLUMNS = "path, page, text, ocr, lost, place"


class CorpusPage(Record):
    path: str
    page: int
    text: str
    ocr: bool = False
    """The text is what OCR read, on a page whose text layer lacks some of it."""
    lost: Problem | None = None
    """The text is of a kind that an ordinary loader loses, such as speaker notes."""
    place: Place | None = None

    @property
    def hidden(self) -> bool:
        """Whether an indexer is unlikely to have seen this text."""
        return self.ocr or self.lost is not None


class CorpusState(Record):
    """What the `corpus` asset stores. The text itself is in the cache, and its index in the project's state."""

    digest: str | None
    """Changes when any document does; `None` when there are no documents."""
    pages: int = 0
    waiting: int = 0


class Corpus:
    def __init__(self, checked: Precheck, root: Path, settings: Settings, cache: Cache, state: Path) -> None:
        """Brings the index in the folder `state` up to date with `checked`, the pre-check of `root`."""
        files = FileCache(settings.precheck, cache)
        self._index, lost = open_index(
            state, checked.documents, lambda item: files.texts(locate(root, item.path), item.digest or "")
        )
        self._pieces: int = self._index.execute("SELECT count(*) FROM pieces").fetchone()[0]
        self._counts: dict[str, int] = {}
        self._noted = {(item.path, page.page): page for item in checked.documents for page in item.noted}
        self._merged = {
            _table(path, page.page, page.place)
            for (path, _), page in self._noted.items()
            if Problem.MERGED_HEADER in page.problems
        }
        self.checked, self.digest = checked, checked.digest
        self.unread = [*(item.path for item in checked.documents if item.partly_unread), *lost, *checked.skipped]
        """Files of which some or all could not be read."""

    @property
    def gaps(self) -> list[str]:
        """Files that may hold text that the corpus lacks. While there are any, not finding a thing proves nothing."""
        return list(dict.fromkeys([*self.unread, *(path for path, _ in self.checked.waiting)]))

    def problems(self, page: CorpusPage) -> tuple[Problem, ...]:
        """What the pre-check found that bears on this text. If nothing, text that only OCR read was in an image."""
        if page.lost:
            return (page.lost,)
        noted = self._noted.get((page.path, page.page))
        elsewhere = {loss.problem for loss in noted.losses} if noted else set()
        found = tuple(problem for problem in noted.problems if problem not in elsewhere) if noted else ()
        if page.ocr:
            return found or (Problem.TEXT_IN_IMAGE,)
        return (*found, Problem.MERGED_HEADER) if _table(page.path, page.page, page.place) in self._merged else found

    def file_named(self, name: str) -> Document | None:
        """The one file that an id stands for: by its path, a longer path, or its name with or without the suffix."""
        parts = name.replace("\\", "/").split("/")
        tails = ("/".join(parts[start:]) for start in range(len(parts)))
        named = (self._by_name.get(tail) or self._by_name.get(tail.partition("#")[0]) for tail in tails)
        files = next(filter(None, named), [])
        exact = [file for file in files if file.path == name]
        return exact[0] if exact else files[0] if len(files) == 1 else None

    @cached_property
    def _by_name(self) -> dict[str, list[Document]]:
        named = defaultdict(list)
        for file in self.checked.documents:
            for name in {file.path, PurePosixPath(file.path).name, PurePosixPath(file.path).stem}:
                named[name].append(file)
        return named

    def search(self, text: str, limit: int = 10, holding: str = "", files: Sequence[str] = ()) -> list[CorpusPage]:
        """The pages that match best by BM25, of all `files` by default. With `holding`, those with its rarest words."""
        if not (query := " OR ".join(self._rarest(text, _MOST_QUERY_WORDS))):
            return []
        if required := " AND ".join(self._rarest(holding, 2)):
            query = f"({query}) AND {required}"
        within = "AND +rowid IN (SELECT pieces.id FROM pieces JOIN json_each(:files) ON pieces.path = value)"
        best = (
            f"SELECT rowid, rank FROM words WHERE words MATCH :query {within * bool(files)} ORDER BY rank LIMIT :limit"
        )
        rows = self._index.execute(
            f"SELECT {_COLUMNS} FROM ({best}) AS hit JOIN pieces ON id = hit.rowid ORDER BY rank, path",
            {"query": query, "limit": limit, "files": json.dumps(files)},
        )
        return list(map(_page, rows))

    def draw(self, count: int, seed: int = 0, shortest: int = _LEAST_DRAWN_CHARS) -> list[CorpusPage]:
        """Pages at random, from each file in turn."""
        rng = random.Random(seed)
        by_file: dict[str, list[int]] = {}
        listed = "SELECT path, id FROM pieces WHERE size >= ? ORDER BY path, id"
        for path, number in self._index.execute(listed, (shortest,)):
            by_file.setdefault(path, []).append(number)
        piles = [rng.sample(pile, len(pile)) for pile in rng.sample(list(by_file.values()), len(by_file))]
        drawn = islice((number for turn in zip_longest(*piles) for number in turn if number is not None), count)
        one = f"SELECT {_COLUMNS} FROM pieces WHERE id = ?"
        return [_page(self._index.execute(one, (number,)).fetchone()) for number in drawn]

    def pages(self, path: str) -> list[CorpusPage]:
        """All the text of one file, in order."""
        rows = self._index.execute(f"SELECT {_COLUMNS} FROM pieces WHERE path = ? ORDER BY page, id", (path,))
        return list(map(_page, rows))

    def weights(self, text: str) -> dict[str, float]:
        """How telling each term of `text` is: its inverse document frequency."""
        weights: dict[str, float] = {}
        for word in _words(text):
            rarity = math.log(1 + (self._pieces + 1) / (self._count(word) + 1))
            # Of Chinese, pairs tell more, and single characters still match when the wording differs.
            weights |= {term: rarity / 3 if is_han(term) and len(term) == 1 else rarity for term in terms(word)}
        return weights

    def _rarest(self, text: str, count: int) -> list[str]:
        """As quoted strings, in which no character is an operator."""
        return [f'"{word}"' for word in sorted(filter(self._count, _words(text)), key=self._count)[:count]]

    def _count(self, word: str) -> int:
        """How many pieces have the word."""
        if word not in self._counts:
            counted = self._index.execute("SELECT count(*) FROM words WHERE words MATCH ?", (f'"{word}"',))
            self._counts[word] = counted.fetchone()[0]
        return self._counts[word]


def _page(row: tuple[Any, ...]) -> CorpusPage:
    path, page, text, ocr, lost, place = row
    placed = Place.model_validate_json(place) if place else None
    return CorpusPage(path=path, page=page, text=text, ocr=ocr, lost=lost, place=placed)


def _table(path: str, page: int, place: Place | None) -> tuple[str, str | int]:
    """The same for all the rows of a sheet."""
    return path, place.name if place and place.kind == "row" else page


def _words(text: str) -> list[str]:
    found = dict.fromkeys(re.findall(r"\d+(?:\.\d+)+|[^\W_]+", searchable(text).lower()))
    return [word for word in found if word not in STOP_WORDS and not STOP_CHARACTERS.issuperset(word)]


def open_corpus(project: Project, checked: Precheck | None = None, *, fresh: bool = False) -> Corpus | None:
    """The corpus as the pre-check `checked` left it; by default the last. `None` if there are no documents.

    With `fresh`, or if there was no pre-check, new and changed files are read first. That starts no OCR.
    """
    if (root := project.settings.documents) is None:
        return None
    if checked is None and not fresh:
        checked = project.store.find("document_precheck", Precheck)
    checked = checked or precheck(root, project.settings, project.cache, ocr_pages=0)
    return Corpus(checked, root, project.settings, project.cache, project.state) if checked.documents else None


def corpus_digest(store: Store) -> str | None:
    """The digest of the corpus as it stands, if one was built."""
    stored = store.find("corpus", CorpusState)
    return stored.digest if stored else None
