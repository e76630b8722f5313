"""How the cell of each of our columns is read."""

import re
from collections.abc import Callable
from typing import Any

from ragas_dagster.storage.tables.cells import (
    keyword,
    parse_flag,
    parse_label,
    parse_question,
    parse_reference,
    parse_text,
    structured,
)
from ragas_dagster.storage.tables.contexts import parse_contexts
from ragas_dagster.storage.tables.ids import parse_ids, parse_reference_ids
from ragas_dagster.storage.tables.messages import ROLES, is_messages, parse_history


def _conversation(value: Any) -> str | None:
    return parse_label(parse_text(value))


PARSERS: dict[str, Callable[[Any], Any]] = {
    "id": parse_label,
    "question": parse_question,
    "answer": parse_text,
    "contexts": parse_contexts,
    "retrieved_ids": parse_ids,
    "cited": parse_ids,
    "ground_truth": parse_reference,
    "reference_ids": parse_reference_ids,
    "history": parse_history,
    "conversation": _conversation,
    "question_type": lambda value: keyword(value) or None,
    "answerable": parse_flag,
    "must_pass": parse_flag,
    "source": lambda value: None if isinstance(value, dict) else parse_label(value),  # MLflow keeps a trace there.
    "added": parse_label,
    "reference_by": lambda value: "model" if keyword(value) == "model" else parse_label(value),
}
_CHECKS: dict[str, Callable[[Any], object]] = {
    "question": lambda cell: is_messages(cell) or parse_question(cell),
    "contexts": lambda cell: cell == [] or (not re.fullmatch(r"[\d.\s]+", str(cell)) and parse_contexts(cell)),
    "messages": lambda cell: is_messages(cell) or isinstance(structured(cell), list),
    "turn": lambda cell: (parse_label(cell) or "").isdecimal(),
    "role": lambda cell: keyword(cell) in ROLES,
    "content": parse_text,
}


def fits(name: str, cell: Any) -> bool:
    """Whether our column `name` could hold this cell."""
    try:
        return cell is not None and bool((_CHECKS.get(name) or PARSERS[name])(cell))
    except ValueError:
        return False
