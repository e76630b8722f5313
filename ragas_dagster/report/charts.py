"""The report's charts, as SVG that the page's style sheet colours.

They are drawn with pygal, which costs about a tenth of what matplotlib does; every run draws three for each metric.
"""

import re
from collections.abc import Sequence
from typing import Any

import pygal
from markupsafe import Markup
from pygal.style import Style
from rich.cells import cell_len, set_cell_size

from ragas_dagster.analysis.messages import Translator
from ragas_dagster.report.content import BINS, MetricView, TrendPoint

_MOST_BOXES = 12
_MOST_COMMIT_LABELS = 6
_LETTERS_ACROSS = 52
_NOT_XML = re.compile("[\x00-\x1f\ufffe\uffff]")


def histogram(metric: MetricView, labels: Translator) -> Markup:
    """With a baseline, each bin holds the baseline's bar and then this run's."""
    series = [(labels("this_run"), metric.histogram, (0.5, 0.92) if metric.baseline_histogram else (0.06, 0.94))]
    if metric.baseline_histogram:
        series.append((labels("baseline"), metric.baseline_histogram, (0.08, 0.5)))
    tallest = max(max(counts) for _, counts, _ in series)
    step = -(-tallest // 4)
    ticks = [{"value": count, "label": str(count)} for count in range(0, tallest + step, step)]
    chart = _chart(pygal.Histogram, xrange=metric.scale, x_labels=_ticks(metric, 5), y_labels=ticks)
    for name, counts, (left, right) in series:
        bars = [
            {
                "value": (count, _at(metric, (index + left) / BINS), _at(metric, (index + right) / BINS)),
                "tooltip": f"{name} {_at(metric, index / BINS):g}–{_at(metric, (index + 1) / BINS):g}: {count}",
            }
            for index, count in enumerate(counts)
        ]
        chart.add(name, bars)
    return _svg(chart, labels("histogram"))


def box_plot(metric: MetricView, labels: Translator) -> Markup:
    """Tukey's boxes, for the commonest types that have scores."""
    groups = [group for group in metric.by_type if group.numbers][:_MOST_BOXES]
    types = [group.question_type for group in groups]
    names = [_NOT_XML.sub(" ", labels.name("type", name) if name else labels("untyped")) for name in types]
    slanted = max(map(cell_len, names)) > _LETTERS_ACROSS // len(names)
    chart = _chart(pygal.Box, box_mode="tukey", range=metric.scale, y_labels=_ticks(metric, 4))
    chart.x_labels = [_shortened(name, 12) if slanted else name for name in names]
    if slanted:
        chart.x_label_rotation, chart.margin_left, chart.margin_bottom = 320, 24, 16
    for name, values in zip(names, (group.numbers for group in groups), strict=True):
        chart.add(name, [{"value": values[0], "tooltip": f"{name} (n = {len(values)})"}, *values[1:]])
    return _svg(chart, labels("by_type"))


def trend(points: Sequence[TrendPoint], metric: MetricView, labels: Translator) -> Markup:
    """Means with their intervals. A commit that has no mean breaks the line."""
    every = -(-len(points) // _MOST_COMMIT_LABELS)
    names = [
        _NOT_XML.sub(" ", (point.revision.commit or "–")[:7]) + "+" * point.revision.dirty for point in points[::-1]
    ]
    # An empty place at each end keeps the first and last intervals off the edges.
    shown = ["", *[name if index % every == 0 else "" for index, name in enumerate(names)][::-1], ""]
    chart = _chart(pygal.Line, range=metric.scale, y_labels=_ticks(metric, 4), x_labels=shown, dots_size=3.5)
    chart.add(metric.name, [None, *(_dot(point, metric, labels) for point in points), None], allow_interruptions=True)
    return _svg(chart, labels("trend"))


def _dot(point: TrendPoint, metric: MetricView, labels: Translator) -> dict[str, Any] | None:
    summary = point.metrics.get(metric.name)
    if summary is None or summary.mean is None or summary.low is None or summary.high is None:
        return None
    mean = f"{summary.mean:.3f} ({summary.low:.2f}–{summary.high:.2f})"
    commit = labels.quoted(point.revision.label)
    return {
        "value": summary.mean,
        "ci": {"low": max(summary.low, metric.scale[0]), "high": min(summary.high, metric.scale[1])},
        "tooltip": _NOT_XML.sub(" ", f"{commit}: {mean} · {labels('counts', **dict(summary))}"),
        "node": {"class": "dot" if point.same_questions else "dot other-set"},
    }


def _at(metric: MetricView, share: float) -> float:
    low, high = metric.scale
    return round(low + share * (high - low), 12)


def _ticks(metric: MetricView, steps: int) -> list[dict[str, Any]]:
    return [{"value": (value := _at(metric, step / steps)), "label": f"{value:g}"} for step in range(steps + 1)]


def _chart(kind: type[Any], **options: Any) -> Any:
    plain = {"js": [], "css": [], "show_legend": False, "disable_xml_declaration": True, "truncate_label": -1}
    return kind(width=380, height=210, margin=8, spacing=6, style=Style(label_font_size=11), **plain, **options)


def _svg(chart: Any, name: str) -> Markup:
    """Without pygal's own script, style and title, or what only its script reads, or outliers on top of others."""

    def strip(root: Any) -> Any:
        for parent in list(filter(len, root.iter())):
            dots = {round(float(child.get("cy"))): child for child in parent if child.tag == "circle"}
            kept = [child for child in parent if child.tag not in ("defs", "desc", "circle")]
            parent[:] = [*kept, *dots.values()]
        root[:] = [child for child in root if child.tag == "g"]
        del root.attrib["id"]
        root.attrib.update({"class": "chart", "role": "img", "aria-label": name})
        return root

    chart.add_xml_filter(strip)
    return Markup(chart.render())


def _shortened(text: str, most: int) -> str:
    return text if cell_len(text) <= most else set_cell_size(text, most - 1).rstrip() + "…"
