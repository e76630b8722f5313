import json
from pathlib import Path
from xml.etree import ElementTree

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from typer.testing import CliRunner

from benchmarks.groups import KINDS, segments
from ragas_dagster.analysis.comparison import Baseline, Comparison, compare
from ragas_dagster.analysis.messages import Translator
from ragas_dagster.analysis.paired import ALPHA, Block, drop_p_values, joint_p_values
from ragas_dagster.analysis.segments import check_segments, find_segments
from ragas_dagster.cli import app
from ragas_dagster.core.errors import InputError
from ragas_dagster.core.records import Sample
from ragas_dagster.project.settings import Settings
from ragas_dagster.report import summary
from ragas_dagster.report.markdown import summary_markdown
from tests.commits import Team, ids, question
from tests.runs import FAILED, REFUSED, provenance, run, write_lines


def tenants(size=20, **fields):
    return lambda number: {"columns": {"tenant": f"t{number // size}"}} | {k: v(number) for k, v in fields.items()}


def gated(after, before=None, **gate):
    chosen = Settings().changed({"segments": ["tenant"], "gate": gate})
    return compare(after, before and Baseline("base", before), chosen)


def recall(values, size=20, **fields):
    return run(0, tenants(size), context_recall=values, **fields)


def named(result):
    return [(ruling.segment, ruling.rule, ruling.outcome) for ruling in result.reasons()]


def states(result):
    return {segment.name: segment.status for segment in result.segments}


def cells(*values, header="tenant"):
    return [Sample(id=str(n), question="Why?", columns={header: value}) for n, value in enumerate(values)]


SOUND = recall([0.8] * 200)
HIDDEN = recall([0.0] * 10 + [0.8] * 10 + [1.0] * 40 + [0.8] * 140)
"""What the first tenant loses, two others gain."""


def test_a_tenant_that_breaks_under_an_unchanged_mean_is_named_with_its_questions():
    result = gated(HIDDEN, SOUND)
    assert (result.changes["context_recall"].delta, named(result)) == (
        pytest.approx(0),
        [("tenant=t0", "max_drop", "fail")],
    )
    worst = result.segments[0]
    assert (worst.value, worst.status, worst.metrics["context_recall"].mean) == ("t0", "broken", pytest.approx(0.4))
    assert worst.changes["context_recall"].delta == pytest.approx(-0.4)
    assert [segment.status for segment in result.segments[1:]] == ["held"] * 9
    assert {suspect.id for suspect in result.suspects} == ids(10)
    assert result.suspects[0].problem == "context_recall 0.80 → 0.00, in tenant=t0"
    assert result.reasons()[0].text(Translator("zh")).startswith("分组 tenant=t0：")
    assert Comparison.model_validate(result.to_json()) == result


def test_segments_that_are_only_shown_change_no_ruling():
    shown = gated(HIDDEN, SOUND, by_segment=[])
    assert shown.rulings == compare(HIDDEN, Baseline("base", SOUND), Settings()).rulings
    assert (shown.outcome, {*states(shown).values()}, shown.segments[0].value) == ("pass", {"not_checked"}, "t0")


@pytest.mark.parametrize("kind", KINDS)
def test_in_simulation_a_segment_that_loses_half_its_answers_is_named(kind):
    rates = segments(kind, 0.3, 40)
    assert (rates["caught"] >= 0.9, rates["false_alarms"] <= 0.1) == (True, True)


def test_the_whole_and_ten_parts_together_raise_under_one_false_alarm_in_twenty():
    random, rows, alarms = np.random.default_rng(5), np.arange(60), 0
    for _ in range(200):
        gains = random.normal(0, 0.2, (60, 1))
        whole, parts, _ = joint_p_values(Block(gains, rows), [Block(gains[own], own) for own in rows.reshape(10, 6)])
        alarms += min(whole.min(), np.min(parts)) <= ALPHA
    assert 2 <= alarms <= 12


@settings(max_examples=15)
@given(st.integers(0, 999), st.sampled_from([2, 6, 20]))
def test_parts_leave_the_whole_two_fifths_of_the_test(seed, parts):
    gains, rows = np.random.default_rng(seed).normal(-0.03, 0.2, (120, 2)), np.arange(120)
    whole, _, _ = joint_p_values(Block(gains, rows), [Block(gains[own], own) for own in rows.reshape(parts, -1)])
    assert (drop_p_values(gains) <= whole).all()
    assert (whole <= 2.5 * drop_p_values(gains) + 1e-3).all()


def test_a_tenant_whose_requests_fail_or_are_refused_is_no_pass():
    failing = gated(recall([FAILED] * 10 + [0.8] * 190), SOUND)
    assert (named(failing), failing.complete) == ([("tenant=t0", "max_failed", "inconclusive")], True)
    assert gated(recall(([FAILED] + [0.8] * 19) * 10), SOUND).outcome == "pass"
    before, after = [0.8] * 180 + [REFUSED] * 20, [REFUSED] * 10 + [0.8] * 190
    assert named(gated(recall(after), recall(before))) == [("tenant=t0", "coverage", "inconclusive")]


def test_a_segment_too_small_to_check_is_never_held():
    before, after = recall([1.0] * 43), recall([1.0] * 40 + [0.0] * 3)
    assert states(gated(before, before)) == {"tenant=t0": "held", "tenant=t1": "held", "tenant=t2": "not_checked"}
    assert "Segments that are too small to be checked: tenant=t2" in summary.remarks(gated(before, before))
    fallen = gated(after, before)
    assert (fallen.outcome, fallen.doubtful, fallen.segments[0].name) == ("pass", True, "tenant=t2")
    assert any("tenant=t2: context_recall went from 1.000 to 0.000" in line for line in summary.objections(fallen))
    assert ("tenant=t2", "segment", "inconclusive") in named(gated(before, before, require_power=True))


def test_the_turns_of_a_few_conversations_do_not_make_a_segment_large():
    chats = run(0, tenants(conversation=lambda n: str(n // 10)), context_recall=[0.8] * 200)
    assert {*states(gated(chats, chats)).values()} == {"not_checked"}


def test_a_segment_that_vanishes_is_no_pass_unless_it_was_renamed_or_sampled():
    assert named(gated(recall([0.8] * 180), SOUND)) == [("tenant=t9", "coverage", "inconclusive")]
    assert gated(recall([0.8] * 180), SOUND).reasons()[0].relative
    assert gated(recall([0.8] * 180, provenance=provenance(partial=True)), SOUND).outcome == "pass"
    assert gated(recall([0.8] * 200, size=40), SOUND).outcome == "pass"


def test_a_first_run_and_a_baseline_without_the_column_are_broken_down_too():
    first = gated(SOUND)
    assert (first.outcome, len(first.segments), {*states(first).values()}) == ("pass", 10, {"not_checked"})
    assert named(gated(HIDDEN, run(context_recall=[0.8] * 200))) == [("tenant=t0", "max_drop", "fail")]


def test_a_limit_breaks_in_a_segment_only_beyond_chance():
    floor = {"by_segment": ["floor"], "floor": {"context_recall": 0.7}}
    assert named(gated(recall([0.5, 0.6] * 10 + [0.8] * 180), **floor)) == [("tenant=t0", "floor", "fail")]
    close = gated(recall([0.38, 1.0] * 10 + [0.8] * 180), **floor)
    assert (close.outcome, close.doubtful, states(close)["tenant=t0"]) == ("pass", True, "not_checked")
    assert states(close)["tenant=t1"] == "held"
    gain = {"by_segment": ["min_gain"], "min_gain": {"context_recall": 0.1}}
    assert named(gated(recall([0.8] * 20 + [1.0] * 180), SOUND, **gain)) == [("tenant=t0", "min_gain", "fail")]


@pytest.mark.parametrize("limit", [{"p95": 2}, {"mean": 2}, {"ratio": 2}])
@pytest.mark.parametrize(("rule", "field"), [("max_latency", "latency_seconds"), ("max_cost", "cost")])
def test_one_slow_or_dear_tenant_is_named(rule, field, limit):
    before, after = (
        run(0, tenants(10, **{field: lambda n, first=first: first if n < 10 else 1}), context_recall=[0.8] * 220)
        for first in (1, 5)
    )
    assert named(gated(after, before, by_segment=[rule], **{rule: limit})) == [("tenant=t0", rule, "fail")]


def test_a_limit_that_a_segment_has_no_numbers_for_does_not_hold_there():
    unscored = recall([REFUSED] * 20 + [0.8] * 180)
    result = gated(unscored, by_segment=["floor"], floor={"context_recall": 0.7})
    assert states(result)["tenant=t0"] == "not_checked"


def test_hundreds_of_segments_stay_readable():
    result = gated(recall([0.0] * 1000 + [0.8] * 2000, size=10), recall([0.8] * 3000, size=10))
    assert (len(result.segments), result.outcome) == (300, "fail")
    assert sum(segment.status == "broken" for segment in result.segments) in (0, 100)
    assert len(summary.objections(result)) < 20
    assert len(summary_markdown(result)) < 10_000


def test_spellings_of_one_value_are_one_segment_and_blanks_another():
    found = find_segments(
        cells(1, "1.0", 1.0, " 1", "１", "01", None, "", " ", "Acme", "ACME ", ["01", "acme"]), ["Tenant"]
    )
    assert {item.name: item.rows for item in found} == {
        'Tenant=""': [6, 7, 8],
        "Tenant=01": [5, 11],
        "Tenant=1": [0, 1, 2, 3, 4],
        "Tenant=Acme": [9, 10, 11],
    }
    nested = cells({"tenant": "a"}, {"tenant": "b"}, header="metadata")
    assert [item.value for item in find_segments(nested, ["metadata.tenant"])] == ["a", "b"]


@pytest.mark.parametrize(
    ("samples", "refusal"),
    [
        (cells("a", header="tennant"), "set.csv has no column tenant. Did you mean tennant"),
        (cells("", None), "the column tenant is empty in set.csv"),
        (cells(*range(1001)), "tenant has 1,001 values in set.csv"),
    ],
)
def test_a_column_that_breaks_nothing_down_is_refused(samples, refusal):
    with pytest.raises(InputError, match=refusal):
        check_segments(samples, ["tenant"], "set.csv")


def test_rules_for_segments_need_segments():
    with pytest.raises(InputError, match="by_segment needs segments"):
        compare(SOUND, None, Settings().changed({"gate": {"by_segment": ["floor"]}}))


def test_a_missing_column_is_refused_before_a_question_is_asked():
    Path("ragas.yaml").write_text("segments: [tenant]\ntarget: {python: 'nowhere:answer'}\n")
    Path("eval_set.csv").write_text("question,tennant\nWhy?,a\n")
    result = CliRunner().invoke(app, ["run", "--sample", "1"])
    assert (result.exit_code, "has no column tenant" in result.output) == (2, True)


def test_two_files_whose_tenants_ask_the_same_questions_in_another_order():
    def rows(order, broken=""):
        right = {"a": 1.0, "b": 0.5, "c": 0.25}
        asked = [(tenant, number) for tenant in order for number in range(12)]
        return [{"question": f"Fee {n}?", "tenant": t, "context_recall": right[t] * (t != broken)} for t, n in asked]

    Path("ragas.yaml").write_text("segments: [tenant]\n")
    files = write_lines("a.jsonl", rows("abc")), write_lines("b.jsonl", rows("cba", broken="b"))
    result = CliRunner().invoke(app, ["compare", *files, "--json", "--junit", "j.xml", "--markdown", "m.md"])
    found = {item["name"]: item["status"] for item in json.loads(result.stdout)["segments"]}
    assert (result.exit_code, found) == (1, {"tenant=b": "broken", "tenant=a": "held", "tenant=c": "held"})
    cases = {case.get("name"): case for case in ElementTree.parse("j.xml").iter("testcase")}
    assert cases["max_drop context_recall tenant=b"].find("failure") is not None
    assert cases["segment tenant=a"].find("failure") is None
    assert "| tenant=b | broken | 12 | 0.00 (-0.50) |" in Path("m.md").read_text()


def test_a_tenant_that_creeps_down_is_caught_and_dropping_segments_does_not_help(tmp_path):
    questions = [question(n, columns={"tenant": f"t{n // 12}"}) for n in range(36)]
    team = Team(tmp_path / "team", {"segments": ["tenant"], "gate": {"rules_from": "baseline"}}, questions)
    outcomes = []
    for step in range(3):
        # What the first tenant loses, the last gains.
        team.wrong = ids(4 * step) | ids(24 + 4 * step, 32)
        outcomes.append((result := team.push()).outcome)
    assert (outcomes, {*named(result)}) == (["pass", "pass", "fail"], {("tenant=t0", "creep", "fail")})
    del team.settings["segments"]
    result = team.push()
    assert (result.outcome, result.reasons()[0].earlier) == ("fail", True)
    assert "No longer broken down by: tenant." in summary.amendments(result)
