import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from ragas_dagster.project import Project
from ragas_dagster.report.content import Content
from ragas_dagster.report.files import Report

UNANSWERED = "question,answer\n几点开门？,\n"


@pytest.fixture
def answers():
    """An empty answer is scored without a model."""
    Path("answers.csv").write_text(UNANSWERED, encoding="utf-8")
    return "answers.csv"


@pytest.fixture
def folder(demo):
    """That of the demo's regressed evaluation."""
    store = Project.open(demo.folder).store
    return store.folder(store.evaluations("report")[-1])


def test_score_writes_a_report_without_a_project(cli, answers, show):
    assert cli("score", answers, "--report", "out/报告.html").exit_code == 0
    page = show(Path("out/报告.html").resolve())
    expect(page.locator("h1")).to_have_text("Answers scored")
    expect(page.locator(".sample b").first).to_have_text("几点开门？")
    expect(page.locator("#changes, #documents")).to_have_count(0)


def test_score_writes_json_for_a_name_that_ends_so(cli, answers):
    assert cli("score", answers, "--report", "report.json").exit_code == 0
    content = Content.model_validate_json(Path("report.json").read_bytes())
    assert (content.title, content.samples[0].values["refusal_rate"]) == ("answers.csv", 1)


def test_score_takes_the_language_from_the_project(cli, answers):
    Path("ragas.yaml").write_text("report: {language: zh}\n")
    assert cli("score", answers, "--report", "report.html").exit_code == 0
    assert "<h1>评分完成</h1>" in Path("report.html").read_text(encoding="utf-8")


@pytest.mark.parametrize("name", ["report.pdf", "answers.csv", "folder.html"])
def test_a_report_name_that_will_not_do_is_refused_and_nothing_is_lost(cli, answers, name):
    Path("folder.html").mkdir()
    result = cli("score", answers, "--report", name)
    assert (result.exit_code, "--report" in result.stderr) == (2, True)
    assert Path(answers).read_text(encoding="utf-8") == UNANSWERED


def test_an_evaluation_has_its_files_and_the_json_is_the_pages_content(folder, show):
    files = Report.model_validate(json.loads((folder / "report.json").read_bytes())["record"]).files
    assert files == ("report.html", "report-data.json", "summary.md", "junit.xml", "scores.jsonl")
    assert all((folder / name).stat().st_size for name in files)
    embedded = show(folder / "report.html").locator("#data").text_content()
    assert json.loads(embedded) == json.loads((folder / "report-data.json").read_bytes())


def test_the_demos_report_traces_a_question_to_its_image_only_page(folder, show):
    page = show(folder / "report.html")
    expect(page.locator("#worst")).to_be_in_viewport(ratio=1)
    page.locator("#top-causes").get_by_role("link", name="How much caffeine is in a nitro brew?").click()
    cause = page.locator(".sample[open] .cause")
    expect(cause).to_contain_text("menu-guide.pdf, page 2")
    expect(cause).to_contain_text("an image with no text layer")
    expect(cause.locator("blockquote")).to_contain_text("215 mg")
    expect(cause.get_by_alt_text("menu-guide.pdf, page 2")).to_have_js_property("naturalWidth", 480)
    expect(page.locator(".sample[open] .baseline")).to_be_visible()
