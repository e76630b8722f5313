"""The questions to read first when a gate does not pass."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from ragas_dagster.analysis.drift import gated_number, scores_gained
from ragas_dagster.analysis.gate.chance import since_anchor
from ragas_dagster.analysis.gate.changes import DROP_THAT_MATTERS
from ragas_dagster.analysis.gate.floors import shortfall
from ragas_dagster.analysis.gate.must_pass import fault_of, must_pass_fault
from ragas_dagster.analysis.gate.protocol import Runs
from ragas_dagster.analysis.gate.rulings import BUILT_IN_KEYS, Ruling, is_broken
from ragas_dagster.analysis.messages import Message, Translator, message
from ragas_dagster.analysis.segments import find_segments
from ragas_dagster.analysis.symptoms import is_flaky, wrong_answers
from ragas_dagster.core.records import Record
from ragas_dagster.core.scores import ScoredSample

_MOST, _MOST_PROBLEMS = 10, 3
_BEFORE_ANY_SCORE = 100.0


class Suspect(Record):
    id: str
    question: str
    answer: str | None
    problem: str
    """The `problems` in English. Earlier releases stored only this."""
    problems: tuple[Message, ...] = ()
    already_wrong: bool = False
    """The baseline got it wrong too."""

    def text(self, translate: Translator) -> str:
        return translate("comma").join(part.text(translate) for part in self.problems) or self.problem


def suspects(runs: Runs, rulings: Sequence[Ruling]) -> Iterator[Suspect]:
    """New failures first, and then by what each question lost, or lacks, over all the rules that stand in the way."""
    weights: dict[str, float] = defaultdict(float)
    problems: dict[str, dict[str, Message]] = defaultdict(dict)
    blocking = [ruling for ruling in rulings if is_broken([ruling])] or [ruling for ruling in rulings if ruling.blocks]
    # Where a metric breaks two rules, its fall says more than its level.
    for ruling in sorted(blocking, key=lambda ruling: ruling.rule in ("floor", "creep")):
        blamed = runs.parts.get(ruling.segment) if ruling.segment else runs
        for name, weight, problem in _blamed(blamed, ruling) if blamed else ():
            weights[name] += weight
            problems[name].setdefault(ruling.metric or ruling.rule, problem)
    rows = {row.sample.id: row for row in runs.scores.rows}
    old = set(already_wrong(runs))
    for name in sorted(weights, key=lambda name: (name in old, -weights[name]))[:_MOST]:
        own = list(problems[name].values())[:_MOST_PROBLEMS]
        yield _suspect(runs, rows[name], own, old=name in old)


def already_wrong(runs: Runs) -> Iterator[str]:
    """The ids of the questions that both runs answered wrongly, or that both failed on."""
    for pair in runs.pairs:
        rows = (pair.before, pair.after)
        if all(map(fault_of, rows)) or all(row.failure for row in rows):
            yield pair.after.sample.id


def turned_wrong(runs: Runs) -> Iterator[Suspect]:
    """The questions that the baseline answered rightly and this run does not, whatever the outcome."""
    for pair in runs.pairs:
        if pair.before.failure is None and not fault_of(pair.before) and (fault := fault_of(pair.after)):
            yield _suspect(runs, pair.after, [message("suspect.fault", fault=fault)])


def flaky(runs: Runs) -> Iterator[Suspect]:
    for row in filter(is_flaky, runs.scores.rows):
        yield _suspect(runs, row, [message("suspect.flaky", wrong=wrong_answers(row), asked=len(row.repeats))])


def _suspect(runs: Runs, row: ScoredSample, problems: Sequence[Message], *, old: bool = False) -> Suspect:
    # Tenants often ask the same question, so its text does not say which is meant.
    if names := [members.name for members in find_segments([row.sample], runs.segment_columns)]:
        problems = [*problems, message("suspect.in_segments", names=names)]
    if old:
        problems = [*problems, message("suspect.already_wrong")]
    sample, english = row.sample, ", ".join(problem.text() for problem in problems)
    return Suspect(
        id=sample.id,
        question=sample.question,
        answer=sample.answer,
        problem=english,
        problems=tuple(problems),
        already_wrong=old,
    )


def _blamed(runs: Runs, ruling: Ruling) -> Iterator[tuple[str, float, Message]]:
    """The id of each question, how much it weighs, and what is wrong with it."""
    name, ids = ruling.metric or "", set(ruling.ids)
    low, high = runs.metrics[name].range.ends(runs.numbers(name)) if name in runs.metrics else (0, 1)
    width = high - low
    for row in runs.scores.rows:
        if ruling.rule == "max_failed" and row.failure:
            yield row.sample.id, 1.0, message("suspect.failed", why=row.failure)
        elif ruling.rule == "must_pass" and row.sample.id in ids and (fault := must_pass_fault(row)):
            yield row.sample.id, _BEFORE_ANY_SCORE, message("suspect.must_pass", fault=fault)
        elif ruling.rule not in BUILT_IN_KEYS and row.sample.id in ids:
            yield row.sample.id, 1.0, message("suspect.named", rule=ruling.rule)
    if ruling.rule == "creep" and name:
        for pair, gained in zip(runs.pairs, since_anchor(runs, name).tolist(), strict=True):
            if gained < -DROP_THAT_MATTERS * width:
                yield pair.after.sample.id, -gained / width, message("suspect.creep", metric=name, lost=-gained)
    elif ruling.rule == "coverage" and name:
        for pair, gained in zip(runs.pairs, scores_gained(runs.pairs, runs.metrics[name]), strict=True):
            if gained < 0:
                yield pair.after.sample.id, 1.0, message("suspect.no_longer_applies", metric=name)
    elif ruling.rule == "floor" and ruling.limit is not None:
        for row in runs.scores.rows:
            value = gated_number(row, runs.metrics[name])
            if value is not None and (lack := shortfall(value, ruling.limit, runs.metrics[name])) > 0:
                yield row.sample.id, lack / width, message("suspect.level", metric=name, value=value)
    elif name in runs.changes and not ids:
        for move in runs.changes[name].worse:
            problem = message("suspect.move", metric=name, before=move.before, after=move.after)
            yield move.id, abs(move.after - move.before) / width, problem
