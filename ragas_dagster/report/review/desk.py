"""One subject under review: its page, and what a person can do there."""

import threading
from dataclasses import dataclass
from datetime import date, datetime
from typing import Any

from ragas_dagster.core.errors import InputError
from ragas_dagster.core.findings import Verdict
from ragas_dagster.core.records import Record, Sample
from ragas_dagster.inputs.questions.edits import add_question, references_in_set, set_reference
from ragas_dagster.project import Project
from ragas_dagster.report import summary
from ragas_dagster.report.assembly import Results, assemble
from ragas_dagster.report.content import Content
from ragas_dagster.report.html import report_html
from ragas_dagster.report.labels import labels
from ragas_dagster.report.review.queue import Item, queue
from ragas_dagster.report.review.subjects import Subject
from ragas_dagster.scoring.corrections import Correction, Corrections, Trial, save_correction


class VerdictEdit(Record):
    key: str
    verdict: Verdict | None
    """`None` gives the claim back to the judge."""
    resting_on: tuple[int, ...] = ()
    replaces: datetime | None = None


class SetEdit(Record):
    sample: str
    reference: str = ""
    replaces: str | None = None
    """The reference that the page showed; `None` if it had the question as not in the set."""


@dataclass(frozen=True)
class _Drawn:
    corrections: list[Correction]
    results: Results
    content: Content
    items: list[tuple[Item, Trial]]


class Desk:
    """Safe to share between threads. An edit is saved without waiting for the scores to be drawn again."""

    def __init__(self, project: Project, subject: Subject, by: str) -> None:
        self._project, self._subject, self._by = project, subject, by
        self._drawing = threading.Lock()
        self._trials: dict[str, Trial] = {}
        self._drawn: _Drawn | None = None
        self._samples = [row.sample for row in self._current().results.scores.rows]
        if not self._trials:
            raise InputError(f"{subject.name} has no claims to review: its metrics did not need the judge to read any.")

    def page(self) -> str:
        drawn = self._current()
        references = references_in_set(self._project.settings, self._samples)
        return report_html(drawn.content, review=self.state() | {"by": self._by, "references": references})

    def state(self) -> dict[str, Any]:
        """The claims and the verdict of the gate, under the corrections as they are now."""
        drawn, t = self._current(), labels(self._project.settings.report.language)
        gate = drawn.results.comparison
        return {
            "items": [item.model_dump(mode="json") for item, _ in drawn.items],
            "outcome": gate and ("caution" if gate.doubtful else gate.outcome),
            "verdict": gate and t("gate.doubtful" if gate.doubtful else f"outcome.{gate.outcome}"),
            "reasons": [*(summary.objections(gate, t)[:1] if gate else ()), *drawn.content.corrections[1:]],
        }

    def correct(self, edit: VerdictEdit) -> dict[str, Any]:
        if (trial := self._trials.get(edit.key)) is None:
            raise InputError(f"This claim is not one of {self._subject.name}. Reload the page.")
        if edit.verdict is Verdict.SUPPORTED and not any(text.strip() for text in trial.texts):
            raise InputError("Nothing was retrieved, so there is nothing that could support this claim.")
        if not {*edit.resting_on} <= {*range(len(trial.texts))}:
            raise InputError("There is no such context.")
        correction = Correction.of(trial, edit.verdict, self._by, edit.resting_on) if edit.verdict else None
        save_correction(self._project.settings.corrections, trial, correction, edit.replaces)
        return {"time": correction and correction.model_dump(mode="json")["time"]}

    def edit_set(self, edit: SetEdit) -> dict[str, Any]:
        sample, settings, reference = self._sample(edit.sample), self._project.settings, edit.reference.strip()
        if edit.replaces is None:
            add_question(settings, sample, reference, self._by, date.today())
        else:
            set_reference(settings, sample, reference, self._by, edit.replaces)
        return {"references": references_in_set(settings, self._samples)}

    def _sample(self, name: str) -> Sample:
        if sample := next((sample for sample in self._samples if sample.id == name), None):
            return sample
        raise InputError(f"This question is not one of {self._subject.name}. Reload the page.")

    def _current(self) -> _Drawn:
        with self._drawing:
            settings = self._project.settings
            corrections = Corrections.read(settings.corrections).all
            if self._drawn is None or self._drawn.corrections != corrections:
                results = self._results()
                title = self._project.name if results.comparison else self._subject.name
                content = assemble(title, results, settings)
                self._drawn = _Drawn(corrections, results, content, queue(content, results.scores))
                self._trials |= {item.key: trial for item, trial in self._drawn.items}
            return self._drawn

    def _results(self) -> Results:
        """A correction that is saved meanwhile could count on one side only, so the work is then done again."""
        while True:
            before = Corrections.read(self._project.settings.corrections).all
            try:
                results: Results | InputError = self._subject.results()
            except InputError as error:
                results = error
            if before == Corrections.read(self._project.settings.corrections).all:
                if isinstance(results, InputError):
                    raise results
                return results
