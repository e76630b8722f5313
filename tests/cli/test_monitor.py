import json
import re
from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

import dagster as dg
import pytest

from ragas_dagster.definitions import ProjectResource, build_definitions
from ragas_dagster.inputs.traffic.archive import Archive, today
from tests.monitored import day, hashed_words, project, request, write, write_day  # noqa: F401

pytestmark = pytest.mark.usefixtures("hashed_words")


def test_a_backfill_ends_on_its_incident_and_a_day_with_no_traffic_is_no_pass(cli):
    for number in range(5):
        write_day(number, missing=["login"] * (number == 4))
    project()
    result = cli("monitor", "--since", day(0), "--day", day(4))
    assert result.exit_code == 1 and re.search(rf"login.*” got worse since {day(4)}", result.stdout), result.stdout
    result = cli("monitor", "--day", day(5), "--json")
    printed = json.loads(result.stdout)
    assert (result.exit_code, printed["status"], printed["metrics"], printed["alerts"]) == (3, "no_traffic", {}, [])
    assert "login" in printed["gaps"][0]["keywords"]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [(["--day", "3/2"], "2026-03-31"), (["--day", "2999-01-01"], "has not begun"), (["--since", "today"], "or before")],
)
def test_a_day_that_cannot_be_monitored_is_refused(cli, arguments, message):
    project()
    result = cli("monitor", *arguments)
    assert result.exit_code == 2 and message in result.stderr


def test_the_schedule_scores_yesterday_and_the_late_days_in_one_run_under_a_prefix():
    opened = project({"files": "logs", "timezone": "Asia/Shanghai", "late_days": 1})
    days = [today(opened.settings) - timedelta(days=back) for back in (2, 1)]
    write("a.jsonl", [request(on=on) for on in days])
    definitions = build_definitions(ProjectResource(), key_prefix="rag")
    schedule, instance = definitions.resolve_schedule_def("rag__daily_monitor"), dg.DagsterInstance.ephemeral()
    now = datetime.now(ZoneInfo(schedule.execution_timezone))
    with dg.build_schedule_context(
        scheduled_execution_time=now, repository_def=definitions.get_repository_def()
    ) as tick:
        [run] = schedule.evaluate_tick(tick).run_requests
    result = definitions.resolve_job_def(schedule.job_name).execute_in_process(instance=instance, tags=run.tags)
    assert instance.get_materialized_partitions(dg.AssetKey(["rag", "traffic_scores"])) == set(map(str, days))
    assert Archive.of(opened).dates() == days
    # Two days cannot show that quality is steady.
    assert {c.check_name: c.passed for c in result.get_asset_check_evaluations()} == {"scored": True, "steady": False}
