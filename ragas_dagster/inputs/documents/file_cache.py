"""What the readers extracted, cached by each file's digest, so that only new and changed files are read."""

import hashlib
import time
import zlib
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from pydantic import TypeAdapter

from ragas_dagster.core.progress import progress
from ragas_dagster.core.records import Record
from ragas_dagster.inputs.documents.duplicates import sketch
from ragas_dagster.inputs.documents.pdf import open_pdf
from ragas_dagster.inputs.documents.readers import make_readers
from ragas_dagster.inputs.documents.readers.protocol import ExtractedPage, Extraction
from ragas_dagster.inputs.documents.status import Document, Page, PageText, Problem, Unit, UnreadableError, count_chars
from ragas_dagster.project.settings.documents import PrecheckSettings
from ragas_dagster.storage.cache import Cache

_FORMAT = 3
_SETTLED_NS = 2 * 10**9
"""File times are coarse: a file this new could change again and keep them."""
_TEXTS = TypeAdapter(list[PageText])


class FileSummary(Record):
    """An extraction without its text."""

    chars: tuple[int, ...]
    noted: tuple[Page, ...] = ()
    """The pages with a problem, before OCR has confirmed any."""
    encrypted: bool = False
    cut_short: bool = False
    unit: Unit | None = None
    sketch: tuple[int, ...] = ()
    """By which its near-duplicates are found."""


class ReadableFile(NamedTuple):
    name: str
    path: Path
    digest: str
    summary: FileSummary


class FileCache:
    def __init__(self, settings: PrecheckSettings, cache: Cache) -> None:
        self._most_megabytes, self._cache = settings.max_file_megabytes, cache
        limits = settings.model_dump(exclude={"min_chars_per_page", "ignore", "readers", "reader_folder"})
        self._version = Cache.key("survey", _FORMAT, limits)
        self.readers = make_readers(settings)
        self.files_read = 0
        self._last_opened: dict[str, Extraction] = {}

    def summarise(self, paths: Mapping[str, Path]) -> tuple[list[ReadableFile], list[Document]]:
        """The files that can be read, and those that cannot, each with its reason."""
        # Two requests serve all unchanged files, since the cache may be across a network.
        stamps = {name: stamp for name, path in paths.items() if (stamp := self._stamp(path))}
        known = self._cache.get_many(stamps.values())
        digests = {name: known[stamp].decode() for name, stamp in stamps.items() if stamp in known}
        stored = self._cache.get_many(self._key("survey", digest) for digest in digests.values())
        readable, unreadable = [], []
        with progress("Checking documents", len(paths)) as advance:
            for name, path in paths.items():
                digest = None
                try:
                    self._check_file(path)
                    digest = digests.get(name) or self._digest(path, stamps.get(name))
                    readable.append(ReadableFile(name, path, digest, self._summary(path, digest, stored)))
                except UnreadableError as error:
                    unreadable.append(_unreadable(name, digest, error.problem, str(error)))
                except OSError as error:
                    unreadable.append(_unreadable(name, digest, Problem.BROKEN, f"it cannot be read: {error.strerror}"))
                advance()
        return readable, unreadable

    def texts(self, path: Path, digest: str) -> list[PageText]:
        """The text of each page of the file, as it was when it had this digest."""
        if stored := self._cache.get(self._key("text", digest)):
            return _TEXTS.validate_json(zlib.decompress(stored))
        self._check_unchanged(path, digest)
        return self._read(path, digest)[1]

    def pictures(self, path: Path, digest: str, page: int) -> tuple[bytes, ...]:
        """They are not cached, so the file is opened again, once for a run of its pages."""
        if digest not in self._last_opened:
            self._check_unchanged(path, digest)
            self._last_opened = {digest: self.readers[path.suffix.lower()].read(path)}
        return self._last_opened[digest].pages[page - 1].pictures

    def _check_unchanged(self, path: Path, digest: str) -> None:
        self._check_file(path)
        if path.suffix.lower() not in self.readers or self._digest(path) != digest:
            raise UnreadableError(Problem.BROKEN, "it or its reader has changed since it was checked")

    def _key(self, kind: str, digest: str) -> str:
        return f"{self._version}:{kind}:{digest}"

    def _check_file(self, path: Path) -> None:
        if (megabytes := path.stat().st_size / 1e6) > self._most_megabytes:
            limit = f"precheck.max_file_megabytes is {self._most_megabytes:g}"
            raise UnreadableError(Problem.OVER_LIMIT, f"it has {megabytes:,.1f} MB, and {limit}")
        if not path.is_file():
            raise UnreadableError(Problem.BROKEN, "it is not a regular file")

    def _stamp(self, path: Path) -> str | None:
        """The key of a file's digest, for as long as the file is untouched. Unlike mtime, ctime cannot be set back."""
        try:
            stat = path.stat()
        except OSError:
            return None
        if time.time_ns() - stat.st_ctime_ns < _SETTLED_NS:
            return None
        key = Cache.key("file", str(path), stat.st_ino, stat.st_size, stat.st_mtime_ns, stat.st_ctime_ns)
        return key + self.readers[path.suffix.lower()].identity

    def _digest(self, path: Path, stamp: str | None = None) -> str:
        """Of the file's format, reader and content."""
        start = path.suffix.lower() + self.readers[path.suffix.lower()].identity
        with path.open("rb") as file:
            digest = hashlib.file_digest(file, lambda: hashlib.sha256(start.encode())).hexdigest()
        if stamp:
            self._cache.put(stamp, digest.encode())
        return digest

    def _summary(self, path: Path, digest: str, prefetched: Mapping[str, bytes]) -> FileSummary:
        key = self._key("survey", digest)
        if not (stored := prefetched.get(key) or self._cache.get(key)):
            return self._read(path, digest)[0]
        summary = FileSummary.model_validate_json(stored)
        if summary.encrypted:
            with open_pdf(path):  # The cache must not stand in for a password.
                pass
        return summary

    def _read(self, path: Path, digest: str) -> tuple[FileSummary, list[PageText]]:
        extraction = self.readers[path.suffix.lower()].read(path)
        pages = extraction.pages
        texts = [PageText(page.text, page.place) for page in pages]
        summary = FileSummary(
            chars=tuple(count_chars(page.text) for page in pages),
            noted=tuple(_noted(page, number) for number, page in enumerate(pages, 1) if page.problem or page.losses),
            encrypted=extraction.encrypted_pdf,
            cut_short=extraction.cut_short,
            unit=pages[0].place.kind if pages[0].place else None,
            sketch=sketch(page.text for page in pages),
        )
        packed = zlib.compress(_TEXTS.dump_json(texts), 1)
        self._cache.put_many(
            {self._key("text", digest): packed, self._key("survey", digest): summary.model_dump_json().encode()}
        )
        self.files_read += 1
        return summary, texts


def _noted(page: ExtractedPage, number: int) -> Page:
    """Its losses join its problems once OCR has had its say."""
    return Page(
        page=number,
        place=page.place,
        chars=count_chars(page.text),
        problems=(page.problem,) if page.problem else (),
        regions=page.regions,
        pictures=len(page.pictures),
        losses=page.losses,
        rotation=page.rotation,
    )


def _unreadable(name: str, digest: str | None, problem: Problem, reason: str) -> Document:
    return Document(path=name, digest=digest, status="unreadable", problems=(problem,), reason=reason)
