"""A report in Chinese holds no English. The questions and answers here are Chinese too, so that any shows."""

import json
import re

import pytest

from ragas_dagster.analysis.comparison import Baseline, Comparison, compare
from ragas_dagster.analysis.diagnosis import diagnose
from ragas_dagster.analysis.messages import message
from ragas_dagster.core.findings import NotApplicable, SetAside
from ragas_dagster.core.records import Revision
from ragas_dagster.project import Project
from ragas_dagster.project.settings import Settings
from ragas_dagster.report.assembly import Results
from ragas_dagster.report.files import write_report
from ragas_dagster.scoring.metrics import BUILT_IN
from tests.report.made import claim, row, scores, span, unanswered

FACT, WRONG = "门店七点开门。", "门店中午开门。"
ASIDE = {"reasoning": "<think>大概是中午？</think>", "courtesy": "感谢您的提问！", "citation": "[1]"}
SETTINGS = {"name": "门店", "report": {"language": "zh"}, "gate": {"preset": "ci", "floor": {"faithfulness": 0.8}}}
# What a reader types or searches for stays as it is: settings, options, commands, file names, metrics' ids.
NAMES = [
    "ragas-dagster",
    "RAGAS",
    "RAG",
    "JSON",
    "UTC",
    "OCR",
    "<think>",
    "</think>",
    "store.md",
    "ragas.yaml",
    "--commit",
]
NAMES += ["gate.floor.refusal_rate", "gate.floor", "gate.baseline", "target.timeout", *(f"{n}：" for n in BUILT_IN)]
SHOWN = """() => {
  for (const row of document.querySelectorAll(".sample")) row.fill();
  for (const node of document.querySelectorAll("script, style, noscript")) node.remove();
  const hints = [...document.querySelectorAll("*")].flatMap(
    (node) => ["title", "placeholder", "aria-label", "data-label"].map((name) => node.getAttribute(name) ?? ""));
  return [document.title, document.body.textContent, ...hints].join(" ");
}"""


def english_in(text):
    text = re.sub(r"`.*?`|day-\d", " ", text.replace("\\", ""))
    for name in NAMES:
        text = text.replace(name, " ")
    return re.findall(r"[A-Za-z]{2,}(?: [A-Za-z]+)*", text)


def sound(number, answer=FACT, claims=None, **fields):
    given = {"question": f"第 {number} 家门店几点开门？", "ground_truth": FACT, "question_type": "factoid"}
    return row(number, answer, claims, FACT, **given | {"latency_seconds": 0.5} | fields)


def wrong(number, **fields):
    answer = f"{ASIDE['reasoning']}{ASIDE['courtesy']}{WRONG}{ASIDE['citation']}"
    made = sound(number, answer, [claim(answer, WRONG, "contradicted", FACT, FACT)], **fields)
    parts = tuple(SetAside(kind=kind, span=span(answer, text)) for kind, text in ASIDE.items())
    grounding, values = (
        made.grounding.model_copy(update={"set_aside": parts}),
        made.values | {"answer_correctness": 0.2},
    )
    return made.model_copy(update={"grounding": grounding, "values": values})


def evaluation(rows, day, **provenance):
    made = scores(rows, day, judge="1234", branch="主干", eval_set_digest="5678", **provenance)
    return made.model_copy(update={"skipped": {"ragas_score": "not chosen"}})


def failed():
    refusal = {"faithfulness": NotApplicable(reason="the answer is a refusal"), "refusal_rate": 1.0}
    rows = [wrong(0, must_pass=True), *map(wrong, range(1, 9)), sound(9, "不知道。", [], values=refusal)]
    rows += [sound(10, ground_truth="七点。"), sound(11, question="几点营业？"), sound(12), sound(14)]
    return evaluation(rows, 2, dirty=True, parameters={"条数": 1})


def inconclusive():
    lost = unanswered(0, "replay failed: no answer within target.timeout, 30 s")
    lost = lost.model_copy(update={"sample": sound(0).sample})
    mismatch = f"the target runs 1.2, and the commit under test is {Revision().label}"
    return evaluation([lost, sound(1), sound(2)], 2, mismatch=mismatch, verified=False)


def write(folder, now, stored=lambda comparison: comparison):
    """The folder of the report of `now`."""
    project = Project(folder, Settings().changed(SETTINGS))
    before = evaluation([*map(sound, range(12)), wrong(12), sound(13, must_pass=True)], 1)
    baseline = Baseline("day-1", before, rescored=True, notes=(message("note.none_passed"),))
    comparison, history = compare(now, baseline, project.settings), [compare(before, None, project.settings)]
    write_report(project, "day-2", Results(now, diagnose(now), stored(comparison), before, history))
    return project.store.folder("day-2")


@pytest.mark.parametrize(("now", "verdict"), [(failed, "门禁未通过"), (inconclusive, "无法判定")])
def test_no_english_is_left_in_the_page_or_the_summary(show, tmp_path, now, verdict):
    folder = write(tmp_path, now())
    page, summary = show(folder / "report.html").evaluate(SHOWN), (folder / "summary.md").read_text(encoding="utf-8")
    for text in (page, summary):
        assert (verdict in text, "还没有任何运行通过门禁" in text, english_in(text)) == (True, True, [])
    rulings = json.loads((folder / "report-data.json").read_bytes())["rulings"]
    assert all(english_in(ruling["message"]) for ruling in rulings)


def test_a_comparison_of_an_earlier_release_shows_the_english_that_it_stored(tmp_path):
    def format_1(comparison):
        newer = {
            "rulings": {"__all__": {"reason", "values"}},
            "suspects": {"__all__": {"problems"}},
            "typed_notes": True,
        }
        return Comparison.model_validate_json(comparison.model_dump_json(exclude=newer))

    folder = write(tmp_path, failed(), format_1)
    page, summary = ((folder / name).read_text(encoding="utf-8") for name in ("report.html", "summary.md"))
    for text in (page.partition("<script")[0], summary):
        assert ("its floor is 0.8" in text, "one that failed its gate" in text) == (True, True)
    assert "must pass and is hallucinated" in summary
