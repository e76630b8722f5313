"""From YAML to settings, with errors that name the setting and suggest the nearest."""

import difflib
import re
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any, ClassVar, TypeVar, get_args

import yaml
from pydantic import ValidationError
from pydantic.fields import FieldInfo

from ragas_dagster.errors import InputError
from ragas_dagster.files import read_text
from ragas_dagster.settings.section import Section

S = TypeVar("S", bound=Section)


class _Loader(yaml.SafeLoader):
    """Refuses a repeated key, which YAML would let replace the first unseen. Dates and 0123456 stay text."""

    yaml_implicit_resolvers: ClassVar[dict[str, list[tuple[str, re.Pattern[str]]]]] = {  # type: ignore[misc]
        first: [
            (tag, re.compile(r"[-+]?(?:0|[1-9][0-9_]*)$") if tag.endswith(":int") else pattern)
            for tag, pattern in resolvers
            if not tag.endswith(":timestamp")
        ]
        for first, resolvers in yaml.SafeLoader.yaml_implicit_resolvers.items()
    }

    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> dict[Any, Any]:
        seen: list[Any] = []
        for key, _ in node.value:
            if key.value in seen:
                raise yaml.MarkedYAMLError(problem=f"{key.value} is set twice", problem_mark=key.start_mark)
            seen.append(key.value)
        return super().construct_mapping(node, deep)


def read_yaml(path: Path) -> Any:
    if not path.is_file():
        raise InputError(f"{path} does not exist. Run `ragas-dagster init {path.parent}`.")
    try:
        return yaml.load(read_text(path), _Loader)
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        hint = ' Put "{{question}}" in quotes.' if "unhashable" in str(error.problem) else ""
        raise InputError(f"{path}, line {line}: not valid YAML: {error.problem}.{hint}") from None
    except (yaml.YAMLError, RecursionError) as error:
        raise InputError(f"{path}: not valid YAML: {error}") from None


def validate(kind: type[S], given: Any, origin: str, root: Path) -> S:
    try:
        return kind.model_validate(given, context={"root": root})
    except ValidationError as error:
        problems = (_explain(kind, problem["type"], problem["loc"], problem["msg"]) for problem in error.errors())
        raise InputError("\n".join(f"{origin}: {problem}" for problem in dict.fromkeys(problems))) from None


def all_settings(kind: type[Section], prefix: str = "") -> Iterator[tuple[str, FieldInfo]]:
    """Every setting under `kind`, by its dotted name."""
    for name, field in kind.model_fields.items():
        yield prefix + name, field
        for inner in (field.annotation, *get_args(field.annotation)):
            if isinstance(inner, type) and issubclass(inner, Section):
                yield from all_settings(inner, f"{prefix}{name}.")


def suggest(word: str, known: Iterable[str]) -> str:
    """A sentence that offers the nearest known name, or lists them all."""
    known = list(known)
    nearest = difflib.get_close_matches(word.lower(), known, n=1)
    return f"Did you mean {nearest[0]}?" if nearest else f"Choose from {', '.join(known)}."


def _explain(kind: type[Section], problem: str, location: tuple[int | str, ...], message: str) -> str:
    # Pydantic puts the branch of a union into the location; those parts are not the user's words.
    parts = [str(part) for part in location if not re.search(r"\[|^constrained-", str(part))]
    name = ".".join(parts)
    if problem == "model_type":
        return f"{name or 'the file'} must hold settings, written as `name: value`."
    if problem != "extra_forbidden":
        return f"{name}: {message.removeprefix('Value error, ')}."
    known = [dotted for dotted, _ in all_settings(kind)]
    misplaced = [dotted for dotted in known if dotted.rpartition(".")[2] == parts[-1]]
    beside = [dotted.rpartition(".")[2] for dotted in known if dotted.split(".")[:-1] == parts[:-1]]
    advice = f"Did you mean {' or '.join(misplaced)}?" if misplaced else suggest(parts[-1], beside or known)
    return f"unknown setting {name}. {advice}"
