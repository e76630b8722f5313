"""Importing the user's own code."""

import importlib
import sys
from operator import attrgetter
from pathlib import Path
from typing import Any

from ragas_dagster.errors import InputError

_imported: set[str] = set()
"""The modules of the user's that were imported here."""


def import_object(spec: str, folder: Path, setting: str) -> Any:
    """The object that `module:name` or `path/to/file.py:name` stands for, looking first in `folder`.

    The user's modules are imported anew, so that a process that evaluates two commits runs the code of each.
    """
    place, _, name = spec.rpartition(":")
    if place.endswith(".py"):
        folder, place = (folder / place).resolve().parent, Path(place).stem
    for module in _imported:
        sys.modules.pop(module, None)
    _imported.clear()
    sys.path[:] = [str(folder), *(entry for entry in sys.path if entry != str(folder))]
    importlib.invalidate_caches()
    before = set(sys.modules)
    # Cached bytecode is trusted if the source has the same size and second, which two quick commits can share.
    writes_bytecode, sys.dont_write_bytecode = sys.dont_write_bytecode, True
    try:
        return attrgetter(name)(importlib.import_module(place))
    except (Exception, SystemExit) as error:
        raise InputError(f"{setting}: {spec} could not be imported: {type(error).__name__}: {error}") from error
    finally:
        sys.dont_write_bytecode = writes_bytecode
        _imported.update(module for module in set(sys.modules) - before if _is_under(module, folder))


def _is_under(module: str, folder: Path) -> bool:
    file = Path(vars(sys.modules[module]).get("__file__") or "") if hasattr(sys.modules[module], "__dict__") else Path()
    return file.is_relative_to(folder) and "site-packages" not in file.parts and not module.startswith("ragas_dagster")
