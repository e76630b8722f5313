"""Retrieved contexts against the ids of the documents or chunks that answer a question."""

from collections.abc import Iterable, Sequence
from itertools import islice

from ragas_dagster.core.records import Sample

_EXAMPLES = 3


def gold_ids(sample: Sample) -> dict[str, float]:
    """The reference ids that are relevant, with their grades. A qrels file also lists others, with a grade of 0."""
    return {name: grade for name, grade in (sample.reference_ids or {}).items() if grade > 0}


def gold_matches(sample: Sample) -> list[str | None]:
    """For each context, the relevant reference id that is its `id` or else its `source`, if there is one."""
    grades = sample.reference_ids or {}
    names = (context.id if context.id in grades else context.source for context in sample.contexts or ())
    return [name if name and grades.get(name, 0) > 0 else None for name in names]


def never_match(samples: Sequence[Sample]) -> str | None:
    """What to tell the user if no context of any sample bears any reference id: the two name things differently."""
    if not any(sample.reference_ids for sample in samples) or any(any(gold_matches(sample)) for sample in samples):
        return None
    wanted = dict.fromkeys(name for sample in samples for name in sample.reference_ids or ())
    contexts = [context for sample in samples for context in sample.contexts or ()]
    found = dict.fromkeys(name for context in contexts for name in (context.id, context.source) if name)
    if not contexts or wanted.keys() & found.keys():
        return None
    if not found:
        return f"no context has an id or a source to compare with reference ids such as {_some(wanted)}"
    return (
        f"no reference id is the id or source of any context. Reference ids look like {_some(wanted)}, "
        f"and those of the contexts like {_some(found)}. Write both in the same way"
    )


def _some(names: Iterable[str]) -> str:
    return ", ".join(repr(name[:80]) for name in islice(names, _EXAMPLES))
