"""The causes of an evaluation's failures, with the new ones first."""

from ragas_dagster.analysis.comparison import Comparison
from ragas_dagster.analysis.diagnosis.taxonomy import Diagnosis
from ragas_dagster.inputs.documents.remedies import where
from ragas_dagster.project.settings.report import Language
from ragas_dagster.report.content import CauseView
from ragas_dagster.report.labels import labels

_MOST_PLACES = 3


def ranked_causes(diagnosis: Diagnosis, comparison: Comparison | None, language: Language) -> list[CauseView]:
    """By the failures that the baseline did not have, and of those by the ones whose cause is sure."""
    old = set(comparison.already_wrong if comparison else ())
    views = []
    for item in diagnosis.causes:
        places = tuple(dict.fromkeys(where(*page, language) for page in item.placed_pages))
        already_wrong = sum(diagnosis.samples[index].id in old for index in item.samples)
        views.append(CauseView(**dict(item), named_places=places, already_wrong=already_wrong))
    return sorted(views, key=lambda view: (view.already_wrong - len(view.samples), view.doubtful))


def advice(diagnosis: Diagnosis, comparison: Comparison | None, language: Language = "en") -> list[str]:
    """A line for each cause: how many questions, where, and what to do."""
    t, lines = labels(language), []
    for item in ranked_causes(diagnosis, comparison, language):
        more = ["…"] * (len(item.named_places) > _MOST_PLACES)
        shown = [*item.named_places[:_MOST_PLACES], *more]
        counts = {"advice.old": item.already_wrong, "advice.doubtful": 0 if item.all_doubtful else item.doubtful}
        cause, step = t(f"cause.{item.cause}"), t(f"step.{item.steps[0]}")
        lines.append(
            t(
                "advice",
                cause=t("possibly", cause=cause) if item.all_doubtful else cause,
                n=len(item.samples),
                of_which="".join(t(key, n=count) for key, count in counts.items() if count),
                where=t("advice.where", places=t("semicolon").join(shown)) if shown else "",
                step=t("check_first", step=step) if item.all_doubtful else step,
            )
        )
    return lines
