"""A reviewed sheet into the eval set: all of its approved rows or none, and each only once."""

from collections import defaultdict
from collections.abc import Sequence
from datetime import date
from pathlib import Path

from pydantic import BaseModel

from ragas_dagster.core.errors import InputError
from ragas_dagster.core.records import Sample, digest
from ragas_dagster.inputs.questions.conversations import in_context
from ragas_dagster.inputs.questions.eval_set import is_pinned
from ragas_dagster.inputs.questions.history import Decision, EvalSetHistory
from ragas_dagster.inputs.questions.masking import mask, tidy
from ragas_dagster.inputs.questions.proposal import Disagreement, Proposal, ReviewedRow, read_sheet, write_sheet
from ragas_dagster.inputs.questions.references import MODEL, PERSON, Reference, agreed, checksum, reference_of
from ragas_dagster.inputs.questions.sheets import new_sheet
from ragas_dagster.inputs.questions.working_copy import WorkingCopy
from ragas_dagster.project import Project

_GONE = "is skipped: the set no longer has this question."


class Applied(BaseModel):
    """What came of the rows. The lists hold questions."""

    eval_set: str
    size: int = 0
    added: list[str] = []
    retired: list[str] = []
    referenced: list[str] = []
    rejected: list[str] = []
    undecided: int = 0
    already_applied: int = 0
    disagreements: list[Disagreement] = []
    disagreement_sheet: str | None = None
    previous_version: str | None = None
    """The version that was replaced; `None` when the file did not change or is new."""
    notes: list[str] = []

    @property
    def changed(self) -> bool:
        return bool(self.added or self.retired or self.referenced or self.previous_version)

    @property
    def counts(self) -> str:
        counts = {name: len(getattr(self, name)) for name in ("added", "retired", "referenced", "rejected")}
        counts |= {"undecided": self.undecided, "applied before": self.already_applied}
        counts["to settle"] = len(self.disagreements)
        return ", ".join(f"{count} {name}" for name, count in counts.items() if count) or "none added or retired"

    @property
    def summary(self) -> str:
        hint = " A row stays undecided until it has a yes or a no under approve." if self.undecided else ""
        return f"{self.eval_set} has {self.size} questions: {self.counts}.{hint}"


def apply_sheets(project: Project, sheets: Sequence[Path], today: date, eval_set: Path | None = None) -> Applied:
    """Several sheets are several people's copies of one proposal, or several proposals."""
    rows = [row for sheet in dict.fromkeys(sheets) for row in read_sheet(sheet)]
    target = eval_set or _named_set(project, rows, sheets[0])
    if not target.exists() and any(row.action != "add" for row in rows):
        raise InputError(f"{sheets[0]} changes the questions of a set, and {target} does not exist. Give --eval-set.")
    return _apply(project, target, rows, today, ", ".join(sheet.name for sheet in sheets))


def auto_apply(project: Project, proposal: Proposal) -> Applied:
    """Approve every retirement, and as many additions as keep the set at its size or bring it to `sampling.size`."""
    assert proposal.sheet is not None
    path = Path(proposal.eval_set)
    if proposal.add and (required := WorkingCopy(path, proposal.today, project.settings).columns.required):
        note = f"Nothing is applied, since a person must fill in {', '.join(required)} for each new question."
        return Applied(eval_set=str(path), size=proposal.size, undecided=len(proposal.rows("")), notes=[note])
    room = len(proposal.retire) + max(0, project.settings.sampling.size - proposal.size)
    rows = read_sheet(Path(proposal.sheet))
    waiting = [row for row in rows if row.action == "add"][room:]
    approved = [row if row in waiting else row.model_copy(update={"approved": True}) for row in rows]
    return _apply(project, path, approved, proposal.today, Path(proposal.sheet).name)


def apply_whole(project: Project, proposal: Proposal) -> Applied:
    """Approve every row."""
    assert proposal.sheet is not None
    approved = [row.model_copy(update={"approved": True}) for row in read_sheet(Path(proposal.sheet))]
    return _apply(project, Path(proposal.eval_set), approved, proposal.today, Path(proposal.sheet).name)


def set_name(project: Project, path: Path) -> str:
    """How a sheet names its eval set: from the project's folder if it can, so that any checkout will do."""
    path = path.resolve()
    return path.relative_to(project.root).as_posix() if project.root and project.root in path.parents else str(path)


def _named_set(project: Project, rows: Sequence[ReviewedRow], sheet: Path) -> Path:
    """In a project, a sheet cannot steer a change into any other file than the project's set."""
    named, own = {row.eval_set for row in rows if row.eval_set}, project.settings.eval_set
    if len(named) > 1:
        raise InputError(f"The rows are for several eval sets: {', '.join(sorted(named))}. Apply them apart.")
    written = project.folder / named.pop() if named else own
    if project.root and written.resolve() != own.resolve():
        raise InputError(f"{sheet} was made for {written}, and this project's eval set is {own}. Give --eval-set.")
    if not project.root and not written.exists():
        raise InputError(f"{sheet} was made for {written}, which is not there. Give --eval-set.")
    return written


def _apply(project: Project, path: Path, rows: Sequence[ReviewedRow], today: date, origin: str) -> Applied:
    history, applied = EvalSetHistory.of(project.settings, path), Applied(eval_set=str(path))
    by_key: dict[str, list[ReviewedRow]] = defaultdict(list)
    for row in rows:
        by_key[row.key].append(row)
    with history.lock():
        eval_set = WorkingCopy(path, today, project.settings)
        earlier = {item.key: item for item in history.change_log.decisions if item.approved and item.key in by_key}
        review = _Review(eval_set, earlier, applied)
        for copies in by_key.values():
            review.take(copies)
        if review.unread:
            unread = ", ".join(sorted(review.unread))
            applied.notes.append(f"Not copied: {unread}. To keep such a column, add it to the set and apply again.")
        if eval_set.removed and not eval_set.size:
            raise InputError(f"This would retire every question of {path}. Nothing is changed.")
        if path.exists() and (version := history.version) in {item.replaced for item in earlier.values()}:
            advice = f"To apply them again, --restore {version} first."
            applied.notes.append(f"The set is as it was before these rows. {advice}")
        if eval_set.removed or eval_set.written:
            applied.previous_version = history.keep_version("as found")
            eval_set.save()
            history.keep_version(f"after {origin}")
        replaced = {"replaced": applied.previous_version} if applied.previous_version else {}
        history.record(item.model_copy(update=replaced) for item in review.decisions)
    if applied.disagreements:
        sheet = new_sheet(project, "disagreements", today)
        write_sheet(sheet, [item.row(set_name(project, path)) for item in applied.disagreements])
        applied.disagreement_sheet = str(sheet)
    applied.size = eval_set.size
    return applied


class _Review:
    """Takes the rows in turn: changes the working copy, and tells `applied` of it. `earlier` were applied before."""

    def __init__(self, eval_set: WorkingCopy, earlier: dict[str, Decision], applied: Applied) -> None:
        self.eval_set, self.earlier, self.applied = eval_set, earlier, applied
        self.decisions: list[Decision] = []
        self.unread: set[str] = set()
        """Columns that reviewers wrote in, and that the set has no place for."""

    def take(self, copies: list[ReviewedRow]) -> None:
        """`copies` is one row of a proposal, from each sheet that has it."""
        row = next((copy for copy in copies if copy.approved is not None), copies[0])
        answers = {copy.approved for copy in copies} - {None}
        references = [reference for copy in copies for reference in copy.references]
        extra, differences = self._extra(copies)
        question = mask(tidy(row.question)) if row.action == "add" else row.question
        said = tuple(mask(tidy(text)) if row.action == "add" else text for text in row.follow_ups)
        row = row.model_copy(update={"question": question, "follow_ups": said, "extra": extra})
        if extra and row.action == "retire":
            self.applied.notes.append(f"{row.place} is a retirement, so {', '.join(extra)} is not copied from it.")
        if differences and answers == {True}:
            self._disagree(row, references, " ".join(differences))
        elif earlier := self.earlier.get(row.key):
            # Only what was written since can still come of it.
            self.applied.already_applied += 1
            if answers == {False}:
                self.applied.notes.append(f"{row.place} was applied before; saying no now does not undo it.")
            elif answers and row.action != "retire" and (sample := self.eval_set.find(earlier.question)):
                new = [item for item in references if checksum(item.text) not in earlier.references]
                self._set_reference(row, sample, new)
                if cells := {name: text for name, text in extra.items() if _mark(name, text) not in earlier.extra}:
                    self.eval_set.write_extra(sample, cells)
                    self._record(row, in_context(sample), new)
        elif not answers:
            self.applied.undecided += 1
            if any(reference.by != MODEL for reference in references) or extra:
                written = ", ".join(extra) or "a reference"
                self.applied.notes.append(f"{row.place} has {written}, and waits for a yes under approve.")
        elif len(answers) > 1:
            self._disagree(row, references, "Some approve and some do not.")
        elif row.approved:
            self._carry_out(row, references)
        else:
            self.applied.rejected.append(row.question)
            self.decisions.append(Decision(key=row.key, action=row.action, question=row.question, approved=False))

    def _extra(self, copies: list[ReviewedRow]) -> tuple[dict[str, str], list[str]]:
        """The other cells on which the copies agree, under the set's headers, and a sentence on each of the rest."""
        texts: dict[str, set[str]] = defaultdict(set)
        for written, text in (cell for copy in copies for cell in copy.extra.items()):
            if header := self.eval_set.columns.header(written):
                texts[header].add(text)
            else:
                self.unread.add(written)
        differing = {name: sorted(said) for name, said in texts.items() if len(said) > 1}
        cells = {name: "" if name in differing else min(said) for name, said in texts.items()}
        return cells, [f"Under {name}, people wrote {' and '.join(said)}." for name, said in differing.items()]

    def _add(self, row: ReviewedRow, references: list[Reference]) -> None:
        columns = self.eval_set.columns
        if missing := [header for header in columns.required if header not in row.extra]:
            raise InputError(
                f"{row.place}: {missing[0]} is empty, and the request to the target needs it. Fill it in, in a column "
                "of that name. Nothing is changed."
            )
        if missing := [header for header in columns.usual if header not in row.extra]:
            self.applied.notes.append(f"{row.place} is added with no {', '.join(missing)}, unlike the older questions.")
        sample, *follow_ups = self.eval_set.add(row.question, row.question_type, row.follow_ups)
        self._set_reference(row, sample, references)
        self.eval_set.write_extra(sample, row.extra)
        for turn in follow_ups:
            self.eval_set.write_extra(turn, {name: text for name, text in row.extra.items() if columns.is_own(name)})
        self.applied.added += [row.question, *row.follow_ups]
        self._record(row, row.question, references)

    def _carry_out(self, row: ReviewedRow, references: list[Reference]) -> None:
        sample = self.eval_set.find(row.question)
        if row.action == "retire":
            self._retire(row)
        elif row.action == "add" and sample is None:
            self._add(row, references)
        elif sample is None or sample.row in self.eval_set.removed:
            self.applied.notes.append(f"{row.place} {_GONE}")
        else:
            if row.action == "add" or not (references or row.extra):
                why = "the set has this question already" if row.action == "add" else "its reference is empty"
                self.applied.notes.append(f"{row.place}: {why}.")
            self._set_reference(row, sample, references)
            if row.extra:
                self.eval_set.write_extra(sample, row.extra)
                self._record(row, in_context(sample), references)

    def _retire(self, row: ReviewedRow) -> None:
        said = [row.question, *row.follow_ups]
        if not (turns := self.eval_set.to_retire(said)):
            self.applied.notes.append(f"{row.place} {_GONE}")
        elif any(map(is_pinned, turns)):
            self.applied.notes.append(f"{row.place} is skipped: the question is pinned.")
        else:
            self.eval_set.removed.update(turn.row or 0 for turn in turns)
            self.applied.retired += said[-len(turns) :]
            self._record(row, row.question)

    def _set_reference(self, row: ReviewedRow, sample: Sample, references: list[Reference]) -> None:
        """A person's reference takes the place of a model's; of another person's, only to settle a dispute."""
        if not references:
            if row.source and not sample.source:
                self.eval_set.write(sample, source=row.source)
            return
        standing = reference_of(sample)
        corrected = standing and standing.by != PERSON and standing.by in {item.by for item in references}
        opinions = [standing, *references] if standing and not (row.settles or corrected) else references
        reference = agreed(opinions)
        if reference is None:
            self._disagree(row.model_copy(update={"action": "reference"}), opinions, "The references differ.")
        elif standing is None or (reference.text, reference.by) != (standing.text, standing.by):
            source = reference.source or ("" if standing else sample.source or "")
            self.eval_set.write(sample, ground_truth=reference.text, source=source, reference_by=reference.by)
            if sample.row:
                self.applied.referenced.append(sample.question)
        self._record(row, in_context(sample), references)

    def _disagree(self, row: ReviewedRow, references: Sequence[Reference], problem: str) -> None:
        about = row.model_dump(include={"action", "question", "question_type", "extra", "follow_ups"})
        distinct = tuple(dict.fromkeys(references))
        self.applied.disagreements.append(Disagreement(**about, problem=problem, references=distinct))

    def _record(self, row: ReviewedRow, question: str, references: Sequence[Reference] = ()) -> None:
        """That the row was carried out, with these references and cells, and any that it brought before."""
        decision = self.earlier.get(row.key) or Decision(key=row.key, action=row.action, question="", approved=True)
        seen = sorted({*decision.references, *(checksum(item.text) for item in references)})
        cells = sorted({*decision.extra, *(_mark(header, text) for header, text in row.extra.items())})
        taken = {"question": question, "references": tuple(seen), "extra": tuple(cells)}
        self.decisions.append(decision.model_copy(update=taken))


def _mark(header: str, text: str) -> str:
    return digest(header, text)[:8]
