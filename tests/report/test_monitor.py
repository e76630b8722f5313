import re

from ragas_dagster.analysis.messages import read_catalog
from ragas_dagster.report.monitor import monitor_html
from tests.monitored import day, hashed_words, monitored, project, request, write, write_day  # noqa: F401

HOSTILE = "<img src=x onerror=alert(1)>" + "long" * 60


def test_the_page_fits_a_phone_in_both_languages_and_draws_no_score_for_a_day_without_one(show, tmp_path, hashed_words):  # noqa: F811
    for number in (0, 1, 2, 5, 6):
        write_day(number, missing=["login"] * (number > 2), rows=30)
    write("odd.jsonl", [request(99, day(6), question=HOSTILE, answer=HOSTILE, contexts=["None."], version=HOSTILE)])
    trend = monitored(project(), 0, 1, 2, 3, 5, 6)[0]
    for language, words in (
        ("en", ["got worse", "no traffic", "not monitored"]),
        ("zh", ["变差", "没有流量", "未监测"]),
    ):
        (path := tmp_path / f"{language}.html").write_text(monitor_html(trend, "shop", language), encoding="utf-8")
        page = show(path, viewport={"width": 375, "height": 700})
        text = page.inner_text("main")
        assert all(own in text for own in (*words, HOSTILE))
        assert page.evaluate("document.documentElement.scrollWidth") == 375
        chart = page.locator("#trend .plot").first
        assert [chart.locator(part).count() for part in ("circle", ".blank", ".incident", "polyline")] == [5, 2, 2, 2]


def test_a_page_with_no_scores_has_no_tick():
    page = monitor_html(monitored(project())[0], "shop", "en")
    assert "source down" in page and "✓" not in page


def test_both_languages_have_the_same_placeholders():
    for key, pair in read_catalog("analysis/monitor/messages.yaml").items():
        english, chinese = (set(re.findall(r"{.*?}", text)) for text in pair)
        assert english == chinese, key
