"""The expert audit: a blind sheet of scored answers, and what people made of them."""

import random
from collections.abc import Mapping, Sequence
from datetime import date
from pathlib import Path
from statistics import fmean

from ragas_dagster.analysis.audit_sheet import CORRECT, GROUNDED, Comment, asked_for, read_marks, write_audit_sheet
from ragas_dagster.analysis.baselines import find_run, history
from ragas_dagster.analysis.calibration import FEWEST_VERDICTS, IntervalEstimate, JudgeCalibration, calibrate, wilson
from ragas_dagster.analysis.symptoms import each_answer
from ragas_dagster.core.errors import InputError
from ragas_dagster.core.records import Record, Sample, digest
from ragas_dagster.core.scores import ScoredSample
from ragas_dagster.inputs.questions.sheets import UnansweredError, check_new_sheet, new_sheet
from ragas_dagster.project import Project
from ragas_dagster.project.settings.questions import AuditMode
from ragas_dagster.scoring.metrics import BUILT_IN


class NothingToAuditError(InputError):
    """There is no evaluation yet, or none of its samples can be drawn."""


class AuditItem(Record):
    sample: str
    question: str
    score: float
    scores: dict[str, float] = {}
    """The judge's own, of each metric that the sheet asks about."""
    shown: Sample | None = None


class Audit(Record):
    """What the sheet hides."""

    id: str
    sheet: str
    run: str
    commit: str | None
    judge_fingerprint: str | None
    mode: AuditMode
    metric: str
    above: float
    items: dict[str, AuditItem]
    population: tuple[float, ...]
    """The scores of all samples that could have been drawn."""
    notes: tuple[str, ...]
    asks: dict[str, str] = {}
    """The metric that each column is held against. The first release asked only `correct`, and left this empty."""
    grounded: dict[str, bool] = {}
    """What people said in that column, by item."""


class Aspect(Record):
    """One column of the sheet against its metric, on the samples that have both."""

    metric: str
    judged: int
    expert_rate: IntervalEstimate
    judge_mean: float | None
    """`None` if the run lacks the metric."""


class AuditResult(Record):
    audit: Audit
    judged: int
    """Samples with a verdict."""
    expert_rate: IntervalEstimate
    judge_mean: float
    """Over the samples with a verdict."""
    max_gap: float
    calibration: JudgeCalibration | None
    disputed: tuple[str, ...]
    """Questions that the judge scored high and people said no to."""
    notes: tuple[str, ...]
    column: str = CORRECT
    """The one that the figures above are about."""
    aspects: dict[str, Aspect] = {}
    """The other columns that were filled in."""
    comments: tuple[Comment, ...] = ()

    @property
    def gap(self) -> float:
        return self.judge_mean - self.expert_rate.value

    @property
    def passed(self) -> bool:
        return round(abs(self.gap), 9) <= self.max_gap

    @property
    def message(self) -> str:
        gap = f"The judge is {abs(self.gap) * 100:.1f} points {'above' if self.gap >= 0 else 'below'} the experts"
        limit = f"the limit of {self.max_gap * 100:g}"
        review = "Review the answers on which they differ, and the judge's settings."
        return f"{gap}, within {limit}." if self.passed else f"{gap}, past {limit}. {review}"


def draw_audit(project: Project, today: date, ref: str | None = None, out: Path | None = None) -> Audit:
    """Write a sheet from the run that `ref` names, or from the latest complete evaluation."""
    check_new_sheet(out)
    settings, run = project.settings.audit, find_run(project, ref or _latest_evaluation(project))
    if settings.metric not in run.scores.metrics:
        raise NothingToAuditError(f"{run.name} has no {settings.metric}. Set audit.metric to one of its metrics.")
    if settings.metric in BUILT_IN and BUILT_IN[settings.metric].lower_is_better:
        raise InputError(f"A high {settings.metric} does not mean a correct answer. Set audit.metric to another.")
    # People correct the verdicts that they doubt, so only the judge's own scores are a fair sample of its work.
    shown = (each_answer(row)[0] for row in run.scores.rows)
    scored = [(row, score) for row in shown if (score := row.raw_number(settings.metric)) is not None]
    eligible = [(row, score) for row, score in scored if settings.mode == "all" or score > settings.above]
    wanted = settings.metric + (f" above {settings.above:g}" if settings.mode == "high" else "")
    if not eligible:
        raise NothingToAuditError(f"{run.name} has no sample with {wanted}, so there is nothing to audit.")
    if not all(row.sample.question and row.sample.answer is not None for row, _ in eligible):
        raise InputError(f"{run.name} lacks the questions and answers that people would read. Use `score --out`.")
    key = digest([(row.sample.id, row.sample.answer, score) for row, score in eligible], settings.model_dump(), today)
    chance = random.Random(digest(key, project.settings.sampling.seed))
    drawn = chance.sample(eligible, min(settings.size, len(eligible)))
    name = f"audit-{digest(key, [row.sample.id for row, _ in drawn])[:8]}"
    asks, earlier = asked_for(settings.metric, project.settings.metrics), project.store.find(name, Audit)
    sheet = out or new_sheet(project, "audit", today)
    short = f"{run.name} has only {len(drawn)} samples with {wanted}, short of the {settings.size} wanted."
    audit = Audit(
        id=name,
        sheet=str(sheet),
        run=run.name,
        commit=run.scores.provenance.revision.commit if run.scores.provenance else None,
        judge_fingerprint=run.scores.judge_fingerprint,
        mode=settings.mode,
        metric=settings.metric,
        above=settings.above,
        items={f"{name}-{number}": _item(*pair, [*asks.values()]) for number, pair in enumerate(drawn, 1)},
        population=tuple(score for _, score in eligible),
        notes=(short,) if len(drawn) < settings.size else (),
        asks=asks,
        grounded=earlier.grounded if earlier else {},
    )
    project.store.write(name, audit)
    write_audit_sheet(sheet, audit, project.settings.metrics)
    return audit


def read_audit(project: Project, sheets: Sequence[Path], *, keep: bool = True) -> AuditResult:
    """Rows may be left empty or deleted. Where several people judged a sample, the majority decides.

    With `keep`, what they found grounded is stored for `calibrate`.
    """
    audit, votes, comments = read_marks(sheets, lambda name: project.store.find(name, Audit))
    standing = {
        column: {item: 2 * sum(cast) > len(cast) for item, cast in own.items() if 2 * sum(cast) != len(cast)}
        for column, own in votes.items()
    }
    wanted = next((column for column, metric in audit.asks.items() if metric == audit.metric), CORRECT)
    # A program that was written for the first release fills in only this column.
    column = CORRECT if votes.keys() == {CORRECT} else wanted
    if not (verdicts := standing.get(column)):
        fault = InputError if votes else UnansweredError
        raise fault(f"{sheets[0]} has no verdict that stands. Write yes or no in the column {column}.")
    scores, found = [audit.items[item].score for item in verdicts], list(verdicts.values())
    rate, judge_mean, max_gap = wilson(fmean(found), len(found)), fmean(scores), project.settings.audit.max_gap
    calibrated = audit.mode == "all" and len(found) >= FEWEST_VERDICTS
    tied = [item for item in votes[column] if item not in verdicts]
    notes = {
        f"The column {wanted} is empty, so {CORRECT} stands in for it. {audit.metric} does not measure that, and an "
        f"answer that is only off the point counts against the judge. Fill in {wanted}.": column != wanted,
        f"People are evenly split on {', '.join(tied)}; left out until they settle it.": bool(tied),
        f"Calibration needs {FEWEST_VERDICTS} verdicts.": audit.mode == "all" and not calibrated,
        "The interval includes a gap on the other side of the limit: more verdicts could change the result.": any(
            rate.low < judge_mean + side * max_gap < rate.high for side in (-1, 1)
        ),
    }
    if keep and GROUNDED in standing:
        audit = audit.model_copy(update={"grounded": audit.grounded | standing[GROUNDED]})
        project.store.write(audit.id, audit)
    wrong = (audit.items[item] for item, correct in verdicts.items() if not correct)
    return AuditResult(
        audit=audit,
        judged=len(found),
        expert_rate=rate,
        judge_mean=judge_mean,
        max_gap=max_gap,
        calibration=calibrate(scores, found, audit.population, above=audit.above) if calibrated else None,
        disputed=tuple(item.question for item in wrong if item.score > audit.above),
        notes=tuple(note for note, holds in notes.items() if holds),
        column=column,
        aspects={name: _aspect(audit, name, own) for name, own in standing.items() if own and name != column},
        comments=tuple(comments),
    )


def stored_audits(project: Project) -> list[Audit]:
    names = sorted({path.name.partition(".")[0] for path in project.store.folder(None).glob("audit-????????.json*")})
    return [project.store.read(name, Audit) for name in names]


def _aspect(audit: Audit, column: str, verdicts: Mapping[str, bool]) -> Aspect:
    metric = audit.asks[column]
    scores = {item: audit.items[item].scores[metric] for item in verdicts if metric in audit.items[item].scores}
    found = [verdicts[item] for item in scores or verdicts]
    rate, mean = wilson(fmean(found), len(found)), fmean(scores.values()) if scores else None
    return Aspect(metric=metric, judged=len(found), expert_rate=rate, judge_mean=mean)


def _item(row: ScoredSample, score: float, metrics: Sequence[str]) -> AuditItem:
    sample, scores = row.sample, {name: value for name in metrics if (value := row.raw_number(name)) is not None}
    shown = Sample(**sample.model_dump(include={"id", "question", "answer", "contexts", "history", "ground_truth"}))
    return AuditItem(sample=sample.id, question=sample.question, score=score, scores=scores, shown=shown)


def _latest_evaluation(project: Project) -> str:
    runs = [item.provenance for item in history(project) if item.complete and item.provenance]
    if not runs:
        raise NothingToAuditError(
            "There is no complete evaluation to audit. Run one, or name a scores file with --from."
        )
    return runs[0].evaluation
