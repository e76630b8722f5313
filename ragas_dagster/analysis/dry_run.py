"""Trying a project before a run is paid for: one question to the target, and what judging would take."""

from dataclasses import dataclass
from itertools import cycle

from ragas_dagster.analysis.baselines import history
from ragas_dagster.analysis.readiness import check_ready
from ragas_dagster.core.errors import InputError
from ragas_dagster.core.records import Replay, Sample, with_repeats
from ragas_dagster.inputs.questions.eval_set import first_question, read_questions
from ragas_dagster.inputs.targets import ask_all, make_target, target_settings
from ragas_dagster.project import Project
from ragas_dagster.project.settings.judge import JudgeSettings
from ragas_dagster.project.settings.target import StreamKind
from ragas_dagster.scoring.judges import CostEstimate, make_judge
from ragas_dagster.scoring.loop import estimate
from ragas_dagster.storage.cache import Cache


@dataclass(frozen=True)
class DryRun:
    sample: Sample
    version: str | None
    stream: StreamKind | None
    """How the reply was read, if it is a stream."""
    estimates: dict[str, CostEstimate]
    """`estimate` if every answer is new, and `estimate_if_unchanged` if they are those of the last evaluation."""


def try_project(project: Project) -> DryRun:
    check_ready(project.settings)
    once = target_settings(project).model_copy(update={"repeats": 1})
    answers = ask_all(make_target(project), [_trial(project)], once)
    (sample,) = answers.samples
    if problem := sample.error or answers.version_error or "\n".join(answers.gaps):
        raise InputError(f"Asked: {sample.question}\n{problem}")
    estimates = {} if project.settings.judge.type == "local" else _estimates(project, sample)
    return DryRun(sample, ", ".join(sorted(answers.versions)) or None, answers.stream, estimates)


def over_budget(needed: CostEstimate, judge: JudgeSettings) -> bool:
    limits = ((needed.input_tokens + needed.output_tokens, judge.budget.tokens), (needed.cost or 0, judge.budget.cost))
    return any(limit and amount > limit for amount, limit in limits)


def _trial(project: Project) -> Sample:
    """A follow-up if there is one, since that also tries the way by which earlier turns are sent."""
    questions = read_questions(project.settings) if project.settings.eval_set.exists() else []
    return next((sample for sample in questions if sample.depth > 1), None) or first_question(project.settings)


def _estimates(project: Project, tried: Sample) -> dict[str, CostEstimate]:
    """A question that has no earlier answer is taken to get one of the size of `tried`."""
    settings, known = project.settings, _last_answers(project)
    if settings.eval_set.exists():
        questions = read_questions(settings)
    else:
        numbers = range(settings.sampling.size)
        questions = [tried.model_copy(update={"question": f"{tried.question} {number}"}) for number in numbers]
    repeats, estimates = target_settings(project).repeats, {}
    cases = {"estimate": Cache()} | ({"estimate_if_unchanged": project.cache} if known else {})
    for case, cache in cases.items():
        samples = [
            _as_answered(question, known.get(question.id, tried), repeats, all_new=case == "estimate")
            for question in questions
        ]
        estimates[case] = estimate(samples, make_judge(settings.judge, cache), cache, settings.metrics, "The replay")
    return estimates


def _as_answered(question: Sample, like: Sample, repeats: int, *, all_new: bool) -> Sample:
    """Answers that are the same are judged once, so spaces at the end make each repeat a new one."""
    answers = []
    for number, earlier in zip(range(repeats), cycle(item for item in like.answers if item.error is None)):
        text = earlier.answer and earlier.answer + " " * number * all_new
        answers.append(question.model_copy(update={"answer": text, "contexts": earlier.contexts}))
    return with_repeats(answers)


def _last_answers(project: Project) -> dict[str, Sample]:
    last = next((run.provenance.evaluation for run in history(project) if run.provenance), None)
    replay = project.store.find("replay", Replay, last) if last else None
    return {sample.id: sample for sample in replay.samples if sample.error is None} if replay else {}
