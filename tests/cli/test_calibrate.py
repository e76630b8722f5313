"""The verifier is scripted: its chance is the number in the claim. It is too strict, as all from 0.2 is grounded."""

import json
from pathlib import Path

import pytest

from ragas_dagster.project import Project
from ragas_dagster.project.settings.writing import set_judge_setting
from ragas_dagster.scoring.judges.local.judge import LocalJudge
from tests.inputs.questions.traffic import fill_in
from tests.runs import write_lines

VERIFIER = """
from ragas_dagster import Support

class Reads:
    fingerprint = "1"

    def verify(self, claims, contexts):
        return [Support(int(claim.text.split()[-2]) / 100) for claim in claims]
"""
ROWS = [
    {"question": f"Fee {n}?", "answer": f"The fee is {n} cents.", "contexts": ["A list."], "made_up": n < 20}
    for n in range(2, 62)
]


@pytest.fixture
def command(cli, monkeypatch):
    """Every sentence is a claim, and direct, so that no model is loaded."""
    monkeypatch.setattr(
        LocalJudge, "_classify", lambda _, name, pairs: [[1, 0, 0, 0, 0][: 4 + (name != "kinds")]] * len(pairs)
    )
    Path("own.py").write_text(VERIFIER)
    Path("ragas.yaml").write_text("# Ours.\njudge:\n  verifier: own:Reads  # Strict.\nmetrics: [faithfulness]\n")
    write_lines("answers.jsonl", ROWS)

    def run(*arguments, code=0):
        result = cli(*arguments, "--json")
        assert result.exit_code == code, result.output
        return json.loads(result.stdout)

    return run


def test_an_audit_of_all_scores_moves_the_threshold_the_scores_and_the_fingerprint(command):
    before = command("score", "answers.jsonl", "--out", "scores.jsonl")
    sheet = Path(command("audit", "--from", "scores.jsonl", "--mode", "all", "--size", 60)["sheet"])
    command("audit", fill_in(sheet, lambda row: {"grounded": int(row["answer"].split()[-2]) >= 20}), code=1)
    assert (command("calibrate", "--dry-run")["better"], "threshold" in Path("ragas.yaml").read_text()) == (True, False)
    fit = command("calibrate")
    assert (fit["adopted"], fit["blind_labels"], fit["after"]) == (True, 60, pytest.approx(0.2, abs=0.04))
    assert fit["accuracy_before"] == pytest.approx((1 + 12 / 42) / 2) and fit["accuracy_after"] > 0.9
    assert all(part in Path("ragas.yaml").read_text() for part in ("# Ours.", "# Strict.", "faithfulness_threshold"))
    after = command("score", "answers.jsonl")
    assert after["judge_fingerprint"] != before["judge_fingerprint"]
    assert after["metrics"]["faithfulness"]["mean"] == pytest.approx(0.7, abs=0.07)
    assert command("calibrate")["adopted"] is False


def test_the_threshold_can_be_set_by_hand(command):
    Path("ragas.yaml").write_text(
        "judge: {verifier: 'own:Reads', faithfulness_threshold: 0.315}\nmetrics: [faithfulness]"
    )
    assert command("score", "answers.jsonl")["metrics"]["faithfulness"]["mean"] == 0.5


def test_a_file_of_labels_will_do_and_what_will_not_is_said(command):
    assert "audit --mode all" in command("calibrate", code=2)["error"]
    assert "no column grounded" in command("calibrate", "answers.jsonl", code=2)["error"]
    assert command("calibrate", "answers.jsonl", "--grounded", "made_up")["adopted"] is False
    assert command("calibrate", "answers.jsonl", "--hallucinated", "made_up")["adopted"] is True
    Path("ragas.yaml").write_text("judge: openai")
    assert "Only the local judge" in command("calibrate", code=2)["error"]


@pytest.mark.parametrize(
    "text", ["", "{}", "# Nothing.", "name: 店\r\n", "judge: local  # Free.", "judge:\n", "{judge: {threshold: 60%}}"]
)
def test_the_setting_is_written_into_any_form_of_the_file(text):
    Path("ragas.yaml").write_bytes(text.encode("utf-8-sig"))
    before = Project.open().settings
    set_judge_setting(Path("ragas.yaml"), "faithfulness_threshold", 0.3)
    after = Project.open().settings
    assert (after.judge.faithfulness_threshold, after.judge.threshold, after.name) == (
        0.3,
        before.judge.threshold,
        before.name,
    )
    assert Path("ragas.yaml").read_text().count("#") == text.count("#")
