"""What else moved between two runs, beside the scores."""

from collections.abc import Iterator, Mapping, Sequence
from statistics import fmean, median
from typing import Any

from ragas_dagster.analysis.drift import Pair
from ragas_dagster.core.records import Provenance, Record, Sample


class Circumstances(Record):
    """On the shared questions. `None` means that one of the runs does not tell; two values are before and after."""

    parameters: dict[str, tuple[Any, Any]]
    """Those that differ, by dotted name."""
    documents_changed: bool | None
    sources_lost: tuple[str, ...]
    """Sources that the baseline retrieved and this run never did."""
    sources_gained: tuple[str, ...]
    context_overlap: float | None
    """For the mean question, the contexts that both runs retrieved as a share of those that either did."""
    answers_changed: int | None
    references_changed: int
    refusal_rate: tuple[float, float] | None
    latency_seconds: tuple[float, float] | None
    """Medians."""


def circumstances(pairs: Sequence[Pair], before: Provenance | None, after: Provenance | None) -> Circumstances:
    asked = [(p.before.sample, p.after.sample) for p in pairs if not (p.before.sample.error or p.after.sample.error)]
    retrieved = [(old, new) for old, new in asked if old.contexts is not None and new.contexts is not None]
    answers = [old.answer != new.answer for old, new in asked if old.answer is not None and new.answer is not None]
    old_sources, new_sources = (
        {context.source for samples in retrieved for context in samples[side].contexts or () if context.source}
        for side in (0, 1)
    )
    refusals = _both([(pair.before.number("refusal_rate"), pair.after.number("refusal_rate")) for pair in pairs])
    latencies = _both([(old.latency_seconds, new.latency_seconds) for old, new in asked])
    corpora = (before.corpus_digest, after.corpus_digest) if before and after else (None, None)
    return Circumstances(
        parameters=differences(before.parameters, after.parameters) if before and after else {},
        documents_changed=corpora[0] != corpora[1] if all(corpora) else None,
        sources_lost=tuple(sorted(old_sources - new_sources)),
        sources_gained=tuple(sorted(new_sources - old_sources)),
        context_overlap=fmean(_overlap(*samples) for samples in retrieved) if retrieved else None,
        answers_changed=sum(answers) if answers else None,
        references_changed=sum(pair.reference_changed for pair in pairs),
        refusal_rate=(fmean(refusals[0]), fmean(refusals[1])) if refusals else None,
        latency_seconds=(median(latencies[0]), median(latencies[1])) if latencies else None,
    )


def flattened(values: Mapping[str, Any], prefix: str = "") -> Iterator[tuple[str, Any]]:
    """Nested parameters by dotted name."""
    for name, value in values.items():
        if isinstance(value, dict):
            yield from flattened(value, f"{prefix}{name}.")
        else:
            yield prefix + name, value


def differences(before: Mapping[str, Any], after: Mapping[str, Any]) -> dict[str, tuple[Any, Any]]:
    old, new = dict(flattened(before)), dict(flattened(after))
    return {name: (old.get(name), new.get(name)) for name in old | new if old.get(name) != new.get(name)}


def _both(values: list[tuple[float | None, float | None]]) -> list[tuple[float, ...]]:
    """The befores and the afters, of the pairs that have both."""
    return list(zip(*((old, new) for old, new in values if old is not None and new is not None), strict=True))


def _overlap(old: Sample, new: Sample) -> float:
    before, after = set(old.context_texts), set(new.context_texts)
    return len(before & after) / len(before | after) if before | after else 1.0
