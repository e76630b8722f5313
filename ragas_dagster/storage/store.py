"""Stored records: one JSON file each, with a format version, in a folder for each evaluation."""

import gzip
import os
import re
import zlib
from contextlib import suppress
from dataclasses import dataclass
from itertools import product
from pathlib import Path
from typing import Any, Generic, TypeVar, cast
from urllib.parse import quote, unquote, urlsplit

from pydantic import Field, TypeAdapter, ValidationError

from ragas_dagster.core.errors import DamagedRecordError, InputError
from ragas_dagster.core.records import Record, digest
from ragas_dagster.storage.files import replacing, write_text

FORMAT = 1

_SUFFIXES = (".json", ".json.gz")
_LARGEST_PLAIN = 256_000
"""A record of more bytes is compressed, to about a tenth. A smaller one stays easy to open."""
_NAME_BYTES = 255
"""The longest name of a folder on the usual file systems."""

R = TypeVar("R", bound=Record)


class _Stored(Record, Generic[R]):
    format: int = Field(le=FORMAT)
    record: R


@dataclass(frozen=True)
class Store:
    """Records that belong to no evaluation, such as the corpus, take `evaluation=None`."""

    root: Path
    index: Path | None = None
    """A local folder for `summaries`."""

    @classmethod
    def at(cls, place: str, project: Path, index: Path | None = None) -> "Store":
        """The store in a folder, which may be relative to `project`, or at an fsspec URL."""
        if "://" not in place:
            return cls(project / Path(place).expanduser(), index)
        if urlsplit(place).password:
            raise InputError(
                "storage.evaluations is shown in reports, so it cannot hold a password. Give it to fsspec."
            )
        from upath import UPath

        try:
            # Other machines write here too, so a listing must not be remembered.
            root = UPath(place, use_listings_cache=False)
            root.fs  # noqa: B018
        except (ImportError, ValueError) as error:
            raise InputError(f"storage.evaluations: {place} cannot be opened ({error}).") from None
        return cls(cast(Path, root), index)

    def folder(self, evaluation: str | None) -> Path:
        """It holds the evaluation's records and the files of its report."""
        return self._folder(evaluation)

    def _folder(self, evaluation: str | None) -> Path:
        if evaluation is None:
            return self.root / "project"
        # People name evaluations freely in the UI: "feature/x" and ".." must each stay one folder.
        folder = self.root / "evaluations" / _escaped(evaluation)
        with suppress(OSError):  # An object store takes a longer name, and may hold it already.
            if len(folder.name) <= _NAME_BYTES or folder.exists():
                return folder
        # An escaped Chinese character takes nine bytes, and a plain one three.
        name = re.sub(r"[\x00-\x7f]+", lambda part: _escaped(part[0]), evaluation)
        if len(name.encode()) > _NAME_BYTES:
            raise InputError(f"The evaluation's name {evaluation[:40]!r}… is too long for a folder. Use a shorter one.")
        return folder.parent / name

    def path(self, name: str, evaluation: str | None = None) -> Path:
        plain, packed = (self._folder(evaluation) / f"{name}{suffix}" for suffix in _SUFFIXES)
        return packed if packed.exists() else plain

    def evaluations(self, having: str) -> list[str]:
        """The ids of the evaluations that have stored the record `having`."""
        return sorted(self._stamps(having))

    def write(self, name: str, record: Record, evaluation: str | None = None) -> None:
        path, content = self.path(name, evaluation), serialised(record).encode()
        if path.suffix == ".gz" or (evaluation and len(content) > _LARGEST_PLAIN):
            path, content = path.with_name(f"{name}.json.gz"), gzip.compress(content, compresslevel=6, mtime=0)
        with replacing(path) as scratch:
            scratch.write_bytes(content)
        if path.suffix == ".gz":
            path.with_suffix("").unlink(missing_ok=True)

    def find(self, name: str, kind: type[R], evaluation: str | None = None) -> R | None:
        """The record, or `None` if it was never stored."""
        path = self.path(name, evaluation)
        try:
            content = gzip.decompress(path.read_bytes()) if path.suffix == ".gz" else path.read_bytes()
        except FileNotFoundError:
            return None
        except (EOFError, gzip.BadGzipFile, zlib.error):
            content = b""
        return parsed(content, kind, str(path))

    def read(self, name: str, kind: type[R], evaluation: str | None = None) -> R:
        if (record := self.find(name, kind, evaluation)) is None:
            raise InputError(f"{self.path(name, evaluation)} does not exist. Materialize `{name}` first.")
        return record

    def summaries(self, name: str, kind: type[Record], summary: type[R]) -> dict[str, R | DamagedRecordError]:
        """For each evaluation that has the record `name`, those of its attributes that are fields of `summary`.

        They are remembered in `index`, so a record is read again only when its file has changed.
        """
        rows: TypeAdapter[dict[str, tuple[str, R]]] = TypeAdapter(dict[str, tuple[str, summary]])  # type: ignore[valid-type]
        index, known = self.index and self.index / f"{name}-{digest(FORMAT, summary.model_json_schema())[:8]}", {}
        with suppress(OSError, ValidationError):
            known = rows.validate_json(index.read_bytes()) if index else {}
        current, damaged = {}, {}
        for evaluation, stamp in self._stamps(name).items():
            try:
                if evaluation in known and known[evaluation][0] == stamp:
                    current[evaluation] = known[evaluation]
                elif record := self.find(name, kind, evaluation):
                    current[evaluation] = stamp, summary.model_validate(record, from_attributes=True)
            except DamagedRecordError as error:
                damaged[evaluation] = error
        if index and current != known:
            with suppress(OSError):
                write_text(index, rows.dump_json(current).decode())
        return {**{evaluation: item for evaluation, (_, item) in current.items()}, **damaged}

    def refresh(self) -> None:
        """Learn what other machines have stored. A folder shows that by itself."""

    def remove(self, evaluation: str) -> None:
        """The verdict goes first, so that what an interruption leaves is no baseline."""
        folder = self._folder(evaluation)
        for path in sorted(folder.glob("*"), key=lambda path: not path.name.startswith("drift.")):
            path.unlink(missing_ok=True)
        with suppress(FileNotFoundError):  # An object store has no empty folders.
            folder.rmdir()

    def _stamps(self, name: str) -> dict[str, str]:
        """For each evaluation that has the record, a text that changes whenever its file does."""
        root: Any = self.root
        if not isinstance(root, Path):
            listed = sorted(root.fs.glob(f"{root.path}/evaluations/*/{name}.json*", detail=True).items())
            return {unquote(path.split("/")[-2]): digest(info) for path, info in listed if path.endswith(_SUFFIXES)}
        stamps = {}
        for folder, suffix in product(root.glob("evaluations/*"), _SUFFIXES):
            with suppress(FileNotFoundError, NotADirectoryError):
                info = os.stat(f"{folder}/{name}{suffix}")  # noqa: PTH116
                stamps[unquote(folder.name)] = f"{info.st_ino} {info.st_mtime_ns} {info.st_size}"
        return stamps


def serialised(record: Record) -> str:
    return f'{{"format": {FORMAT}, "record": {record.model_dump_json()}}}\n'


def parsed(content: str | bytes, kind: type[R], place: str) -> R:
    try:
        return _Stored[kind].model_validate_json(content).record  # type: ignore[valid-type]
    except ValidationError as error:
        first = error.errors(include_url=False)[0]
    if (first["loc"], first["type"]) == (("format",), "less_than_equal"):
        raise InputError(f"{place} has format {first['input']}; this release reads {FORMAT}. Upgrade ragas-dagster.")
    raise DamagedRecordError(f"{place} is damaged. Restore it, or take its evaluation out with `ragas-dagster forget`.")


def _escaped(name: str) -> str:
    return quote(name, safe="").replace(".", "%2E")
