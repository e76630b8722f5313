import json
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

import pandas as pd
import pytest

from tests.runs import write_lines


def scores(name, values, key="id", **more):
    return write_lines(name, [{key: f"q{n}", "faithfulness": value, **more} for n, value in enumerate(values)])


@pytest.mark.parametrize("key", ["id", "question"])
@pytest.mark.parametrize(
    ("values", "code", "outcome"),
    [([1] * 40, 0, "pass"), ([0.5] * 10 + [1] * 30, 1, "fail"), ([None] * 10 + [1] * 30, 3, "inconclusive")],
)
def test_two_files_need_only_a_key_and_the_metrics(cli, key, values, code, outcome):
    result = cli("compare", scores("a.jsonl", [1] * 40, key), scores("b.jsonl", values, key), "--json")
    assert (result.exit_code, json.loads(result.stdout)["outcome"]) == (code, outcome)


def test_two_files_load_no_model_no_dagster_and_no_mlflow():
    command = [sys.executable, "-X", "importtime", "-m", "ragas_dagster", "compare"]
    files = [scores("a.jsonl", [1] * 9, judge_fingerprint="one"), scores("b.jsonl", [1] * 9, judge_fingerprint="two")]
    done = subprocess.run([*command, *files], capture_output=True, text=True)
    loaded = {line.rpartition("|")[2].strip().partition(".")[0] for line in done.stderr.splitlines()}
    assert (done.returncode, "different judges" in done.stdout, "numpy" in loaded) == (3, True, True)
    assert not loaded & {"dagster", "mlflow", "torch", "transformers", "sentence_transformers", "onnxruntime", "openai"}


@pytest.mark.parametrize(
    ("gap", "failed"),
    [
        ({}, 2),
        ({"refusal_rate": 1}, 0),
        ({"unscored": {"faithfulness": {"status": "Not applicable", "reason": "no claims"}}}, 0),
        ({"unscored": {"faithfulness": {"status": "failed", "reason": "timeout"}}}, 3),
    ],
)
def test_a_null_with_no_reason_has_failed_where_the_baseline_had_a_score(cli, gap, failed):
    rows = [{"id": n, "faithfulness": 1, "answer_relevancy": 1, "refusal_rate": 0} for n in range(20)]
    before = [rows[0] | {"faithfulness": None}, *rows[1:]]
    after = [row | {"faithfulness": None} | gap for row in rows[:3]] + rows[3:]
    result = cli("compare", write_lines("a.jsonl", before), write_lines("b.jsonl", after), "--json")
    assert json.loads(result.stdout)["metrics"]["faithfulness"]["failed"] == failed


def test_files_tell_what_else_moved(cli):
    files = (
        scores("a.jsonl", [1] * 5, latency_seconds=0.5, contexts=["A", "B"]),
        scores("b.jsonl", [1] * 5, latency_seconds=2, contexts=["B"]),
    )
    printed = cli("compare", *files).stdout
    assert ("Median latency: 0.500 s → 2.000 s" in printed, "retrieved contexts: 50%" in printed) == (True, True)


def test_scores_saved_by_a_spreadsheet_compare_as_the_original(cli):
    frame = pd.read_json(scores("a.jsonl", [0.9, 1, 0.75] * 5), lines=True)
    frame.to_excel("b.xlsx", index=False)
    frame.rename(columns=str.title).to_csv("c.csv", index=False, encoding="utf-8-sig")
    for file in ("b.xlsx", "c.csv"):
        change = json.loads(cli("compare", "a.jsonl", file, "--json").stdout)["changes"]["faithfulness"]
        assert (change["pairs"], change["delta"]) == (15, 0)


@pytest.mark.parametrize(
    ("rows", "message"),
    [
        ([{"id": 1, "faithfulness": 85}], "'85' is not a score from 0 to 1"),
        ([{"id": 1, "faithfulness": None, "unscored": {"faithfulness": {"status": "odd"}}}], "neither failed nor"),
        ([{"question": "Why?", "answer": "So."}], "is not a scores file"),
        ([{"faithfulness": 1}], "question"),
        ([], "b.jsonl"),
    ],
)
def test_a_bad_file_is_exit_2_with_its_cause(cli, rows, message):
    result = cli("compare", scores("a.jsonl", [1]), write_lines("b.jsonl", rows))
    assert (result.exit_code, message in result.stderr) == (2, True), result.stderr


def test_the_views_for_ci_are_written_and_never_over_a_scores_file(cli):
    files = scores("a.jsonl", [0.84] * 20, "question"), scores("b.jsonl", [0.83] * 20, "question")
    result = cli("compare", *files, "--preset", "ci", "--junit", "out/gate.xml", "--markdown", "gate.md")
    assert (result.exit_code, "Gate failed" in result.stdout) == (1, True)
    assert ElementTree.parse("out/gate.xml").getroot().get("failures") == "2"
    assert "its floor is 0.85" in Path("gate.md").read_text()
    assert cli("compare", *files, "--junit", "a.jsonl").exit_code == 2
    assert cli("compare", "a.jsonl", "missing.jsonl").exit_code == 2


def test_a_number_beside_a_failure_is_no_score(cli):
    failed = {"faithfulness": {"status": "failed", "reason": "timeout"}}
    result = cli("compare", scores("a.jsonl", [1] * 9), scores("b.jsonl", [1] * 9, unscored=failed), "--json")
    assert (result.exit_code, json.loads(result.stdout)["metrics"]["faithfulness"]["failed"]) == (3, 9)


@pytest.mark.parametrize("options", [[], ["--json"]])
def test_an_output_that_cannot_hold_chinese_keeps_the_verdict(options, monkeypatch):
    monkeypatch.setenv("PYTHONIOENCODING", "cp1252")
    name = write_lines("a.jsonl", [{"question": "几点开门", "faithfulness": 0}])
    done = subprocess.run([sys.executable, "-m", "ragas_dagster", "compare", name, name, *options], capture_output=True)
    assert done.returncode == 1
    assert not options or json.loads(done.stdout)["suspects"][0]["question"] == "几点开门"
