"""The report files of an evaluation."""

from pathlib import Path

from ragas_dagster.analysis.comparison import Comparison
from ragas_dagster.files import write_text
from ragas_dagster.records import Record
from ragas_dagster.report.markdown import summary_markdown
from ragas_dagster.scores import Scores
from ragas_dagster.tables import write_table


class Report(Record):
    files: tuple[str, ...]
    """Names in the evaluation's folder; the first is the one to read."""


def write_report(folder: Path, scores: Scores, comparison: Comparison) -> Report:
    write_text(folder / "summary.md", summary_markdown(comparison))
    write_table(folder / "scores.jsonl", scores.to_rows())
    return Report(files=("summary.md", "scores.jsonl"))
