"""The page, in Chromium."""

import json
import re
from html import escape

import pytest
from playwright.sync_api import expect

from ragas_dagster.core.findings import Agreement, Retrieval, SetAside
from ragas_dagster.core.records import EvalSet
from ragas_dagster.report.html import report_html
from tests.report.made import CONTEXT, FACT, claim, content, invented, row, scores, span, unanswered

MARKUP = '</script><script>window.ran = 1</script><img src="x" onerror="window.ran = 1"><!-- {{ 7 * 7 }} &amp; "\''
ASIDE = {"reasoning": "<think>😀 Noon?</think>", "courtesy": "Thanks!"}


def regression(**options):
    kinds = [{"question_type": kind, "reference_by": "model"} for kind in ("factoid", "comparative")]
    before = scores([row(number, **kinds[number % 2]) for number in range(12)], day=1)
    rows = [(invented if number < 8 else row)(number, **kinds[number % 2]) for number in range(12)]
    return content(scores(rows, day=2), before, **options)


def opened(page, index):
    page.locator(f"#sample-{index} > summary").click()
    expect(page.locator(f"#sample-{index} .detail")).to_be_visible()
    return page.locator(f"#sample-{index}")


def test_the_first_screen_has_the_verdict_the_metrics_the_causes_and_three_samples(show):
    page = show(regression())
    expect(page.locator("h1")).to_have_text("Gate failed")
    expect(page.locator(".verdict")).to_contain_text("Outside its limit: faithfulness (0.8)")
    expect(page.locator("#metrics tbody tr").first).to_have_text(
        re.compile(r"✕\s+faithfulness\s+0\.333 0\.07–0\.64\s+12\s+0\s+0\s+▼ −0\.667\s+−\S+ … −\S+ · 12")
    )
    expect(page.locator("#top-causes .name")).to_have_text(["Generation invented or distorted8"])
    expect(page.locator("#worst a")).to_have_count(3)
    expect(page.locator("#worst")).to_be_in_viewport(ratio=1)


def test_the_first_screen_and_the_charts_need_no_script(show):
    page = show(regression(), java_script_enabled=False)
    expect(page.locator("#worst a")).to_have_count(3)
    expect(page.locator("svg.chart:visible")).to_have_count(3 * 4)


def test_a_rise_in_refusals_is_shown_as_worse_and_noise_is_not_coloured(show):
    before = scores([row(number) for number in range(20)], day=1)
    rows = [row(number, values={"refusal_rate": 1.0, "context_recall": float(number > 0)}) for number in range(20)]
    changes = show(content(scores(rows, day=2), before)).locator("#metrics .change > span")
    expect(changes).to_have_text(["+0.000", "−0.050", "+0.000", "▲ +1.000"])
    expect(changes).to_have_class(["soft", "soft", "soft", "toned worse"])


def test_markup_in_users_text_stays_text(show):
    def sample(make):
        return make(0, MARKUP, context=MARKUP, question=MARKUP, ground_truth=MARKUP, question_type=MARKUP, id=MARKUP)

    def wrong(number, answer, **given):
        return row(number, answer, [claim(answer, answer, "contradicted", MARKUP, MARKUP)], **given)

    before = scores([sample(row)], day=1, commit=MARKUP, branch=MARKUP)
    now = scores([sample(wrong), unanswered(1, MARKUP)], day=2, branch=MARKUP, parameters={MARKUP: MARKUP})
    page = show(content(now, before, title=MARKUP))
    detail = opened(page, 0)
    for part in (".answer .text", ".baseline .text", ".reference .text", ".contexts .text", "summary > a"):
        assert detail.locator(part).text_content() == MARKUP
    expect(opened(page, 1).locator(".box.failed")).to_contain_text(MARKUP)
    assert page.title().startswith(MARKUP)
    assert page.evaluate("[window.ran, document.scripts.length, document.images.length]") == [None, 3, 0]


def test_spans_are_right_after_emoji_and_rare_characters(show):
    answer, context = (
        "👩‍👩‍👧 𠮷野家七点开门。\r\n🎉 Parking is free. 🚗",
        "😀😀 𠮷野家每天七点开门。 Parking costs $2. 🚗",
    )
    claims = [
        claim(answer, "𠮷野家七点开门。", "supported", context, "𠮷野家每天七点开门。"),
        claim(answer, "Parking is free.", "contradicted", context, "Parking costs $2."),
    ]
    detail = opened(show(content(scores([row(0, answer, claims, context)]))), 0)
    assert detail.locator(".answer .claim").all_text_contents() == ["𠮷野家七点开门。", "Parking is free."]
    assert detail.locator("mark").all_text_contents() == ["𠮷野家每天七点开门。", "Parking costs $2."]
    assert detail.locator(".answer .text").text_content() == answer


def test_what_was_set_aside_is_shown_with_its_kind(show):
    answer = f"<think>😀 Noon?</think>Thanks! {FACT}"
    parts = [SetAside(kind=kind, span=span(answer, text)) for kind, text in ASIDE.items()]
    sample = row(0, answer, [claim(answer, FACT)])
    sample = sample.model_copy(update={"grounding": sample.grounding.model_copy(update={"set_aside": tuple(parts)})})
    detail = opened(show(content(scores([sample]))), 0)
    expect(detail.locator(".set-aside li")).to_have_text([kind + text for kind, text in ASIDE.items()])
    expect(detail.locator(".answer .aside")).to_have_text(list(ASIDE.values()))
    assert detail.locator(".answer .text").text_content() == answer


def test_overlapping_claims_lose_no_text_and_show_the_worse_verdict(show):
    answer = "It opens at seven and closes at ten."
    claims = [claim(answer, "It opens at seven and"), claim(answer, "and closes at ten.", "unsupported")]
    pieces = opened(show(content(scores([row(0, answer, claims)]))), 0).locator(".answer .claim")
    assert pieces.all_text_contents() == ["It opens at seven ", "and", " closes at ten."]
    expect(pieces).to_have_class(["claim supported", "claim unsupported", "claim unsupported"])


def test_verdicts_differ_without_colour_and_a_claim_leads_to_its_evidence(show):
    answer = "It opens at seven. Parking costs $2. Dogs are welcome."
    claims = [
        claim(answer, "It opens at seven."),
        claim(answer, "Parking costs $2.", "contradicted", evidence="Parking is free."),
        claim(answer, "Dogs are welcome.", "unsupported"),
    ]
    detail = opened(show(content(scores([row(0, answer, claims)]))), 0)
    looks = "nodes => nodes.map(n => [getComputedStyle(n, '::after').content, getComputedStyle(n).textDecorationStyle])"
    marks = detail.locator(".answer .claim")
    assert marks.evaluate_all(looks) == [['"✓1"', "solid"], ['"✕2"', "wavy"], ['"?3"', "dotted"]]
    marks.nth(1).click()
    expect(detail.locator("mark.chosen")).to_have_text(["Parking is free."])
    detail.locator(".claims li").first.press("Enter")
    expect(detail.locator("mark.chosen")).to_have_text([FACT])


def test_a_worst_sample_opens_beside_the_baselines_answer_and_has_an_address(show):
    page = show(regression())
    page.locator("#worst a").first.click()
    page.reload()
    expect(page.locator("#sample-0 .answer .text")).to_be_in_viewport()
    expect(page.locator("#sample-0 .answer .text")).to_have_text("It opens at noon.")
    expect(page.locator("#sample-0 .baseline .text")).to_have_text(FACT)
    expect(page.locator("#sample-0 .reference h4")).to_contain_text("model-written")


def test_links_lead_to_their_samples_and_charts(show):
    page = show(regression())
    page.locator("#top-causes .name").click()
    expect(page.locator("#count")).to_have_text("1–8 of 8")
    page.locator("#metrics").get_by_role("link", name="context_recall").click()
    expect(page.locator(".panel:visible h3")).to_contain_text(["context_recall"])
    page.locator("#show").select_option("")
    page.locator("#group").select_option(label="comparative")
    expect(page.locator("#count")).to_have_text("1–6 of 6")


def test_a_blind_reference_is_marked_wherever_it_or_its_score_appears(show):
    found = Retrieval(relevant=(True,), needed=(), sentences=3, blind_answer="At seven.")
    blind = invented(0, ground_truth=None).model_copy(update={"retrieval": found, "blind_reference": True})
    page = show(content(scores([blind, row(1)])))
    expect(page.locator("#metrics tbody tr", has_text="answer_correctness")).to_contain_text("1 blind")
    expect(page.locator("#worst")).to_contain_text("blind reference At seven.")
    expect(page.locator("#sample-0 > summary")).to_contain_text("0.20 (blind reference)")
    expect(opened(page, 0).locator(".reference")).to_have_text("Referenceblind referenceAt seven.")


def test_without_contexts_an_answer_is_marked_against_its_reference(show):
    wrong = invented(0)
    agreement = Agreement(
        answer_claims=wrong.grounding.claims, reference_claims=[claim(FACT, FACT, "unsupported")], similarity=0.4
    )
    sample = wrong.sample.model_copy(update={"contexts": None})
    wrong = wrong.model_copy(update={"sample": sample, "hallucinated": None, "retrieval": None, "agreement": agreement})
    detail = opened(show(content(scores([wrong]))), 0)
    expect(detail.locator(".answer h4")).to_contain_text("marked against the reference")
    expect(detail.locator(".answer .contradicted")).to_have_text("It opens at noon.")
    expect(detail.locator(".disagreements .tag")).to_have_text(
        ["✕ conflicts with the reference", "? not in the answer"]
    )


def test_a_custom_metric_appears_like_a_built_in_one(show):
    rubrics = {"粗鲁": {"criteria": "How rude it is.", "lower_is_better": True}}
    before = scores([row(number, values={"粗鲁": 0.0}) for number in range(10)], day=1)
    reason = {"rubric_reasons": {"粗鲁": MARKUP}}
    now = scores([row(number, values={"粗鲁": 1.0}).model_copy(update=reason) for number in range(10)], day=2)
    page = show(content(now, before, settings={"metrics": {"rubrics": rubrics}}))
    expect(page.locator("#metrics tr", has_text="粗鲁").locator(".worse")).to_have_text("▲ +1.000")
    page.locator("#metrics").get_by_role("link", name="粗鲁").click()
    expect(page.locator(".panel:visible h3")).to_have_text("粗鲁 How rude it is.")
    expect(opened(page, 0).locator("tr", has_text="粗鲁")).to_have_text(f"粗鲁{MARKUP}0.00▲ 1.00")


def test_what_else_moved_and_the_new_questions_are_shown(show):
    before = scores([row(number) for number in range(9)], day=1, parameters={"k": 5})
    now = scores([*map(row, range(1, 9)), invented(9), unanswered(10)], day=2, parameters={"k": 1})
    eval_set = EvalSet(path="eval_set.csv", digest="set-a", samples=(), traffic_covered=0.724)
    page = show(content(now, before, eval_set=eval_set))
    expect(page.locator(".verdict")).to_contain_text("covering 72% of recent traffic")
    expect(page.locator("#top-causes")).to_contain_text("k: 5 → 1")
    expect(page.locator("#changes")).to_contain_text(re.compile(r"8 questions are in .* 2 new .* 1 retired", re.S))
    expect(page.locator("#new-questions tbody tr").first).to_have_text(re.compile(r"0\.000 0\.00–1\.00\s+1\s+0\s+1"))


def test_a_run_in_which_nothing_was_scored_shows_no_number(show):
    page = show(content(scores([unanswered(number) for number in range(3)])))
    expect(page.locator("h1")).to_have_text("Inconclusive")
    expect(page.locator("#metrics tbody tr").first).to_have_text(re.compile(r"faithfulness\s+–\s+0\s+0\s+3"))
    expect(page.locator("svg")).to_have_count(0)
    expect(opened(page, 0).locator("tbody td")).to_have_text(["Failed"] * 4)


def test_chinese_labels_and_text_are_drawn_with_a_chinese_font(show):
    page = show(regression(settings={"report": {"language": "zh"}}))
    expect(page.locator("h1")).to_have_text("门禁未通过")
    expect(opened(page, 0).locator(".claims .tag")).to_have_text("✕1 相矛盾")
    expect(page.locator(".panel:visible svg").nth(1)).to_contain_text("事实型")
    # Without a font, every character is drawn as the same box.
    page.locator("h1").evaluate("node => node.textContent = '门禁'")
    first = page.locator("h1").screenshot()
    page.locator("h1").evaluate("node => node.textContent = '通过'")
    assert page.locator("h1").screenshot() != first


def test_two_thousand_samples_can_be_searched_sorted_and_paged(show):
    rows = [row(number, values={"answer_correctness": 1 - number / 4000}) for number in range(1999)]
    page = show(content(scores([*rows, row(1999, context=f"{CONTEXT} 滨江店 Ｗｉ-Ｆｉ")])))
    expect(page.locator("#count")).to_have_text("1–25 of 2000")
    assert page.evaluate("document.querySelectorAll('*').length") < 2000
    page.locator("#order").select_option("input")
    page.locator("#next").click()
    expect(page.locator(".sample").first).to_have_id("sample-25")
    page.locator("#order").select_option("metric.answer_correctness")
    expect(page.locator(".sample").first).to_have_id("sample-1998")
    page.locator("#search").fill("wi-fi 滨江")
    expect(page.locator(".sample")).to_have_id("sample-1999")
    page.locator("#search").fill("(.*")
    expect(page.locator("#list")).to_have_text("No sample matches.")


@pytest.mark.parametrize("width", [360, 800])
def test_a_narrow_window_does_not_scroll_sideways(show, width):
    long = "https://example.invalid/" + "a" * 300
    rows = [invented(number, long, question=long + str(number), question_type=long) for number in range(6)]
    before = scores([row(number) for number in range(6)], day=1)
    page = show(content(scores(rows, day=2), before, title=long), viewport={"width": width, "height": 700})
    opened(page, 0)
    assert page.evaluate("document.documentElement.scrollWidth") == width
    assert page.locator("#metrics").evaluate("table => table.offsetWidth <= table.parentNode.clientWidth")


def test_the_page_gives_its_content_as_json(show):
    report = regression(title=MARKUP)
    page = show(report)
    with page.expect_download() as download:
        page.locator("#download").click()
    assert json.loads(download.value.path().read_bytes()) == json.loads(report.model_dump_json())


def test_it_works_in_a_sandboxed_frame_as_in_mlflow(show, tmp_path):
    frame = f'<iframe sandbox="allow-scripts" width="1200" height="700" srcdoc="{escape(report_html(regression()))}">'
    (tmp_path / "viewer.html").write_text(f'<meta charset="utf-8">{frame}</iframe>', encoding="utf-8")
    inside = show(tmp_path / "viewer.html").frame_locator("iframe")
    inside.locator("#worst a").first.click()
    expect(inside.locator("#sample-0 .answer .text")).to_have_text("It opens at noon.")
