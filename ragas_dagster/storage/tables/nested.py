"""Our columns inside the objects that MLflow, LangSmith, Langfuse, promptfoo and Azure AI Evaluation export."""

import logging
import re
from collections.abc import Iterable, Iterator, Mapping
from typing import Any, NamedTuple

from ragas_dagster.storage.tables.cells import structured
from ragas_dagster.storage.tables.columns import NESTS, fold_header, our_name, possible_name, root_of
from ragas_dagster.storage.tables.reading import Table, is_blank

_ON_THE_WAY = {*NESTS, "kwargs", "data", "metadata", "message", "choices[0]", "messages[-1]"}
_ANY_TEXT = ("", "text", "content", "message", "result")
_MEANINGS = {
    "returned": {name: name for name in ("answer", "contexts", "retrieved_ids", "cited")},
    "expected": {
        **dict.fromkeys(("answer", "ground_truth"), "ground_truth"),
        **dict.fromkeys(("reference_ids", "retrieved_ids"), "reference_ids"),
    },
}
_PREFIXED = re.compile(r"(input|output)_(.+)")
_REFERENCE_ASSERTIONS = ("factuality", "equals", "similar", "context-recall")
_ASSERTION = re.compile(
    r"([a-z]+(?:-[a-z]+)*)(?:\([\d.]+\))?:(.*)|(?:is|contains|not|context|answer)-[a-z-]+(?:\(.*\))?", re.S
)

log = logging.getLogger(__name__)


class Column(NamedTuple):
    origin: str
    cells: list[Any]


def nested_columns(table: Table) -> dict[str, Column]:
    """Those of our columns that stand inside an object, or under a header such as `inputs.question`."""
    headers = [header for header in table.headers if _nest(header)]
    # A plain table's answer or reference may well be JSON text.
    plain = any(our_name(h) == "question" and not (h in headers and _holds_objects(table, h)) for h in table.headers)
    headers = [header for header in headers if not _is_plain(table, header, plain)]
    rows = [leaves({header: row.cells.get(header) for header in headers}) for row in table.rows] if headers else []
    expects = _outputs_are_references(table)
    found: dict[str, list[tuple[tuple[int, bool], str]]] = {}
    for path in dict.fromkeys(path for row in rows for path in row):
        if meaning := _meaning(path, expects):
            found.setdefault(meaning[0], []).append((meaning[1], path))
    columns = {}
    for name, ranked in found.items():
        paths = [path for rank, path in sorted(ranked, key=lambda pair: pair[0]) if rank[0] == min(ranked)[0][0]]
        cells = [next((row[path] for path in paths if path in row), None) for row in rows]
        columns[name] = Column(" or ".join(paths), cells)
    return _promptfoo(table) | _llamaindex(table) | columns


def leaves(cells: Mapping[str, Any]) -> dict[str, Any]:
    """What is not blank in a row, by its path."""
    return {path: leaf for header, cell in cells.items() for path, leaf in _below(header, _opened(cell))}


def _opened(cell: Any) -> Any:
    return structured(cell) if isinstance(cell, str) and cell.lstrip().startswith("{") else cell


def _below(path: str, value: Any) -> Iterator[tuple[str, Any]]:
    key = path.rpartition(".")[2]
    if isinstance(value, dict) and possible_name(key) != "reference_ids":
        for inner, cell in value.items():
            yield from _below(f"{path}.{inner}", cell)
    elif key == "choices" and isinstance(value, list) and value:
        yield from _below(f"{path}[0]", value[0])
    elif key == "messages" and isinstance(value, list) and value and _nest(path) != "asked":
        yield from _below(f"{path}[-1]", value[-1])
    elif not is_blank(value):
        yield path, value


def _nest(path: str) -> str | None:
    prefixed = _PREFIXED.fullmatch(path)
    return NESTS.get(prefixed[1] if prefixed else fold_header(root_of(path)))


def _holds_objects(table: Table, header: str) -> bool:
    cells = (_opened(row.cells.get(header)) for row in table.rows)
    objects = (cell for cell in cells if isinstance(cell, dict))
    return any(_meaning(path, outputs_expected=False) for cell in objects for path in leaves({header: cell}))


def _is_plain(table: Table, header: str, plain_table: bool) -> bool:
    if plain_table and (_PREFIXED.fullmatch(header) or header == "request"):
        return True
    if possible_name(header) is None:
        return False
    cells = (row.cells.get(header) for row in table.rows)
    as_text = plain_table and our_name(header) not in (None, "conversation")
    return not any(isinstance(cell if as_text else _opened(cell), dict) for cell in cells)


def _outputs_are_references(table: Table) -> bool:
    """In a LangSmith dataset they are; in its runs, and in MLflow's datasets, they are the system's answers."""
    roots = {fold_header(root_of(header)) for header in table.headers}
    of_runs = {"expectations", "reference", "referenceoutputs", "runtype", "error"}
    return "outputs" in roots and bool(roots & {"datasetid", "metadata"}) and not roots & of_runs


def _meaning(path: str, outputs_expected: bool) -> tuple[str, tuple[int, bool]] | None:
    """Our name for a path, and its rank among those that have that name."""
    prefixed = _PREFIXED.fullmatch(path)
    _, *steps = prefixed.groups() if prefixed else path.split(".")
    key, nest = steps[-1] if steps else "", _nest(path)
    if not _ON_THE_WAY.issuperset(steps[:-1]) or (prefixed and key in _ANY_TEXT):
        return None
    if nest == "returned" and (outputs_expected or prefixed):
        nest = "expected"
    if nest == "asked":
        name = "question" if key in (*_ANY_TEXT, "prompt") else possible_name(key)
        name = None if name in ("role", "turn") or (name == "question" and path.startswith("conversation")) else name
    else:
        name = _MEANINGS[nest or ""].get("answer" if key in _ANY_TEXT else possible_name(key) or "")
    return (name, (nest == "asked", our_name(key) is None)) if name else None


def _promptfoo(table: Table) -> dict[str, Column]:
    """The reference is the value of an assertion that compares the answer with it."""
    if len({(str(row.cells["provider"]), row.cells["promptIdx"]) for row in table.rows if _is_result(row.cells)}) > 1:
        log.warning("%s holds the results of several prompts or providers, and they are read as one.", table.name)
    headers = [
        header for header in table.headers if header in ("assert", "testCase") or header.startswith("__expected")
    ]
    cells = [_expected(row.cells.get(header) for header in headers) for row in table.rows] if headers else []
    return {"ground_truth": Column(" or ".join(headers), cells)} if any(cells) else {}


def _is_result(cells: Mapping[str, Any]) -> bool:
    return "provider" in cells and isinstance(cells.get("promptIdx"), int)


def _expected(cells: Iterable[Any]) -> str | None:
    values: dict[Any, Any] = {}
    for cell in map(structured, cells):
        cell = cell.get("assert") if isinstance(cell, dict) else cell
        if isinstance(cell, list):
            values |= {str(item.get("type")): item.get("value") for item in cell if isinstance(item, dict)}
        elif not is_blank(cell):
            typed = _ASSERTION.fullmatch(str(cell).strip())
            values[typed[1] if typed else "equals"] = typed[2] if typed else str(cell)
    texts = (values.get(kind) for kind in _REFERENCE_ASSERTIONS)
    return next((text for text in texts if isinstance(text, str) and not re.search(r"\{\{|file://", text)), None)


def _llamaindex(table: Table) -> dict[str, Column]:
    if "reference_answer_by" not in table.headers:
        return {}
    writers = (row.cells.get("reference_answer_by") for row in table.rows)
    cells = [str(by.get("type") if isinstance(by, dict) else by).startswith("ai") for by in writers]
    return {"reference_by": Column("reference_answer_by", ["model" if by_model else None for by_model in cells])}
