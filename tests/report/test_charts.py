import re
from xml.etree import ElementTree

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ragas_dagster.report import charts
from ragas_dagster.report.labels import labels
from tests.report.made import content, invented, row, scores

WORDS = labels("en")


def drawn(svg):
    """The chart's elements, and a function from a height in the picture to the value that its axis gives it."""
    root = ElementTree.fromstring(re.sub(r' xmlns="[^"]+"', "", svg))
    guides = root.findall(".//g[@class='axis y always_show']/g")
    (y0, v0), *_, (y1, v1) = [(float(g.find("path").get("d").split()[1]), float(g.find("text").text)) for g in guides]
    return root, lambda y: pytest.approx(v0 + (float(y) - y0) * (v1 - v0) / (y1 - y0), abs=1e-3)


def recall(values, **sample):
    rows = [row(index, values={"context_recall": value}, **sample) for index, value in enumerate(values)]
    return content(scores(rows)).metrics[1]


@pytest.mark.parametrize("ones", [0, 1, 7, 113])
def test_a_bar_is_as_tall_as_its_count(ones):
    root, value_at = drawn(charts.histogram(recall([0.25] * 3 + [1.0] * ones), WORDS))
    assert [value_at(bar.get("y")) for bar in root.findall(".//g[@class='histbar']/rect")] == [0, 0, 3, *[0] * 6, ones]


def test_a_box_runs_from_quartile_to_quartile():
    root, value_at = drawn(charts.box_plot(recall([0.0, 0.2, 0.4, 0.6, 0.8, 0.9], question_type="factoid"), WORDS))
    box = root.find(".//g[@class='box']/rect")
    assert (value_at(box.get("y")), value_at(float(box.get("y")) + float(box.get("height")))) == (0.8, 0.2)


def test_the_trend_draws_each_mean_with_its_interval():
    before, now = scores([invented(n) for n in range(9)], day=1), scores([row(0), invented(1)], day=2)
    report = content(now, before)
    root, value_at = drawn(charts.trend(report.trend, report.metrics[0], WORDS))
    assert [value_at(dot.get("cy")) for dot in root.iter("circle")] == [0, 0.5]
    heights = re.findall(r" ([\d.]+)", root.find(".//g[@class='ci']/path").get("d"))
    assert (value_at(heights[0]), value_at(heights[-1])) == (before.summary["faithfulness"].high, 0)


@given(st.lists(st.text(min_size=1, max_size=30), min_size=1, max_size=15, unique=True))
def test_question_types_may_have_any_name(names):
    rows = [row(index, question_type=name) for index, name in enumerate(names)]
    root, _ = drawn(charts.box_plot(content(scores(rows)).metrics[0], WORDS))
    assert len(root.findall(".//g[@class='box']")) == min(12, len(names))
