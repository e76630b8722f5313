"""A trace for each question, with its scores as assessments. MLflow pairs two runs' traces by their request.

The traces are built as finished records and stored in batches. MLflow's live tracing would take several times as long,
and shares its global state with a system under test that traces itself. It has no public way to store a finished trace,
so this module, and no other, uses its `TracingClient`. pyproject.toml bounds the version for that reason.
"""

import json
import secrets
from collections.abc import Iterator
from typing import Any

from mlflow.entities import (
    AssessmentError,
    AssessmentSource,
    Expectation,
    Feedback,
    Span,
    TraceData,
    TraceInfo,
    TraceLocation,
    TraceState,
)
from mlflow.tracing.client import TracingClient

from ragas_dagster.core.findings import Failed, NotApplicable
from ragas_dagster.core.progress import progress
from ragas_dagster.core.records import digest
from ragas_dagster.core.scores import ScoredSample, Scores
from ragas_dagster.integrations.tracking.client import Tracker

_BATCH = 100
_LONGEST_PREVIEW = 1000
_LONGEST_METADATA = 8000


def log_traces(tracker: Tracker, run_id: str, scores: Scores) -> None:
    assert scores.provenance is not None
    # By hash, so that every run of a large set traces the same questions.
    ids = sorted((row.sample.id for row in scores.rows), key=digest)
    chosen = set(ids[: tracker.project.settings.mlflow.max_traces])
    rows = [row for row in scores.rows if row.sample.id in chosen]
    client, started = TracingClient(tracker.uri), int(scores.provenance.time.timestamp() * 1000)
    with progress("Logging traces", len(rows)) as advance:
        for first in range(0, len(rows), _BATCH):
            spans = []
            for index, row in enumerate(rows[first : first + _BATCH], first):
                info = client.start_trace(_trace(tracker, run_id, row, started + index))
                if tracker.in_files:  # That store has no table of spans.
                    client._upload_trace_data(info, TraceData(_spans(info, row)))
                else:
                    spans += _spans(info, row)
                advance()
            if spans:
                client.log_spans(tracker.experiment_id, spans)


def delete_traces(tracker: Tracker, run_id: str) -> None:
    where = {"locations": [tracker.experiment_id], "run_id": run_id, "include_spans": False, "max_results": _BATCH}
    while traces := tracker.client.search_traces(**where):
        if not tracker.client.delete_traces(tracker.experiment_id, trace_ids=[t.info.trace_id for t in traces]):
            break


def _json(value: Any) -> str:
    return json.dumps(value, ensure_ascii=False)


def _trace(tracker: Tracker, run_id: str, row: ScoredSample, started: int) -> TraceInfo:
    sample, trace_id = row.sample, f"tr-{secrets.token_hex(16)}"
    question, answer = sample.question[:_LONGEST_PREVIEW], (sample.answer or sample.error or "")[:_LONGEST_PREVIEW]
    tags = {"mlflow.traceName": "question", "id": sample.id, "question_type": sample.question_type}
    return TraceInfo(
        trace_id=trace_id,
        trace_location=TraceLocation.from_experiment_id(tracker.experiment_id),
        request_time=started,
        execution_duration=round((sample.latency_seconds or 0) * 1000),
        state=TraceState.ERROR if sample.error else TraceState.OK,
        request_preview=question,
        response_preview=answer,
        trace_metadata={
            "mlflow.sourceRun": run_id,
            "mlflow.trace_schema.version": "3",
            "mlflow.traceInputs": _json({"question": question})[:_LONGEST_METADATA],
            "mlflow.traceOutputs": _json(answer)[:_LONGEST_METADATA],
        },
        tags={name: value[:_LONGEST_PREVIEW] for name, value in tags.items() if value},
        assessments=list(_assessments(row, trace_id, tracker.project.settings.judge.type)),
    )


def _assessments(row: ScoredSample, trace_id: str, judge: str) -> Iterator[Feedback | Expectation]:
    """A failure is an error, and a metric that does not apply is left out: neither can enter MLflow's means."""
    common = {"source": AssessmentSource("CODE" if judge == "local" else "LLM_JUDGE", judge), "trace_id": trace_id}
    doubted = [claim for claim in (row.grounding.claims if row.grounding else ()) if not claim.supported]
    why = {"faithfulness": "\n".join(f"{claim.verdict}: {claim.text}" for claim in doubted)[:_LONGEST_METADATA]}
    for name, value in row.values.items():
        # MLflow allows no dot in an assessment's name.
        label = name.replace(".", "_")
        if isinstance(value, Failed):
            yield Feedback(label, error=AssessmentError("FAILED", value.reason), **common)
        elif not isinstance(value, NotApplicable):
            yield Feedback(label, round(value, 4), rationale=why.get(name) or row.rubric_reasons.get(name), **common)
    if reference := row.sample.ground_truth:
        author = row.sample.reference_by or "eval set"
        source = AssessmentSource("LLM_JUDGE" if author.startswith("model") else "HUMAN", author)
        yield Expectation("expected_response", reference[:_LONGEST_METADATA], source, trace_id)


def _spans(info: TraceInfo, row: ScoredSample) -> list[Span]:
    sample, started, root = row.sample, info.request_time * 1_000_000, secrets.token_hex(8)

    def span(name: str, kind: str, outputs: Any, parent: str | None, milliseconds: int) -> Span:
        attributes = {
            "mlflow.traceRequestId": info.trace_id,
            "mlflow.spanType": kind,
            "mlflow.spanInputs": {"question": sample.question},
            "mlflow.spanOutputs": outputs,
        }
        return Span.from_dict(
            {
                "trace_id": info.trace_id,
                "span_id": secrets.token_hex(8) if parent else root,
                "parent_span_id": parent,
                "name": name,
                "start_time_unix_nano": started,
                "end_time_unix_nano": started + milliseconds * 1_000_000,
                "status": {"code": "ERROR" if sample.error else "OK", "message": sample.error or ""},
                "attributes": {key: _json(value) for key, value in attributes.items()},
            }
        )

    documents = [{"page_content": item.text, "metadata": {"doc_uri": item.source}} for item in sample.contexts or ()]
    spans = [span("question", "CHAIN", sample.answer, None, info.execution_duration)]
    return spans if sample.contexts is None else [*spans, span("contexts", "RETRIEVER", documents, root, 0)]
