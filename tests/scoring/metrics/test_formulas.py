"""The metrics' edges and laws, on scripted findings."""

import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ragas_dagster.core.findings import (
    Agreement,
    Claim,
    Evidence,
    Failed,
    Grounding,
    NotApplicable,
    Retrieval,
    Verdict,
)
from ragas_dagster.core.records import Context, Sample, digest
from ragas_dagster.project.settings.metrics import MetricSettings
from ragas_dagster.scoring.metrics import BUILT_IN, formulas
from ragas_dagster.scoring.metrics.definition import metrics_in
from ragas_dagster.scoring.metrics.inputs import Judgment

VERDICTS = {"s": Verdict.SUPPORTED, "c": Verdict.CONTRADICTED, "u": Verdict.UNSUPPORTED}
FORMULAS = [metric.name for metric in metrics_in(formulas)]
EVERY_METRIC = pytest.mark.parametrize("name", FORMULAS)
NA = "not applicable"


def claims(letters):
    """A letter a verdict; a capital is hedged."""
    return tuple(
        Claim(text="x", span=(0, 1), verdict=VERDICTS[letter.lower()], confidence=1, hedged=letter.isupper())
        for letter in letters
    )


def value(
    name,
    *,
    said="s",
    refusal=False,
    directness=1.0,
    relevant=(True,),
    recalled="s",
    agreed=("s", "s"),
    similarity=1.0,
    blind=None,
    options=None,
    failing=(),
    asked=None,
    **columns,
):
    texts = columns.pop("contexts", ["text"] * len(relevant))
    fields = {"answer": "answer", "ground_truth": "reference"} | columns
    sample = Sample(id="1", question="question", contexts=tuple(Context(text=text) for text in texts), **fields)
    needed = tuple(Evidence(context=index, span=(0, 1)) for index, flag in enumerate(relevant) if flag)
    script = {
        Grounding: Grounding(claims=claims("" if refusal else said), refusal=refusal, directness=directness),
        Retrieval: Retrieval(
            relevant=relevant,
            needed=needed,
            sentences=4 * len(relevant),
            reference_claims=claims(recalled),
            blind_answer=blind,
        ),
        Agreement: Agreement(
            answer_claims=claims("" if refusal else agreed[0]),
            reference_claims=claims(agreed[1]),
            similarity=similarity,
        ),
    }
    judgment = Judgment(sample, MetricSettings(**options or {}), blind_answers=blind is not None)
    while request := BUILT_IN[name].waits_for(judgment):
        judgment.results[request] = Failed(reason="scripted") if request.finds in failing else script[request.finds]
        if asked is not None:
            asked.append(request.finds)
    result = BUILT_IN[name].score(judgment)
    return NA if isinstance(result, NotApplicable) else result


@pytest.mark.parametrize(
    ("name", "case", "expected"),
    [
        ("faithfulness", {"said": "sscu"}, 0.5),
        ("faithfulness", {"refusal": True}, NA),
        ("faithfulness", {"answer": " "}, NA),
        ("faithfulness", {"said": "sU"}, 0.5),
        ("faithfulness", {"said": "sU", "options": {"skip_hedged": True}}, 1),
        ("faithfulness", {"said": "U", "options": {"skip_hedged": True}}, NA),
        ("faithfulness", {"said": "uu", "contexts": []}, 0),
        ("faithfulness_with_context", {"said": "sscu"}, 2 / 3),
        ("faithfulness_with_context", {"said": "uu"}, NA),
        ("faithfulness_with_context", {"said": "uu", "contexts": [" \n"]}, 0),
        ("answer_relevancy", {"directness": 0.75}, 0.75),
        ("answer_relevancy", {"answer": ""}, 0),
        ("answer_relevancy", {"refusal": True}, 0),
        ("answer_relevancy", {"refusal": True, "answerable": False}, 1),
        ("context_relevancy", {"relevant": (False, True, False)}, 1 / 3),
        ("context_density", {"relevant": (True, False)}, 1 / 8),
        ("context_precision", {"relevant": (True, False, True)}, (1 + 2 / 3) / 2),
        ("context_precision", {"relevant": (False, True)}, 0.5),
        ("context_precision", {"relevant": (False, False)}, 0),
        ("context_recall", {"recalled": "ssuc"}, 0.5),
        ("context_recall", {"ground_truth": None}, NA),
        ("context_recall", {"recalled": ""}, NA),
        *((name, {"answerable": False}, NA) for name in BUILT_IN if name.startswith("context_")),
        *((name, {"contexts": []}, 0) for name in BUILT_IN if name.startswith("context_")),
        ("answer_correctness", {"agreed": ("su", "s"), "similarity": 0.8}, 0.4 + 1 / 3),
        ("answer_correctness", {"agreed": ("su", "s"), "options": {"similarity_weight": 0}}, 2 / 3),
        ("answer_correctness", {"agreed": ("c", "c"), "similarity": -0.2}, 0),
        ("answer_correctness", {"answer": ""}, 0),
        ("answer_correctness", {"refusal": True, "similarity": 0.9}, 0),
        ("answer_correctness", {"refusal": True, "answerable": False}, 1),
        ("answer_correctness", {"answerable": False, "ground_truth": None}, 0),
        ("answer_correctness", {"ground_truth": None}, NA),
        ("answer_correctness", {"ground_truth": None, "blind": "its own"}, 1),
        ("ragas_score", {"said": "su", "relevant": (True, False)}, 0.75),
        ("ragas_score", {"said": "su", "ground_truth": None}, 2.5 / 3),
        ("ragas_score", {"said": "su", "options": {"ragas_weights": {"faithfulness": 3}}}, 0.75),
        ("refusal_rate", {}, 0),
        ("refusal_rate", {"refusal": True}, 1),
        ("refusal_rate", {"answer": ""}, 1),
        ("refusal_rate", {"refusal": True, "answerable": False}, NA),
    ],
)
def test_a_metric_has_its_documented_value(name, case, expected):
    assert value(name, **case) == (expected if expected == NA else pytest.approx(expected))


@pytest.mark.parametrize(
    ("name", "case", "expected"),
    [
        ("faithfulness", {"answer": " "}, []),
        ("context_relevancy", {"contexts": [" "]}, []),
        ("context_recall", {"ground_truth": None}, []),
        ("refusal_rate", {"answerable": False}, []),
        ("answer_correctness", {"blind": "its own"}, [Agreement]),
        ("answer_correctness", {"ground_truth": None}, []),
        ("answer_correctness", {"ground_truth": None, "blind": "its own"}, [Retrieval, Agreement]),
        ("answer_correctness", {"answerable": False, "refusal": True}, [Grounding]),
        ("answer_correctness", {"answerable": False}, [Grounding, Agreement]),
        ("ragas_score", {"options": {"ragas_weights": {"faithfulness": 0, "answer_relevancy": 0}}}, [Retrieval]),
    ],
)
def test_the_judge_is_asked_only_for_what_the_metric_needs_of_this_sample(name, case, expected):
    value(name, asked=(asked := []), **case)
    assert asked == expected


letters, shares = st.text("scuSU", max_size=5), st.floats(0, 1)
cases = st.fixed_dictionaries(
    {
        "said": letters,
        "refusal": st.booleans(),
        "directness": shares,
        "relevant": st.lists(st.booleans(), max_size=5).map(tuple),
        "recalled": letters,
        "agreed": st.tuples(letters, letters),
        "similarity": st.floats(-1, 1),
        "blind": st.sampled_from([None, "its own"]),
        "answer": st.sampled_from(["answer", "answer", "", None]),
        "ground_truth": st.sampled_from(["reference", None]),
        "answerable": st.sampled_from([True, True, False]),
        "options": st.fixed_dictionaries(
            {
                "skip_hedged": st.booleans(),
                "similarity_weight": shares,
                "ragas_weights": st.dictionaries(st.just("faithfulness"), st.sampled_from([0, 0.1, 7])),
            }
        ),
    }
)


@EVERY_METRIC
@settings(max_examples=30)
@given(cases)
def test_every_metric_is_a_float_from_0_to_1_or_not_applicable(name, case):
    result = value(name, **case)
    assert result == NA or (type(result) is float and 0 <= result <= 1)


@EVERY_METRIC
@settings(max_examples=30)
@given(cases, st.sampled_from([Grounding, Retrieval, Agreement]))
def test_every_metric_fails_exactly_when_a_finding_that_it_reads_does(name, case, kind):
    sound = value(name, asked=(asked := []), **case)
    assert value(name, failing=[kind], **case) == (Failed(reason="scripted") if kind in asked else sound)


@EVERY_METRIC
@settings(max_examples=30)
@given(cases)
def test_no_metric_falls_when_claims_turn_out_supported(name, case):
    def mended(text):
        return text.replace("c", "s").replace("u", "s").replace("U", "S")

    better = {key: mended(case[key]) for key in ("said", "recalled")} | {"agreed": tuple(map(mended, case["agreed"]))}
    before, after = value(name, **case), value(name, **case | better)
    assert before == NA or after >= before - 1e-12


@EVERY_METRIC
@settings(max_examples=30)
@given(cases)
def test_a_metric_declares_what_it_reads(name, case):
    metric, result = BUILT_IN[name], value(name, **case)
    if not metric.reads_reference:
        assert value(name, **case | {"ground_truth": None, "recalled": "c", "agreed": ("c", "c")}) == result
    if "answer" not in metric.columns:
        assert value(name, **case | {"answer": "other", "said": "c", "refusal": False}) == result


def test_a_formula_does_not_change_without_its_version():
    """After a change that is meant, raise `formulas.VERSION` and record both here."""
    draw, values = random.Random(0), []
    for _ in range(300):
        said, recalled, *agreed = ("".join(draw.choices("sscuU", k=draw.randrange(4))) for _ in range(4))
        case = {
            "said": said,
            "recalled": recalled,
            "agreed": agreed,
            "refusal": draw.random() < 0.2,
            "answerable": draw.random() < 0.8,
            "answer": draw.choice(["answer"] * 5 + [""]),
            "ground_truth": draw.choice(["reference"] * 3 + [None]),
            "relevant": tuple(draw.random() < 0.5 for _ in range(draw.randrange(4))),
            "directness": draw.random(),
            "similarity": draw.random(),
        }
        values += [v if (v := value(name, **case)) == NA else round(v, 9) for name in sorted(FORMULAS)]
    assert (formulas.VERSION, digest(values)[:12]) == (1, "4469c8784365")
