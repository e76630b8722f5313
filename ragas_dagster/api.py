"""Scoring from Python."""

import asyncio
import logging
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Any

from ragas_dagster.core.errors import InputError
from ragas_dagster.core.scores import Scores
from ragas_dagster.project import Project
from ragas_dagster.project.settings import Settings
from ragas_dagster.scoring.judges import make_judge
from ragas_dagster.scoring.loop import score_samples
from ragas_dagster.scoring.metrics.definition import metric_of
from ragas_dagster.storage.cache import Cache
from ragas_dagster.storage.tables import Table, TableSource, read_table, to_answers, with_history

log = logging.getLogger(__name__)


def evaluate(
    rows: TableSource,
    *,
    metrics: Sequence[str | Callable[..., Any]] | None = None,
    judge: str | None = None,
    model: str | None = None,
    cache: bool = True,
    settings: dict[str, Any] | None = None,
    project: str | Path | None = None,
    columns: Mapping[str, str] | None = None,
    qrels: str | Path | None = None,
) -> Scores:
    """Score recorded answers. It needs no event loop of its own, so it also works inside a running one.

    Args:
        rows: A DataFrame, a list of dicts, or the path of a table.
        metrics: The metrics to compute, as names or as functions of your own; by default all whose columns exist.
        judge: `local`, `openai`, `tiered`, or your own as `module:Name`.
        model: The judge's model.
        cache: Whether findings are read from the cache and kept in it.
        settings: The sections `judge` and `metrics`, shaped as in `ragas.yaml`. They take priority over that file.
        project: The folder of `ragas.yaml`; by default the nearest, if there is one.
        columns: For our name of a column, yours: a header, or a path such as `inputs.question`.
        qrels: A TREC or BEIR qrels file that gives `reference_ids`, by the id of each row.

    Raises:
        InputError: The rows or the settings cannot be used, or the judge's key or model is refused.
    """
    found = Project.find(Path(project) if project else None)
    given = [metrics] if isinstance(metrics, str) or callable(metrics) else list(() if metrics is None else metrics)
    own = {item: metric_of(item) for item in given if not isinstance(item, str)}
    names = None if metrics is None else [item if isinstance(item, str) else own[item].name for item in given]
    chosen = with_options(found.settings.changed(settings or {}, "settings"), names, judge, model)
    if unused := [name for name in settings or {} if name not in ("judge", "metrics")]:
        raise InputError(
            f"settings: evaluate() only scores, so it makes no use of {', '.join(unused)}. Give it only judge and "
            "metrics. To apply a gate, use `ragas-dagster run`, or `ragas-dagster compare` on two scores files."
        )
    table = read_answers(rows, chosen, columns, qrels)
    kept = found.cache if cache else Cache()
    samples, made = to_answers(table), make_judge(chosen.judge, kept)
    scores = score_samples(
        samples, made, kept, chosen.metrics, table.name, list(own.values()), corrections=chosen.corrections
    )
    warn_of_failures(scores)
    # A blank row is left out, so each label is found by the row's number.
    index = getattr(rows, "index", None) if hasattr(rows, "iloc") else None
    return scores if index is None else scores.labelled(index.take([(row.row or 1) - 1 for row in samples]))


async def aevaluate(rows: TableSource, **options: Any) -> Scores:
    """`evaluate` in a worker thread, so that the event loop stays free."""
    return await asyncio.to_thread(evaluate, rows, **options)


def read_answers(
    rows: TableSource, settings: Settings, columns: Mapping[str, str] | None, qrels: str | Path | None
) -> Table:
    """No gate is applied to these, so they need not have the eval set's `must_pass`."""
    usual = {name: theirs for name, theirs in settings.columns.items() if name != "must_pass"}
    table = read_table(rows, columns=columns, usual=usual, qrels=Path(qrels) if qrels else settings.qrels)
    return with_history(table)


def with_options(settings: Settings, metrics: Sequence[str] | None, judge: str | None, model: str | None) -> Settings:
    changes = {"judge": settings.judge.overridden(judge, model)}
    return settings.changed(changes | ({} if metrics is None else {"metrics": {"names": list(metrics)}}))


def warn_of_failures(scores: Scores) -> None:
    """A mean that the caller takes leaves the failed rows out unseen."""
    if scores.stopped:
        log.warning("The judge stopped before it was done: %s.", scores.stopped)
    if failures := [row.failure for row in scores.rows if row.failure]:
        log.warning(
            "%d of %d rows failed to replay or score. The first: %s", len(failures), len(scores.rows), failures[0]
        )
