"""The coverage page, in Chromium."""

import re
from pathlib import Path

import numpy as np
import pymupdf
import pytest
from playwright.sync_api import expect

from ragas_dagster.inputs.questions import coverage
from ragas_dagster.inputs.questions.keywords import words
from ragas_dagster.inputs.questions.log import read_log
from ragas_dagster.project import Project
from ragas_dagster.project.settings import Settings
from ragas_dagster.report.coverage import write_coverage
from tests.inputs.questions.traffic import write_csv

LONG = "_" * 200
# Each question's topic, how far it strays from it, how often it was asked, and whether the set has it.
QUESTIONS = {
    "退款几天到账？": (0, 0.0, 60, True),
    "怎么申请退款？": (0, 0.0, 10, True),
    "积分会过期吗？": (1, 0.7, 8, True),
    "积分可以兑换什么？": (1, -0.7, 12, False),
    "哪些门店可以停车？": (2, 0.7, 3, False),
    f"哪些门店有充电桩？{LONG}": (2, 0.7, 2, False),
    "门店开在哪里？": (2, -0.7, 0, True),
    "可以带宠物吗？": (3, 0.0, 6, False),
}


class Topics:
    """Embeds each topic on an axis of its own, so that the clusters and the cosines are known."""

    def embed(self, texts):
        known = {question[:6]: place for question, place in QUESTIONS.items()}
        placed = [known[text[:6]] for text in texts]
        vectors = np.array([np.eye(8)[topic] + stray * np.eye(8)[topic + 4] for topic, stray, *_ in placed])
        return vectors / np.linalg.norm(vectors, axis=1, keepdims=True)


@pytest.fixture
def page_in(tmp_path, monkeypatch):
    monkeypatch.setattr(coverage, "question_embedder", lambda project: Topics())
    eval_set, log = tmp_path / "集.csv", tmp_path / "日志.csv"
    write_csv(eval_set, ["question"], *([question] for question, (*_, held) in QUESTIONS.items() if held))
    write_csv(log, ["query"], *([question] for question, (_, _, asked, _) in QUESTIONS.items() for _ in range(asked)))

    def write(language):
        given = {"name": "门店", "eval_set": eval_set, "coverage": {"topics": 4}, "report": {"language": language}}
        project = Project(tmp_path, Settings().changed(given))
        questions = read_log(log, project.settings.sampling)
        return Path(write_coverage(project, questions, tmp_path / "coverage.html").page)

    return write


def test_the_worst_gaps_come_first_in_real_words_with_what_to_do(show, page_in):
    page = show(page_in("en"), viewport={"width": 360, "height": 700})
    # The set has a question in the second topic, but one that is like none of its requests.
    expect(page.locator(".topic .tag")).to_have_text(["uncovered", "uncovered", "thin", "covered"])
    expect(page.locator(".topic small b")).to_have_text(["0% covered", "0% covered", "40% covered", "100% covered"])
    assert page.locator(".keywords").all_text_contents()[1] == "门店, 停车, 充电"
    expect(page.locator(".topic").nth(2).locator("li")).to_have_text(["积分可以兑换什么？"])
    expect(page.locator(".step")).to_have_text(["→ Add 1 question like these."] * 3)
    expect(page.locator("#steps")).to_contain_text("ragas-dagster refresh")
    assert page.evaluate("document.documentElement.scrollWidth") == 360


def test_in_chinese_no_english_is_left_and_the_bars_are_printed(show, page_in, tmp_path):
    page = show(page_in("zh"))
    text = re.sub(r"ragas-dagster refresh( --apply SHEET)?|timestamp|\S+\.csv", "", page.locator("main").inner_text())
    assert ("没有日期" in text, re.findall("[A-Za-z]+", text)) == (True, [])
    [sheet] = pymupdf.open(stream=page.pdf(print_background=False))
    blue = pytest.approx((0x2B / 255, 0x5C / 255, 0xD0 / 255), abs=0.01)
    widths = [shape["rect"].width for shape in sheet.get_drawings() if shape["fill"] == blue]
    assert [width / widths[-1] for width in widths] == pytest.approx([6 / 70, 5 / 70, 20 / 70, 1], abs=0.01)


@pytest.mark.parametrize(
    ("question", "expected"),
    [
        ("请问哪些门店可以停车？", {"门店", "停车"}),
        ("燕麦奶要加钱吗", {"燕麦"}),
        ("Is the Wi-Fi in 滨江 free?", {"wi", "fi", "滨江", "free"}),
    ],
)
def test_keywords_are_whole_words(question, expected):
    assert words(question) == expected
