"""`coverage`."""

from pathlib import Path
from typing import Annotated

import typer

from ragas_dagster.cli.console import print_json, print_table, say
from ragas_dagster.cli.options import (
    ColumnOption,
    DayFirstOption,
    DaysOption,
    EvalSetOption,
    JsonOption,
    LogOption,
    ProjectOption,
    project_with,
)
from ragas_dagster.core.errors import InputError
from ragas_dagster.inputs.questions.coverage import Topic
from ragas_dagster.inputs.questions.log import read_log
from ragas_dagster.report.coverage import write_coverage


def coverage(
    query_log: LogOption = None,
    eval_set: EvalSetOption = None,
    topics: Annotated[int | None, typer.Option(metavar="K", min=1, help="How many topics to find.")] = None,
    days: DaysOption = None,
    day_first: DayFirstOption = None,
    out: Annotated[Path | None, typer.Option(metavar="FILE", help="The HTML page to write.")] = None,
    language: Annotated[str | None, typer.Option(metavar="en|zh", help="The language of the page.")] = None,
    column: ColumnOption = None,
    project: ProjectOption = None,
    as_json: JsonOption = False,
) -> None:
    if out and out.suffix.lower() not in (".html", ".htm"):
        raise InputError(f"--out {out}: the page is HTML. Name a file that ends in .html.")
    sections = {
        "sampling": {"days": days, "day_first": day_first},
        "coverage": {"topics": topics},
        "report": {"language": language},
    }
    opened = project_with(project, column, query_log=query_log, eval_set=eval_set, **sections)
    settings = opened.settings
    questions = read_log(settings.query_log, settings.sampling, cache=opened.cache, columns=settings.columns)
    found = write_coverage(opened, questions, out)
    if as_json:
        print_json(found.model_dump(mode="json"))
        return
    print_table([("Status", "Topic", "Traffic", "Set", "Covered"), *map(_row, found.topics)], left=2)
    for note in found.notes:
        say(note, "dim")
    say(f"The set covers {found.traffic_covered:.0%} of recent traffic. Uncovered topics: {len(found.uncovered)}.")
    if any(topic.to_add for topic in found.topics):
        say("To fill the gaps with questions from the log, run `ragas-dagster refresh`.")
    say(f"Chart: {found.page}")


def _row(topic: Topic) -> tuple[str, ...]:
    covered = "–" if topic.covered is None else f"{topic.covered:.0%}"
    return topic.status, ", ".join(topic.keywords), f"{topic.traffic_share:.1%}", f"{topic.set_share:.1%}", covered
