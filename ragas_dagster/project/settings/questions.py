"""Settings: how questions are drawn from the query log, kept up to date, and audited."""

from pathlib import Path
from typing import Annotated, Literal
from zoneinfo import ZoneInfo

from croniter import croniter
from pydantic import AfterValidator, Field, field_validator

from ragas_dagster.project.settings.section import ProjectPath, Section, Share
from ragas_dagster.storage.tables import check_columns

QuestionType = Literal["factoid", "comparative", "inferential", "negative"]
Strategy = Literal["coverage", "farthest"]
AuditMode = Literal["high", "all"]


def _known_zone(name: str) -> str:
    try:
        ZoneInfo(name)
    except (KeyError, ValueError, OSError):
        raise ValueError(f"{name} is not a time zone. Write it as Asia/Shanghai or Europe/London") from None
    return name


def _five_fields(cron: str) -> str:
    """Dagster reads a schedule with its own copy of croniter, and takes no field for seconds or years."""
    if len(cron.split()) != 5 or not croniter.is_valid(cron, strict=True):
        raise ValueError(f"{cron!r} is not a cron expression. Give minute, hour, day, month and weekday: '0 6 1 * *'")
    return " ".join(cron.split())


Zone = Annotated[str, AfterValidator(_known_zone)]
Cron = Annotated[str, AfterValidator(_five_fields)]
Columns = Annotated[dict[str, str], AfterValidator(check_columns)]
"""For each of our names for a column, the user's header or a path into the row."""


class SamplingSettings(Section):
    size: Annotated[int, Field(ge=1)] = 100
    """Questions in an eval set that is drawn from the log. One that exists is asked whole; see `run --sample`."""
    seed: int = 0
    """The same seed and log give the same sample."""
    days: Annotated[int, Field(ge=1, le=36500)] = 90
    """Only log entries from this many days before today count."""
    day_first: bool | None = None
    """Whether 01/02/2026 in the log is 1 February. Needed only when no date in the log settles it."""
    timezone: Zone = "UTC"
    """The zone of log times that name none."""
    max_questions: Annotated[int, Field(ge=1, le=10_000)] = 5000
    """A log with more distinct questions is sampled down to this many, weighted by how often each was asked."""
    mix: dict[QuestionType, Share] = {"factoid": 0.40, "comparative": 0.25, "inferential": 0.20, "negative": 0.15}
    """The share of each type of question."""

    @field_validator("mix")
    @classmethod
    def _adds_up(cls, mix: dict[QuestionType, float]) -> dict[QuestionType, float]:
        if abs(sum(mix.values()) - 1) > 0.011:
            raise ValueError(f"the shares add up to {sum(mix.values()):g}, and must add up to 1")
        return mix


class Scheduled(Section):
    cron: Cron = "0 6 1 * *"
    """When the schedule fires."""
    timezone: Zone = "UTC"
    """The time zone of `cron`."""
    scheduled: bool = False
    """Start the schedule turned on. Otherwise it is turned on in Dagster's UI."""


class RefreshSettings(Scheduled):
    add: Annotated[int, Field(ge=0, le=1000)] = 10
    """Log questions to propose."""
    retire: Annotated[int, Field(ge=0, le=1000)] = 10
    """Old questions to propose for retirement; never more than are proposed for adding."""
    strategy: Strategy = "coverage"
    """`coverage` picks what adds most coverage of traffic; `farthest` picks the most distant by TF-IDF."""
    auto_apply: bool = False
    """Have the scheduled job apply its proposal without a review."""
    draft: bool = True
    """With an LLM judge, draft the proposed questions' references from the corpus."""
    folder: ProjectPath = Path("reviews")
    """Where review sheets, audit sheets and coverage pages are written."""
    format: Literal["xlsx", "csv"] = "xlsx"
    """The format of review and audit sheets."""
    history: ProjectPath | None = None
    """The folder of the eval set's versions and past decisions; by default in `.ragas/` beside the eval set."""


class CoverageSettings(Scheduled):
    cron: Cron = "0 7 1 1,4,7,10 *"
    """When the schedule fires."""
    topics: Annotated[int, Field(ge=1, le=500)] | None = None
    """Clusters for k-means. By default about the square root of the number of questions, and at most 50."""
    similarity: Share = 0.7
    """A log question is covered when its cosine with a question of the set reaches this."""
    in_report: bool = True
    """Measure the share of traffic covered in each evaluation. This embeds the log's new questions."""


class AuditSettings(Scheduled):
    cron: Cron = "0 8 1 * *"
    """When the schedule fires."""
    mode: AuditMode = "high"
    """`high` draws from samples that score above `above`; `all` draws from all, and calibrates the judge."""
    size: Annotated[int, Field(ge=1)] = 50
    """Samples in an audit sheet."""
    metric: str = "faithfulness"
    """The score that people's verdicts are held against."""
    above: Share = 0.9
    """A sample that scores above this is one that the judge calls correct."""
    max_gap: Share = 0.15
    """The check fails when the judge's mean and the experts' rate are further apart than this."""
