"""Scoring a stored run's answers again, so that it is compared under today's judge, references and corrections."""

from collections.abc import Mapping
from dataclasses import replace

from ragas_dagster.analysis.comparison import Baseline
from ragas_dagster.analysis.drift import judges_differ, moved_goalposts, pair_rows
from ragas_dagster.analysis.messages import message
from ragas_dagster.analysis.symptoms import find_symptoms
from ragas_dagster.core.errors import InputError
from ragas_dagster.core.records import Sample
from ragas_dagster.core.scores import Scores
from ragas_dagster.language.models.limits import LimitStore, LocalLimitStore
from ragas_dagster.project import Project
from ragas_dagster.project.settings.judge import BudgetSettings
from ragas_dagster.scoring.corrections import Corrections
from ragas_dagster.scoring.judges import make_judge
from ragas_dagster.scoring.loop import score_samples, scoring_fingerprint


class Rescorer:
    """The project's judge of today, with one budget for all that it scores. `spent` is usage that counts against it."""

    def __init__(self, project: Project, spent: Mapping[str, float] | None = None, *, cache_only: bool = False) -> None:
        settings = project.settings.judge
        if cache_only:
            settings = settings.model_copy(update={"budget": BudgetSettings(tokens=0)})
        self._project = project
        self._judge = make_judge(settings, project.cache, _limits_after(spent or {}))
        self.fingerprint = scoring_fingerprint(self._judge, project.settings.metrics)

    def rescored(self, run: Baseline) -> Baseline:
        other_judge = run.scores.judge_fingerprint != self.fingerprint
        if not (other_judge or Corrections.read(self._project.settings.corrections).would_change(run.scores)):
            return run
        return replace(run, scores=self._scored(run, [row.sample for row in run.scores.rows]), rescored=other_judge)

    def aligned(self, run: Baseline, scores: Scores) -> Baseline:
        """The run's answers, held to the references of `scores`."""
        samples = [row.sample for row in run.scores.rows]
        changed = moved_goalposts(pair_rows(run.scores, scores))
        for pair in changed:
            samples[pair.before_index] = _held_to(pair.before.sample, pair.after.sample)
        other_judge = judges_differ(run.scores, scores)
        try:
            again = self._scored(run, samples)
        except InputError:
            if other_judge:
                raise
            return run  # It lacks a column. The gate then names what it could not compare.
        redefined = tuple(
            pair.after.sample.id
            for pair in changed
            if not find_symptoms(pair.before) and find_symptoms(again.rows[pair.before_index])
        )
        edits = [message("note.references_rescored", n=len(changed))] if changed else []
        edits += [message("note.redefined", ids=list(redefined))] if redefined else []
        return replace(run, scores=again, rescored=other_judge, edits=tuple(edits), redefined=redefined)

    def _scored(self, run: Baseline, samples: list[Sample]) -> Scores:
        origin = f"{run.name} had another judge, and cannot be scored again"
        settings, cache = self._project.settings, self._project.cache
        scores = score_samples(samples, self._judge, cache, settings.metrics, origin, corrections=settings.corrections)
        return scores.model_copy(update={"provenance": run.scores.provenance})


def _held_to(old: Sample, new: Sample) -> Sample:
    expected = {name: getattr(new, name) for name in ("ground_truth", "reference_ids", "answerable", "reference_by")}
    return old.model_copy(update=expected | {"repeats": tuple(_held_to(again, new) for again in old.repeats)})


def _limits_after(usage: Mapping[str, float]) -> LimitStore:
    """The budget's accounts as a judge with this usage left them. What is spent counts as held too."""
    tokens = sum(count for name, count in usage.items() if name.endswith(("input_tokens", "output_tokens")))
    limits = LocalLimitStore()
    for account in ("spent", "held"):
        limits.add(f"{account}:tokens", tokens)
        limits.add(f"{account}:cost", usage.get("cost", 0))
    return limits
