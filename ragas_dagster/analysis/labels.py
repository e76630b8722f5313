"""What people have said of answers and claims, each beside the local judge's chance for it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from ragas_dagster.analysis.audit import stored_audits
from ragas_dagster.analysis.threshold import Label
from ragas_dagster.core.errors import InconclusiveError, InputError
from ragas_dagster.core.findings import Claim, Verdict
from ragas_dagster.core.records import Context, Sample, normalise_question
from ragas_dagster.inputs.questions.sheets import SheetRow
from ragas_dagster.project import Project
from ragas_dagster.scoring.corrections import Corrections
from ragas_dagster.scoring.judges import make_judge
from ragas_dagster.scoring.loop import score_samples
from ragas_dagster.storage.tables import Table, to_answers


@dataclass(frozen=True)
class Marked:
    sample: Sample
    grounded: bool
    blind: bool


def marked_in_project(project: Project) -> Iterator[Marked]:
    """An audit of high scores leaves out all that the judge flagged, so it is no random sample either."""
    for audit in stored_audits(project):
        for name, grounded in audit.grounded.items():
            if sample := audit.items[name].shown:
                yield Marked(sample, grounded, blind=audit.mode == "all")
    for item in Corrections.read(project.settings.corrections).all:
        # A claim that leans on the text around it cannot be judged again by itself.
        if item.check == "answer_in_contexts" and item.setting in ((), (item.question,)):
            contexts = tuple(Context(text=text) for text in item.evidence)
            sample = Sample(id="", question=item.question, answer=item.claim, contexts=contexts)
            yield Marked(sample, item.verdict is Verdict.SUPPORTED, blind=False)


def marked_in_table(table: Table, column: str, *, yes_is_grounded: bool) -> Iterator[Marked]:
    """A row whose cell is empty is left out."""
    rows = {row.number: SheetRow(table, row) for row in table.rows}
    if not next(iter(rows.values())).header(column):
        raise InputError(f"{table.name} has no column {column}. Name the labels with --grounded or --hallucinated.")
    for sample in to_answers(table):
        if (said := rows[sample.row or 0].yes_or_no(column)) is not None:
            yield Marked(sample, said == yes_is_grounded, blind=True)


def with_chances(project: Project, marked: Sequence[Marked], threshold: float) -> list[Label]:
    """The judge reads each at its `threshold` of today. An answer that makes no claim is left out."""
    latest = {(m.sample.question, m.sample.answer, m.sample.context_texts): m for m in sorted(marked, key=_is_blind)}
    usable = [item for item in latest.values() if item.sample.answer and any(item.sample.context_texts)]
    if not usable:
        return []
    settings = project.settings
    judge = make_judge(settings.judge.model_copy(update={"type": "local", "embeddings": None}), project.cache)
    metrics = settings.metrics.model_copy(update={"names": ("faithfulness",)})
    labels = []
    for item, row in zip(
        usable, score_samples([m.sample for m in usable], judge, project.cache, metrics).rows, strict=True
    ):
        if row.failure:
            raise InconclusiveError(f"The judge failed on “{item.sample.question[:60]}”: {row.failure}")
        claims = [c for c in (row.grounding.claims if row.grounding else ()) if not (c.hedged and metrics.skip_hedged)]
        if claims:
            chance = min(_chance(claim, threshold) for claim in claims)
            labels.append(Label(chance, item.grounded, normalise_question(item.sample.question), item.blind))
    return labels


def _is_blind(marked: Marked) -> bool:
    return marked.blind


def _chance(claim: Claim, threshold: float) -> float:
    """A confidence tells how far the chance lies from the threshold. Rounding must not carry it across."""
    margin = 2 * claim.confidence - 1
    return threshold + margin * (1 - threshold) if claim.supported else threshold * (1 - margin) - 1e-9
