"""Our definitions inside a user's own, and the job that needs no partition."""

import re
from pathlib import Path

import dagster as dg
import pytest

from ragas_dagster.analysis.comparison import Comparison
from ragas_dagster.core.errors import InputError
from ragas_dagster.core.records import Replay
from ragas_dagster.core.scores import Scores
from ragas_dagster.definitions import (
    JudgeResource,
    ProjectResource,
    StorageResource,
    TargetResource,
    TrackingResource,
    build_definitions,
)
from ragas_dagster.inputs.targets import Reply, Target
from ragas_dagster.integrations.tracking import TrackedRun
from ragas_dagster.storage.store import Store
from tests.runs import SYSTEM, configure, copy_of_evaluated, evaluated

PAGE = Path(__file__).parents[2] / "docs" / "dagster.md"


class Untracked(TrackingResource):
    def log_evaluation(self, project, scores, drift, files):
        return TrackedRun(run_id="run", experiment_id="7")


def test_the_documented_example_runs_after_the_users_index_and_beside_their_own_names(tmp_path_factory, tmp_path):
    project = copy_of_evaluated(tmp_path_factory, tmp_path / "evaluation")
    configure(project.folder, mlflow={"traces": False})
    (project.folder / "staging.py").write_text(SYSTEM)
    example, kept = {}, []
    exec(re.search(r"```python\n(.*?)```", PAGE.read_text(), re.S)[1], example)

    class Theirs(dg.InMemoryIOManager):
        def handle_output(self, context, obj):
            kept.append(obj)

    @dg.asset
    def corpus():
        return "their own"

    job = dg.define_asset_job("evaluate", dg.AssetSelection.assets(["rag", "mlflow_run"], "corpus").upstream())
    theirs = dg.Definitions(
        [corpus], jobs=[job], resources={"io_manager": Theirs()}, executor=dg.multiprocess_executor.configured({})
    )
    definitions, instance = dg.Definitions.merge(example["defs"], theirs), dg.DagsterInstance.ephemeral()
    dg.Definitions.validate_loadable(definitions)
    keys = {spec.key.to_user_string(): spec for spec in definitions.resolve_all_asset_specs()}
    assert {key for key in keys if not key.startswith("rag/")} == {"search_index", "corpus"}
    assert dg.AssetKey("search_index") in [dep.asset_key for dep in keys["rag/replay"].deps]
    assert "search_index" not in definitions.resolve_job_def("rag__evaluate").graph.node_names()

    instance.add_dynamic_partitions("evaluation", ["staging"])
    result = definitions.resolve_job_def("evaluate").execute_in_process(instance=instance, partition_key="staging")
    steps = [event.step_key for event in result.get_step_success_events()]
    assert steps.index("search_index") < steps.index("rag__replay")
    assert kept == ["their own"]
    checks = {check.asset_check_key.to_user_string(): check.passed for check in result.get_asset_check_evaluations()}
    assert checks["rag/drift:quality_gate"]
    # The target of ragas.yaml is broken at this commit, and the one that replaced it is sound.
    drift = project.store.read("drift", Comparison, "staging")
    assert (drift.metrics["context_recall"].mean, drift.changes["context_recall"].delta) == (1, 0)


def test_one_launch_takes_its_options_and_every_replaced_resource(tmp_path_factory, tmp_path):
    project, elsewhere = copy_of_evaluated(tmp_path_factory, tmp_path), Store(tmp_path / "elsewhere")
    sound, judge = evaluated(tmp_path_factory)[1][0], project.settings.judge.model_dump(mode="json", exclude_unset=True)
    (tmp_path / "elsewhere").mkdir()
    (project.state / "evaluations").rename(elsewhere.root / "evaluations")
    configure(tmp_path, target=None, judge={"type": "openai", "model": "unused", "base_url": "${RAGAS_UNSET}"})

    class Fixed(Target):
        def ask(self, sample):
            return Reply(answer="It does open early.", contexts=["It does open early."])

    class Own(TargetResource):
        def create_target(self, project):
            return Fixed()

    definitions = build_definitions(
        ProjectResource(sample=2),
        key_prefix=["team", "rag"],
        judge=JudgeResource(settings=judge | {"model": "another"}),
        target=Own(),
        tracking=Untracked(settings={"tracking_uri": "https://mlflow.example.invalid/"}),
        storage=StorageResource(),
    )
    config = {
        "ops": {"team__rag__evaluation": {"config": {"sample": 3, "commit": "v2", "baseline": sound["evaluation"]}}},
        "resources": {"storage": {"config": {"settings": {"evaluations": "elsewhere", "cache": None}}}},
    }
    result = definitions.resolve_job_def("team__rag__evaluate_now").execute_in_process(config, raise_on_error=False)
    [output] = (event.event_specific_data.user_failure_data for event in result.get_step_failure_events())
    shown = {name: entry.value for name, entry in output.metadata.items()}
    replay, drift = (
        elsewhere.read(n, kind, shown["evaluation"]) for n, kind in (("replay", Replay), ("drift", Comparison))
    )
    assert [sample.answer for sample in replay.samples] == ["It does open early."] * 3
    assert (shown["commit"], shown["outcome"], drift.baseline) == ("v2", drift.outcome, sound["evaluation"])
    assert shown["mlflow"] == "https://mlflow.example.invalid/#/experiments/7/runs/run"
    assert elsewhere.read("scores", Scores, shown["evaluation"]).judge_fingerprint != sound["judge_fingerprint"]
    assert "scored again" in drift.to_json()["notes"][0]
    assert project.store.evaluations("eval_set") == []


@pytest.mark.parametrize(
    ("steps", "message"),
    [
        ({"drift": {"config": {"baseline": "mian"}}}, "mian"),
        ({"audit_sheet": {"config": {"today": "31.3."}}}, "today: '31.3.' is no date"),
        ({"judge_calibration": {"config": {"sheets": ["gone.xlsx"]}}}, "there is no gone.xlsx"),
    ],
)
def test_a_bad_option_of_a_later_step_is_told_before_any_question_is_asked(tmp_path_factory, tmp_path, steps, message):
    project, instance = copy_of_evaluated(tmp_path_factory, tmp_path), dg.DagsterInstance.ephemeral()
    instance.add_dynamic_partitions("evaluation", ["early"])
    everything = build_definitions(ProjectResource()).resolve_implicit_global_asset_job_def()
    with pytest.raises(InputError, match=message):
        everything.execute_in_process({"ops": steps}, instance, "early")
    assert message in instance.get_runs()[0].tags["cause"]
    assert "early" not in project.store.evaluations("replay-start")


def test_one_launch_refuses_a_wrong_baseline_before_it_asks(tmp_path_factory, tmp_path):
    project = copy_of_evaluated(tmp_path_factory, tmp_path)
    with pytest.raises(InputError, match="mian"):
        build_definitions(ProjectResource(baseline="mian")).resolve_job_def("evaluate_now").execute_in_process()
    assert len(project.store.evaluations("eval_set")) == 2
