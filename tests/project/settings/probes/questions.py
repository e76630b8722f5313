"""The settings of the eval set, its upkeep and its schedules."""

from datetime import date
from pathlib import Path

from benchmarks.judge_server import _vector
from ragas_dagster.inputs.questions.coverage import measure_coverage
from ragas_dagster.inputs.questions.eval_set import load_eval_set
from ragas_dagster.inputs.questions.history import EvalSetHistory
from ragas_dagster.inputs.questions.log import read_log
from ragas_dagster.inputs.questions.reviews import review_refresh
from ragas_dagster.language.models.embeddings import LocalEmbedder
from ragas_dagster.project import Project
from tests.inputs.questions.traffic import KNOWN, NEW, write_csv, write_log, write_set
from tests.project.settings.probes import shows, under, write
from tests.project.settings.probes.judging import OPENAI, judge_server

LOG = {"query_log": "log.csv"}


def _log(settings):
    return read_log(settings.query_log, settings.sampling, date(2026, 6, 1))


def _with_traffic(patch):
    """The embeddings are hashed words."""
    patch.setattr(LocalEmbedder, "_compute", lambda self, texts: [*map(_vector, texts)])
    write_set(Path("eval_set.csv"), topics=KNOWN[:4])
    write_log(Path("log.csv"), topics=(*KNOWN[:2], *NEW), rows=60)
    project = Project.open()
    return project, _log(project.settings)


@shows(under("sampling", size=3, max_questions=3) | {"query_log": "other.csv", "eval_set": "own.csv"}, LOG)
@shows(under("sampling", seed=1, mix={"inferential": 1}), LOG | {"sampling.size": 5})
def the_questions_that_are_asked(patch):
    write_log(Path("log.csv"), rows=40)
    write_log(Path("other.csv"), topics=NEW, rows=5)
    write("own.csv", "question\nIs it ours?\n")
    settings = Project.open().settings
    return [sample.question for sample in load_eval_set(settings.eval_set, _log(settings), settings.sampling).samples]


@shows(under("sampling", days=365, day_first=False, timezone="Asia/Shanghai"), LOG | {"sampling.day_first": True})
def the_questions_that_count_as_recent(patch):
    times = ("2026-05-30T12:00:00+00:00", "2026-03-02T20:00:00+00:00", "05/01/2026")
    questions = ("How much is parking?", "When does the store open?", "Where is my parcel?")
    write_csv(Path("log.csv"), ("timestamp", "query"), *zip(times, questions, strict=True))
    return [item.question for item in _log(Project.open().settings).questions]


@shows(under("refresh", add=2, retire=0, strategy="farthest", folder="sheets", format="csv"), LOG)
def a_proposal_and_its_sheet(patch):
    proposal = review_refresh(*_with_traffic(patch))
    return [item.question for item in (*proposal.add, *proposal.retire)], [*map(str, Path().glob("*/refresh-*"))]


@shows({"refresh.draft": False}, LOG | OPENAI | {"documents": "documents", "refresh.format": "csv"})
def the_drafts_of_a_proposal(patch):
    fact = "Parking for a car is free, the cake has nuts, and jobs are open."
    write("documents/facts.md", fact)
    with judge_server(patch, lambda request: {"page": 1, "quote": fact, "answer": "Yes."}):
        return [item.draft for item in review_refresh(*_with_traffic(patch)).add]


@shows({"refresh.history": "versions"})
def where_a_version_is_kept(patch):
    write("eval_set.csv", "question\nIs it ours?\n")
    EvalSetHistory.of(Project.open().settings).keep_version("as found")
    return sorted(str(path) for path in Path().rglob("*.csv") if path.is_file())


@shows(under("coverage", topics=2, similarity=0.1), LOG)
def the_coverage(patch):
    found = measure_coverage(*_with_traffic(patch))
    return len(found.topics), found.traffic_covered


WHEN = {"cron": "30 2 5 * *", "timezone": "Asia/Shanghai", "scheduled": True}


@shows(under("refresh", **WHEN) | under("coverage", **WHEN) | under("audit", **WHEN))
def the_schedules(patch):
    from ragas_dagster.orchestration.prefix import Prefix
    from ragas_dagster.orchestration.schedules import definitions
    from ragas_dagster.resources import ProjectResource

    schedules = definitions(Prefix(), ProjectResource()).schedules
    return [(item.cron_schedule, item.execution_timezone, item.default_status) for item in schedules]
