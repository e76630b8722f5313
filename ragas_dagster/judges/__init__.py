"""Judges read samples and return findings."""

from ragas_dagster.cache import Cache
from ragas_dagster.judges.local import LocalJudge
from ragas_dagster.judges.protocol import Judge
from ragas_dagster.settings.judge import JudgeSettings

__all__ = ["Judge", "make_judge"]


def make_judge(settings: JudgeSettings, cache: Cache) -> Judge:
    return LocalJudge(settings, cache)
