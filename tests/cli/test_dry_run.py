# ruff: noqa: F401, F811
import json
from pathlib import Path

import pytest

from tests.scripted import server


@pytest.fixture(autouse=True)
def _project(_own_folder):
    Path("eval_set.csv").write_text("question,ground_truth\nWhen does it open?,At 8.\nIs parking free?,Yes.\n")
    Path("dry_app.py").write_text("def ask(q):\n    return 'At 8.', [{'text': 'It opens at 8.', 'source': 'a.md'}]\n")
    Path("ragas.yaml").write_text("target: {python: 'dry_app:ask'}\n")


def test_it_shows_what_was_picked(cli):
    result = cli("run", "--dry-run")
    assert result.exit_code == 0
    assert "Answer:   At 8." in result.stdout
    assert "1. [a.md] It opens at 8." in result.stdout


def test_a_wrong_path_is_bad_input_and_shows_the_replys_shape(cli):
    Path("ragas.yaml").write_text("target: {python: 'dry_app:ask', contexts: docs}\n")
    result = cli("run", "--dry-run")
    assert result.exit_code == 2
    assert "{answer: text, contexts: [{text: text, source: text}]}" in result.stderr


def test_with_an_llm_judge_it_estimates_the_whole_run_and_sends_the_judge_nothing(cli, server):
    Path("ragas.yaml").write_text("target: {python: 'dry_app:ask'}\njudge: {type: openai, model: m}\n")
    assert json.loads(cli("run", "--dry-run", "--json").stdout)["estimate"]["requests"] == 6
    assert not server.requests
