"""Results that several commands show, in the terminal and in files for CI."""

from collections.abc import Sequence
from pathlib import Path

from ragas_dagster.analysis.comparison import Comparison
from ragas_dagster.analysis.messages import ENGLISH
from ragas_dagster.cli.console import print_table, say
from ragas_dagster.core.errors import InputError
from ragas_dagster.core.scores import Scores
from ragas_dagster.report import summary
from ragas_dagster.report.junit import junit_xml
from ragas_dagster.report.markdown import summary_markdown
from ragas_dagster.storage.files import write_text

_STYLES = {"pass": "bold green", "fail": "bold red", "inconclusive": "bold yellow"}


def print_comparison(comparison: Comparison, advice: Sequence[str] = (), *, by_type: bool = False) -> None:
    say(summary.subject(comparison))
    print_table(summary.metric_table(comparison.metrics, comparison.changes))
    if by_type and comparison.by_type:
        print_table(summary.type_table(comparison), left=2)
    if comparison.segments:
        print_table(summary.segment_table(comparison), left=2)
    if comparison.by_depth:
        print_table(summary.depth_table(comparison))
    if comparison.added:
        say("The new questions alone:")
        print_table(summary.metric_table(comparison.added.metrics, {}))
    print_table(summary.rule_table(comparison.rulings), left=3)
    say(summary.verdict(comparison), _STYLES["inconclusive" if comparison.doubtful else comparison.outcome])
    sections = {
        "": summary.objections(comparison),
        ENGLISH("amendments"): summary.amendments(comparison),
        ENGLISH("turned_wrong"): summary.named_questions(comparison.turned_wrong),
        "Worst questions": [f"{question} ({problem})" for question, problem in summary.worst_questions(comparison)],
        ENGLISH("flaky"): summary.named_questions(comparison.flaky),
        "What else moved": summary.what_else_moved(comparison),
        "Next steps": summary.next_steps(comparison, advice),
        "Notes": summary.remarks(comparison),
    }
    for title, lines in sections.items():
        if title and lines:
            say(title, "bold")
        for line in lines:
            say("  " + " ".join(line.split()))


def print_work(scores: Scores) -> None:
    spent = "".join(f", {name.replace('_', ' ')} {_amount(value)}" for name, value in scores.usage.items())
    say(f"Judged {scores.judged} questions anew and reused {scores.reused}{spent}.")


def _amount(value: float) -> str:
    return f"{value:,.0f}" if value >= 1000 else f"{value:.4g}"


def check_views(junit: Path | None, markdown: Path | None) -> None:
    """So that `--junit base.jsonl`, with the file's name left out by mistake, replaces no scores."""
    for option, path, suffix in (("--junit", junit, ".xml"), ("--markdown", markdown, ".md")):
        if path and (path.suffix.lower() != suffix or path.is_dir()):
            raise InputError(f"{option} {path}: name a file that ends in {suffix}.")


def write_views(result: Comparison, junit: Path | None, markdown: Path | None, advice: Sequence[str] = ()) -> None:
    if junit:
        write_text(junit, junit_xml(result))
    if markdown:
        write_text(markdown, summary_markdown(result, summary.next_steps(result, advice)))
