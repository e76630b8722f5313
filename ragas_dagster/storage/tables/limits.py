"""How much a table may hold. Each limit is far above an eval set, and above a log of a million rows."""

from ragas_dagster.core.errors import InputError

MAX_BYTES = 1 << 30
MAX_DOCUMENT_BYTES = 256 << 20
"""What must be parsed in one piece: a JSON document or line, or an unpacked workbook."""
MAX_LINE_BYTES = 16 << 20
MAX_YAML_BYTES = 2 << 20
MAX_ROWS = 2_000_000
MAX_CELLS = 40_000_000
MAX_CHARACTERS = 2_000_000
MAX_CONTEXTS = 10_000
MAX_MESSAGES = 1_000
"""In one conversation. Each turn holds all before it, so the cost grows with the square."""
MAX_DEPTH = 50


def check_bytes(name: object, size: int, limit: int = MAX_BYTES, what: str = "it") -> None:
    if size > limit:
        raise InputError(f"{name}: {what} is larger than the limit of {limit >> 20:,} MB. Split the file.")


def check_shape(name: object, rows: int, cells: int = 0, advice: str = "Split the file") -> None:
    if rows > MAX_ROWS:
        raise InputError(f"{name} has more than the limit of {MAX_ROWS:,} rows. {advice}.")
    if cells > MAX_CELLS:
        raise InputError(f"{name} has more than the limit of {MAX_CELLS:,} cells. {advice}.")


def check_length(characters: int) -> None:
    if characters > MAX_CHARACTERS:
        raise ValueError(f"{characters:,} characters is past the limit of {MAX_CHARACTERS:,} a cell.")
