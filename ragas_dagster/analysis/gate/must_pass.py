"""The rule on questions that are marked `must_pass`."""

from collections.abc import Iterator
from typing import Literal

from ragas_dagster.analysis.gate.protocol import Runs
from ragas_dagster.analysis.gate.rulings import Reason, Ruling, outcome_of, ruling
from ragas_dagster.analysis.symptoms import Symptom, correctness_checked, each_answer, find_symptoms
from ragas_dagster.core.scores import ScoredSample
from ragas_dagster.scoring.metrics import BUILT_IN
from ragas_dagster.scoring.metrics.ranking import is_by_ids

Fault = Literal["unscored", "hallucinated", "refused", "wrong", "missed", "unchecked"]

_BY_IDS = {name for name, metric in BUILT_IN.items() if is_by_ids(metric)}
_OF_ANSWERS = {name for name, metric in BUILT_IN.items() if "answer" in metric.columns}
_NAMED_AT_MOST = 5


class MustPass:
    def apply(self, runs: Runs) -> Iterator[Ruling]:
        if marked := [row for row in runs.scores.rows if row.sample.must_pass]:
            faults = [(row.sample.id, fault) for row in marked if (fault := must_pass_fault(row))]
            faults.sort(key=lambda item: item[1] == "unchecked")
            unchecked = sum(fault == "unchecked" for _, fault in faults)
            failed = len(faults) > unchecked
            yield ruling(
                "must_pass",
                outcome_of(failed=failed, doubtful=bool(unchecked)),
                Reason.MUST_PASS_UNCHECKED if unchecked and not failed else Reason.MUST_PASS_COUNTED,
                {"passed": len(marked) - len(faults), "total": len(marked), "faults": dict(faults[:_NAMED_AT_MOST])},
                ids=tuple(name for name, _ in faults),
                questions=len(marked) - unchecked,
            )


def must_pass_fault(row: ScoredSample) -> Fault | None:
    """Why a question does not pass. With repeats, every answer has to."""
    if row.failure is not None or all(row.number(name) is None for name in row.values):
        return "unscored"
    if hits := _hits(row):
        return None if all(hits) else "missed"
    return next(filter(None, map(fault_of, each_answer(row))), None if correctness_checked(row) else "unchecked")


def fault_of(row: ScoredSample) -> Fault | None:
    """Its symptoms in one word."""
    if not all(_hits(row)[:1]):
        return "missed"
    symptoms = set(find_symptoms(row))
    if symptoms & {Symptom.CONTRADICTED, Symptom.UNSUPPORTED}:
        return "hallucinated"
    return "refused" if Symptom.REFUSED in symptoms else "wrong" if symptoms else None


def retrieval_alone(row: ScoredSample) -> bool:
    """Whether it is judged by ids and has no answer. A row of a scores file may show its answer only by its metrics."""
    names = {name.partition("@")[0] for name in row.values}
    return row.sample.answer is None and bool(names & _BY_IDS) and not names & _OF_ANSWERS


def _hits(row: ScoredSample) -> list[bool]:
    """Where a retriever is evaluated alone: whether each try found a reference document."""
    names = [name for name in row.values if name.partition("@")[0] in _BY_IDS] if retrieval_alone(row) else []
    numbers = ([value for name in names if (value := own.number(name)) is not None] for own in each_answer(row))
    return [max(own) > 0 for own in numbers if own]
