"""Production traces in MLflow as traffic, and their scores as assessments."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import replace
from datetime import UTC, datetime
from functools import cached_property
from typing import Any

from ragas_dagster.core.errors import InputError, UserError
from ragas_dagster.core.findings import Failed, NotApplicable
from ragas_dagster.core.scores import ScoredSample
from ragas_dagster.inputs.traffic.source import Cells, Entry, Period, Source, is_dislike
from ragas_dagster.inputs.traffic.spans import Kind, Span, trace_cells
from ragas_dagster.integrations.tracking.client import Tracker
from ragas_dagster.project.settings.section import redact

_PAGE = 500
_SOURCE = "ragas-dagster"
_KINDS: dict[str, Kind] = {"LLM": "llm", "CHAT_MODEL": "llm", "RETRIEVER": "retriever", "RERANKER": "reranker"}
_KINDS |= dict.fromkeys(("TOOL", "EMBEDDING", "PARSER", "MEMORY", "GUARDRAIL", "EVALUATOR"), "other")
_VERSIONS = ("version", "app_version", "service.version", "mlflow.source.git.commit", "mlflow.modelId")


class MlflowTraces(Source):
    @cached_property
    def _tracker(self) -> Tracker:
        own = {"tracking_uri": self.settings.tracking_uri} if self.settings.tracking_uri else {}
        mlflow = self.project.settings.mlflow.model_copy(update=own)
        return Tracker(replace(self.project, settings=self.project.settings.model_copy(update={"mlflow": mlflow})))

    @contextmanager
    def _reaching(self) -> Iterator[Any]:
        try:
            yield self._tracker.client
        except UserError:
            raise
        except Exception as error:  # Each kind of store has exceptions of its own.
            raise ConnectionError(f"MLflow: {redact(str(error), self._tracker.configured_uri or '')}") from None

    def scan(self, period: Period) -> Iterator[Entry]:
        start, end = (int(time.timestamp() * 1000) for time in period)
        query = {"filter_string": f"attributes.timestamp_ms >= {start} AND attributes.timestamp_ms < {end}"}
        # The oldest first, so that a trace which arrives meanwhile moves no other to a page that was read.
        query |= {"include_spans": False, "max_results": _PAGE, "order_by": ["timestamp_ms ASC"]}  # type: ignore[dict-item]
        with self._reaching() as client:
            experiment, token = client.get_experiment_by_name(self.settings.mlflow), None
            if experiment is None:
                raise InputError(f"traffic.mlflow: there is no experiment {self.settings.mlflow} on that server.")
            self.understood = True
            while True:
                page = client.search_traces(locations=[experiment.experiment_id], page_token=token, **query)
                yield from (self._entry(trace.info) for trace in page if _is_request(trace.info))
                if not (token := page.token):
                    return

    def _entry(self, info: Any) -> Entry:
        thumbs = (item for item in info.assessments if item.feedback and item.valid is not False)
        disliked = any(is_dislike(item.feedback.value) for item in thumbs if self.is_feedback(item.name))
        time, session = datetime.fromtimestamp(info.request_time / 1000, UTC), "mlflow.trace.session"
        return Entry(info.trace_id, time, info.trace_id, info.trace_metadata.get(session), disliked)

    def load(self, entries: Sequence[Entry]) -> dict[str, Cells]:
        with self._reaching() as client:
            from mlflow.exceptions import MlflowTraceDataException

            rows = {}
            for entry in entries:
                try:
                    rows[entry.key] = _cells(client.get_trace(entry.key, display=False))
                except MlflowTraceDataException:  # Its spans never arrived.
                    rows[entry.key] = {}
            return rows

    def write_back(self, rows: Mapping[str, ScoredSample]) -> None:
        """By the id of each trace. Doing it again changes only the assessments that differ."""
        with self._reaching():
            from mlflow.tracing.client import TracingClient

            client = TracingClient(self._tracker.uri)
            for trace, row in rows.items():
                there = client.get_trace_info(trace).assessments
                ours = {item.name: item for item in there if item.source.source_id == _SOURCE}
                for new in _assessments(row, self.project.settings.judge.type):
                    old = ours.get(new.name)
                    if old and (old.value, bool(old.error)) == (new.value, bool(new.error)):
                        continue
                    if old:
                        client.delete_assessment(trace, old.assessment_id)
                    client.log_assessment(trace, new)


def _is_request(info: Any) -> bool:
    """Not one that is still running, nor one that an evaluation or a scorer made."""
    of_ours = "mlflow.sourceRun" in info.trace_metadata and info.tags.get("mlflow.traceName") == "question"
    of_theirs = info.tags.keys() & {"mlflow.eval.requestId", "mlflow.trace.sourceScorer"}
    return not (of_ours or of_theirs or info.state == "IN_PROGRESS")


def _cells(trace: Any) -> Cells:
    labels = trace.info.trace_metadata | trace.info.tags
    named = {"version": next(filter(None, map(labels.get, _VERSIONS)), None), "topic": labels.get("topic")}
    spans = [
        Span(
            trace=span.trace_id,
            id=span.span_id,
            parent=span.parent_id,
            start=datetime.fromtimestamp(span.start_time_ns / 1e9, UTC),
            kind=_KINDS.get(span.span_type, "step"),
            inputs=span.inputs,
            outputs=span.outputs,
            error=(span.status.description or "error") if span.status.status_code == "ERROR" else None,
            model=span.get_attribute("mlflow.llm.model"),
            **named,
        )
        for span in trace.data.spans
    ]
    return trace_cells(spans) if spans else {}


def _assessments(row: ScoredSample, judge: str) -> Iterator[Any]:
    """A failure is an error, and a metric that does not apply is left out: neither can enter MLflow's means."""
    from mlflow.entities import AssessmentError, AssessmentSource, Feedback

    source = AssessmentSource("CODE" if judge == "local" else "LLM_JUDGE", _SOURCE)
    doubted = [claim for claim in (row.grounding.claims if row.grounding else ()) if not claim.supported]
    why = row.rubric_reasons | {"faithfulness": "\n".join(f"{claim.verdict}: {claim.text}" for claim in doubted)}
    for name, value in row.values.items() if row.sample.error is None else ():
        if isinstance(value, Failed):
            yield Feedback(name, error=AssessmentError("FAILED", value.reason), source=source)
        elif not isinstance(value, NotApplicable):
            yield Feedback(name, round(value, 4), rationale=why.get(name) or None, source=source)
