"""A cache for work on personal data, which has to be forgotten with that data."""

from collections.abc import Sequence
from datetime import date
from pathlib import Path
from typing import Any

from ragas_dagster.storage.cache import Cache

_TABLE = "CREATE TABLE IF NOT EXISTS used (key TEXT PRIMARY KEY, day TEXT)"
_MARK = "INSERT INTO used VALUES (?, ?) ON CONFLICT (key) DO UPDATE SET day = max(day, excluded.day)"


class ExpiringCache(Cache):
    """Each entry belongs to the latest `day` that used it. `lasting` is read too, and never written to."""

    def __init__(self, path: Path, lasting: Cache) -> None:
        super().__init__(path)
        self._lasting = lasting
        self.day = date.min

    def forget(self, before: date) -> None:
        with self._guarded():
            connection = self._open()
            connection.execute("PRAGMA secure_delete = ON")
            with connection:
                connection.execute(_TABLE)
                connection.execute("DELETE FROM used WHERE day < ?", (before.isoformat(),))
                connection.execute("DELETE FROM entries WHERE key NOT IN (SELECT key FROM used)")
            # Or the text would stay in the write-ahead log.
            connection.execute("PRAGMA wal_checkpoint(TRUNCATE)")

    def _fetch(self, keys: Sequence[str]) -> list[tuple[str, Any, Any]]:
        found = super()._fetch(keys)
        own = {key for key, _, _ in found}
        self._mark(list(own))
        missing = [key for key in keys if key not in own]
        return found + (self._lasting._fetch(missing) if missing else [])

    def _keep(self, rows: Sequence[tuple[str, bytes, int]]) -> None:
        self._mark([key for key, _, _ in rows])
        super()._keep(rows)

    def _mark(self, keys: Sequence[str]) -> None:
        with self._guarded(), self._open() as connection:
            connection.execute(_TABLE)
            connection.executemany(_MARK, [(key, self.day.isoformat()) for key in keys])
