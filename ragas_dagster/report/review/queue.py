"""The order in which claims are offered: first those that decide the gate."""

from collections import Counter
from collections.abc import Iterator, Sequence
from datetime import datetime

from ragas_dagster.analysis.gate import Ruling
from ragas_dagster.core.findings import Verdict
from ragas_dagster.core.records import Record, digest
from ragas_dagster.core.scores import Scores
from ragas_dagster.report.content import Content, SampleView
from ragas_dagster.scoring.corrections import Check, Trial, trials_of

_OF_CLAIMS = ("faithfulness", "faithfulness_with_context", "citation_precision", "citation_recall", "ragas_score")
_FEEDS: dict[Check, tuple[str, ...]] = {
    "answer_in_contexts": (*_OF_CLAIMS, "must_pass"),
    "reference_in_contexts": ("context_recall", "ragas_score"),
    "answer_in_reference": ("answer_correctness", "must_pass"),
    "reference_in_answer": ("answer_correctness", "must_pass"),
}


class Item(Record):
    """A claim to review."""

    key: str
    """Stands for the claim and its evidence, so that a page that is out of date cannot correct another."""
    sample: int
    check: Check
    number: int | None
    """Its place among the sample's claims of this check, from 0. `None` if it is of an answer that is not shown."""
    text: str
    verdict: Verdict
    judged: Verdict
    reviewed_at: datetime | None
    resting_on: tuple[int, ...]
    """The contexts that the judge pointed to."""
    decides: bool


def queue(content: Content, scores: Scores) -> list[tuple[Item, Trial]]:
    """Of the claims that the judge flagged, those of the worst samples lead; of the others, the least sure."""
    blocking = [ruling for ruling in content.rulings if ruling.blocks]
    found = [pair for view in content.samples for pair in _items(view, scores, blocking)]

    def urgency(pair: tuple[Item, Trial]) -> tuple[bool, bool, float]:
        item, claim = pair[0], pair[1].claim
        sure = claim.reviewed.judged_confidence if claim.reviewed else claim.confidence
        return claim.reviewed is not None, not item.decides, sure if item.judged is Verdict.SUPPORTED else 0

    return sorted(found, key=urgency)


def _items(view: SampleView, scores: Scores, blocking: Sequence[Ruling]) -> Iterator[tuple[Item, Trial]]:
    numbers, row = Counter[str](), scores.rows[view.index]
    shown = list(trials_of(row))
    # Of the other answers to a question, those claims can be judged whose evidence is on the page.
    repeats = (trial for answer in row.repeats for trial in trials_of(answer))
    others = {(t.check, t.claim.text): t for t in repeats if t.texts in {own.texts for own in shown}}
    for trial in shown:
        others.pop((trial.check, trial.claim.text), None)
    for place, trial in enumerate([*shown, *others.values()]):
        claim = trial.claim
        rulings = (ruling for ruling in blocking if (ruling.metric or ruling.rule) in _FEEDS[trial.check])
        item = Item(
            key=digest(view.id, trial.check, claim.span, claim.text, trial.source, trial.texts)[:20],
            sample=view.index,
            check=trial.check,
            number=numbers[trial.check] if place < len(shown) else None,
            text=claim.text,
            verdict=claim.verdict,
            judged=claim.judged,
            reviewed_at=claim.reviewed.time if claim.reviewed else None,
            resting_on=tuple(sorted({evidence.context for evidence in claim.evidence})) or claim.citations,
            decides=not claim.supported and any(_counts_against(view, ruling) for ruling in rulings),
        )
        numbers[trial.check] += 1
        yield item, trial


def _counts_against(view: SampleView, ruling: Ruling) -> bool:
    if ruling.segment and ruling.segment not in view.segments:
        return False
    return ruling.rule in ("floor", "creep", "min_gain") or ruling.metric in view.worse or view.id in ruling.ids
