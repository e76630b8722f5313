"""One question over the stored evaluations, and where it broke."""

import logging
from collections.abc import Sequence
from difflib import get_close_matches
from functools import cache
from typing import Any

from ragas_dagster.analysis.circumstances import differences
from ragas_dagster.analysis.gate.must_pass import Fault, fault_of
from ragas_dagster.analysis.history import Entry
from ragas_dagster.core.errors import DamagedRecordError, InputError
from ragas_dagster.core.records import Provenance, Record, normalise_question
from ragas_dagster.core.scores import ScoredSample, Scores
from ragas_dagster.project import Project

log = logging.getLogger(__name__)


class Answered(Record):
    """The question in one evaluation."""

    provenance: Provenance
    judge_fingerprint: str | None
    id: str
    question: str
    ground_truth: str | None
    answer: str | None
    sources: tuple[str, ...]
    metrics: dict[str, float | None]
    fault: Fault | None
    """`None` where nothing was found wrong."""
    failure: str | None
    """Why it could not be asked or scored."""


class Breakage(Record):
    """The last evaluation in which nothing was wrong, and the first of those since in which something is."""

    before: Answered
    after: Answered
    changed: tuple[str, ...]
    """The fields of `Answered` that differ, beside the scores."""
    parameters: dict[str, tuple[Any, Any]]


class QuestionHistory(Record):
    answers: tuple[Answered, ...]
    """The latest first."""
    broke: Breakage | None
    """Set if the latest answer is wrong and an earlier one of its line was not."""


def question_history(
    project: Project, wanted: str, runs: Sequence[Entry], every: Sequence[Entry], limit: int
) -> QuestionHistory:
    """`wanted` is an id or the question itself. `runs` are those to show, and `every` is the whole history."""
    ids, lacking = set[str](), set[str]()
    eval_sets = {
        run.provenance.evaluation: run.provenance.eval_set_digest for run in every if run.provenance and run.complete
    }

    @cache
    def answered(run: str) -> Answered | None:
        # Otherwise a mistyped id would fetch every evaluation there is.
        if eval_sets.get(run) in lacking:
            return None
        try:
            scores = project.store.read("scores", Scores, run)
        except DamagedRecordError as error:
            log.warning("A stored evaluation is left out: %s", error)
            return None
        ids.update(row.sample.id for row in scores.rows)
        rows = [row for row in scores.rows if row.sample.id == wanted]
        rows = rows or [row for row in scores.rows if normalise_question(row.sample.question) == text]
        if len(rows) > 1:
            raise InputError(f"--question: {', '.join(row.sample.id for row in rows[:5])} all ask that. Give an id.")
        if not rows and run in eval_sets:
            lacking.add(eval_sets[run])
        return _answered(rows[0], scores) if rows else None

    text, shown = normalise_question(wanted), list[Answered]()
    for run in runs:
        if run.provenance and len(shown) < limit and (found := answered(run.provenance.evaluation)):
            shown.append(found)
    if not shown:
        near = "".join(f" Did you mean {name}?" for name in get_close_matches(wanted, ids, n=1))
        raise InputError(f"--question: no evaluation has a question with the id or the text {wanted[:80]!r}.{near}")
    # A failure to ask or to score says nothing of when the answer went wrong.
    line = (found for name in _line(shown[0].provenance, every) if (found := answered(name)) and not found.failure)
    wrong = None
    for found in line:
        if found.fault is None:
            return QuestionHistory(answers=tuple(shown), broke=_breakage(found, wrong) if wrong else None)
        wrong = found
    return QuestionHistory(answers=tuple(shown), broke=None)


def _line(latest: Provenance, every: Sequence[Entry]) -> list[str]:
    """That evaluation and the committed ones before it on its branch, and then on the branch of their baseline."""
    line, branch, baseline = [], latest.revision.branch, None
    earlier = [(run.provenance, run) for run in every if run.provenance and run.provenance.time <= latest.time]
    for made, run in earlier:
        if made.evaluation == baseline:
            branch = made.revision.branch
        if made == latest or (made.revision.branch == branch and not made.revision.dirty):
            line.append(made.evaluation)
            baseline = run.baseline
    return line


def _answered(row: ScoredSample, scores: Scores) -> Answered:
    assert scores.provenance is not None
    return Answered(
        provenance=scores.provenance,
        judge_fingerprint=scores.judge_fingerprint,
        **row.sample.model_dump(include={"id", "question", "ground_truth", "answer"}),
        sources=tuple(dict.fromkeys(context.source for context in row.sample.contexts or () if context.source)),
        metrics={name: row.number(name) for name in scores.metrics},
        fault="unscored" if row.failure else fault_of(row),
        failure=row.failure,
    )


def _breakage(before: Answered, after: Answered) -> Breakage:
    fields = ("question", "ground_truth", "answer", "sources", "judge_fingerprint")
    changed = tuple(name for name in fields if getattr(before, name) != getattr(after, name))
    parameters = differences(before.provenance.parameters, after.provenance.parameters)
    return Breakage(before=before, after=after, changed=changed, parameters=parameters)
