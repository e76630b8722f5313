"""One person's change to one question of the eval set, made at once."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from datetime import date

from ragas_dagster.core.errors import InputError
from ragas_dagster.core.records import Sample
from ragas_dagster.inputs.questions.conversations import in_context, script
from ragas_dagster.inputs.questions.eval_set import read_questions
from ragas_dagster.inputs.questions.history import EvalSetHistory
from ragas_dagster.inputs.questions.masking import mask, tidy
from ragas_dagster.inputs.questions.sheets import match_key
from ragas_dagster.inputs.questions.working_copy import WorkingCopy
from ragas_dagster.project.settings import Settings
from ragas_dagster.project.settings.target import PLACEHOLDER
from ragas_dagster.storage.tables.columns import our_name


def references_in_set(settings: Settings, samples: Sequence[Sample]) -> dict[str, str]:
    """By id, for each of `samples` that the set has: its reference there, which may be empty."""
    members = _members(settings, samples)
    return {name: member.ground_truth or "" for name, member in members.items()}


def set_reference(settings: Settings, sample: Sample, reference: str, by: str, replaces: str) -> None:
    """`replaces` is the reference that the person saw. One that they did not see is never lost."""
    if not reference:
        raise InputError("The reference is empty. To take a reference out, edit the eval set.")
    with _editing(settings, date.today()) as eval_set:
        if (member := _members(settings, [sample]).get(sample.id)) is None:
            raise InputError(f"{settings.eval_set} no longer has this question. Reload the page.")
        if (member.ground_truth or "") != replaces:
            raise InputError(f"The reference has meanwhile become “{member.ground_truth}”. Reload the page.")
        eval_set.write(member, ground_truth=reference, reference_by=by)


def add_question(settings: Settings, sample: Sample, reference: str, by: str, today: date) -> None:
    """A follow-up comes with the user's turns before it. Personal details are masked."""
    with _editing(settings, today) as eval_set:
        if _members(settings, [sample]):
            raise InputError(f"{settings.eval_set} has this question already. Reload the page.")
        own = {eval_set.columns.header(name): str(cell) for name, cell in sample.columns.items() if cell is not None}
        cells = {
            header: own[header] for header in filter(eval_set.columns.is_own, eval_set.columns.offered) if header in own
        }
        if missing := [header for header in eval_set.columns.required if header not in cells]:
            raise InputError(f"The request to the target needs {missing[0]}, so add this question in the file itself.")
        question, *follow_ups = _said(sample)
        added = eval_set.add(question, "", follow_ups)
        for turn in added:
            eval_set.write_extra(turn, cells)
        if not sample.answerable:
            eval_set.write_extra(added[-1], {eval_set.columns.header("answerable") or "answerable": "no"})
        if reference:
            eval_set.write(added[-1], ground_truth=reference, reference_by=by)


@contextmanager
def _editing(settings: Settings, today: date) -> Iterator[WorkingCopy]:
    history = EvalSetHistory.of(settings)
    with history.lock():
        eval_set = WorkingCopy(settings.eval_set, today, settings)
        yield eval_set
        history.keep_version("as found")
        eval_set.save()
        history.keep_version("after a review")


def _members(settings: Settings, samples: Sequence[Sample]) -> dict[str, Sample]:
    """Tenants often ask the same question, so segments must agree, and the one with the same id comes first."""
    questions = read_questions(settings) if settings.eval_set.exists() else []
    sent = PLACEHOLDER.findall(f"{settings.target.url} {settings.target.body}") if settings.target else []
    telling = [name for name in (*settings.segments, *sent) if not our_name(name)]
    by_text = defaultdict(list)
    for member in questions:
        by_text[match_key(in_context(member))].append(member)

    def member_of(sample: Sample) -> Sample | None:
        own = {name: str(sample.columns[name]) for name in telling if name in sample.columns}
        worded = {match_key(in_context(sample)), match_key(" → ".join(_said(sample)))}
        alike = (member for text in worded for member in by_text[text])
        fitting = [m for m in alike if all(str(m.columns.get(name, cell)) == cell for name, cell in own.items())]
        return min(fitting, key=lambda member: (member.id != sample.id, member.row), default=None)

    return {sample.id: found for sample in samples if (found := member_of(sample))}


def _said(sample: Sample) -> list[str]:
    return [mask(tidy(text)) for text in script([sample])]
