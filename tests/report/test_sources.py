"""Conversations, citations, ids, segments and ranges on the page, in Chromium."""

import re

import pytest
from playwright.sync_api import expect

from ragas_dagster.core.findings import Citation, Claim, Evidence
from ragas_dagster.core.ranges import Range
from ragas_dagster.core.records import Context, Sample, Turn
from ragas_dagster.core.scores import ScoredSample
from ragas_dagster.report import assembly
from ragas_dagster.scoring.metrics import known_metrics
from ragas_dagster.scoring.metrics.definition import metric
from tests.report.made import FACT, content, invented, row, scores, span
from tests.report.test_chinese import SHOWN, english_in
from tests.report.test_html import MARKUP, opened

CLAIMS = ["门店七点开门。", "停车免费。", "可以带宠物。", "有无线网络。"]


def cited(made):
    """The first claim cites rightly, the second a neighbour, the third nothing that exists, and the last nothing."""
    answer = "".join(CLAIMS)
    citing = [
        {"citations": (0,), "citations_support": True},
        {"citations": (2,), "miscited": (2,), "citations_support": False},
        {"dangling": (Citation(span=(0, 0), number=9),), "citations_support": False},
        {"citations_support": False},
    ]
    claims = [
        Claim(text=text, span=span(answer, text), verdict="supported", confidence=0.9, evidence=[found], **fields)
        for index, (text, fields) in enumerate(zip(CLAIMS, citing, strict=True))
        for found in [Evidence(context=index, span=(0, len(text)))]
    ]
    contexts = tuple(Context(text=text, id=f"文档{index}") for index, text in enumerate(CLAIMS))
    sample = made.sample.model_copy(update={"answer": answer, "contexts": contexts})
    grounding = made.grounding.model_copy(update={"claims": tuple(claims)})
    return made.model_copy(update={"sample": sample, "grounding": grounding, "retrieval": None})


def chats(forgets, day, tenants=("甲", MARKUP)):
    """Twenty conversations of three turns. With `forgets`, the second tenant's follow-ups are wrong."""
    rows = []
    for number in range(60):
        chat, depth = divmod(number, 3)
        said = [(f"第 {chat} 家店的第 {turn + 1} 问？", "七点。") for turn in range(depth + 1)]
        turns = [
            Turn(role=role, content=text)
            for pair in said
            for role, text in zip(("user", "assistant"), pair, strict=True)
        ]
        given = {"question": said[-1][0], "history": turns[:-2], "conversation": f"对话{chat}"}
        make = invented if forgets and depth and chat % 2 else row
        rows.append(make(number, columns={"租户": tenants[chat % 2]}, **given))
    return scores([cited(rows[0]), *rows[1:]], day=day)


def retriever(found, day):
    """Each question has the gold ids 1 and 2. The first finds `found`, and the others both."""
    rows = [
        ScoredSample(
            sample=Sample(
                id=str(number),
                question=f"问题 {number}",
                columns={"租户": "甲"},
                contexts=[Context(text="", id=name) for name in (found if number == 0 else "21")],
                reference_ids={"1": 1, "2": 3, "7": 0},
            ),
            values={"retrieval_recall": len({*found} & {*"12"}) / 2 if number == 0 else 1.0},
        )
        for number in range(4)
    ]
    return scores(rows, day=day, judge=None)


def test_a_conversation_is_shown_as_a_thread_and_by_turn_and_a_segment_is_named(show):
    page = show(content(chats(True, 2), chats(False, 1), settings={"segments": ["租户"]}))
    expect(page.locator("#by-depth tbody th")).to_have_text(["Turn 1", "Turn 2", "Turn 3"])
    expect(page.locator("#by-depth tbody tr").nth(1)).to_have_text(re.compile(r"10 / 20\s+0\.50\s*▼ −0\.50"))
    expect(page.locator("#by-segment tbody th")).to_have_text([f"✕ 租户={MARKUP}", "✓ 租户=甲"])
    page.locator(".verdict").get_by_role("link", name="租户=").click()
    page.reload()
    expect(page.locator("#count")).to_have_text("1–25 of 30")
    thread = opened(page, 4).locator(".thread")
    expect(thread.locator("li")).to_have_text(
        [
            "Turn 1✓ 第 1 家店的第 1 问？",
            "Assistant七点。",
            "Turn 2✕ 第 1 家店的第 2 问？",
            "Turn 3✕ 第 1 家店的第 3 问？",
        ]
    )
    thread.get_by_role("link").last.click()
    expect(page.locator("#sample-5 .thread .now")).to_contain_text("Turn 3")


def test_each_claim_is_drawn_to_what_it_cites_and_to_what_supports_it(show):
    detail = opened(show(content(scores([cited(row(0))]))), 0)
    expect(detail.locator(".claims .row .tag")).to_have_text(
        ["✓ cites #1", "✕ wrongly cites #3", "✕ [9] points at nothing", "cites nothing"]
    )
    detail.locator(".claims li").nth(1).click()
    ends = """paths => paths.map((path) => {
      const end = path.getPointAtLength(path.getTotalLength()).matrixTransform(path.getScreenCTM());
      return [path.classList[0], document.elementFromPoint(end.x + 10, end.y).closest("li").textContent];
    })"""
    detail.locator(".citations").scroll_into_view_if_needed()
    assert detail.locator("path.chosen").evaluate_all(ends) == [["cites", "#3 文档2"], ["supports", "#2 文档1"]]
    expect(detail.locator("mark.chosen")).to_have_text(["停车免费。"])


def test_a_retriever_alone_shows_ids_and_says_nothing_of_answers(show):
    page = show(content(retriever("722", 2), retriever("12", 1)))
    expect(page.locator("#worst a")).to_have_text([re.compile(r"问题 0\s+Not retrieved\s*1\s+Retrieved\s*7, 2, 2")])
    detail = opened(page, 0)
    expect(detail.locator(".gold tbody tr")).to_have_text(["23✓ #2✓ #2, #3", "11✓ #1✕ not retrieved"])
    expect(detail.locator(".contexts li:has(.tag.ok) b:visible")).to_have_text(["#2", "#3"])
    expect(detail.locator(".answer, .baseline")).to_have_count(0)
    expect(page.locator("#overview")).not_to_contain_text(re.compile("unfaithful|checked for correctness|answers went"))


def test_ids_that_never_match_are_neither_missed_nor_sound():
    found = retriever("89", 2)
    [sample] = content(found.model_copy(update={"rows": found.rows[:1]})).samples
    assert (sample.gold, "gold_missed" in sample.tags, "unchecked" in sample.tags) == ((), False, True)


def test_answers_that_were_only_scored_are_broken_down_too():
    report = content(chats(True, None, "甲乙"), settings={"segments": ["租户"]})
    assert [(item.name, item.status, item.failing) for item in report.segments] == [
        ("租户=乙", None, 20),
        ("租户=甲", None, 0),
    ]
    assert [turn.metrics["faithfulness"].summary.mean for turn in report.by_depth] == [1, 0.5, 0.5]


def test_a_metric_outside_0_to_1_is_drawn_on_its_own_scale_with_its_reason(show, monkeypatch):
    @metric(range=(0, None), lower_is_better=True)
    def words(answer):
        return len(answer.split())

    monkeypatch.setattr(assembly, "known_metrics", lambda given: known_metrics(given) | {"words": words.as_metric})
    reason = {"rubric_reasons": {"words": "It rambles."}}
    rows = [row(n, values={"words": value}).model_copy(update=reason) for n, value in enumerate((20.0, 130.0, 380.0))]
    rows.insert(0, row(3, values={"words": {"status": "not_applicable", "reason": "It is a table."}}))
    report = content(scores(rows).model_copy(update={"ranges": {"words": Range(high=None)}}))
    assert (report.metrics[-1].scale, report.metrics[-1].histogram) == ((0, 400), (1, 0, 0, 1, 0, 0, 0, 0, 0, 1))
    page = show(report)
    expect(page.locator("#metrics tr", has_text="words").locator(".range b")).to_have_attribute("style", "left: 44.2%")
    page.locator("#order").select_option("metric.words")
    expect(page.locator(".sample small b")).to_have_text(["380.00", "130.00", "20.00", "N/A"])
    expect(opened(page, 3).locator("tr", has_text="words")).to_have_text("wordsIt rambles.380.00")


@pytest.mark.parametrize(
    "runs", [lambda day: chats(day == 2, day, "甲乙"), lambda day: retriever("712"[: 4 - day], day)]
)
def test_no_english_is_left_in_chinese_and_a_phone_does_not_scroll_sideways(show, runs):
    report = content(runs(2), runs(1), title="门店", settings={"segments": ["租户"], "report": {"language": "zh"}})
    page = show(report, viewport={"width": 360, "height": 700})
    page.goto(f"{page.url}#sample-0")
    expect(page.locator("#sample-0 :is(.citations, .gold)")).to_be_visible()
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    ours = (
        "It opens at noon",
        "noon",
        "ID",
        FACT[:-1],
        "Welcome to the store",
        "Parking is free",
        "main",
        "judge-a",
        "set-a",
        "seven",
    )
    assert english_in(re.sub("|".join(ours), "", page.evaluate(SHOWN))) == []
