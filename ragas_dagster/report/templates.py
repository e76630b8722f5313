"""What the HTML pages share: their templates, style sheet and ways to write numbers."""

import json
from datetime import UTC
from functools import partial
from importlib.resources import files

import jinja2
from markupsafe import Markup

from ragas_dagster.analysis.messages import Translator


def templates(t: Translator) -> jinja2.Environment:
    environment = jinja2.Environment(
        loader=jinja2.FunctionLoader(page_file),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters |= {
        "signed": _signed,
        "percent": _percent,
        "time": lambda time: f"{time.astimezone(UTC):%Y-%m-%d %H:%M} UTC",
        "json": partial(json.dumps, ensure_ascii=False),
    }
    environment.globals |= {"t": t, "style": Markup(page_file("report.css"))}
    return environment


def page_file(name: str) -> str:
    return files("ragas_dagster.report").joinpath("page", name).read_text(encoding="utf-8")


def _signed(value: float, digits: int = 2) -> str:
    return f"{value:+z.{digits}f}".replace("-", "−")


def _percent(share: float) -> str:
    """Only none is 0%, and only all is 100%."""
    return "<1%" if 0 < share < 0.01 else ">99%" if 0.99 < share < 1 else f"{share:.0%}"
