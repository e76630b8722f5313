"""The settings of `monitor`."""

from datetime import date

from ragas_dagster.analysis.monitor.trend import read_trend
from ragas_dagster.inputs.traffic.archive import Archive, due_days
from ragas_dagster.project import Project
from tests import monitored
from tests.inputs.traffic.test_traces import ENRICHED, gen_ai
from tests.project.settings.probes import ignores, shows, under, write

FILES = {"traffic.files": "logs/app", "judge.type": "words:Judge"}


@shows(under("traffic", files="logs/other", rows=2, timezone="Pacific/Kiritimati", feedback="vote"), FILES)
@shows({"traffic.columns": {"answer": "vote"}}, FILES)
@shows({"traffic.otel": "logs/none"}, {"traffic.otel": "logs/otel"})
@shows({"traffic.langfuse": "logs/none"}, {"traffic.langfuse": "logs/langfuse"})
@ignores({"traffic.tracking_uri": "sqlite:///traces.db"}, FILES)
@ignores(under("traffic", feedback="vote", columns={"answer": "vote"}), {"traffic.otel": "logs/otel"})
def the_sample_of_a_day(patch):
    monitored.write("app/a.jsonl", [monitored.request(number, vote="down") for number in range(3)])
    monitored.write("other/a.jsonl", [monitored.request(9)])
    monitored.write("otel/a.json", gen_ai("t", "Why?", []))
    monitored.write("langfuse/a.json", ENRICHED)
    return monitored.sampled(Project.open())


@shows(
    under("traffic", minutes=1e-9, metrics=["faithfulness"], topics=1, keep_days=1), FILES | {"traffic.files": "logs"}
)
def what_is_scored_and_kept(patch):
    monitored.hash_words(patch)
    write("words.py", "from tests.monitored import Judge\n")
    for number in (0, 1):
        monitored.write_day(number, rows=15)
    day = monitored.scored(project := Project.open(), 0, 1)
    return day.metrics, len(read_trend(project).topics), Archive.of(project).dates("sample")


@shows(under("traffic", late_days=0, start="2026-03-01"), FILES)
def the_days_that_are_due(patch):
    return due_days(Project.open().settings, date(2026, 3, 2))


@shows(under("traffic", cron="30 2 * * *", scheduled=True), FILES)
def the_daily_schedule(patch):
    from ragas_dagster.orchestration.daily import definitions
    from ragas_dagster.orchestration.prefix import Prefix
    from ragas_dagster.resources import ProjectResource

    return [(item.cron_schedule, item.default_status) for item in definitions(Prefix(), ProjectResource()).schedules]
