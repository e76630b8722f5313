"""Telling the user which column was taken for what, and which others might have been."""

import json
import re
from collections.abc import Sequence

from rapidfuzz import fuzz

from ragas_dagster.core.measures import measure_column
from ragas_dagster.core.records import Sample
from ragas_dagster.storage.tables.cells import structured
from ragas_dagster.storage.tables.columns import ALIASES, FALLBACKS, our_name, root_of
from ragas_dagster.storage.tables.fields import fits
from ragas_dagster.storage.tables.nested import leaves
from ragas_dagster.storage.tables.reading import Table
from ragas_dagster.storage.tables.threads import time_column
from ragas_dagster.storage.tables.turns import UNRECORDED

_ROWS_LOOKED_AT = 50
_SHORTEST_PASSAGE = 20


def columns_taken(table: Table) -> dict[str, str]:
    """For each of our columns that the table has, the user's header or path."""
    headers = {name: table.column(name) for name in ALIASES} | {"timestamp": time_column(table)}
    return {name: table.origins.get(header, header) for name, header in headers.items() if header}


def account(table: Table) -> str:
    taken = columns_taken(table)
    used = {*taken, *taken.values(), *map(table.column, ("turn", "messages")), UNRECORDED, "error"}
    used |= {root_of(path) for origin in taken.values() for path in origin.split(" or ")}
    written = (header for header in (*table.headers, *table.left_out) if header not in table.origins)
    headers = (header.removeprefix("original_") for header in written)
    others = [header[:40] for header in headers if header not in used and not measure_column(header)]
    read = ", ".join(name if name == origin else f"{name} from {origin}" for name, origin in taken.items())
    more = f" and {len(others) - 12} more" if len(others) > 12 else ""
    return f"Read {table.name}: {read}." + (f" Other columns: {', '.join(others[:12])}{more}." if others else "")


def might_serve(samples: Sequence[Sample], name: str) -> list[str]:
    """The unused headers and paths whose cells could be our column `name`, those with the likest name first."""
    found: dict[str, None] = {}
    for sample in samples[:_ROWS_LOOKED_AT]:
        read = [sample.question, sample.answer, sample.ground_truth, sample.conversation, *sample.context_texts]
        read += [cell for header, cell in sample.columns.items() if our_name(header)]
        own = {header: cell for header, cell in sample.columns.items() if not our_name(header) and header != UNRECORDED}
        for path, cell in leaves(own).items():
            if cell not in read and fits(name, cell) and _could_be(name, path, cell):
                found[path.removeprefix("original_")] = None
    return sorted(found, key=lambda path: -_likeness(name, path))[:5]


def column_advice(samples: Sequence[Sample], name: str) -> str:
    """What to add to a message that says that the column `name` is missing; empty if no other might serve."""
    if name not in ALIASES or not (paths := might_serve(samples, name)):
        return ""
    option = f"{name}={paths[0]}"
    quoted = option if re.fullmatch(r"[\w.=-]+", option) else json.dumps(option, ensure_ascii=False)
    return f"; {' or '.join(paths)} might serve, with --column {quoted} or `columns:` in ragas.yaml"


def _likeness(name: str, path: str) -> float:
    return max(fuzz.partial_ratio(alias, path.casefold()) for alias in (name, *ALIASES[name], *FALLBACKS.get(name, ())))


def _could_be(name: str, path: str, cell: object) -> bool:
    """Any text could be an answer. Few texts are a passage, and ids have to say so in their name."""
    if name in ("answer", "ground_truth"):
        return not isinstance(cell, bool) and (_likeness(name, path) >= 80 or bool(re.search(r"[^\W\d]", str(cell))))
    if name == "contexts":
        listed = isinstance(structured(cell), list)
        return listed or len(str(cell).encode()) >= _SHORTEST_PASSAGE or _likeness(name, path) >= 80
    return bool(re.search(r"ids?\b|doc|gold|relevan|cit|文档|引用", path.casefold()))
