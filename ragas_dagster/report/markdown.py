"""An evaluation as Markdown, for a pull request and for Dagster."""

import re
from collections.abc import Iterable, Sequence

from ragas_dagster.analysis.comparison import Comparison
from ragas_dagster.analysis.messages import ENGLISH, Translator
from ragas_dagster.report import summary

_LONGEST_CELL = 160
# GitHub takes 65,536 characters in a comment.
_MOST_ROWS, _MOST_TYPE_ROWS = 10, 100


def summary_markdown(comparison: Comparison, steps: Sequence[str] = (), t: Translator = ENGLISH) -> str:
    """`steps` take the place of the next steps that the rules alone suggest."""
    worst = [(item.question or item.id, item.text(t), item.answer) for item in comparison.suspects]
    better = sorted(
        ((move, name) for name, change in comparison.changes.items() for move in change.better if move.question),
        key=lambda item: -abs(item[0].after - item[0].before),
    )
    gains = [(move.question, t("suspect.move", metric=name, **dict(move))) for move, name in better[:_MOST_ROWS]]
    sections = {
        "turned_wrong": _bullets(summary.named_questions(comparison.turned_wrong, t)),
        "next_steps": _bullets(steps or summary.next_steps(comparison, t=t)),
        "worst_questions": worst and table([(t("question"), t("problem"), t("answer")), *worst]),
        "by_segment": comparison.segments and table(summary.segment_table(comparison, t)),
        "rules_in_force": table(summary.rule_table(comparison.rulings, t), longest=None),
        "flaky": _bullets(summary.named_questions(comparison.flaky, t)),
        "what_else_moved": _bullets(summary.what_else_moved(comparison, t)),
        "new_questions": comparison.added and table(summary.metric_table(comparison.added.metrics, {}, t)),
        "better_questions": gains and table([(t("question"), t("change")), *gains]),
        "by_depth": comparison.by_depth and table(summary.depth_table(comparison, t)[:_MOST_TYPE_ROWS]),
        "by_type": comparison.by_type and table(summary.type_table(comparison, t)[:_MOST_TYPE_ROWS]),
    }
    amended = _bullets(summary.amendments(comparison, t))
    parts = [
        "## " + summary.verdict(comparison, t),
        escape(summary.subject(comparison, t)),
        _bullets(summary.objections(comparison, t)),
        amended and f"**{t('amendments')}**\n\n{amended}",
        table(summary.metric_table(comparison.metrics, comparison.changes, t)),
        _bullets(summary.remarks(comparison, t)),
        *(f"### {t(title)}\n\n{body}" for title, body in sections.items() if body),
    ]
    return "\n\n".join(filter(None, parts)) + "\n"


def table(rows: Sequence[Sequence[object]], longest: int | None = _LONGEST_CELL) -> str:
    """The first row holds the headers."""
    lines = ["| " + " | ".join(escape(_shortened(cell, longest)) for cell in row) + " |" for row in rows]
    return "\n".join([lines[0], "|" + "---|" * len(rows[0]), *lines[1:]])


def escape(text: str) -> str:
    """Users' text stays text: it makes no link, image, tag or mention."""
    text = re.sub(r"[\\`*\[\]<>|~&$]|(?<![A-Za-z0-9])_|_(?![A-Za-z0-9])|^[#+-]", r"\\\g<0>", " ".join(text.split()))
    return re.sub(r"@(?=\w)|(?<=\w):(?=//)|(?<=\bwww)\.|#(?=\d)", "\\g<0>\u200b", text)


def _shortened(cell: object, longest: int | None) -> str:
    text = "" if cell is None else f"{cell:.2f}" if isinstance(cell, float) else str(cell)
    return text if longest is None or len(text) <= longest else text[: longest - 1] + "…"


def _bullets(lines: Iterable[str]) -> str:
    return "\n".join(f"- {escape(line)}" for line in lines)
