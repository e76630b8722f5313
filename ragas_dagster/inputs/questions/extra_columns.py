"""An eval set's columns beyond a question and its reference, such as `tenant` or `must_pass`, which reviewers fill."""

import json
from contextlib import suppress
from typing import Any

from ragas_dagster.project.settings import Settings
from ragas_dagster.project.settings.target import PLACEHOLDER
from ragas_dagster.storage.tables import Table
from ragas_dagster.storage.tables.columns import fold_header, our_name, root_of
from ragas_dagster.storage.tables.reading import is_blank
from ragas_dagster.storage.tables.samples import parse_flag
from ragas_dagster.storage.tables.turns import UNRECORDED

_FILLED_ANYWAY = ("id", "question", "ground_truth", "question_type", "source", "reference_by", "added")
_OF_A_CONVERSATION = ("history", "conversation", "turn", "messages")
_OF_A_RECORDING = ("answer", "contexts", "retrieved_ids", "cited", "timestamp")


class ExtraColumns:
    """`table` is the set, or `None` if there is none yet."""

    def __init__(self, settings: Settings, table: Table | None) -> None:
        self._headers, self._rows = (table.headers, table.rows) if table else ([], [])
        sent = PLACEHOLDER.findall(f"{settings.target.url} {settings.target.body}") if settings.target else []
        named = dict.fromkeys((*self._headers, *sent))
        taken = table.taken.items() if table else ()
        # A column `context` that goes into the request is no recording.
        self._names = {header: name for name, header in taken if not (header in sent and name in _OF_A_RECORDING)}
        sources = {root_of(origin) for origin in table.origins.values()} if table else set()
        unoffered = (*_FILLED_ANYWAY, *_OF_A_CONVERSATION, *_OF_A_RECORDING, "drafted_by")
        self.offered = [
            header
            for header in named
            if self._name(header) not in unoffered and header.removeprefix("original_") not in {*sources, UNRECORDED}
        ]
        """Those that a sheet has empty cells for."""
        self.usual = [
            header
            for header in self.offered
            if self.is_own(header) and not any(is_blank(row.cells.get(header)) for row in self._rows)
        ]
        """Those of the user's own that every question has a value in."""
        self.required = [header for header in self.usual if header in sent]
        """Those of them that the request to the target is made from."""

    def is_own(self, header: str) -> bool:
        """Whether this is a column of the user's, which holds for every turn of a conversation."""
        return self._name(header) is None

    def _name(self, header: str) -> str | None:
        return self._names.get(header) or our_name(header)

    def header(self, written: str) -> str | None:
        """Where a reviewer's column goes in the set. `None` for one that nothing reads, such as a comment."""
        name = our_name(written)
        for header in (*self._headers, *self.offered):
            if fold_header(header) == fold_header(written) or (name and self._name(header) == name):
                return header
        return None if name in ("id", *_OF_A_RECORDING) else name

    def value(self, header: str, text: str) -> Any:
        """A sheet holds text. In a column of flags, numbers or lists, a new cell is one too."""
        kinds = {type(cell) for row in self._rows if not is_blank(cell := row.cells.get(header))}
        with suppress(ValueError):
            if kinds and str not in kinds:
                return parse_flag(text) if kinds == {bool} else json.loads(text)
        return text
