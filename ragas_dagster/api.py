"""Scoring from Python."""

import asyncio
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from ragas_dagster.cache import Cache
from ragas_dagster.judges import make_judge
from ragas_dagster.project import Project
from ragas_dagster.scores import Scores
from ragas_dagster.scoring import score_samples
from ragas_dagster.tables import TableSource, read_table, to_samples


def evaluate(
    rows: TableSource,
    *,
    metrics: Sequence[str] | None = None,
    judge: str | None = None,
    model: str | None = None,
    cache: bool = True,
    settings: dict[str, Any] | None = None,
    project: str | Path | None = None,
) -> Scores:
    """Score recorded answers. It needs no event loop of its own, so it also works inside a running one.

    Args:
        rows: A DataFrame, a list of dicts, or the path of a table.
        metrics: The metrics to compute; by default all whose columns exist.
        judge: The type of judge.
        model: The judge's model.
        cache: Whether findings are read from the cache and kept in it.
        settings: Settings shaped as in `ragas.yaml`, which take priority over that file.
        project: The folder of `ragas.yaml`; by default the nearest, if there is one.

    Raises:
        InputError: The rows or the settings cannot be used.
    """
    found = Project.find(Path(project) if project else None)
    chosen = found.settings.changed(settings or {}, "settings")
    chosen = chosen.changed({"judge": chosen.judge.overridden(judge, model)})
    if metrics is not None:
        chosen = chosen.changed({"metrics": {"names": [metrics] if isinstance(metrics, str) else list(metrics)}})
    table = read_table(rows)
    kept = found.cache if cache else Cache()
    return score_samples(to_samples(table), make_judge(chosen.judge, kept), kept, chosen.metrics, table.name)


async def aevaluate(rows: TableSource, **options: Any) -> Scores:
    """`evaluate` in a worker thread, so that the event loop stays free."""
    return await asyncio.to_thread(evaluate, rows, **options)
