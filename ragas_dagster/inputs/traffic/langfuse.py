"""Langfuse's exports: the files of its blob storage integration, tables exported from its UI, and its API's replies."""

from collections.abc import Iterator
from contextlib import suppress
from datetime import UTC
from itertools import takewhile
from typing import Any

from ragas_dagster.core.errors import InputError
from ragas_dagster.inputs.questions.dates import read_moment
from ragas_dagster.inputs.traffic.source import Cells, Entry, Period, is_dislike
from ragas_dagster.inputs.traffic.span_files import SpanFiles
from ragas_dagster.inputs.traffic.spans import Kind, Span, decoded
from ragas_dagster.inputs.traffic.streams import log_files, read_rows
from ragas_dagster.storage.tables.columns import fold_header

_KINDS: dict[str, Kind] = {"SPAN": "step", "CHAIN": "step", "AGENT": "step", "GENERATION": "llm"}
_KINDS |= {"RETRIEVER": "retriever"}
_WRAPPERS = ("data", "trace", "traces", "observations", "scores")


class LangfuseFiles(SpanFiles):
    _disliked: set[str]

    def scan(self, period: Period) -> Iterator[Entry]:
        self._disliked = self._disliked_in_score_files()
        for entry in super().scan(period):
            yield entry._replace(disliked=entry.key in self._disliked)

    def spans_in(self, cells: Cells) -> Iterator[Span]:
        rows = list(_rows(cells))
        for row in rows:
            self._disliked |= self._dislikes(row)
        return (_span(row) for row in rows if "datatype" not in row)

    def _dislikes(self, row: Cells) -> set[str]:
        """Of a score, or of a row from the UI, which has a column with a list of values for each score."""
        values = [value for name, value in row.items() if self.is_feedback(name)]
        if "datatype" in row and self.is_feedback(row.get("name")):
            values = [row.get("stringvalue") if row["datatype"] in ("CATEGORICAL", "TEXT") else row.get("value")]
        lists = (value if isinstance(value, list) else [value] for value in map(decoded, values))
        return {row.get("traceid") or row["id"]} if any(is_dislike(v) for own in lists for v in own) else set()

    def _disliked_in_score_files(self) -> set[str]:
        """Thumbs come later than their trace, and so these files are read first, whatever their times."""
        found: set[str] = set()
        for path in log_files(self.place):
            rows = (row for _, cells in read_rows(path) if isinstance(cells, dict) for row in _rows(cells))
            with suppress(InputError, KeyError):  # The scan itself reports a bad file.
                for row in takewhile(lambda row: "datatype" in row, rows):
                    found |= self._dislikes(row)
        return found


def _rows(cells: Cells) -> Iterator[Cells]:
    """With folded headers, since blob storage has `trace_id` where the others have `traceId`."""
    if "id" in cells:
        yield {fold_header(name): value for name, value in cells.items() if value not in (None, "")}
    elif not cells.keys() & _WRAPPERS and "files" not in cells:  # That is the manifest of an export.
        raise ValueError("it has no id, as Langfuse's traces, observations and scores do.")
    for inner in map(cells.get, _WRAPPERS):
        for item in inner if isinstance(inner, list) else [inner]:
            if isinstance(item, dict) and "id" in item:
                yield from _rows(item)


def _span(row: Cells) -> Span:
    """A trace's own row stands as the parent of its observations."""
    is_trace = "traceid" not in row
    trace, output = row["id" if is_trace else "traceid"], decoded(row.get("output"))
    metadata: Any = decoded(row.get("metadata"))
    return Span(
        trace=trace,
        id=f"trace {trace}" if is_trace else row["id"],
        parent=None if is_trace else row.get("parentobservationid", f"trace {trace}"),
        start=read_moment(decoded(row["timestamp" if is_trace else "starttime"]), UTC),
        kind="step" if is_trace else _kind(row, output),
        inputs=row.get("input"),
        outputs=output,
        error=row.get("statusmessage", "error") if row.get("level") == "ERROR" and not is_trace else None,
        conversation=row.get("sessionid"),
        version=row.get("release") or row.get("version"),
        model=row.get("providedmodelname") or row.get("model"),
        topic=metadata.get("topic") if isinstance(metadata, dict) else None,
    )


def _kind(row: Cells, output: Any) -> Kind:
    """Before Langfuse had a type for retrievers they were plain spans, and rerankers still are."""
    kind, name = _KINDS.get(str(row.get("type")).upper(), "other"), str(row.get("name")).lower()
    if kind in ("step", "retriever") and isinstance(output, list):
        return "reranker" if "rerank" in name else "retriever" if "retriev" in name else kind
    return kind
