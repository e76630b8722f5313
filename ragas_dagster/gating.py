"""The gate from Python."""

from pathlib import Path
from typing import Any

from ragas_dagster.analysis import comparison
from ragas_dagster.analysis.baselines import compare_two
from ragas_dagster.analysis.gate import Outcome
from ragas_dagster.core.errors import InputError
from ragas_dagster.core.scores import Scores
from ragas_dagster.project import Project
from ragas_dagster.report import summary

_MOST_QUESTIONS = 5
_LONGEST_TEXT = 300


class GateResult(comparison.Comparison):
    """The gate's verdict. It is true only if the gate passed, and printed it says why not."""

    report: str | None = None
    """Where the evaluation's report is. `compare` makes none."""
    mlflow_run_id: str | None = None
    advice: tuple[str, ...] = ()

    @property
    def passed(self) -> bool:
        return self.outcome is Outcome.PASS

    def assert_passed(self) -> None:
        """Raise `AssertionError`, with the reasons and the worst questions, if it failed or was inconclusive."""
        __tracebackhide__ = True
        if not self.passed:
            raise AssertionError(str(self))

    def __bool__(self) -> bool:
        return self.passed

    def __repr__(self) -> str:
        return f"GateResult({' '.join([summary.verdict(self) + '.', *summary.objections(self)[:1]])})"

    def __str__(self) -> str:
        worst = [
            f"{item.id}: {_line(item.question)} ({_line(item.problem)})"
            + (f"\n    Answer: {_line(item.answer)}" if item.answer else "")
            for item in self.suspects[:_MOST_QUESTIONS]
        ]
        sections = {
            "Why": summary.objections(self),
            "Worst questions": worst,
            "Next steps": summary.next_steps(self, self.advice),
            "Report": [self.report] if self.report else [],
        }
        blocks = ("\n  ".join([f"{title}:", *lines]) for title, lines in sections.items() if lines)
        return "\n".join([f"{summary.verdict(self)}. {summary.subject(self)}", *blocks])


def run(
    project: str | Path | None = None,
    *,
    baseline: str | Path | None = None,
    sample: int | None = None,
    commit: str | None = None,
    evaluation: str | None = None,
) -> GateResult:
    """Evaluate the system under test and store the result, as `ragas-dagster run` does.

    Args:
        project: The folder of `ragas.yaml`; by default the nearest.
        baseline: A commit, a branch, an evaluation id, an MLflow run id or a scores file.
        sample: Ask only this many questions, and every must-pass one.
        commit: The commit under test; by default `RAGAS_COMMIT` or the one that is checked out.
        evaluation: A name for the evaluation, or the id of one to resume.

    Raises:
        InputError: An argument, a setting or the eval set cannot be used.
        InconclusiveError: The run ended before the gate, as when its store is down.
    """
    if sample is not None and sample < 1:
        raise InputError(f"sample: {sample} is no number of questions. Give 1 or more.")
    folder = Project.open(Path(project) if project else None).folder
    # Dagster is slow to import, and `compare` does not need it.
    from ragas_dagster.orchestration.pipeline import run_evaluation
    from ragas_dagster.resources import ProjectResource

    ref = None if baseline is None else str(baseline)
    done = run_evaluation(ProjectResource(folder=str(folder), commit=commit, baseline=ref, sample=sample), evaluation)
    run_id = done.tracked.run_id if done.tracked else None
    return GateResult(**dict(done.comparison), report=str(done.report), mlflow_run_id=run_id, advice=tuple(done.advice))


def compare(
    base: str | Path | Scores | GateResult,
    new: str | Path | Scores | GateResult,
    *,
    gate: dict[str, Any] | None = None,
    project: str | Path | None = None,
) -> GateResult:
    """Hold `new` against `base`, as `ragas-dagster compare` does. Nothing is stored.

    Args:
        base: What `evaluate` or `run` returned, a scores file, an evaluation or MLflow run id, a commit or a branch.
        new: The run to judge, given in the same way.
        gate: Settings shaped as that section of `ragas.yaml`, which take priority over it.
        project: The folder of `ragas.yaml`; by default the nearest, if there is one.

    Raises:
        InputError: A run cannot be found or read, or a setting cannot be used.
    """
    sides = [side if isinstance(side, Scores) else _ref(side) for side in (base, new)]
    found = Project.find(Path(project) if project else None)
    return GateResult(**dict(compare_two(found, sides[0], sides[1], gate)))


def _ref(given: object) -> str:
    if isinstance(given, GateResult) and given.provenance:
        return given.provenance.evaluation
    if not isinstance(given, str | Path):
        raise InputError(f"compare() cannot take a {type(given).__name__}. Score the rows with evaluate() first.")
    return str(given)


def _line(text: str) -> str:
    line = " ".join(text.split())
    return line if len(line) <= _LONGEST_TEXT else f"{line[:_LONGEST_TEXT]}…"
