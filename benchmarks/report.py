"""What the report costs a run, and how a large one behaves in Chromium. The samples are made up; no model loads."""

import argparse
import io
import json
import random
import shutil
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

from playwright.sync_api import sync_playwright

from ragas_dagster.core.records import Context
from ragas_dagster.core.scores import Scores
from ragas_dagster.report.content import Content
from ragas_dagster.scoring.metrics import BUILT_IN

ROOT = Path(__file__).parents[1]
sys.path.insert(0, str(ROOT))
from tests.report import made  # noqa: E402

TYPES = ("factoid", "comparative", "inferential", "negative")
TEXT = " ".join(path.read_text(encoding="utf-8") for path in sorted(ROOT.glob("ragas_dagster/demo/knowledge/*.md")))
ACTIONS = {
    "search": "search.value = 'refund 1999'; search.dispatchEvent(new Event('input'))",
    "sort": "search.value = ''; order.value = 'metric.faithfulness'; order.dispatchEvent(new Event('input'))",
    "open_sample": "document.querySelector('#worst a').click()",
}


def evaluation(samples: int, day: int) -> Scores:
    """Every built-in metric, and five contexts of 800 characters a sample."""
    draw, rows = random.Random(day), []
    for number in range(samples):
        row = (made.invented if draw.random() < 0.2 else made.row)(number, question_type=TYPES[number % 4])
        others = [Context(text=TEXT[at : at + 800]) for at in draw.sample(range(len(TEXT) - 800), 5)]
        contexts = (Context(text=f"{made.CONTEXT} {others[0].text}"[:800]), *others[1:])
        changes = {
            "sample": row.sample.model_copy(update={"contexts": contexts}),
            "retrieval": row.retrieval.model_copy(update={"relevant": (True, False, False, False, False)}),
            "values": {name: draw.betavariate(5, 2) for name in BUILT_IN} | row.values,
        }
        rows.append(row.model_copy(update=changes))
    return made.scores(rows, day=day)


def cpu(work: Callable[[], object]) -> float:
    start = time.process_time()
    work()
    return round(time.process_time() - start, 3)


def with_pygal(content: Content) -> None:
    from ragas_dagster.report import charts
    from ragas_dagster.report.labels import labels

    english = labels("en")
    for metric in content.metrics:
        charts.histogram(metric, english)
        charts.box_plot(metric, english)
        charts.trend(content.trend, metric, english)


def with_matplotlib(content: Content) -> None:
    import matplotlib
    from matplotlib.figure import Figure

    matplotlib.rcParams["svg.fonttype"] = "none"
    for metric in content.metrics:
        histogram, boxes, trend = (Figure(figsize=(3.8, 2.1)).subplots() for _ in range(3))
        histogram.bar(range(10), metric.histogram)
        boxes.boxplot([group.numbers for group in metric.by_type])
        trend.plot([point.metrics[metric.name].mean for point in content.trend])
        for axes in (histogram, boxes, trend):
            axes.figure.savefig(io.StringIO(), format="svg")


def page(content: Content) -> str:
    from ragas_dagster.report.html import report_html

    return report_html(content)


def in_chromium(browser: Any, content: Content) -> dict[str, float]:
    """CPU time of the page's main thread, up to the end of the layout that each action causes."""
    tab = browser.new_page()
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "report.html")
        found = {"html_cpu_seconds": cpu(lambda: path.write_bytes(page(content).encode()))}
        found["megabytes"] = round(path.stat().st_size / 1e6, 1)
        # The counter starts again in a new process, so a first page of the same kind is opened before it is read.
        tab.goto(Path(folder).as_uri())
        session, spent = tab.context.new_cdp_session(tab), 0.0
        session.send("Performance.enable")
        tab.goto(path.as_uri(), timeout=120_000)
    for name, action in {"load": "", **ACTIONS}.items():
        tab.evaluate(f"{action}; document.body.offsetHeight")
        metrics = {item["name"]: item["value"] for item in session.send("Performance.getMetrics")["metrics"]}
        found[f"{name}_ms"], spent = round(1000 * (metrics["ThreadTime"] - spent)), metrics["ThreadTime"]
    return found


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--samples", type=int, default=2000)
    parser.add_argument("--json", action="store_true")
    options = parser.parse_args()
    small, large = (made.content(evaluation(size, 2), evaluation(size, 1)) for size in (24, options.samples))
    ours, theirs = cpu(lambda: with_pygal(small)), cpu(lambda: with_matplotlib(small))
    results: dict[str, Any] = {
        "30 charts, with imports": {"pygal_cpu_seconds": ours, "matplotlib": theirs, "ratio": round(ours / theirs, 2)}
    }
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        results |= {f"{content.questions} samples": in_chromium(browser, content) for content in (small, large)}
    if options.json:
        print(json.dumps(results, indent=2))
        return
    for name, figures in results.items():
        print(f"{name}: " + ", ".join(f"{key} {value}" for key, value in figures.items()))


if __name__ == "__main__":
    main()
