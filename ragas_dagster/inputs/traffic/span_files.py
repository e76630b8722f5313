"""What OpenTelemetry's and Langfuse's exports share: the spans of one trace may lie anywhere in the files."""

from abc import abstractmethod
from collections import defaultdict
from collections.abc import Iterator, Sequence
from datetime import datetime, timedelta
from pathlib import Path

from ragas_dagster.inputs.traffic.source import Cells, Entry, Period, Place, Source, timed_items
from ragas_dagster.inputs.traffic.spans import Span, trace_cells
from ragas_dagster.project import Project

_LONGEST_TRACE = timedelta(hours=1)


class SpanFiles(Source):
    def __init__(self, project: Project, place: Path) -> None:
        super().__init__(project)
        self.place = place

    @abstractmethod
    def spans_in(self, cells: Cells) -> Iterator[Span]: ...

    def scan(self, period: Period) -> Iterator[Entry]:
        for span in self._spans(period):
            if _counts(span):
                yield Entry(span.trace, span.start, span.trace, span.conversation)

    def load(self, entries: Sequence[Entry]) -> dict[str, Cells]:
        times, wanted = [entry.time for entry in entries], {entry.key for entry in entries}
        traces = defaultdict(list)
        for span in self._spans(Period(min(times) - _LONGEST_TRACE, max(times) + _LONGEST_TRACE)):
            if span.trace in wanted:
                traces[span.trace].append(span)
        return {
            key: trace_cells(spans) | {"began": min(span.start for span in spans if _counts(span))}
            for key, spans in traces.items()
        }

    def _spans(self, period: Period) -> Iterator[Span]:
        def read(cells: Cells, _: Place) -> Iterator[tuple[datetime, Span]]:
            return ((span.start, span) for span in self.spans_in(cells))

        return timed_items(self, self.place, period, read)


def _counts(span: Span) -> bool:
    """A trace that has nothing to do with a question, such as a health check, is no request."""
    return span.kind != "other" or bool(span.conversation)
