"""`openinference.jsonl` is what openinference-instrumentation-langchain 0.1.90 recorded of a small chain."""

import gzip
import json
from datetime import UTC, date, datetime
from pathlib import Path

import pytest

from ragas_dagster.core.errors import InputError
from ragas_dagster.storage.tables import write_table
from tests.monitored import DAY, day, project, read, sampled, scored, write

NOON = int(datetime(2026, 3, 2, 12, tzinfo=UTC).timestamp())


def typed(value):
    if isinstance(value, list):
        return {"arrayValue": {"values": [*map(typed, value)]}}
    if isinstance(value, dict):
        return {"kvlistValue": {"values": [{"key": key, "value": typed(inner)} for key, inner in value.items()]}}
    return {"stringValue" if isinstance(value, str) else "doubleValue": value}


def span(trace, name, parent, attributes, second=0, **fields):
    pairs, resource = (typed(own)["kvlistValue"]["values"] for own in (attributes, {"service.version": "1.4"}))
    own = {"traceId": trace, "spanId": name, "parentSpanId": parent, "attributes": pairs, **fields}
    own["startTimeUnixNano"] = str((NOON + second) * 10**9)
    return {"resourceSpans": [{"resource": {"attributes": resource}, "scopeSpans": [{"spans": [own]}]}]}


def said(role, text):
    return {"role": role, "parts": [{"type": "reasoning", "content": "Hm."}, {"type": "text", "content": text}]}


def gen_ai(trace, question, documents, second=0, encode=lambda value: value, **more):
    retrieval = {"gen_ai.operation.name": "retrieval", "gen_ai.retrieval.query.text": question}
    chat = {
        "gen_ai.operation.name": "chat",
        "gen_ai.input.messages": encode([said("system", "Be brief."), said("user", f"Given these: … {question}")]),
        "gen_ai.output.messages": encode([said("assistant", "It is 1.")]),
    }
    return [
        span(trace, "a", "root", retrieval | {"gen_ai.retrieval.documents": encode(documents)}, second),
        span(trace, "b", "root", chat | more, second + 2),
        span(trace, "root", "", {"http.request.method": "POST"}, second),
    ]


@pytest.mark.parametrize("encode", [json.dumps, lambda value: value], ids=["as text", "structured"])
def test_genai_spans_are_joined_across_files(encode):
    documents, chat = [{"id": "d1", "score": 0.9, "content": "It is 1."}], {"gen_ai.conversation.id": "c"}
    spans = [*gen_ai("t1", "Why?", documents, 0, encode, **chat), *gen_ai("t2", "And when?", [], 9, encode, **chat)]
    write("a.json", [*spans[::2], span("health", "root", "", {"url.path": "/health"})])
    write("b.json", spans[1::2])
    opened = project({"otel": "logs"})
    found = read(opened)
    first, second = found["Why?"], found["And when?"].sample
    assert (first.sample.answer, first.sample.context_texts) == ("It is 1.", ("It is 1.",))
    assert (first.version, first.origin, sampled(opened).requests) == ("1.4", "t1", 2)
    assert (second.contexts, [turn.content for turn in second.history]) == ((), ["Why?", "It is 1."])


def test_documents_that_are_only_ids_give_no_faithfulness_and_a_failed_request_no_score():
    failed = [*gen_ai("t2", "When?", [])[:2], span("t2", "root", "", {}, status={"code": 2, "message": "timeout"})]
    write("a.json", gen_ai("t1", "Why?", [{"id": "d1", "score": 0.9}]) + failed)
    opened = project({"otel": "logs", "metrics": ["faithfulness", "context_relevancy"]})
    found = scored(opened)
    assert (found.status, found.metrics, found.without_contexts, found.errors) == ("failed", {}, 1, 1)


def test_a_trace_over_midnight_belongs_to_the_day_on_which_it_began():
    write("a.json", gen_ai("t1", "Why?", [], 12 * 3600 - 1))
    days = [sampled(project({"otel": "logs"}), on) for on in (DAY, day(1))]
    assert [(item.requests, len(item.exchanges), item.down) for item in days] == [(1, 1, None), (0, 0, None)]


def test_what_openinference_recorded_of_a_real_chain():
    path = Path(__file__).with_name("openinference.jsonl")
    found = read(project({"otel": str(path)}), date(2026, 12, 29))
    first, second = found["How long does a refund take?"], found["退款退到哪里？"].sample
    assert (first.sample.answer, first.version) == ("Five working days.", "1.4.0")
    assert [(item.text, item.source) for item in first.sample.contexts] == [
        ("A refund takes 5 working days.", "faq.md")
    ]
    assert [turn.content for turn in second.history] == ["How long does a refund take?", "Five working days."]


@pytest.mark.parametrize(
    ("rows", "message"),
    [([span("t", "a", "", {"gen_ai.operation.name": "chat"})], "record inputs and outputs"), ([{"a": 1}], "OTLP JSON")],
)
def test_spans_with_no_content_or_of_another_format_are_refused(rows, message):
    write("a.json", rows)
    with pytest.raises(InputError, match=message):
        sampled(project({"otel": "logs"}))


TIME = "2026-03-02 23:30:00.000000"
TEXTS = {"input": json.dumps({"args": ["Why?"], "kwargs": {}}), "output": "It is 1."}
RETRIEVED = json.dumps([{"page_content": "It is 1.", "metadata": {"source": "faq.md"}}])
SCORE = {"id": "s", "timestamp": "2026-03-05 08:00:00.000000", "trace_id": "t", "name": "user-feedback", "value": 0}
SCORE |= {"data_type": "BOOLEAN"}


def observation(name, kind, parent, **fields):
    own = {"id": name, "trace_id": "t", "type": kind, "name": name, "parent_observation_id": parent}
    return own | {"start_time": TIME, "level": "DEFAULT", "input": "", "output": "", "release": ""} | fields


def camel(row):
    return {key.split("_")[0] + key.title().replace("_", "")[len(key.split("_")[0]) :]: row[key] for key in row}


ENRICHED = [
    observation("root", "SPAN", "", release="v7", **TEXTS),
    observation("search", "RETRIEVER", "root", output=RETRIEVED),
    observation("llm", "GENERATION", "root", input='[{"role": "user", "content": "Prompt"}]', output="Raw"),
]
TRACE = {"id": "t", "timestamp": TIME, "release": "v7", **TEXTS}
EXPORTS = {
    "enriched": {"observations_v2/a.parquet": ENRICHED, "scores/a.parquet": [SCORE]},
    "legacy": {
        "traces/a.csv": [TRACE],
        "observations/a.csv": [observation("retrieve-docs", "SPAN", "", output=RETRIEVED)],
        "scores/a.jsonl.gz": [SCORE],
    },
    "table": {"export.json": [camel(row) | {"user-feedback": [0] if row is ENRICHED[0] else None} for row in ENRICHED]},
    "download": {
        "t.jsonl": [{"trace": TRACE | {"scores": [camel(SCORE)]}, "observations": [*map(camel, ENRICHED[1:])]}]
    },
}


@pytest.mark.parametrize("files", EXPORTS.values(), ids=EXPORTS)
def test_each_of_langfuses_exports_gives_the_request_with_its_thumb_and_its_times_are_utc(files):
    for name, rows in files.items():
        path = Path("logs", name.removesuffix(".gz"))
        write_table(path, rows)
        if name.endswith(".gz"):
            Path("logs", name).write_bytes(gzip.compress(path.read_bytes()))
            path.unlink()
    found = sampled(project({"langfuse": "logs", "timezone": "Asia/Shanghai"}), day(1))
    [item] = found.exchanges
    assert (item.sample.question, item.sample.answer, item.sample.context_texts) == ("Why?", "It is 1.", ("It is 1.",))
    assert (item.version, item.disliked, found.requests, found.unreadable) == ("v7", True, 1, 0)
