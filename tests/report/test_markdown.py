from hypothesis import given
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from ragas_dagster.report.markdown import summary_markdown, table
from tests.runs import FAILED, judged, provenance, run

PLAIN = {"table", "thead", "tbody", "tr", "th", "td", ""}


def test_the_summary_has_the_verdict_its_reasons_the_questions_and_what_else_moved():
    def kinds(_):
        return {"question_type": "factoid"}

    before = run(samples=kinds, context_recall=[0.8] * 30, provenance=provenance("old", parameters={"k": 5}))
    values = [0.2] * 10 + [0.8] * 17 + [1.0, FAILED, 0.5]
    after = run(first=1, samples=kinds, context_recall=values, provenance=provenance("new", parameters={"k": 1}))
    text = summary_markdown(judged(after, before))
    assert text.startswith("## Gate failed\n")
    for expected in (
        "max_drop: context_recall went from 0.800 to 0.593 on 28 shared questions",
        "| Question 1? | context_recall 0.80 → 0.20 |",
        "| Question 28? | context_recall 0.80 → 1.00 |",
        "1 of 30 rows failed",
        "faithfulness is skipped",
        "Parameter k: 5 → 1",
        "Look at the retriever",
        "### New questions",
        "| factoid | context_recall |",
    ):
        assert expected in text
    assert "- Raise k." in summary_markdown(judged(after, before), ["Raise k."])


@given(st.lists(st.sampled_from([*"|\\`*_[]()<>!#&~\n a", "<b>", "http://x.invalid", "&amp;"]), max_size=12))
def test_users_text_stays_text(pieces):
    tokens = MarkdownIt().enable(["table", "strikethrough"]).parse(table([("Question", "N"), ("".join(pieces), 1)]))
    cells = [token.children for token in tokens if token.type == "inline"]
    assert {token.tag for token in tokens} <= PLAIN
    assert {child.type for cell in cells for child in cell} <= {"text"}
    assert cells[-1][0].content == "1"


def test_a_question_mentions_nobody_and_links_nowhere():
    assert not any(mark in table([("@team #12 https://x.invalid",)]) for mark in ("@team", "#12", "://"))
