"""Each setting is changed in turn. A new setting needs a case in `probes/`."""

import ast
import os
import pkgutil
import re
import ssl
import sys
from copy import deepcopy
from importlib import import_module
from pathlib import Path
from unittest import mock

import pytest
import yaml

from ragas_dagster.core.errors import InputError
from ragas_dagster.project import Project
from ragas_dagster.project.settings import Settings
from ragas_dagster.project.settings.reading import all_settings, unused_settings
from tests.project.settings import probes

for _module in pkgutil.iter_modules(probes.__path__):
    import_module(f"{probes.__name__}.{_module.name}")

TESTS = Path(__file__).parents[2]
ELSEWHERE = {
    "target.langchain": (
        "inputs/targets/test_in_process.py::"
        "test_a_langchain_runnable_gives_each_question_the_contexts_that_reached_the_model"
    ),
    "target.llamaindex": (
        "inputs/targets/test_in_process.py::"
        "test_a_llamaindex_engine_gives_its_answer_and_its_nodes_as_its_model_read_them"
    ),
    "ocr.max_pages_in_evaluation": "analysis/diagnosis/test_assets.py::test_an_evaluation_leaves_ocr_to_the_corpus_job",
    "refresh.auto_apply": (
        "orchestration/test_schedules.py::test_twelve_months_keep_the_size_the_pinned_rows_and_every_reference"
    ),
    "coverage.in_report": (
        "inputs/questions/test_coverage.py::"
        "test_there_is_no_figure_from_an_old_log_or_without_the_model_or_when_turned_off"
    ),
    "corrections": "scoring/test_corrections.py::test_the_file_can_be_another",
    "judge.faithfulness_threshold": "cli/test_calibrate.py::test_the_threshold_can_be_set_by_hand",
    **dict.fromkeys(
        ("traffic.mlflow", "traffic.tracking_uri"),
        "integrations/tracking/test_team.py::test_an_instrumented_app_s_traces_are_scored_and_mlflow_shows_the_scores",
    ),
    "report.max_thumbnails": "report/test_risks.py::test_thumbnails_can_be_left_out",
    "report.trend_commits": "report/test_assembly.py::test_the_trend_joins_only_runs_that_can_be_compared",
    **dict.fromkeys(
        ("mlflow.traces", "mlflow.max_traces"),
        "integrations/tracking/test_runs.py::test_traces_can_be_turned_off_or_kept_to_the_same_few_questions",
    ),
}
"""Where the effect takes Dagster, MLflow, a framework or a whole evaluation: the test that shows it."""
ALWAYS_WARNED_OF = {"judge.embeddings.concurrency"}
"""It cannot be refused, since projects that were written for an earlier release may hold it."""


def nested(dotted):
    settings = {}
    for name, value in deepcopy(dotted).items():
        *sections, last = (part.strip("[]") for part in name.split("."))
        inner = settings
        for section in sections:
            inner = inner.setdefault(section, {})
        inner[last] = value
    return settings


@pytest.fixture(scope="module")
def before_and_after(tmp_path_factory):
    """What a case's probe sees without its value and with it, and the warnings of unused settings with it."""
    known = {}

    def observe(probe, settings):
        folder = tmp_path_factory.mktemp("probe") / "project"
        folder.mkdir()
        (folder / "ragas.yaml").write_text(yaml.safe_dump(nested(settings)))
        with mock.patch.dict(os.environ), pytest.MonkeyPatch.context() as patch:
            patch.chdir(folder)
            patch.setattr(sys, "path", sys.path.copy())
            # No probe uses TLS, and each HTTP client would spend longer on certificates than on its requests.
            for method in ("load_verify_locations", "set_default_verify_paths"):
                patch.setattr(ssl.SSLContext, method, lambda *_, **__: None)
            return repr(probe(patch)).replace(str(folder), ""), " ".join(unused_settings(Project.open().settings))

    def both(case):
        if (key := (case.probe, repr(case.given))) not in known:
            first, again = (observe(case.probe, case.given)[0] for _ in range(2))
            assert first == again, "The probe sees something else each time, so a difference would show nothing."
            known[key] = first
        return known[key], *observe(case.probe, case.given | {case.name: case.value})

    return both


def test_every_setting_has_a_case():
    names = dict(all_settings(Settings))
    leaves = {name for name in names if not any(other.startswith(f"{name}.") for other in names)}
    assert {case.setting for case in probes.EFFECTS} | ELSEWHERE.keys() | ALWAYS_WARNED_OF == leaves
    assert {case.setting for case in probes.UNUSED} >= ALWAYS_WARNED_OF


@pytest.mark.parametrize("case", probes.EFFECTS, ids=lambda case: case.setting)
def test_a_setting_has_an_effect(before_and_after, case):
    before, after, warnings = before_and_after(case)
    assert before != after
    assert not re.search(rf"{case.setting}(,| ha(s|ve) no effect)", warnings)


@pytest.mark.parametrize("case", probes.UNUSED, ids=lambda case: case.setting)
def test_a_setting_that_others_leave_with_no_effect_is_named(before_and_after, case):
    before, after, warnings = before_and_after(case)
    assert before == after
    assert f"{case.setting} has no effect" in warnings


@pytest.mark.parametrize(("setting", "place"), ELSEWHERE.items(), ids=list(ELSEWHERE))
def test_a_test_that_is_named_for_a_setting_gives_it_a_value(setting, place):
    file, name = place.split("::")
    [test] = (node for node in ast.parse((TESTS / file).read_bytes()).body if getattr(node, "name", "") == name)
    assert re.search(rf"\b{setting.rpartition('.')[2]}'?[=:]", ast.unparse(test))


@pytest.mark.parametrize(
    ("settings", "refusal"),
    [
        ({"target.python": "a:b", "target.headers": {"tenant": "a"}}, "makes no use of headers"),
        ({"target.recorded": "a.csv", "target.repeats": 2}, "makes no use of repeats"),
        ({"judge.type": "a:B", "judge.budget.tokens": 1}, "budget cannot be applied"),
        ({"judge.type": "openai", "judge.budget.cost": 1}, "budget.cost needs input_price"),
        ({"notify.webhook": "${HOOK}", "notify.webhook_secret": "${SECRET}"}, "webhook_secret needs"),
        ({"cluster.shard_size": 2}, "shard_size needs storage.cache"),
    ],
)
def test_a_setting_that_cannot_be_kept_is_refused(settings, refusal):
    Path("ragas.yaml").write_text(yaml.safe_dump(nested(settings)))
    with pytest.raises(InputError, match=refusal):
        Project.open()
