"""Latency, tokens and cost, from a reply to a scores file and back."""

import json
from pathlib import Path
from types import SimpleNamespace

import pytest

from ragas_dagster import InputError
from ragas_dagster.analysis.scores_file import read_scores
from ragas_dagster.core.records import Sample
from ragas_dagster.core.scores import ScoredSample, Scores
from ragas_dagster.inputs.targets import Reply, ask_all, make_target, replay
from ragas_dagster.project import Project
from ragas_dagster.project.settings import Settings
from ragas_dagster.project.settings.target import TargetSettings
from ragas_dagster.scoring.metrics import BUILT_IN
from ragas_dagster.storage.tables import read_table, to_answers, write_table

ANSWER = {"answer": "At 8.", "contexts": []}


def ask(columns=None, **target):
    project = Project(Path.cwd(), Settings().changed({"target": target}))
    samples = [Sample(id="1", question="hours", columns=columns or {})]
    return ask_all(make_target(project), samples, project.settings.target).samples[0]


def lines(*samples):
    rows = tuple(ScoredSample(sample=sample, values={"faithfulness": 1.0}) for sample in samples)
    return Scores(metrics=("faithfulness",), rows=rows).to_rows()


@pytest.mark.parametrize(
    ("path", "tokens"),
    [("usage.total", 12), ("sum([usage.total, usage.text])", None), ("sum(steps[].used)", 7), ("usage.free", 0)]
    + [(f"usage.{key}", None) for key in ("absent", "half", "flag", "minus", "word", "nan")]
    + [("usage.text", 5), ("usage", None), ("sum(steps[].uesd)", None)],
)
def test_a_path_gives_a_number_or_a_gap_and_never_a_zero_of_its_own(system, path, tokens):
    usage = {"total": 12.0, "text": "5", "free": 0, "half": 0.5, "flag": True, "minus": -1, "word": "x", "nan": "nan"}
    system.respond = lambda _: ANSWER | {"usage": usage, "steps": [{"used": 3}, {"used": 4}], "price": "0.0012890"}
    sample = system.ask(tokens=path, cost="price")
    assert (sample.answer, sample.tokens, sample.cost) == ("At 8.", tokens, 0.001289)
    assert [f"`{path}` gives no number" in gap for gap in system.answers.gaps] == [True] * (tokens is None)


def test_answers_without_their_cost_are_counted_in_a_warning(system, warnings):
    system.respond = lambda seen: ANSWER | ({"cost": 2} if seen.body["question"] == "a" else {})
    assert [sample.cost for sample in system.ask("a", "b", "c", cost="cost")] == [2, None, None]
    assert "unknown for 2 of 3 answers. target.cost" in warnings[0]


def test_a_function_and_a_class_report_them_too():
    Path("system.py").write_text(
        "from ragas_dagster import Reply\n"
        "app = lambda q: dict(answer=q, contexts=[], usage={'tokens': 9, 'usd': 0.5})\n"
        "class Own:\n    ask = lambda *_: Reply(answer='', contexts=[], tokens=9, cost=0.5, first_token_seconds=2)\n"
    )
    function, own = ask(python="system:app", tokens="usage.tokens", cost="usage.usd"), ask(custom="system:Own")
    assert (function.tokens, function.cost, function.first_token_seconds) == (9, 0.5, None)
    assert (own.tokens, own.cost, own.first_token_seconds) == (9, 0.5, 2)


def test_recorded_traffic_has_them_in_columns_or_at_a_path():
    record = {"question": "hours", "answer": "a", "First token ms": "250", "tokens": "", "cost": 1, "bill": {"eur": 3}}
    Path("traffic.jsonl").write_text(json.dumps(record))
    sample = ask(recorded="traffic.jsonl")
    assert (sample.latency_seconds, sample.first_token_seconds, sample.tokens, sample.cost) == (None, 0.25, None, 1)
    assert ask(recorded="traffic.jsonl", cost="bill.eur").cost == 3


def test_latency_leaves_out_the_queue_failed_attempts_and_the_waits_between_them(monkeypatch):
    clock = SimpleNamespace(now=0.0, calls=0)
    monkeypatch.setattr(replay, "time", SimpleNamespace(perf_counter=lambda: clock.now))

    def pause(_):
        clock.now += 100
        return 0

    class Stumbling:
        async def ask(self, sample):
            clock.now, clock.calls = clock.now + 2, clock.calls + 1
            return Reply(answer=str(1 / (clock.calls % 2 - 1)), contexts=[])

    monkeypatch.setattr(replay, "_pause", pause)
    samples = [Sample(id=name, question=name) for name in "abc"]
    answers = ask_all(Stumbling(), samples, TargetSettings(custom="a:B", concurrency=1))
    assert ([sample.latency_seconds for sample in answers.samples], clock.now) == ([2, 2, 2], 312)


@pytest.mark.parametrize("name", ["scores.jsonl", "scores.csv"])
def test_a_scores_file_carries_them(system, name):
    system.respond = lambda seen: ANSWER | ({"n": 9, "usd": 0.5} if seen.body["question"] == "a" else {})
    asked = system.ask("a", "b", tokens="n", cost="usd")
    write_table(Path(name), lines(*asked))
    read = [row.sample for row in read_scores(Path(name), BUILT_IN).rows]
    assert [(sample.tokens, sample.cost) for sample in read] == [(9, 0.5), (None, None)]
    assert [sample.latency_seconds for sample in read] == [sample.latency_seconds for sample in asked]


def test_a_column_of_the_eval_set_cannot_pass_for_what_the_answer_took(system):
    (line,) = lines(system.ask(columns={"cost": "40", "latency_ms": "7"}))
    assert (line["cost"], line["input_cost"], line["input_latency_ms"]) == (None, "40", "7")


def test_the_columns_of_recorded_answers_pass_through_unchanged():
    row = {"question": "q", "answer": "a", "latency_ms": "1500", "cost": "cheap"}
    (line,) = lines(*to_answers(read_table([row])))
    assert line.items() >= row.items()
    write_table(Path("scores.csv"), [line])
    sample = read_scores(Path("scores.csv"), BUILT_IN).rows[0].sample
    assert (sample.latency_seconds, sample.cost) == (1.5, None)


def test_a_metric_named_cost_is_not_taken_for_money():
    write_table(Path("scores.csv"), [{"question": "q", "cost": 0.5}])
    assert read_scores(Path("scores.csv"), {"cost": BUILT_IN["faithfulness"]}).rows[0].sample.cost is None


@pytest.mark.parametrize(
    "target",
    [
        {"python": "a:b", "stream": "delta"},
        {"python": "a:b", "body": {"top_k": 3}},
        {"llamaindex": "a:b", "headers": {"Tenant": "x"}},
        {"custom": "a:B", "cost": "usd"},
        {"recorded": "a.csv", "repeats": 3},
    ],
)
def test_a_setting_that_this_kind_of_target_would_ignore_is_refused(target):
    with pytest.raises(InputError, match=f"makes no use of {list(target)[1]}"):
        Settings().changed({"target": target})
