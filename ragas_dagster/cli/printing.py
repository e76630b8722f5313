"""Results as a person reads them in a terminal."""

import re
from collections.abc import Sequence
from typing import TYPE_CHECKING

from rich import box
from rich.console import Console
from rich.table import Table

from ragas_dagster.cli.running import standard_output

if TYPE_CHECKING:
    from ragas_dagster.analysis.comparison import Comparison
    from ragas_dagster.scores import Scores

_STYLES = {"pass": "bold green", "fail": "bold red", "inconclusive": "bold yellow"}
_WIDTH_OF_A_LOG = 200


def say(text: str = "", style: str | None = None) -> None:
    _console().print(_printable(text), style=style, soft_wrap=True)


def print_table(rows: Sequence[Sequence[str]], left: int = 1) -> None:
    """The first row holds the headers. The first `left` columns are text, and the rest numbers."""
    table = Table(box=box.SIMPLE_HEAD, pad_edge=False, collapse_padding=True)
    for index, header in enumerate(rows[0]):
        table.add_column(header, justify="left" if index < left else "right", overflow="fold", no_wrap=index == 0)
    for row in rows[1:]:
        table.add_row(*map(_printable, row))
    _console().print(table)


def print_comparison(comparison: "Comparison") -> None:
    from ragas_dagster.report.summary import VERDICTS, metric_table, remarks, subject, worst_questions

    say(subject(comparison))
    print_table(metric_table(comparison.metrics, comparison.changes))
    say(VERDICTS[comparison.outcome], _STYLES[comparison.outcome])
    for ruling in comparison.reasons():
        say(f"  {ruling.rule}: {ruling.message}")
    for question, change in worst_questions(comparison):
        say(f"  worse: {question} ({change})")
    for line in remarks(comparison):
        say(f"  {line}", "dim")


def print_work(scores: "Scores") -> None:
    spent = "".join(f", {name.replace('_', ' ')} {value:,.6g}" for name, value in scores.usage.items())
    say(f"Judged {scores.judged} questions anew and reused {scores.reused}{spent}.")


def _console() -> Console:
    file = standard_output.get()
    width = None if file.isatty() else _WIDTH_OF_A_LOG
    return Console(file=file, width=width, markup=False, highlight=False, emoji=False)


def _printable(text: str) -> str:
    """An answer must not be able to steer the terminal."""
    return re.sub(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]", " ", text)
