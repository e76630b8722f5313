"""Asking the variants of a sweep, all at once or in the rounds of a race."""

import logging
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import accumulate

from ragas_dagster.analysis.paired import numbered
from ragas_dagster.analysis.sweep.merit import aligned, clusters_of, merits, ranking_metric
from ragas_dagster.analysis.sweep.ranking import too_many_failed
from ragas_dagster.analysis.sweep.resuming import Start, code_of
from ragas_dagster.analysis.sweep.selection import dropped_after, looks
from ragas_dagster.core.errors import InconclusiveError, InputError
from ragas_dagster.core.records import Sample, digest
from ragas_dagster.core.scores import Scores
from ragas_dagster.inputs.targets import ask_all, make_target, target_settings
from ragas_dagster.project import Project
from ragas_dagster.scoring.judges import make_judge
from ragas_dagster.scoring.loop import choose_metrics, score_samples
from ragas_dagster.scoring.metrics import check_names, known_metrics

log = logging.getLogger(__name__)


@dataclass
class Runner:
    """One variant, with what it has answered so far."""

    name: str
    project: Project
    samples: tuple[Sample, ...] = ()
    scores: Scores | None = None
    versions: frozenset[str] = frozenset()
    """Those that its target reported."""
    code_changed: bool = False
    failure: str | None = None
    dropped_after: int | None = None

    def ask(self, questions: Sequence[Sample], start: Start) -> None:
        """Ask those that are new to it. Replies are cached as they come, for this sweep, variant and code alone."""
        # Anew for each round: a replay closes its target, and an async client belongs to that replay's event loop.
        target = make_target(self.project)
        code = code_of(self.project) if getattr(target, "runs_checkout", False) else start.code
        new, scope = questions[len(self.samples) :], digest(start.id, self.name, code)
        log.info("Asking %s %d questions.", self.name, len(new))
        answers = ask_all(target, new, target_settings(self.project), self.project.cache, scope)
        self.samples, self.versions = self.samples + answers.samples, self.versions | answers.versions
        self.code_changed |= code != start.code


@dataclass
class Spending:
    """What the judge has used. `judge.budget` holds for the sweep as a whole."""

    usage: Counter[str] = field(default_factory=Counter)
    judged: int = 0

    def left_for(self, project: Project) -> Project:
        judge = project.settings.judge
        tokens = sum(count for name, count in self.usage.items() if name.endswith(("input_tokens", "output_tokens")))
        spent = {"tokens": int(tokens), "cost": self.usage["cost"]}
        left = {name: max(0, limit - spent[name]) for name, limit in judge.budget if limit is not None}
        judge = judge.model_copy(update={"budget": judge.budget.model_copy(update=left)})
        return replace(project, settings=project.settings.model_copy(update={"judge": judge}))

    def count(self, scores: Scores) -> None:
        self.usage.update({name: amount for name, amount in scores.usage.items() if name != "share_sent_on"})
        self.judged += scores.judged
        if scores.stopped:
            raise InconclusiveError(f"The judge stopped before the sweep was done: {scores.stopped}.")


def check_metric(chosen: str | None, questions: Sequence[Sample], project: Project) -> None:
    """Refuse a judge or metrics that would end the sweep only after its questions were paid for."""
    settings, judge = project.settings.metrics, make_judge(project.settings.judge, project.cache)
    answered = [question.model_copy(update={"answer": "", "contexts": ()}) for question in questions]
    _, skipped = choose_metrics(answered, settings, judge, "The eval set")
    if chosen:
        check_names([chosen], known_metrics(settings), "--metric")
        if chosen in skipped:
            raise InputError(f"--metric: {chosen} would not be computed ({skipped[chosen]}). Choose another.")


def _conversations(questions: Sequence[Sample]) -> list[list[Sample]]:
    """Each whole and in its own order, where its opening stands: by any turn, long ones would tend to come first."""
    turns: dict[str, list[Sample]] = defaultdict(list)
    for question in sorted(questions, key=lambda question: (question.depth, question.row or 0)):
        turns[question.cluster].append(question)
    return [turns[question.cluster] for question in questions if turns[question.cluster][0] is question]


class Rounds:
    def __init__(self, variants: Mapping[str, Project], start: Start, metric: str | None = None) -> None:
        self.runners = [Runner(name, project) for name, project in variants.items()]
        self.start, self.metric, self.spending = start, metric, Spending()

    def run(self, questions: Sequence[Sample], *, race: bool) -> float:
        """Ask `questions`, which a race needs in a random order. Returns what is left of the 5% for the ranking."""
        conversations = _conversations(questions)
        questions, ends = [turn for turns in conversations for turn in turns], [*accumulate(map(len, conversations))]
        schedule = {ends[count - 1]: alpha for count, alpha in looks(len(conversations), race=race).items()}
        if race and len(schedule) == 1:
            units = "questions" if len(ends) == len(questions) else "conversations"
            log.info("%d %s are too few for a race, so every variant is asked all of them.", len(ends), units)
        for size in schedule:
            # When a leader fails, those that it had knocked out are back, and catch up.
            while short := [runner for runner in self._running() if len(runner.samples) < size]:
                for runner in short:
                    self._ask(runner, questions[:size], len(questions))
                if len(schedule) > 1:
                    self._look(schedule)
            if len(self._running()) < 2:
                break
        return schedule[len(questions)]

    def keep(self, runner: Runner, scores: Scores, planned: int) -> None:
        self.spending.count(scores)
        runner.scores = scores
        runner.failure = too_many_failed([row.failure for row in scores.rows], planned, runner.project.settings)

    def _running(self) -> list[Runner]:
        return [runner for runner in self.runners if not (runner.failure or runner.dropped_after)]

    def _ask(self, runner: Runner, questions: Sequence[Sample], planned: int) -> None:
        runner.ask(questions, self.start)
        runner.failure = too_many_failed([row.error for row in runner.samples], planned, runner.project.settings)
        if len(runner.versions) > 1:
            runner.failure = f"the target reported several versions: {', '.join(sorted(runner.versions))}"

    def _look(self, schedule: dict[int, float]) -> None:
        for runner in self.runners:
            if not runner.failure and len(runner.samples) > len(runner.scores.rows if runner.scores else ()):
                project = self.spending.left_for(runner.project)
                judge = make_judge(project.settings.judge, project.cache)
                work = (runner.samples, judge, project.cache, project.settings.metrics, runner.name)
                self.keep(runner, score_samples(*work, corrections=project.settings.corrections), max(schedule))
        if not (sound := [runner for runner in self.runners if not runner.failure]):
            return
        runs = [runner.scores for runner in sound if runner.scores]
        metric = ranking_metric(runs, known_metrics(sound[0].project.settings.metrics), self.metric)
        self.metric = metric.name
        questions = aligned(runs, metric)
        dropped = dropped_after(merits(questions, metric), schedule, numbered(clusters_of(questions)))
        for runner, after in zip(sound, dropped, strict=True):
            if after and not runner.dropped_after:
                log.info("%s is clearly behind after %d questions, and is dropped.", runner.name, after)
            runner.dropped_after = after
