"""Metrics count what a judge found."""

import re
from collections.abc import Container, Iterable
from dataclasses import replace
from typing import Any

from ragas_dagster.core.errors import InputError
from ragas_dagster.core.records import Sample
from ragas_dagster.core.scores import OPTIONAL_KEYS, OUTPUT_KEYS
from ragas_dagster.project.settings.metrics import MetricSettings
from ragas_dagster.project.settings.reading import suggest
from ragas_dagster.scoring.metrics import citations, formulas, ranking
from ragas_dagster.scoring.metrics.custom import file_metrics, rubric_metric
from ragas_dagster.scoring.metrics.definition import Metric, metrics_in
from ragas_dagster.storage.tables.columns import our_name

__all__ = ["BUILT_IN", "Metric", "check_names", "formulas", "has_cutoff", "known_metrics"]

BUILT_IN = {
    metric.name: replace(metric, version="")
    for module in (formulas, citations, ranking)
    for metric in metrics_in(module)
}
"""`formulas.VERSION` stands for their code, so that a change of wording leaves baselines alone."""
_RESERVED = {metric.name for metric in metrics_in(formulas)}
"""Projects had an `mrr` of their own before it was built in, so theirs takes the place of any other."""
_COLUMNS = Sample.model_fields.keys() - {"history", "conversation", "cited", "reference_ids"}
"""Those came after the first release too."""
_BY_IDS = [name for name, metric in BUILT_IN.items() if ranking.is_by_ids(metric)]
_CUT_OFF = re.compile(rf"({'|'.join(_BY_IDS)})@([1-9][0-9]{{0,5}})")


class _Known(dict[str, Metric]):
    """A metric by ids can be looked up with any cut-off, as a scores file may hold one that no setting names."""

    def __missing__(self, name: str) -> Metric:
        if not (parts := _CUT_OFF.fullmatch(name)):
            raise KeyError(name)
        return ranking.at_cutoff(BUILT_IN[parts[1]], int(parts[2]))

    def __contains__(self, name: object) -> bool:
        return super().__contains__(name) or has_cutoff(str(name))

    def get(self, name: str, default: Any = None) -> Any:
        return self[name] if name in self else default  # noqa: SIM401


def has_cutoff(name: str) -> bool:
    return bool(_CUT_OFF.fullmatch(name))


def known_metrics(settings: MetricSettings, extra: Iterable[Metric] = ()) -> dict[str, Metric]:
    """Every metric that these settings can name: the built-in ones, the project's own, and `extra`."""
    own = [rubric_metric(name, rubric) for name, rubric in settings.rubrics.items()]
    own += [metric for path in settings.python for metric in file_metrics(path)]
    known, taken = _Known(BUILT_IN), set(_RESERVED)
    cut_off = [*(f"{name}@{cutoff}" for name in _BY_IDS for cutoff in settings.cutoffs), *(settings.names or ())]
    known.update({name: known[name] for name in cut_off if has_cutoff(name)})
    for metric in own:
        _check_new_name(metric.name, taken)
        known[metric.name] = metric
        taken.add(metric.name)
    for metric in extra:
        _check_new_name(metric.name, _RESERVED)
        known[metric.name] = metric
    return known


def check_names(names: Iterable[str], known: Iterable[str], origin: str) -> None:
    known = list(known)
    for name in names:
        if name not in known and not has_cutoff(name):
            with_cutoff = f"A cut-off is a whole number from 1, after {', '.join(_BY_IDS)}, as in ndcg@10."
            raise InputError(f"{origin}: unknown metric {name}. {with_cutoff if '@' in name else suggest(name, known)}")


def _check_new_name(name: str, taken: Container[str]) -> None:
    """The name becomes a column of a scores file, and a metric in MLflow."""
    if not re.fullmatch(r"[^\W\d_]\w{0,59}", name):
        raise InputError(f"metrics: {name!r} cannot name a metric. Use letters, digits and _, and a letter first.")
    if name in taken or name in (*OUTPUT_KEYS, *OPTIONAL_KEYS) or our_name(name) in _COLUMNS:
        raise InputError(f"metrics: {name} is already the name of a metric or a column. Choose another.")
