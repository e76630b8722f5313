"""The questions that failed in production, for the monthly refresh."""

from collections import Counter
from collections.abc import Iterator

from ragas_dagster.core.records import normalise_question
from ragas_dagster.inputs.questions.classification import asks_for_information, question_type
from ragas_dagster.inputs.questions.log import LogQuestion, LogQuestions
from ragas_dagster.inputs.questions.masking import tidy
from ragas_dagster.inputs.traffic.archive import Archive
from ragas_dagster.inputs.traffic.records import Day
from ragas_dagster.project import Project

_MOST_FAILURES = 500


def with_failures(project: Project, log: LogQuestions) -> LogQuestions:
    """The log, with how often each question failed, and with the failed ones that it lacks.

    In a project with no query log, the samples of the monitor stand for one.
    """
    sampling = project.settings.sampling
    days = Archive.of(project).latest(sampling.days) if project.settings.traffic else []
    asked, weights, failed, spelling = Counter[str](), Counter[str](), Counter[str](), dict[str, str]()
    for question, weight, failures in (item for day in days for item in _questions(day)):
        if asks_for_information(question):
            key = normalise_question(spelling.setdefault(normalise_question(question), question))
            asked[key] += 1
            weights[key] += weight  # type: ignore[assignment]
            failed[key] += failures  # type: ignore[assignment]
    if not asked:
        return log
    known = {normalise_question(item.question): item for item in log.questions}
    wanted = [
        *(+failed).most_common(_MOST_FAILURES),
        *([] if log.path else weights.most_common(sampling.max_questions)),
    ]
    for key, _ in wanted:
        text, weight = spelling[key], max(weights[key], failed[key])
        new = LogQuestion(question=text, question_type=question_type(text), asked=asked[key], weight=weight, row=0)
        known[key] = known.get(key, new).model_copy(update={"failed": failed[key]})
    return log.model_copy(update={"path": log.path or "The traffic", "questions": tuple(known.values())})


def _questions(day: Day) -> Iterator[tuple[str, float, float]]:
    """Each with the requests, and the failures, that it stands for. A follow-up is no question by itself."""
    for row in day.rows:
        if row.text and not row.text.earlier:
            yield tidy(row.text.question), day.weight, day.weight if row.gap and not row.disliked else 0
    for question in day.complaints:
        yield question, 0, day.disliked / len(day.complaints)
