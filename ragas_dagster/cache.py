"""Paid work is done once: results are kept under a hash of everything that decides them."""

import logging
import sqlite3
import threading
import zlib
from collections.abc import Iterable, Mapping
from pathlib import Path

from ragas_dagster.records import digest

FORMAT = 1

log = logging.getLogger(__name__)


class Cache:
    """Bytes by key, in a SQLite file that threads and processes can share. With no path, in memory only.

    The cache never stops a run: a damaged entry is a miss, and a store that fails is reported once.
    """

    def __init__(self, path: Path | None = None) -> None:
        self._path = path
        self._lock = threading.Lock()
        self._connection: sqlite3.Connection | None = None
        self._warned = False

    @staticmethod
    def key(kind: str, *inputs: object) -> str:
        return f"{FORMAT}:{kind}:{digest(*inputs)}"

    def get(self, key: str) -> bytes | None:
        with self._lock:
            try:
                row = self._open().execute("SELECT value, checksum FROM entries WHERE key = ?", (key,)).fetchone()
            except (sqlite3.Error, OSError) as error:
                self._warn(error)
                return None
        return row[0] if row and isinstance(row[0], bytes) and zlib.crc32(row[0]) == row[1] else None

    def get_many(self, keys: Iterable[str]) -> dict[str, bytes]:
        return {key: value for key in keys if (value := self.get(key)) is not None}

    def put(self, key: str, value: bytes) -> None:
        self.put_many({key: value})

    def put_many(self, entries: Mapping[str, bytes]) -> None:
        rows = [(key, value, zlib.crc32(value)) for key, value in entries.items()]
        with self._lock:
            try:
                with self._open() as connection:
                    connection.executemany("INSERT OR REPLACE INTO entries VALUES (?, ?, ?)", rows)
            except (sqlite3.Error, OSError) as error:
                self._warn(error)

    def _open(self) -> sqlite3.Connection:
        if self._connection is None:
            if self._path:
                self._path.parent.mkdir(parents=True, exist_ok=True)
            connection = sqlite3.connect(self._path or ":memory:", timeout=60, check_same_thread=False)
            connection.executescript(
                "PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL;"
                "CREATE TABLE IF NOT EXISTS entries (key TEXT PRIMARY KEY, value BLOB, checksum INTEGER)"
            )
            self._connection = connection
        return self._connection

    def _warn(self, error: Exception) -> None:
        if not self._warned:
            log.warning("The cache %s cannot be used (%s), so work may be repeated.", self._path, error)
        self._warned = True
