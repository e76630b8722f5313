"""Making a project's review sheets: propose, draft what an LLM can, and write the sheet."""

from datetime import date
from pathlib import Path

from ragas_dagster.core.errors import InputError
from ragas_dagster.inputs.questions.additions import additions
from ragas_dagster.inputs.questions.applying import set_name
from ragas_dagster.inputs.questions.conversations import conversations, in_context, openers
from ragas_dagster.inputs.questions.dates import read_dates
from ragas_dagster.inputs.questions.drafting import Drafter
from ragas_dagster.inputs.questions.drafts import propose_draft
from ragas_dagster.inputs.questions.eval_set import read_questions, read_set, type_of
from ragas_dagster.inputs.questions.extra_columns import ExtraColumns
from ragas_dagster.inputs.questions.history import EvalSetHistory
from ragas_dagster.inputs.questions.log import LogQuestions, require_questions
from ragas_dagster.inputs.questions.neighbours import Neighbours, question_embedder
from ragas_dagster.inputs.questions.proposal import Proposal, Proposed, write_sheet
from ragas_dagster.inputs.questions.retirements import retirements
from ragas_dagster.inputs.questions.sheets import new_sheet
from ragas_dagster.inputs.traffic.failures import with_failures
from ragas_dagster.project import Project
from ragas_dagster.storage.tables import to_samples


def propose(project: Project, log: LogQuestions) -> Proposal:
    """The monthly refresh: log questions to add, and old questions to retire. Nothing is written."""
    log = with_failures(project, log)
    require_questions(log, "refresh")
    settings, wanted, today = project.settings, project.settings.refresh, log.today or date.today()
    if not settings.eval_set.exists():
        raise InputError(f"The eval set {settings.eval_set} does not exist. Name it with --eval-set, or `run` first.")
    table, decisions = read_set(settings.eval_set, settings.columns), EvalSetHistory.of(settings).change_log.decisions
    dates = read_dates(table, table.column("added"), settings.sampling, months=True)
    added_on, samples = dict(zip((row.number for row in table.rows), dates, strict=True)), to_samples(table)
    near = Neighbours(log.questions, openers(samples), question_embedder(project))
    picked = additions(near, decisions, wanted).items()
    add = {index: item.model_copy(update={"follow_ups": near.log[index].follow_ups}) for index, item in picked}
    # With nothing to add on purpose, the set is being cut down; otherwise it is not to shrink.
    places = min(wanted.retire, len(add)) if wanted.add else wanted.retire
    retire, notes = retirements(near, conversations(samples), added_on, decisions, today, places)
    if len(add) < wanted.add:
        notes.append(f"Only {len(add)} log questions are neither in the set nor decided on before.")
    if len(retire) < places:
        notes.append(f"Only {len(retire)} questions can be retired, so approving every addition grows the set.")
    staying = [len(near.log) + index for index in range(len(near.samples)) if index not in retire]
    return Proposal(
        eval_set=str(settings.eval_set.resolve()),
        today=today,
        size=len(samples),
        add=tuple(add.values()),
        retire=tuple(retire.values()),
        covered_before=near.share(near.covered(settings.coverage.similarity)),
        covered_after=near.share(near.covered(settings.coverage.similarity, [*staying, *add])),
        notes=(*log.notes, *notes),
    )


def review_refresh(project: Project, log: LogQuestions, out: Path | None = None) -> Proposal:
    proposal = propose(project, log)
    if project.settings.refresh.draft and proposal.add and (drafter := Drafter.of(project)):
        drafted = drafter.with_references(proposal.add)
        proposal = proposal.model_copy(update={"add": drafted, "notes": (*proposal.notes, *drafter.notes)})
    return _with_sheet(project, proposal, out, "refresh")


def review_references(project: Project, today: date, questions: int = 0, out: Path | None = None) -> Proposal:
    """A sheet of the set's questions that lack a reference, and of `questions` new ones drafted from the corpus."""
    path = project.settings.eval_set
    if not path.exists() and not questions:
        raise InputError(f"The eval set {path} does not exist. `ragas-dagster draft` drafts one from the documents.")
    samples = read_questions(project.settings) if path.exists() else []
    missing = tuple(
        Proposed(
            id=sample.id, question=in_context(sample), question_type=type_of(sample), reason="It has no reference."
        )
        for sample in samples
        if sample.answerable and sample.ground_truth is None
    )
    proposal = Proposal(eval_set=str(path.resolve()), today=today, size=len(samples), reference=missing)
    if (missing or questions) and (drafter := Drafter.of(project)):
        drafts = {"reference": drafter.with_references(missing)}
        if questions:
            decided = [item.question for item in EvalSetHistory.of(project.settings).change_log.decisions]
            drafts["add"] = drafter.new_questions(questions, [sample.question for sample in samples] + decided)
        proposal = proposal.model_copy(update=drafts | {"notes": tuple(drafter.notes)})
    elif questions:
        raise InputError("Drafting questions needs an LLM judge and documents. Set judge and documents in ragas.yaml.")
    return _with_sheet(project, proposal, out, "references")


def review_draft(project: Project, size: int, today: date, out: Path | None = None) -> Proposal:
    return _with_sheet(project, propose_draft(project, size, today), out, "draft")


def _with_sheet(project: Project, proposal: Proposal, out: Path | None, name: str) -> Proposal:
    path = Path(proposal.eval_set)
    columns = ExtraColumns(project.settings, read_set(path, project.settings.columns) if path.exists() else None)
    rows = proposal.rows(set_name(project, path), columns.offered if proposal.add else ())
    if not rows:
        return proposal
    sheet = out or new_sheet(project, name, proposal.today)
    write_sheet(sheet, rows)
    return proposal.model_copy(update={"sheet": str(sheet)})
