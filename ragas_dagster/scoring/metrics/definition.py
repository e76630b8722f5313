"""What a metric is, and `@metric`, which makes one of a function: a built-in one or a user's."""

import inspect
import math
from collections.abc import Callable, Mapping
from copy import deepcopy
from dataclasses import dataclass, replace
from numbers import Real
from types import ModuleType
from typing import Any, TypeVar, overload

import numpy as np

from ragas_dagster.core.errors import InputError
from ragas_dagster.core.findings import Failed, NotApplicable, Request, Score
from ragas_dagster.core.ranges import UNIT, Range
from ragas_dagster.core.records import digest
from ragas_dagster.language.text.prose.traced import whole_characters
from ragas_dagster.project.settings.reading import suggest
from ragas_dagster.project.settings.section import redact
from ragas_dagster.scoring.metrics.inputs import (
    INPUTS,
    UNRECORDED,
    Input,
    Judgment,
    Obstacle,
    contexts_unrecorded,
    gather,
)

F = TypeVar("F", bound=Callable[..., Any])

_FILLED_DESPITE_A_DEFAULT = ("question", "answer", "contexts", "ground_truth", "claims", "sample")
"""Any other parameter that has a default is the function's own, so a new input changes no existing function."""
_LONGEST_REASON = 2000


@dataclass(frozen=True, eq=False)
class Metric:
    """A function of a sample and its findings."""

    name: str
    function: Callable[..., Any]
    parameters: tuple[str, ...]
    inputs: Mapping[str, Input]
    lower_is_better: bool = False
    version: str = ""
    """For a user's function: a hash of its code."""
    needs_llm: bool = False
    range: Range = UNIT

    @property
    def columns(self) -> tuple[str, ...]:
        """The columns that it cannot do without."""
        return tuple(dict.fromkeys(column for name in self.parameters for column in self.inputs[name].columns))

    @property
    def reads_reference(self) -> bool:
        """Whether its value can change when only the reference does."""
        return any(self.inputs[name].reads_reference for name in self.parameters)

    def waits_for(self, judgment: Judgment) -> Request | None:
        """What the judge must be asked next. The function is not called."""
        gathered = self._arguments(judgment)
        return gathered if isinstance(gathered, Request) else None

    def score(self, judgment: Judgment) -> Score:
        """Its value, once it waits for nothing."""
        arguments = self._arguments(judgment)
        assert not isinstance(arguments, Request)
        if not isinstance(arguments, dict):
            return arguments
        if sample := arguments.get("sample"):
            # The row is the one part of a sample that a function could change.
            arguments["sample"] = sample.model_copy(update={"columns": deepcopy(sample.columns)})
        try:
            value = self.function(**arguments)
            if isinstance(value, tuple) and len(value) == 2 and isinstance(value[1], str):
                return self._explained(*value, judgment)
            return self._checked(value)
        except (Exception, SystemExit) as error:
            return Failed(reason=f"{self.name} raised {redact(repr(error)):.300}")

    def _arguments(self, judgment: Judgment) -> dict[str, Any] | Obstacle:
        if contexts_unrecorded(judgment.sample) and "contexts" in self.columns:
            return UNRECORDED
        return gather(self.parameters, judgment, self.inputs)

    def _explained(self, value: Any, reason: str, judgment: Judgment) -> Score:
        reason = redact(whole_characters(reason))[:_LONGEST_REASON]
        score = NotApplicable(reason=reason) if value is None else self._checked(value)
        if isinstance(score, float):
            judgment.reasons[self.name] = reason
        return score

    def _checked(self, value: Any) -> Score:
        if value is None:
            return NotApplicable(reason=f"{self.name} returned None")
        if isinstance(value, NotApplicable):
            return value
        if isinstance(value, Real | np.bool_) and float(value) in self.range:
            return float(value)
        advice = ". If it is meant, use @metric(range=(LOW, HIGH))" if isinstance(value, Real) else ""
        return Failed(reason=f"{self.name} returned {value!r:.60}, which is not a number {self.range}{advice}")


@overload
def metric(function: F, /) -> F: ...
@overload
def metric(
    *,
    name: str | None = None,
    lower_is_better: bool = False,
    range: tuple[float | None, float | None] = (0, 1),
    inputs: Mapping[str, Input] | None = None,
) -> Callable[[F], F]: ...
def metric(
    function: Any = None,
    /,
    *,
    name: str | None = None,
    lower_is_better: bool = False,
    range: tuple[float | None, float | None] = (0, 1),
    inputs: Mapping[str, Input] | None = None,
) -> Any:
    """Mark a function as a metric. It stays callable as it was.

    Its parameters say what it needs: any of `question`, `answer`, `contexts`, `ground_truth`, `sample` and `settings`,
    and from the judge `claims`, `grounding`, `retrieval` and `agreement`. It returns a number or a bool, or a pair of
    that and a reason; where it does not apply, `None` or `NotApplicable(reason=...)`. An exception fails that row.

    Args:
        name: By default the function's.
        lower_is_better: Whether a rise is a regression.
        range: The lowest and the highest value, with `None` for an open end. Any other value fails its row.
        inputs: Inputs of its own by name, beside the usual ones or in their place.
    """

    def mark(function: Any) -> Any:
        defined = define(function, name, lower_is_better, inputs)
        function.as_metric = replace(defined, range=_range(range, defined.name))
        return function

    return mark(function) if function else mark


def define(
    function: Callable[..., Any],
    name: str | None = None,
    lower_is_better: bool = False,
    inputs: Mapping[str, Input] | None = None,
) -> Metric:
    name, inputs = name or str(getattr(function, "__name__", "")), {**INPUTS, **(inputs or {})}
    every = inspect.signature(function).parameters.values()
    filled = tuple(item.name for item in every if item.default is item.empty or item.name in _FILLED_DESPITE_A_DEFAULT)
    for parameter in filled:
        if parameter not in inputs:
            raise InputError(f"The metric {name} has the parameter {parameter}. {suggest(parameter, inputs)}")
    if inspect.iscoroutinefunction(function):
        raise InputError(f"The metric {name} is async. Make it a plain function.")
    return Metric(name, function, filled, inputs, lower_is_better, _version(function))


def metric_of(function: Any) -> Metric:
    """The metric that a function stands for, whether or not it is marked."""
    if not callable(function):
        raise InputError(f"metrics: {function!r} is neither a name nor a function.")
    marked = getattr(function, "as_metric", None)
    return marked if isinstance(marked, Metric) else define(function)


def metrics_in(module: ModuleType) -> list[Metric]:
    """The functions of a module that are marked with `@metric`, in their order there."""
    marks = (inspect.getattr_static(item, "as_metric", None) for item in vars(module).values())
    return list(dict.fromkeys(mark for mark in marks if isinstance(mark, Metric)))


def _range(given: Any, name: str) -> Range:
    try:
        low, high = given
        low, high = -math.inf if low is None else low, math.inf if high is None else high
        if low < high:
            return Range(low=low if math.isfinite(low) else None, high=high if math.isfinite(high) else None)
    except (TypeError, ValueError):
        pass
    raise InputError(f"The metric {name} has the range {given!r}. Give (LOW, HIGH), such as (1, 5) or (0, None).")


def _version(function: Callable[..., Any]) -> str:
    try:
        return digest(inspect.getsource(function))
    except (OSError, TypeError):  # As for a function typed at a prompt.
        code = getattr(function, "__code__", None)
        constants = [item for item in getattr(code, "co_consts", ()) if not inspect.iscode(item)]
        return digest(getattr(code, "co_code", ""), constants)
