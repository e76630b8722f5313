"""A system that is a Python function, sync or async."""

import asyncio
import inspect
import threading
from collections.abc import Callable
from concurrent.futures import Future
from pathlib import Path
from typing import Any

from ragas_dagster.records import Sample
from ragas_dagster.settings.target import TargetSettings
from ragas_dagster.tables.reading import plain
from ragas_dagster.targets.protocol import Reply, Target, TargetError, pick_reply
from ragas_dagster.user_code import import_object


class PythonTarget(Target):
    """The function returns a dict, a dataclass or a pydantic model, or a pair of answer and contexts."""

    runs_checkout = True

    def __init__(self, settings: TargetSettings, folder: Path) -> None:
        self._settings = settings
        self._function = import_object(settings.python or "", folder, "target.python")

    async def ask(self, sample: Sample) -> Reply:
        try:
            result = await _in_thread(lambda: self._function(sample.question))
            if inspect.isawaitable(result):
                result = await result
        except (Exception, SystemExit) as error:
            raise TargetError(f"{type(error).__name__}: {error}", retry=True) from None
        return pick_reply(_document(result), self._settings)


def _document(result: Any) -> Any:
    if isinstance(result, str):
        return {"answer": result}
    if hasattr(result, "_asdict"):
        result = result._asdict()
    elif isinstance(result, tuple) and len(result) == 2:
        result = {"answer": result[0], "contexts": result[1]}
    return plain(result)


def _in_thread(call: Callable[[], Any]) -> "asyncio.Future[Any]":
    """A daemon thread of its own: a call that hangs can be left behind, and does not keep the process alive."""
    future: Future[Any] = Future()

    def work() -> None:
        if future.set_running_or_notify_cancel():
            try:
                future.set_result(call())
            except StopIteration:
                future.set_exception(RuntimeError("the function raised StopIteration"))
            except BaseException as error:
                future.set_exception(error)

    threading.Thread(target=work, daemon=True).start()
    return asyncio.wrap_future(future)
