from pathlib import Path

import pytest

from ragas_dagster.project.settings import Settings, load_settings, reading
from ragas_dagster.project.settings.reading import unused_settings
from tests.runs import write_lines
from tests.scripted import ROW

ROOT = Path(__file__).parents[3]


def warnings(**sections):
    return list(unused_settings(Settings().changed(sections)))


def test_an_option_that_leaves_settings_unused_is_warned_of_once_and_is_no_error(cli, monkeypatch):
    monkeypatch.setattr(reading, "_warned", set())
    Path("ragas.yaml").write_text("judge: {type: openai, model: strong, repeats: 3}\nstorage: {cache_days: 7}")
    result = cli("score", write_lines("answers.jsonl", [ROW]), "--judge", "local", "--dry-run")
    assert result.exit_code == 0
    assert [line for line in result.stderr.splitlines() if line.startswith("Warning")] == [
        "Warning: storage.cache_days has no effect without storage.cache: the cache in .ragas/ forgets nothing.",
        "Warning: judge.model, judge.repeats have no effect while judge.type is local.",
    ]


def test_the_local_judge_lends_its_server_and_budget_to_embeddings():
    judge = {"base_url": "${SERVER}", "budget": {"tokens": 9}}
    assert warnings(judge=judge | {"embeddings": "small"}) == []
    assert warnings(judge=judge | {"embeddings": {"model": "small", "base_url": "${OTHER}"}}) == [
        "judge.base_url has no effect while judge.type is local."
    ]


def test_a_limit_on_traces_that_are_off_is_named():
    assert warnings(mlflow={"traces": False, "max_traces": 5}) == [
        "mlflow.max_traces has no effect while mlflow.traces is false."
    ]


@pytest.mark.parametrize(
    "sections",
    [
        {"judge": {"type": "own:Judge", "model": "strong", "threshold": 0.9}},
        {"judge": {"type": "tiered", "model": "strong", "threshold": 0.9}},
        {"judge": {"type": "openai", "embedding_model": "another", "escalate_below": 0.8}},
        {"notify": {"when": []}},
    ],
)
def test_what_may_be_used_or_is_at_its_default_gets_no_warning(sections):
    assert warnings(**sections) == []


@pytest.mark.parametrize("folder", ["ragas_dagster/project/scaffold", "ragas_dagster/demo/project", "examples/ci/app"])
def test_our_own_projects_get_no_warning(folder):
    assert list(unused_settings(load_settings(ROOT / folder / "ragas.yaml"))) == []
