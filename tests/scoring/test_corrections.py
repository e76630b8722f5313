"""People's verdicts in the scores. The judge is scripted: it supports a claim that shares most words with a context."""

import json
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ragas_dagster import InputError
from ragas_dagster.core.findings import Claim, Evidence, Verdict
from ragas_dagster.scoring.corrections import Correction, Corrections, Trial, save_correction, trials_of
from tests.scripted import ROW, judge, server

__all__ = ["judge", "server"]

FILE = Path("ragas-corrections.jsonl")
KITTENS = "The shop sells young kittens."
PETS, DOGS, OTHER = "Small cats are for sale here.", "Dogs must wait outside.", "Parking is free."
SOLD = ROW | {"answer": f"Dogs must wait outside. {KITTENS}", "contexts": [DOGS, PETS]}


def correct(scores, text, verdict="supported", check="answer_in_contexts", resting_on=()):
    trial = next(t for t in trials_of(scores.rows[0]) if (t.claim.text, t.check) == (text, check))
    seen = trial.claim.reviewed and trial.claim.reviewed.time
    save_correction(FILE, trial, verdict and Correction.of(trial, Verdict(verdict), "Mei", resting_on), seen)


def faithfulness(judge, *changes):
    return [row.number("faithfulness") for row in judge([SOLD | item for item in changes], ["faithfulness"]).rows]


def trial(text, *contexts, pointed=(), answer=None, question="Why?"):
    evidence = [Evidence(context=index, span=(0, 1)) for index in pointed]
    start = (answer or text).rindex(text)
    claim = Claim(text=text, span=(start, start + len(text)), verdict="unsupported", confidence=0.7, evidence=evidence)
    return Trial("answer_in_contexts", claim, answer or text, contexts, question)


def test_a_verdict_changes_the_score_keeps_the_judges_own_and_costs_no_request(judge, server):
    before = judge([SOLD])
    correct(before, KITTENS, resting_on=[1])
    paid, after = len(server.requests), judge([SOLD])
    [line] = after.to_rows()
    assert (line["faithfulness"], line["hallucinated"], line["judge_alone"]["faithfulness"]) == (1, False, 0.5)
    assert line["claims"][1]["reviewed"] | {"time": 0} == {
        "by": "Mei",
        "time": 0,
        "judged": "unsupported",
        "judged_confidence": before.rows[0].grounding.claims[1].confidence,
        "judged_evidence": [],
    }
    assert line["claims"][1]["evidence"] == [{"context": 1, "span": [0, len(PETS)]}]
    assert (len(server.requests), after.judge_fingerprint) == (paid, before.judge_fingerprint)
    corrections = Corrections.read(FILE)
    assert (corrections.would_change(before), corrections.would_change(after)) == (True, False)
    correct(after, KITTENS, None)
    assert (judge([SOLD]).rows, Corrections.read(FILE).would_change(after)) == (before.rows, True)


def test_support_holds_wherever_its_context_is_and_nowhere_else(judge):
    correct(judge([SOLD]), KITTENS, resting_on=[1])
    holds = [
        {"contexts": [OTHER, PETS, DOGS]},
        {"question": "Any pets?"},
        {"answer": f"**{KITTENS}**", "contexts": [PETS]},
    ]
    assert faithfulness(judge, *holds) == [1, 1, 1]
    assert faithfulness(judge, {"contexts": [DOGS]}, {"contexts": [DOGS, "No small cats are for sale."]}) == [0.5, 0.5]


def test_a_lack_of_support_holds_until_the_judge_finds_some_in_a_new_context(judge):
    correct(judge([SOLD]), DOGS, "contradicted")
    assert faithfulness(judge, {}, {"contexts": [OTHER, DOGS]}, {"contexts": [f"Sorry. {DOGS}"]}) == [0, 0, 0.5]


def test_claims_of_the_reference_and_against_it_can_be_corrected_too(judge):
    row = SOLD | {"answer": KITTENS, "ground_truth": "Cats can be bought there."}
    before = judge([row])
    correct(before, row["ground_truth"], check="reference_in_contexts")
    correct(before, row["ground_truth"], check="reference_in_answer")
    correct(before, KITTENS, check="answer_in_reference")
    [old], [new] = before.rows, judge([row]).rows
    assert (old.number("context_recall"), new.number("context_recall"), new.number("faithfulness")) == (0, 1, 0)
    assert new.number("answer_correctness") == pytest.approx(old.number("answer_correctness") + 0.5)


def test_a_citation_is_right_if_it_names_the_context_that_a_person_found_the_claim_in(judge):
    rows = [SOLD | {"answer": f"The shop sells young kittens [{number}]."} for number in (1, 2)]
    correct(judge(rows), KITTENS, resting_on=[1])
    assert [row.number("citation_recall") for row in judge(rows).rows] == [0, 1]


@pytest.mark.parametrize(
    ("text", "here", "there"),
    [
        ("Yes.", {"question": "Is it open?"}, {"question": "Is it closed?"}),
        ("三年。", {"question": "保修多久？"}, {"question": "有效期多久？"}),
        ("It opens early on every weekday.", {"question": "And Oslo?"}, {"question": "And Lima?"}),
        ("It is free.", {"answer": "We park cars. It is free."}, {"answer": "We wash cars. It is free."}),
        (
            "Open late on weekdays",
            {"answer": "Oslo:\n- Open late on weekdays"},
            {"answer": "Lima:\n- Open late on weekdays"},
        ),
    ],
)
def test_the_same_words_about_another_thing_are_another_claim(text, here, there):
    correction = Correction.of(trial(text, PETS, **here), Verdict.SUPPORTED, "Mei")
    assert (correction.holds_in(trial(text, PETS, **here)), correction.holds_in(trial(text, PETS, **there))) == (
        True,
        False,
    )


@given(st.lists(st.text(min_size=1), min_size=1, max_size=4), st.sampled_from(Verdict), st.randoms())
def test_a_correction_survives_its_file_and_any_order_of_the_contexts(contexts, verdict, chance):
    written = Correction.of(trial(KITTENS, *contexts), verdict, "梅").model_dump_json()
    shuffled = chance.sample(contexts, len(contexts))
    assert "\n" not in written and Correction.model_validate_json(written).holds_in(trial(KITTENS, *shuffled))


def test_edits_at_once_are_all_kept_and_one_that_was_not_seen_is_not_replaced():
    def save(number, verdict=Verdict.SUPPORTED):
        own = trial(f"Parcel number {number} weighs nothing.", "One\u2028two")
        save_correction(FILE, own, Correction.of(own, verdict, "Mei"), None)

    with ThreadPoolExecutor(8) as pool:
        list(pool.map(save, range(24)))
    assert len(Corrections.read(FILE).all) == 24
    with pytest.raises(InputError, match="Mei has meanwhile called this claim supported"):
        save(3, Verdict.CONTRADICTED)


def test_the_file_can_be_another(judge):
    correct(judge([SOLD]), KITTENS)
    FILE.rename("verdicts.jsonl")
    assert faithfulness(judge, {}) == [0.5]
    Path("ragas.yaml").write_text("corrections: verdicts.jsonl")
    assert faithfulness(judge, {}) == [1]


def test_the_file_is_read_as_an_editor_saves_it_and_a_merge_conflict_is_named(judge):
    correct(judge([SOLD]), KITTENS)
    line = FILE.read_text()
    assert json.loads(line)["by"] == "Mei"
    FILE.write_bytes(f"\n{line}\n".replace("\n", "\r\n").encode("utf-8-sig"))
    assert faithfulness(judge, {}) == [1]
    FILE.write_text(f"{line}<<<<<<< HEAD\n")
    with pytest.raises(InputError, match=r"ragas-corrections\.jsonl, line 2 is no correction"):
        judge([SOLD])


@pytest.mark.parametrize(
    ("text", "context", "here", "there"),
    [
        (
            "The monthly fee is 5 dollars.",
            "Gold costs five dollars. Silver costs 2.",
            "What is Gold?",
            "What is Silver?",
        ),
        ("每月费用是5元人民币。", "金卡每月五元。银卡每月两元。", "金卡月费多少？", "银卡月费多少？"),
    ],
)
def test_a_claim_that_leaves_its_subject_to_the_question_holds_for_that_subject_alone(text, context, here, there):
    correction = Correction.of(trial(text, context, question=here), Verdict.SUPPORTED, "Mei")
    assert [correction.holds_in(trial(text, context, question=asked)) for asked in (here, there)] == [True, False]


def test_support_found_in_a_new_context_leaves_the_verdict_on_the_old_ones(judge):
    base = SOLD | {"answer": DOGS, "contexts": [DOGS]}
    new = base | {"contexts": [DOGS, "No animal may come in."]}
    correct(judge([base]), DOGS, "unsupported")
    correct(judge([new]), DOGS, resting_on=[1])
    assert faithfulness(judge, base, new) == [0, 1]
