"""A report as one HTML file that needs nothing else."""

import base64
import hashlib
import json
import operator
from collections.abc import Iterable, Mapping
from functools import partial

from markupsafe import Markup

from ragas_dagster.analysis.drift import Shift
from ragas_dagster.analysis.gate import Outcome, Ruling
from ragas_dagster.inputs.documents.remedies import place_name, skip_reason, where
from ragas_dagster.report import charts
from ragas_dagster.report.content import Content
from ragas_dagster.report.labels import labels
from ragas_dagster.report.templates import page_file, templates

_SCRIPTS = ("report.js", "text.js", "sources.js", "detail.js", "list.js", "addresses.js")
_MOST_GROUPS = 20
_GLYPHS = {"pass": "✓", "fail": "✕", "inconclusive": "!", None: "–"}


def report_html(content: Content, review: Mapping[str, object] | None = None) -> str:
    """All but the samples is drawn here, and reads without JavaScript. The page's script draws those on demand.

    With the state of a `review`, the page has a desk on which verdicts are corrected.
    """
    t, script = labels(content.language), "\n".join(map(page_file, (*_SCRIPTS, "review.js") if review else _SCRIPTS))
    environment = templates(t)
    environment.filters["worded"] = lambda ruling: ruling.text(t)
    environment.filters["skip_reason"] = partial(skip_reason, language=content.language)
    environment.tests["has"] = operator.contains
    environment.globals |= {"report": content, "charts": charts}
    environment.globals |= {"where": partial(where, language=content.language)}
    environment.globals |= {"place_name": partial(place_name, language=content.language)}
    environment.globals |= {"glyphs": _GLYPHS, "tone": _tone, "grouped": _grouped, "most_groups": _MOST_GROUPS}
    # The script looks up the reason for a missing score by its English text.
    reasons = {
        value.reason for sample in content.samples for value in sample.values.values() if not isinstance(value, float)
    }
    texts = t.texts | {f"unscored.{reason}": t.quoted(reason) for reason in sorted(reasons)}
    return environment.get_template("report.html").render(
        script=Markup(script),
        script_hash=base64.b64encode(hashlib.sha256(script.encode()).digest()).decode(),
        data=_embedded(content.model_dump_json()),
        labels=_embedded(json.dumps(texts, ensure_ascii=False)),
        review=review and _embedded(json.dumps(review, ensure_ascii=False)),
    )


def _embedded(document: str) -> Markup:
    """JSON has "<" only inside strings, and without one nothing can end the script element that holds it."""
    return Markup(document.replace("<", "\\u003c"))


def _grouped(rulings: Iterable[Ruling]) -> dict[tuple[str, Outcome | None, bool], list[Ruling]]:
    groups: dict[tuple[str, Outcome | None, bool], list[Ruling]] = {}
    for ruling in rulings:
        groups.setdefault((ruling.rule, ruling.outcome, ruling.earlier), []).append(ruling)
    return groups


def _tone(change: Shift, lower_is_better: bool) -> str:
    """A change is coloured only when its interval leaves out 0."""
    if change.low <= 0 <= change.high:
        return "neutral"
    return "better" if (change.delta < 0) == lower_is_better else "worse"
