import json
import logging
import shutil
from contextlib import suppress

import pytest

from ragas_dagster.analysis.audit import Audit, AuditResult
from ragas_dagster.analysis.calibration import Estimate
from ragas_dagster.analysis.comparison import Baseline, compare
from ragas_dagster.core.records import Context
from ragas_dagster.integrations.tracking import Tracker, log_evaluation
from ragas_dagster.integrations.tracking.audits import log_audit
from tests.runs import (
    FAILED,
    REFUSED,
    configure,
    copy_of_evaluated,
    evaluated,
    git,
    judged,
    new_project,
    provenance,
    run,
)


@pytest.fixture
def tracker(tmp_path_factory, tmp_path):
    return Tracker(copy_of_evaluated(tmp_path_factory, tmp_path))


def log(tracker, scores):
    return log_evaluation(tracker, scores, judged(scores), []).run_id


def traces(tracker, run_id):
    return tracker.client.search_traces(locations=[tracker.experiment_id], run_id=run_id, order_by=["timestamp_ms"])


def test_a_run_holds_the_commit_the_dataset_the_numbers_and_the_report(tracker, tmp_path_factory):
    result = evaluated(tmp_path_factory)[1][1]
    logged, head = tracker.client.get_run(result["mlflow_run_id"]), git(".", "rev-parse", "HEAD")
    assert logged.info.run_name.startswith(head[:9])
    assert (logged.data.tags["mlflow.source.git.commit"], logged.data.tags["ragas.gate"]) == (head, "fail")
    assert logged.data.params["k"] == "1"
    expected = {
        "context_recall": 0,
        "detail/context_recall.high": result["metrics"]["context_recall"]["high"],
        "detail/context_recall.failed": 0,
        "drift/context_recall": -1,
        "type/negative/context_recall": 0,
        "type/negative/questions": 6,
        "gate/passed": 0,
    }
    assert {name: logged.data.metrics[name] for name in expected} == expected
    dataset = logged.inputs.dataset_inputs[0].dataset
    assert (dataset.name, dataset.digest) == ("eval_set.csv", result["provenance"]["eval_set_digest"][:32])
    files = {item.path for item in tracker.client.list_artifacts(logged.info.run_id)}
    assert {"report.html", "summary.md", "samples.json"} <= files


def test_two_runs_have_traces_with_the_same_requests(tracker, tmp_path_factory):
    before, after = (traces(tracker, result["mlflow_run_id"]) for result in evaluated(tmp_path_factory)[1])
    assert len(before) == 12
    assert [trace.data.request for trace in before] == [trace.data.request for trace in after]
    values = [{item.name: item.value for item in side[0].info.assessments} for side in (before, after)]
    assert [side["context_recall"] for side in values] == [1, 0]
    assert values[0]["expected_response"] == "The Oslo branch does open early."
    assert after[0].search_spans("RETRIEVER")[0].outputs[0]["page_content"] == "Parking is free."


def test_a_failure_is_no_number_in_mlflow(tracker):
    scores = run(faithfulness=[0.5, FAILED, REFUSED], context_recall=[REFUSED] * 3, provenance=provenance())
    run_id = log(tracker, scores)
    metrics = tracker.client.get_run(run_id).data.metrics
    assert (metrics["faithfulness"], metrics["rows/failed"], "context_recall" in metrics) == (0.5, 1, False)
    found = [[(item.value, item.error_message) for item in trace.info.assessments] for trace in traces(tracker, run_id)]
    assert found == [[(0.5, None)], [(None, FAILED.reason)], []]


def test_names_and_texts_that_mlflow_would_refuse_are_logged(tracker):
    def odd(number):
        text = "长" * 20_000 + "\x00"
        kind = ("事实/类", "..")[number]
        return {
            "question": text,
            "answer": text,
            "ground_truth": text,
            "question_type": kind,
            "contexts": (Context(text=text),),
        }

    parameters = {"recall@5": 1, "recall_5": 2, "提示词": "x" * 9000, "llm": {"stop": ["a"]}, "..": None}
    scores = run(samples=odd, faithfulness=[0.5, 1.0], provenance=provenance("it's", parameters=parameters))
    logged = tracker.client.get_run(log(tracker, scores)).data
    assert sorted(value for name, value in logged.params.items() if name.startswith("recall_5")) == ["1", "2"]
    assert (json.loads(logged.params["llm.stop"]), logged.metrics["type/事实_类/faithfulness"]) == (["a"], 0.5)


def test_a_changed_result_takes_the_place_of_the_run_and_its_traces(tracker):
    recorded = provenance()
    first, again, changed = (log(tracker, run(faithfulness=[value], provenance=recorded)) for value in (0.9, 0.9, 0.5))
    active = tracker.client.search_runs([tracker.experiment_id], "tags.`ragas.evaluation` = 'e'")
    assert (again, [item.info.run_id for item in active]) == (first, [changed])
    assert (len(traces(tracker, first)), len(traces(tracker, changed))) == (0, 1)


def test_an_evaluation_that_is_asked_again_has_one_run_and_only_a_pass_is_finished(tracker):
    told = []
    for values in ([FAILED] * 9, [0.1] * 9, [1.0] * 9):
        log(tracker, run(faithfulness=values, provenance=provenance("repaired")))
        [active] = tracker.find_runs("ragas.evaluation", "repaired")
        told.append((active.info.status, active.info.run_name.split()[1], active.data.tags.get("ragas.cause", "")[:5]))
    assert told == [("FAILED", "inconclusive:", "max_f"), ("FAILED", "fail:", "floor"), ("FINISHED", "pass", "")]


def test_segments_of_any_name_are_logged_and_the_broken_one_is_named(tracker):
    tenants = ["甲/乙", "甲_乙", "", "长" * 300]

    def answers(*values):
        samples = {"samples": lambda number: {"columns": {"tenant": tenants[number // 20]}}}
        return run(**samples, faithfulness=[value for value in values for _ in range(20)], provenance=provenance())

    project = configure(tracker.project.folder, segments=["tenant"], mlflow={"traces": False})
    scores = answers(0.0, 1.0, 1.0, 1.0)
    result = compare(scores, Baseline("base", answers(1.0, 1.0, 1.0, 1.0)), project.settings)
    run_id = log_evaluation(Tracker(project), scores, result, []).run_id
    logged = tracker.client.get_run(run_id).data
    drifts = [value for name, value in logged.metrics.items() if name.startswith("segment/tenant/") and "drift" in name]
    assert (sorted(drifts), logged.tags["ragas.broken_segments"]) == ([-1, 0, 0, 0], "tenant=甲/乙")
    assert "segments.json" in [item.path for item in tracker.client.list_artifacts(run_id)]


def test_a_project_that_is_renamed_keeps_its_experiment(tracker):
    assert Tracker(configure(tracker.project.folder, name="market")).experiment_id == tracker.experiment_id


def test_traces_can_be_turned_off_or_kept_to_the_same_few_questions(tracker):
    def asked(**settings):
        limited = Tracker(configure(tracker.project.folder, mlflow=settings))
        logged = log(limited, run(faithfulness=[1.0] * 9, provenance=provenance()))
        return [trace.info.request_preview for trace in traces(limited, logged)]

    few = asked(max_traces=3)
    assert (asked(traces=False), len(few), asked(max_traces=3)) == ([], 3, few)


def test_a_project_that_moved_keeps_its_artifacts_and_writes_only_to_its_new_place(tracker, tmp_path_factory):
    original, results = evaluated(tmp_path_factory)
    run_id = log(tracker, run(faithfulness=[1.0], provenance=provenance()))
    assert not (original / ".ragas" / "mlruns" / run_id).exists()
    shutil.rmtree(tracker.project.state / "mlruns" / results[0]["mlflow_run_id"])
    assert [bool(tracker.client.list_artifacts(result["mlflow_run_id"])) for result in results] == [False, True]
    [earlier, *_] = traces(tracker, results[1]["mlflow_run_id"])
    assert earlier.info.tags["mlflow.artifactLocation"].startswith(tracker.project.state.as_uri())


@pytest.mark.parametrize("uri", ["runs", "file://{}/runs"])
def test_a_folder_of_files_holds_the_run_and_its_traces(tmp_path, monkeypatch, uri):
    monkeypatch.setenv("MLFLOW_ALLOW_FILE_STORE", "")
    monkeypatch.delenv("MLFLOW_ALLOW_FILE_STORE")
    tracker = Tracker(new_project(tmp_path / "shop", mlflow={"tracking_uri": uri.format(tmp_path / "shop")}))
    recorded = provenance()
    _, run_id = (log(tracker, run(faithfulness=[value], provenance=recorded)) for value in (0.9, 0.5))
    [trace] = tracker.client.search_traces(locations=[tracker.experiment_id])
    assert (trace.info.assessments[0].value, trace.data.spans[0].inputs) == (0.5, {"question": "Question 0?"})
    assert [path.name for path in tmp_path.glob(f"shop/runs/*/{run_id}/artifacts/*")] == ["samples.json"]


def test_projects_that_share_a_database_keep_their_artifacts_beside_it(tracker, tmp_path_factory, caplog, monkeypatch):
    monkeypatch.setattr(logging.getLogger("ragas_dagster"), "propagate", True)
    team = tmp_path_factory.mktemp("team")
    shared = {"tracking_uri": f"sqlite:///{shutil.copy(tracker.database, team)}"}
    for name in ("first", "second"):
        member = Tracker(new_project(team / name, name="support", mlflow=shared))
        assert (team / "mlruns" / log(member, run(faithfulness=[1.0], provenance=provenance()))).is_dir()
    assert "another project" not in caplog.text
    assert Tracker(new_project(team / "third", name="shop", mlflow=shared)).experiment_id
    assert "shop keeps its reports in another project's folder" in caplog.text


def test_a_database_whose_creation_was_interrupted_is_created_again(tmp_path, monkeypatch):
    def create(uri):
        found.append(database.exists())
        database.write_bytes(b"")
        if len(found) == 1:
            raise KeyboardInterrupt

    project, found = new_project(tmp_path), []
    database = project.state / "mlflow.db"
    monkeypatch.setattr("mlflow.MlflowClient", create)
    for _ in range(3):
        with suppress(KeyboardInterrupt):
            Tracker(project).client  # noqa: B018
    assert found == [False, False, True]


def test_an_audit_that_is_read_again_replaces_its_run(tracker):
    design = {"mode": "high", "metric": "faithfulness", "above": 0.9, "commit": None, "judge_fingerprint": None}
    audit = Audit(id="march", sheet="s.xlsx", run="e", items={}, population=(), notes=(), **design)
    found = {
        "expert_rate": Estimate(value=0.5, low=0.2, high=0.8),
        "judge_mean": 1,
        "max_gap": 0.1,
        "calibration": None,
    }
    for verdicts in (10, 20):
        run_id = log_audit(tracker, AuditResult(audit=audit, judged=verdicts, disputed=(), notes=(), **found))
    [logged] = tracker.find_runs("ragas.audit", "march")
    assert (logged.info.run_id, logged.info.status, logged.data.tags["ragas.audit.outcome"]) == (
        run_id,
        "FINISHED",
        "fail",
    )
    assert (logged.data.metrics["audit/judged"], logged.data.params["audit.above"]) == (20, "0.9")
