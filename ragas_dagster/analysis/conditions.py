"""Picking evaluations by their means: "faithfulness > 0.85"."""

import operator
import re
import unicodedata
from collections.abc import Callable, Mapping

from ragas_dagster.analysis.history import Entry
from ragas_dagster.core.errors import InputError
from ragas_dagster.core.ranges import UNIT
from ragas_dagster.scoring.metrics import Metric, check_names

_TESTS = {
    ">=": operator.ge,
    "≥": operator.ge,
    "<=": operator.le,
    "≤": operator.le,
    ">": operator.gt,
    "above": operator.gt,
    "<": operator.lt,
    "below": operator.lt,
}
_CONDITION = re.compile(rf"([\w.@-]+?)\s*({'|'.join(_TESTS)})\s*(-?\d*\.?\d+)\s*(%?)")


def parse_condition(text: str, known: Mapping[str, Metric | None]) -> Callable[[Entry], bool]:
    """A test of one mean. A run that is broken or partial meets none: its means are not the system's."""
    match = _CONDITION.fullmatch(unicodedata.normalize("NFKC", text).strip())
    if match is None:
        raise InputError(f'--where: cannot read {text!r}. Write it like "faithfulness > 0.85", in quotes.')
    name, test, limit = match[1], _TESTS[match[2]], float(match[3]) / (100 if match[4] else 1)
    check_names([name], known, "--where")
    within = metric.range if (metric := known.get(name)) else UNIT
    if limit not in within:
        raise InputError(f"--where: {name} is a number {within}, and {match[3]} is not.")

    def meets(run: Entry) -> bool:
        mean = run.metrics[name].mean if name in run.metrics else None
        return run.complete and mean is not None and test(round(mean, 9), limit)

    return meets
