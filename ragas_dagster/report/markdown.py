"""An evaluation as Markdown, for a pull request and for Dagster."""

import re
from collections.abc import Iterable, Sequence

from ragas_dagster.analysis.comparison import Comparison
from ragas_dagster.report.summary import VERDICTS, metric_table, remarks, subject, worst_questions

_LONGEST_CELL = 160


def summary_markdown(comparison: Comparison) -> str:
    parts = [
        f"## {VERDICTS[comparison.outcome]}",
        escape(subject(comparison)),
        _bullets(ruling.message for ruling in comparison.reasons()),
        table(metric_table(comparison.metrics, comparison.changes)),
    ]
    if worst := worst_questions(comparison, 10):
        parts += ["### Questions that got worse", table([("Question", "Change"), *worst])]
    return "\n\n".join(filter(None, [*parts, _bullets(remarks(comparison))])) + "\n"


def table(rows: Sequence[Sequence[object]]) -> str:
    """The first row holds the headers."""
    lines = ["| " + " | ".join(escape(_shortened(cell)) for cell in row) + " |" for row in rows]
    return "\n".join([lines[0], "|" + "---|" * len(rows[0]), *lines[1:]])


def escape(text: str) -> str:
    """Users' text stays text: it makes no link, image, tag or mention."""
    text = re.sub(r"[\\`*\[\]<>|~&$]|(?<![A-Za-z0-9])_|_(?![A-Za-z0-9])|^[#+-]", r"\\\g<0>", " ".join(text.split()))
    return re.sub(r"@(?=\w)|(?<=\w):(?=//)|(?<=\bwww)\.|#(?=\d)", "\\g<0>\u200b", text)


def _shortened(cell: object) -> str:
    text = "" if cell is None else f"{cell:.2f}" if isinstance(cell, float) else str(cell)
    return text if len(text) <= _LONGEST_CELL else text[: _LONGEST_CELL - 1] + "…"


def _bullets(lines: Iterable[str]) -> str:
    return "\n".join(f"- {escape(line)}" for line in lines)
