"""Settings: how questions are drawn from the query log."""

from typing import Annotated, Literal

from pydantic import Field, field_validator

from ragas_dagster.settings.section import Section, Share

QuestionType = Literal["factoid", "comparative", "inferential", "negative"]


class SamplingSettings(Section):
    size: Annotated[int, Field(ge=1)] = 100
    """Questions in an eval set that is drawn from the log."""
    seed: int = 0
    """The same seed and log give the same sample."""
    days: Annotated[int, Field(ge=1, le=36500)] = 90
    """Only log entries from this many days before today count."""
    day_first: bool | None = None
    """Whether 01/02/2026 in the log is 1 February. Needed only when no date in the log settles it."""
    mix: dict[QuestionType, Share] = {"factoid": 0.40, "comparative": 0.25, "inferential": 0.20, "negative": 0.15}
    """The share of each type of question."""

    @field_validator("mix")
    @classmethod
    def _adds_up(cls, mix: dict[QuestionType, float]) -> dict[QuestionType, float]:
        if abs(sum(mix.values()) - 1) > 0.011:
            raise ValueError(f"the shares add up to {sum(mix.values()):g}, and must add up to 1")
        return mix


class RefreshSettings(Section):
    pass


class CoverageSettings(Section):
    pass


class AuditSettings(Section):
    pass
