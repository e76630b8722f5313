"""`run()`, `compare()` and the pytest plugin."""

import os
import re
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

import pytest

import ragas_dagster
from ragas_dagster import InputError, Outcome
from tests.runs import FAILED, configure, copy_of_evaluated, evaluated, run, write_lines

SOUND = run(faithfulness=[1.0] * 20)
USERS_TESTS = """
import ragas_dagster

def test_no_worse_than_the_broken_one(ragas_gate):
    result = ragas_gate(baseline={broken!r})
    assert result.report.endswith("report.html") and result.mlflow_run_id
    assert not ragas_dagster.compare({sound!r}, result)

def test_a_wrong_baseline(ragas_gate):
    ragas_gate(baseline="mian")
"""


def answered(number):
    return {"answer": f"Answer\n{number}."}


@pytest.mark.parametrize(
    ("values", "outcome", "told"),
    [
        ([1.0] * 20, Outcome.PASS, None),
        (
            [1.0] * 12 + [0.4] * 7 + [0.0],
            Outcome.FAIL,
            r"Worst questions:\n  q19: Question 19\? .*\n    Answer: Answer 19",
        ),
        ([FAILED] * 20, Outcome.INCONCLUSIVE, "HTTP 500"),
    ],
)
def test_only_a_pass_is_true(values, outcome, told):
    result = ragas_dagster.compare(SOUND, run(samples=answered, faithfulness=values))
    assert isinstance(result, ragas_dagster.GateResult)
    assert (result.outcome, result.passed, bool(result)) == (outcome, not told, not told)
    if told:
        with pytest.raises(AssertionError, match=told):
            result.assert_passed()


def test_files_are_compared_under_the_rules_that_are_given():
    base, new = (
        Path(write_lines(f"{value}.jsonl", [{"id": f"q{n}", "faithfulness": value} for n in range(20)]))
        for value in (0.9, 0.95)
    )
    assert ragas_dagster.compare(base, new).changes["faithfulness"].delta == pytest.approx(0.05)
    [reason] = ragas_dagster.compare(base, new, gate={"floor": {"faithfulness": 0.99}}).reasons()
    assert reason.rule == "floor"
    for arguments, options in (((base, [{"id": 1}]), {}), ((base, "absent"), {}), ((base, new), {"gate": {"flor": 1}})):
        with pytest.raises(InputError):
            ragas_dagster.compare(*arguments, **options)


def test_the_plugin_fails_with_the_worst_questions_and_passes_with_the_result(tmp_path_factory, tmp_path, monkeypatch):
    copy_of_evaluated(tmp_path_factory, tmp_path)
    configure(tmp_path, mlflow={"traces": False}, gate={"floor": {"faithfulness": None}})
    sound, broken = (item["evaluation"] for item in evaluated(tmp_path_factory)[1])
    Path("test_shop.py").write_text(USERS_TESTS.format(sound=sound, broken=broken))
    monkeypatch.setenv("PYTEST_DISABLE_PLUGIN_AUTOLOAD", "1")
    monkeypatch.delenv("PYTEST_ADDOPTS", raising=False)
    options = ["--import-mode=importlib", "--junitxml=told.xml", "--ragas", "--ragas-baseline", sound]
    assert pytest.main(["-p", "pytest_ragas_dagster", *options]) == pytest.ExitCode.TESTS_FAILED
    told = {case.get("name"): case.findtext("failure") for case in ElementTree.parse("told.xml").iter("testcase")}
    assert re.match(r"(?s)Gate failed.*Worst questions:\n  \w+: When does the \w+ open\? ", told["quality_gate"])
    assert told["test_no_worse_than_the_broken_one"] is None
    assert told["test_a_wrong_baseline"].startswith("The gate could not be run: mian is not")


def test_the_plugin_loads_nothing_and_changes_nothing_in_other_projects():
    script = "import os, sys, pytest; was = {*sys.modules, *os.environ}; import pytest_ragas_dagster; "
    script += "print({*sys.modules, *os.environ} - was)"
    variables = os.environ | {"PYTHONPATH": str(Path(__file__).parents[1])}
    assert subprocess.check_output([sys.executable, "-c", script], env=variables) == b"{'pytest_ragas_dagster'}\n"
