"""A ranking as a table, and as one HTML file that needs nothing else."""

import math
from dataclasses import dataclass

from ragas_dagster.analysis.messages import Translator
from ragas_dagster.analysis.sweep.ranking import Ranking, Standing, words
from ragas_dagster.project import Project
from ragas_dagster.report.templates import templates

_NOTHING = "–"


def ranking_table(ranking: Ranking, t: Translator) -> list[list[str]]:
    """The headers, and then a row for each variant. A column that no variant has is left out."""
    columns = ["variant", "standing", "score", "gap", "asked", "forfeited", "latency", "cost"]
    headers = {name: ranking.metric or "" if name == "score" else t(f"sweep.{name}") for name in columns}
    rows = [_cells(standing, t) for standing in ranking.variants]
    shown = [name for name in columns if any(row[name] != _NOTHING for row in rows)]
    return [["#", *map(headers.__getitem__, shown)], *([row["rank"], *map(row.__getitem__, shown)] for row in rows)]


def footnotes(ranking: Ranking, t: Translator) -> list[str]:
    lines = [t("sweep.failed", name=item.name, why=item.error) for item in ranking.variants if item.error]
    applies = {
        "sweep.lower_is_better": ranking.lower_is_better,
        "sweep.about_ties": sum(item.tied_with_best for item in ranking.variants) > 1,
        "sweep.about_forfeits": any(item.forfeited for item in ranking.variants),
    }
    lines += [t(key, metric=ranking.metric, n=len(ranking.ranked)) for key, needed in applies.items() if needed]
    return lines + [note.text(t) for note in ranking.notes]


def ranking_html(ranking: Ranking, project: Project, subtitle: str = "") -> str:
    t = words(project.settings.report.language)
    return (
        templates(t)
        .get_template("sweep.html")
        .render(
            title=project.name,
            subtitle=subtitle,
            ranking=ranking,
            rows=[(standing, _place(standing), _cells(standing, t)) for standing in ranking.variants],
            metrics=list(dict.fromkeys(name for standing in ranking.ranked for name in standing.metrics)),
            plots={measure: _plot(ranking, measure) for measure in ("latency_p95", "cost")},
            footnotes=footnotes(ranking, t),
        )
    )


def _place(standing: Standing) -> str:
    if standing.status != "ranked":
        return standing.status
    return "leads" if standing.rank == 1 else "tied" if standing.tied_with_best else "behind"


def _cells(standing: Standing, t: Translator) -> dict[str, str]:
    score, gap = standing.score, standing.gap
    cells = {
        "rank": standing.rank,
        "variant": standing.name,
        "standing": t(f"sweep.standing.{_place(standing)}"),
        "score": score and f"{score.mean:.3f} ({score.low:.2f}–{score.high:.2f})",
        "gap": gap and f"{gap.delta:+z.3f} ({gap.low:+z.2f} … {gap.high:+z.2f})".replace("-", "−"),
        "asked": standing.questions or None,
        "forfeited": standing.forfeited if score else None,
        "latency": _amount(standing.latency_p95, "latency_p95"),
        "cost": _amount(standing.cost, "cost"),
    }
    return {name: _NOTHING if value is None else str(value) for name, value in cells.items()}


def _amount(value: float | None, measure: str) -> str | None:
    """To three digits, with no exponent."""
    if value is None:
        return None
    value, unit = (value, "") if measure == "cost" else (value * 1000, " ms") if 0 < value < 1 else (value, " s")
    return f"{float(f'{value:.3g}'):.9f}".rstrip("0").rstrip(".") + unit


@dataclass(frozen=True)
class _Axis:
    """Between round values that take in `least` and `most`."""

    least: float
    most: float

    @property
    def ticks(self) -> list[float]:
        span = (self.most - self.least) or 1
        unit = 10.0 ** math.floor(math.log10(span / 5))
        step = next(unit * times for times in (1, 2, 5, 10) if span / (unit * times) <= 5.001)
        first = math.floor(self.least / step + 1e-9)
        return [step * count for count in range(first, max(first + 1, math.ceil(self.most / step - 1e-9)) + 1)]

    def share(self, value: float) -> float:
        ticks = self.ticks
        return (value - ticks[0]) / (ticks[-1] - ticks[0])


def _plot(ranking: Ranking, measure: str) -> dict[str, object] | None:
    """The report's charting library cannot number its marks, so the page draws these itself."""
    points = [(item, value) for item in ranking.ranked if (value := getattr(item, measure)) is not None]
    if not points:
        return None
    bounds = [bound or 0 for item, _ in points if item.score for bound in (item.score.low, item.score.high)]
    x, y = _Axis(0, 1.05 * max(value for _, value in points)), _Axis(min(bounds), max(bounds))
    return {"points": points, "x": x, "y": y, "labels": [(tick, _amount(tick, measure)) for tick in x.ticks]}
