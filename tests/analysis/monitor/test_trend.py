"""From log files to the trend, the alerts and the refresh, without Dagster."""

import shutil
from datetime import date
from pathlib import Path

import pytest

from ragas_dagster.core.errors import InputError
from ragas_dagster.inputs.questions.log import LogQuestions
from ragas_dagster.inputs.questions.reviews import propose
from ragas_dagster.inputs.traffic.archive import Archive
from ragas_dagster.language.models.embeddings import LocalEmbedder
from ragas_dagster.report.monitor import write_monitor_page
from tests.monitored import SUBJECTS, Judge, day, hashed_words, monitored, project, request, scored, write, write_day  # noqa: F401
from tests.orchestration.webhook import webhook

pytestmark = pytest.mark.usefixtures("hashed_words")


def stored():
    return b"".join(path.read_bytes() for path in Path(".ragas").rglob("*") if path.is_file())


def test_one_alert_names_the_start_the_topic_and_the_version_and_a_channel_that_failed_is_tried_again(monkeypatch):
    for number in range(8):
        write_day(number, wrong=["parcel"] * (number > 4), version="v2" if number > 4 else "v1")
    opened = project(notify={"webhook": "${HOOK}"})
    assert monitored(opened, 0, 1, 2, 3, 4)[1].new == ()
    assert list(monitored(opened, 5)[1].failed) == ["webhook"]
    with webhook() as hook:
        monkeypatch.setenv("HOOK", hook.url)
        for number in (6, 7, 7, 2):
            trend, alerts = monitored(opened, number)
    [body] = hook.bodies
    assert (body["outcome"], body["cause"], body["began"], body["version"]) == (
        "incident",
        "answers",
        str(day(5)),
        "v2",
    )
    assert body["topics"] == ["delivery, courier, parcel"] and body["worst_samples"][0]["answer"] == "It is 2."
    assert all(words in body["text"] for words in ("parcel", f"got worse since {day(5)}", "Version v2", "it is new"))
    assert (len(trend.topics), alerts.new) == (3, ())


def test_an_outage_is_told_once_and_takes_no_scores_away():
    with webhook() as hook:
        opened = project(notify={"webhook": hook.url})
        write_day(0)
        before = monitored(opened, 0, 1)[0].days
        shutil.rmtree("logs")
        monitored(opened, 0, 2)
        after = monitored(opened, 3)[0].days
    assert [item.status for item in after] == ["scored", "no_traffic", "down", "down"]
    assert [item.metrics for item in after] == [before[0].metrics, {}, {}, {}]
    assert [body["outcome"] for body in hook.bodies] == ["down"]


def test_requests_that_fail_are_an_incident_of_their_own_even_if_all_do():
    for number in range(6):
        write_day(number, wrong=SUBJECTS if number >= 4 else ())
    write_day(6, answer=None, error="HTTP 500")
    trend, alerts = monitored(project(), *range(7))
    assert [(item.metric, item.began) for item in alerts.new] == [("faithfulness", day(4)), ("failed_requests", day(6))]
    assert (trend.incidents[1].before, trend.incidents[1].after) == (0, 1)


def test_a_day_that_cannot_be_judged_is_told_once(monkeypatch):
    monkeypatch.setattr(Judge, "find", lambda self, requests: iter(()))
    with webhook() as hook:
        for number in (0, 1):
            write_day(number)
            monitored(project(notify={"webhook": hook.url}), number)
    assert ["could not be judged: 45" in body["text"] for body in hook.bodies] == [True]


def test_a_missing_answer_is_a_failed_request_and_the_gate_s_metrics_narrow_nothing():
    write("a.jsonl", [request(0), request(1, answer=None)])
    found = scored(project(metrics=["faithfulness", "answer_correctness"]))
    assert (found.errors, found.metrics["answer_relevancy"].failed) == (1, 1)


def test_a_day_whose_logs_were_rotated_keeps_its_scores_and_another_project_has_its_own():
    first = write("a.jsonl", [request(number, answer="It is 2.") for number in range(3)])
    write("b.jsonl", [request(9)])
    opened = project(storage={"evaluations": "shared"})
    assert scored(opened).metrics["faithfulness"].mean == 0.25
    first.unlink()
    assert (scored(opened).metrics["faithfulness"].mean, Path("shared/traffic").exists()) == (0.25, False)


def test_expired_text_makes_no_change_of_mix():
    for number in range(8):
        write_day(number, wrong=["refund"] * (number >= 6))
    [incident] = monitored(project({"files": "logs", "keep_days": 6}), *range(8))[0].incidents
    assert (incident.cause, "refund" in incident.topics[0]) == ("answers", True)


def test_a_detail_is_masked_alike_in_the_answer_and_its_evidence_whatever_hides_in_it():
    asked = "Mail mei@exam\u200bple.com"
    write("a.jsonl", [request(question=asked, answer="Please call 95551234.", contexts=["Hotline: 95551234."])])
    assert scored(project()).metrics["faithfulness"].mean == 1
    assert b"95551234" not in stored() and b"ple.com" not in stored()


def test_late_rows_redo_their_day_and_only_they_are_judged():
    write("a.jsonl", [request(number) for number in range(10)])
    assert scored(project()).metrics["faithfulness"].mean == 1
    write("late.jsonl", [request(number, answer="It is 2.") for number in range(10, 12)])
    again = scored(project())
    assert (again.judged, again.reused, again.metrics["faithfulness"].mean) == (2, 10, 10 / 12)
    assert not {"answer_correctness", "context_recall"} & set(again.metrics)


def test_a_time_budget_scores_a_part_and_says_so():
    write_day(0)
    found = scored(project({"files": "logs", "minutes": 1e-9}))
    assert (found.sampled, found.scored, found.metrics["answer_relevancy"].scored) == (45, 10, 10)


def test_what_was_not_logged_or_not_judged_is_no_zero(monkeypatch):
    write("a.jsonl", [request(0), request(1, contexts=None), request(2, answer=None, error="timeout")])
    opened = project({"files": "logs", "metrics": ["context_relevancy"]})
    found = scored(opened)
    summary = found.metrics["context_relevancy"]
    assert (summary.mean, summary.scored, summary.not_applicable, summary.failed, found.checked) == (1, 1, 1, 1, True)
    write("a.jsonl", [request(0), request(1, contexts=None), request(5)])
    monkeypatch.setattr(Judge, "find", lambda self, requests: iter(()))
    assert (scored(opened).unjudged, scored(opened).checked) == (1, False)


def test_a_metric_that_needs_a_reference_is_refused():
    write_day(0)
    with pytest.raises(InputError, match="context_recall needs a reference"):
        scored(project({"files": "logs", "metrics": ["context_recall"]}))


def test_personal_details_reach_neither_the_judge_nor_the_disk(monkeypatch):
    details = [
        "mei@example.com",
        "13812345678",
        "4111 1111 1111 1111",
        "ann@example.org",
        "kim@example.net",
        "Jo Bloggs",
    ]
    texts = {"question": f"Mail {details[0]} my bill", "answer": f"I rang {details[1]}.", "contexts": [details[2]]}
    others = {"session_id": details[3], "topic": details[4], "customer": details[5], "feedback": "down"}
    write("a.jsonl", [request(0, **texts, **others), request(1, **texts, **others), request(2, timestamp=details[0])])
    asked, find = [], Judge.find
    monkeypatch.setattr(Judge, "find", lambda self, requests: asked.extend(requests) or find(self, requests))
    write_monitor_page(project(), monitored(project())[0])
    assert "[EMAIL]" in str(asked) and b"I rang [PHONE]" in stored()
    assert [text for text in details if text in str(asked) or text.encode() in stored()] == []


def test_text_expires_from_every_store_and_the_scores_stay():
    write("a.jsonl", [request(question="Where is my zebra?", answer="Your okapi is 2.", feedback="down")])
    write("b.jsonl", [request(on=day(number)) for number in (1, 2)])
    opened = project({"files": "logs", "keep_days": 2})
    write_monitor_page(opened, monitored(opened, 0, 1)[0])
    assert b"zebra" in stored() and b"okapi" in stored()
    trend = monitored(opened, 2)[0]
    write_monitor_page(opened, trend)
    assert b"zebra" not in stored() and b"okapi" not in stored()
    assert (trend.days[0].metrics["faithfulness"].mean, scored(opened, 1).judged) == (0, 0)


def test_gaps_are_ranked_by_the_requests_that_they_stand_for_and_small_talk_is_none():
    write_day(0, missing=["login"], rows=30)
    write_day(1, missing=["parcel"], rows=150)
    write("thanks.jsonl", [request(number, day(2), question="thanks!", contexts=[]) for number in range(200)])
    gaps = monitored(project({"files": "logs", "rows": 24}), 0, 1, 2)[0].gaps
    assert [{"parcel", "login"} & set(gap.keywords) for gap in gaps] == [{"parcel"}, {"login"}]
    assert gaps[0].requests > 3 * gaps[1].requests


def test_without_the_embedding_model_the_detector_still_works(monkeypatch):
    def fail(self, texts):
        raise InputError("There is no model.")

    monkeypatch.setattr(LocalEmbedder, "_compute", fail)
    for number in range(5):
        write_day(number, wrong=["parcel", "login"] * (number == 4))
    trend = monitored(project(), *range(5))[0]
    assert (trend.ungrouped, [item.topics for item in trend.incidents]) == ("There is no model.", [()])


def test_failures_and_thumbs_down_lead_the_refresh_also_with_no_query_log():
    write_day(0, missing=["login"])
    write("rare.jsonl", [request(99, question="Do you sell walnut cake?", feedback="down")])
    Path("eval_set.csv").write_text("question\nExplain refund money card\n")
    opened = project(refresh={"add": 4})
    scored(opened)
    added = propose(opened, LogQuestions(today=date(2026, 4, 1))).add
    assert "login" in added[0].question and "in production" in added[0].reason
    assert "Do you sell walnut cake?" in [item.question for item in added[:2]]
    assert any("parcel" in item.question for item in added) and Archive.of(opened).dates() == [day(0)]
