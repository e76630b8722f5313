"""What a run tells at first sight, in Dagster's list of runs and on its page: a fault, or that it waits."""

import functools
import inspect
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any, TypeVar, cast

import dagster as dg

from ragas_dagster.core.errors import UserError
from ragas_dagster.resources.tags import CAUSE, WAITING, tag_run

F = TypeVar("F", bound=Callable[..., Any])

SHEETS_LINK = "/reviews/"


def waiting(context: dg.AssetExecutionContext, needed: str, link: str | None = None) -> dg.AssetObservation:
    """In the place of an output. The step succeeds, and the asset stays as it was."""
    name = context.asset_key.path[-1]
    context.log.warning(f"{name} is waiting. {needed}")
    earlier = context.instance.get_run_by_id(context.run.run_id)
    names = filter(None, [earlier and earlier.tags.get(WAITING), name])
    tag_run(context.instance, context.run.run_id, {WAITING: ", ".join(names)})
    links = {"sheets": dg.MetadataValue.url(link)} if link else {}
    return dg.AssetObservation(context.asset_key, metadata={WAITING: needed, **links})


def explained(step: F) -> F:
    """For the function of an asset or an op: a fault of the user's is then told in its own sentence, first."""

    def returning(*arguments: Any, **named: Any) -> Any:
        with _telling():
            return step(*arguments, **named)

    def yielding(*arguments: Any, **named: Any) -> Iterator[Any]:
        with _telling():
            yield from step(*arguments, **named)

    return cast(F, functools.wraps(step)(yielding if inspect.isgeneratorfunction(step) else returning))


@contextmanager
def _telling() -> Iterator[None]:
    try:
        yield
    except UserError as error:
        context = dg.OpExecutionContext.get()
        run = context.instance.get_run_by_id(context.run_id)
        if run and CAUSE not in run.tags:
            tag_run(context.instance, run.run_id, {CAUSE: str(error)})
        raise _as_failure(type(error))(str(error)) from None


def _as_failure(kind: type[UserError]) -> type[Exception]:
    """Dagster puts any error but a `Failure` under one of its own. Callers still catch this one as what it was."""
    return kind if issubclass(kind, dg.Failure) else type(kind.__name__, (dg.Failure, kind), {"__module__": "builtins"})
