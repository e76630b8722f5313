"""Finding the rows in one JSON document."""

from collections.abc import Iterable, Mapping
from typing import Any

from ragas_dagster.core.errors import InputError
from ragas_dagster.storage.tables.columns import asks, possible_name


def unwrap(name: str, document: Any, question: str | None) -> Iterable[Any]:
    """The rows of a list, of a mapping of columns, or of a wrapper such as RAGChecker's `{"results": [...]}`.

    `question` is the user's name for that column.
    """
    if not isinstance(document, Mapping):
        return document if isinstance(document, Iterable) else [document]
    if isinstance(document.get("queries"), Mapping) and document.keys() & {"relevant_docs", "responses"}:
        return _by_query_id(document)
    key = max(document, key=lambda key: asks(str(key), question), default="")
    sure = asks(str(key), question)
    if sure < 2 and (rows := _wrapped(document, question)):
        return rows
    if not sure or (is_one_cell(document[key]) and not _is_indexed(document, key)):
        return [document]
    try:
        columns = [cells.values() if isinstance(cells, Mapping) else cells for cells in document.values()]
        return [dict(zip(document, cells, strict=True)) for cells in zip(*columns, strict=True)]
    except (TypeError, ValueError):
        raise InputError(f"{name}: its columns are not lists of one length.") from None


def _wrapped(document: Mapping[str, Any], question: str | None, depth: int = 2) -> list[Any]:
    """The one list of rows in `document` or, failing that, one level down. promptfoo's `config` repeats its tests."""
    inner = {key: value for key, value in document.items() if key != "config" and not _is_thread(str(key), value)}
    firsts = {key: value[0] for key, value in inner.items() if isinstance(value, list) and value}
    keys = [key for key, row in firsts.items() if isinstance(row, Mapping) and any(asks(str(k), question) for k in row)]
    if len(keys) == 1 or set(keys) == {"testCases", "conversationalTestCases"}:
        return [row for key in keys for row in inner[key]]
    below = (_wrapped(value, question, depth - 1) for value in inner.values() if isinstance(value, Mapping))
    found = [] if keys or depth == 1 else list(filter(None, below))
    return found[0] if len(found) == 1 else []


def _is_thread(key: str, value: Any) -> bool:
    return possible_name(key) == "history" or (possible_name(key) == "messages" and is_one_cell(value))


def is_one_cell(value: Any) -> bool:
    """Whether this is one question, one object of inputs or one list of messages, and not a column of them."""
    if isinstance(value, list) and value and isinstance(value[0], Mapping):
        return bool(value[0].keys() & {"role", "type", "from"})
    return isinstance(value, str | Mapping) or not isinstance(value, Iterable)


def _is_indexed(document: Mapping[str, Any], key: str) -> bool:
    """Whether each column is a mapping from the rows' labels, as pandas writes it."""
    columns = document.values()
    alike = all(
        isinstance(cells, Mapping) and cells.keys() == document[key].keys() for cells in (document[key], *columns)
    )
    return alike and not any(possible_name(str(label)) for label in document[key])


def _by_query_id(document: Mapping[str, Any]) -> list[dict[str, Any]]:
    """LlamaIndex's datasets for retrieval and for question answering keep each column as a mapping from an id."""
    names = {"queries": "query", "relevant_docs": "reference_ids", "responses": "reference"}
    columns = {name: document[key] for key, name in names.items() if isinstance(document.get(key), Mapping)}
    return [{"id": key} | {name: cells.get(key) for name, cells in columns.items()} for key in document["queries"]]
