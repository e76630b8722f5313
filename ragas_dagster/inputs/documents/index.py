"""A full-text index of the pages, in SQLite. It follows the pre-check file by file, and can always be rebuilt."""

import logging
import re
import sqlite3
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

from filelock import FileLock

from ragas_dagster.core.progress import progress
from ragas_dagster.core.records import digest
from ragas_dagster.inputs.documents.status import Document, PageText, Place, Problem, UnreadableError
from ragas_dagster.language.text.terms import HAN, fold

FILE_NAME = "corpus-2.db"
"""The number goes up when the tables or `searchable` change."""

_PIECE_SIZE = 6000
_FILES_A_COMMIT = 200
_HAN_RUN = re.compile(f"[{HAN}]+")
_WRAPPED = re.compile(rf"(?<=[{HAN}])[ \n]+(?=[{HAN}])|(?<=[a-z])[-\xad]\n(?=[a-z])")
_TABLES = """
PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL;
CREATE TABLE IF NOT EXISTS files (path TEXT PRIMARY KEY, version TEXT);
CREATE TABLE IF NOT EXISTS pieces (
    id INTEGER PRIMARY KEY, path TEXT, page INT, place TEXT, ocr INT, lost TEXT, size INT, text TEXT
);
CREATE INDEX IF NOT EXISTS pieces_of_files ON pieces (path, size);
CREATE VIRTUAL TABLE IF NOT EXISTS words USING fts5(text, content='', tokenize='porter unicode61');
"""

log = logging.getLogger(__name__)


def searchable(text: str) -> str:
    """With words made whole across line ends, and Chinese, which has no spaces, as overlapping pairs of characters."""
    if text.isascii():
        return _WRAPPED.sub("", text) if "-\n" in text else text
    return _HAN_RUN.sub(lambda run: _pairs(run[0]), _WRAPPED.sub("", fold(text)))


def _pairs(run: str) -> str:
    return f" {' '.join(map(str.__add__, run, run[1:])) or run} "


def open_index(
    folder: Path, documents: Sequence[Document], texts: Callable[[Document], list[PageText]]
) -> tuple[sqlite3.Connection, list[str]]:
    """The index of exactly these documents, and the paths of those whose text could no longer be had."""
    path = folder / FILE_NAME
    with FileLock(folder / "corpus.lock"):
        try:
            return _updated(path, documents, texts)
        except sqlite3.DatabaseError as error:
            log.warning("The index %s cannot be used (%s), so it is built again.", path, error)
            for file in folder.glob(f"{FILE_NAME}*"):
                file.unlink()
            return _updated(path, documents, texts)


def _updated(
    path: Path, documents: Sequence[Document], texts: Callable[[Document], list[PageText]]
) -> tuple[sqlite3.Connection, list[str]]:
    index = sqlite3.connect(path, timeout=60, check_same_thread=False)
    index.executescript(_TABLES)
    indexed = dict(index.execute("SELECT path, version FROM files").fetchall())
    wanted = {item.path: digest(item.digest, item.noted)[:20] for item in documents if item.status != "unreadable"}
    for name in (name for name, version in indexed.items() if wanted.get(name) != version):
        _remove(index, name)
    new, lost = [item for item in documents if item.path in wanted and indexed.get(item.path) != wanted[item.path]], []
    with progress("Indexing documents", len(new)) as advance:
        for count, document in enumerate(new, 1):
            try:
                _add(index, document, texts(document), wanted[document.path])
            except (UnreadableError, OSError):
                lost.append(document.path)
            if count % _FILES_A_COMMIT == 0:
                index.commit()
            advance()
    index.commit()
    # One snapshot for as long as it is open, whatever another run writes meanwhile.
    index.execute("BEGIN")
    index.execute("SELECT count(*) FROM files")
    return index, lost


def _remove(index: sqlite3.Connection, path: str) -> None:
    for number, text, place in index.execute("SELECT id, text, place FROM pieces WHERE path = ?", (path,)).fetchall():
        words = _words(text, place and Place.model_validate_json(place))
        index.execute("INSERT INTO words (words, rowid, text) VALUES ('delete', ?, ?)", (number, words))
    index.execute("DELETE FROM pieces WHERE path = ?", (path,))
    index.execute("DELETE FROM files WHERE path = ?", (path,))


def _add(index: sqlite3.Connection, document: Document, texts: Sequence[PageText], version: str) -> None:
    for number, text, ocr, lost in _layers(document, texts):
        place = texts[number - 1].place
        for piece in _pieces(text):
            row = (document.path, number, place and place.model_dump_json(), ocr, lost, len(piece), piece)
            added = index.execute("INSERT INTO pieces VALUES (NULL, ?, ?, ?, ?, ?, ?, ?)", row)
            index.execute("INSERT INTO words (rowid, text) VALUES (?, ?)", (added.lastrowid, _words(piece, place)))
    index.execute("INSERT INTO files VALUES (?, ?)", (document.path, version))


def _layers(document: Document, texts: Sequence[PageText]) -> Iterator[tuple[int, str, bool, Problem | None]]:
    """Each text with its page, whether OCR read it, and why an ordinary loader loses it."""
    for number, (text, _) in enumerate(texts, 1):
        yield number, text, False, None
    for page in document.noted:
        if page.ocr_text and page.missing:
            yield page.page, page.ocr_text, True, None
        for loss in page.losses:
            if loss.problem is not Problem.MERGED_HEADER:  # The rows are spelled out with these labels.
                yield page.page, loss.text, False, loss.problem


def _words(text: str, place: Place | None) -> str:
    """A heading, a title or a sheet's name says what the text under it is about."""
    return searchable(f"{place.name}\n{text}" if place else text)


def _pieces(text: str) -> Iterator[str]:
    """A text file is one page, however long; it is searched in parts of about a page."""
    start = 0
    while start < len(text):
        end = start + _PIECE_SIZE
        if end < len(text):
            breaks = (
                text.rfind(mark, start + _PIECE_SIZE // 2, end) + len(mark) for mark in ("\n\n", "\n", "。", ". ")
            )
            end = next((place for place in breaks if place > start + 2), end)
        if piece := text[start:end].strip():
            yield piece
        start = end
