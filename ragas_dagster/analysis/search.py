"""Finding past evaluations by their commit and their scores."""

from collections.abc import Sequence

from ragas_dagster.analysis.baselines import history, is_commit
from ragas_dagster.analysis.comparison import Comparison
from ragas_dagster.analysis.conditions import parse_condition
from ragas_dagster.project import Project
from ragas_dagster.scoring.metrics import known_metrics


def find_evaluations(project: Project, where: Sequence[str] = (), commit: str | None = None) -> list[Comparison]:
    """Those of `commit` that meet every condition, such as "faithfulness > 0.85"; the latest first."""
    runs = history(project)
    names = {name: None for run in runs for name in run.metrics} | known_metrics(project.settings.metrics)
    conditions = [parse_condition(text, names) for text in where]
    if commit:
        wanted = project.repository.resolve(commit) or commit
        runs = [run for run in runs if run.provenance and is_commit(run.provenance, wanted)]
    return [run for run in runs if all(meets(run) for meets in conditions)]
