"""Judgments of relevance from a TREC or BEIR qrels file."""

import csv
import math
from collections import defaultdict
from pathlib import Path

from ragas_dagster.core.errors import InputError
from ragas_dagster.storage.files import open_text, text_encoding
from ragas_dagster.storage.tables.cells import parse_label
from ragas_dagster.storage.tables.columns import fold_header
from ragas_dagster.storage.tables.limits import check_bytes, check_shape

_FORM = "Write `QUERY 0 DOCUMENT GRADE` as TREC does, or query-id, corpus-id and score between tabs as BEIR does."
_HEADERS = (
    ("queryid", "qid", "query", "topic", "questionid"),
    ("corpusid", "docid", "documentid", "docno", "pid", "passageid", "document"),
    ("score", "relevance", "rel", "grade", "label"),
)


def read_qrels(path: Path) -> dict[str, dict[str, float]]:
    """For each query's id, the grade of each document that was judged."""
    if not path.is_file():
        raise InputError(f"The qrels file {path} does not exist.")
    check_bytes(path, path.stat().st_size)
    grades: dict[str, dict[str, float]] = defaultdict(dict)
    places: list[int] = []
    with open_text(path, text_encoding(path)) as file:
        for number, line in enumerate(file, 1):
            check_shape(path, number)
            cells = _cells(line.strip().lstrip("\ufeff"))
            if not cells or line.startswith(("#", "```")):
                continue
            if not (grades or places) and (places := _places(cells)):
                continue
            if places:
                every = _cells(line.strip("\r\n"), blanks=True)
                cells = [every[place] if place < len(every) else "" for place in places]
            grade = _number(cells[-1])
            if grade is None and not (grades or places) and not any(map(str.isdigit, "".join(cells[-2:]))):
                continue  # A title, or a header in other words.
            if grade is None or len(cells) not in (3, 4):
                raise InputError(f"{path}, line {number}: {line.strip()[:60]!r} is not a judgment. {_FORM}")
            query, document = (parse_label(cell) or "" for cell in (cells[0], cells[-2]))
            if grades[query].setdefault(document, grade) != grade:
                raise InputError(f"{path}, line {number}: {document} has another grade for {query} above. Keep one.")
    if not grades:
        raise InputError(f"{path} has no judgments. {_FORM}")
    return dict(grades)


def _places(headers: list[str]) -> list[int]:
    """Where a header puts the query, the document and the grade. Empty for any other line."""
    folded = [fold_header(header) for header in headers]
    found = [next((place for place, header in enumerate(folded) if header in names), None) for names in _HEADERS]
    return [] if None in found else [place or 0 for place in found]


def _cells(line: str, *, blanks: bool = False) -> list[str]:
    """Only between tabs, commas or semicolons can an id hold a space."""
    for separator in "\t,;":
        if line.count(separator) >= 2 and (separator == "\t" or len(line.split()) != 4 or '"' in line):
            cells = next(csv.reader([line], delimiter=separator, skipinitialspace=True))
            return [cell.strip() for cell in cells if blanks or cell.strip()]
    return line.split()


def _number(text: str) -> float | None:
    try:
        return number if math.isfinite(number := float(text)) else None
    except ValueError:
        return None
