"""An evaluation as Markdown, for a pull request and for Dagster."""

import re
from collections.abc import Iterable, Sequence

from ragas_dagster.analysis.comparison import Comparison
from ragas_dagster.report.summary import (
    VERDICTS,
    metric_table,
    next_steps,
    remarks,
    subject,
    type_table,
    what_else_moved,
)

_LONGEST_CELL = 160
# GitHub takes 65,536 characters in a comment.
_MOST_ROWS, _MOST_TYPE_ROWS = 10, 100


def summary_markdown(comparison: Comparison, steps: Sequence[str] = ()) -> str:
    """`steps` take the place of the next steps that the rules alone suggest."""
    worst = [(item.question or item.id, item.problem, item.answer) for item in comparison.suspects]
    better = sorted(
        ((move, name) for name, change in comparison.changes.items() for move in change.better if move.question),
        key=lambda item: -abs(item[0].after - item[0].before),
    )
    gains = [(move.question, f"{name} {move.before:.2f} → {move.after:.2f}") for move, name in better[:_MOST_ROWS]]
    added = comparison.added
    parts = [
        f"## {VERDICTS[comparison.outcome]}",
        escape(subject(comparison)),
        _bullets(f"{ruling.rule}: {ruling.message}" for ruling in comparison.reasons()),
        table(metric_table(comparison.metrics, comparison.changes)),
        _bullets(remarks(comparison)),
        _section("Next steps", _bullets(steps or next_steps(comparison))),
        _section("Worst questions", table([("Question", "Problem", "Answer"), *worst]) if worst else ""),
        _section("What else moved", _bullets(what_else_moved(comparison))),
        _section("New questions", table(metric_table(added.metrics, {})) if added else ""),
        _section("Questions that got better", table([("Question", "Change"), *gains]) if gains else ""),
        _section("By question type", table(type_table(comparison)[:_MOST_TYPE_ROWS]) if comparison.by_type else ""),
    ]
    return "\n\n".join(filter(None, parts)) + "\n"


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


def _section(title: str, body: str) -> str:
    return f"### {title}\n\n{body}" if body else ""
