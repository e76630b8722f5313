"""The rules of diagnosis, on findings that are written out, over real documents. The text is model-written."""

from datetime import UTC, datetime
from http.server import BaseHTTPRequestHandler

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ragas_dagster.analysis.diagnosis import Diagnosis, diagnose, explanations, judge_after
from ragas_dagster.analysis.diagnosis.explanations import explain
from ragas_dagster.analysis.diagnosis.taxonomy import Cause, Flaw, Limit, Step, Symptom
from ragas_dagster.core.findings import Agreement, Claim, Evidence, Failed, Grounding, Retrieval, Verdict
from ragas_dagster.core.records import Context, Provenance, Revision, Sample
from ragas_dagster.core.scores import ScoredSample, Scores
from ragas_dagster.inputs.documents import remedies
from ragas_dagster.inputs.documents.corpus import open_corpus
from ragas_dagster.inputs.documents.precheck import precheck
from ragas_dagster.inputs.documents.status import Problem
from ragas_dagster.project import Project
from ragas_dagster.project.settings import Settings
from ragas_dagster.project.settings.judge import JudgeSettings
from ragas_dagster.report.causes import advice
from ragas_dagster.storage.cache import Cache
from tests.inputs.documents.made import PROSE, WARRANTY, picture, text, write_pdf

DESCALE = "Descale the boiler with white vinegar every 3 months."
ASIDE = [
    "Parking behind the shop is free for customers who spend more than an hour with us, on any day of the week.",
    "Gift wrapping takes about 3 months to arrange for large corporate orders, so please ask the staff early.",
    "Our delivery vans run on electricity, and they are charged overnight from the panels on the warehouse roof.",
    "Members receive a printed catalogue in spring and another in autumn, unless they have asked for e-mail.",
]
REFUSAL = "I could not find that in the documents."
UPSTREAM = ("document_unreadable", "not_in_corpus", "retrieval_missed")


def claim(words, contexts, verdict=None):
    """Supported by the first context that has it word for word."""
    places = [(index, found.find(words)) for index, found in enumerate(contexts) if words in found][:1]
    return Claim(
        text=words,
        span=(0, len(words)),
        verdict=verdict or (Verdict.SUPPORTED if places else Verdict.UNSUPPORTED),
        confidence=0.9,
        evidence=[Evidence(context=index, span=(0, len(contexts[index]))) for index, _ in places],
    )


def row(answer, contexts, question="How often is the boiler descaled?", reference="every 3 months", **changes):
    claims = [] if answer == REFUSAL else [claim(answer, contexts or [], changes.pop("verdict", None))]
    held = [claim(reference, contexts, changes.pop("recalled", None))] if reference and contexts else []
    relevant = [found == DESCALE for found in contexts or []]
    agreed = Agreement(answer_claims=(), reference_claims=[claim(reference or "", [answer])], similarity=0.5)
    found = None if contexts is None else [Context(text=item) for item in contexts]
    return ScoredSample(
        sample=Sample(id=question, question=question, answer=answer, contexts=found, ground_truth=reference, **changes),
        values={"faithfulness": 1.0},
        grounding=Grounding(claims=claims, refusal=answer == REFUSAL, directness=1),
        retrieval=Retrieval(relevant=relevant, needed=(), sentences=1, reference_claims=held) if contexts else None,
        agreement=agreed if reference else None,
        hallucinated=None if contexts is None else not all(item.supported for item in claims),
    )


def scores(*rows, **more):
    return Scores(metrics=("faithfulness",), rows=rows, **more)


def one(scored, corpus=None, judge=None):
    return diagnose(scores(scored), corpus, judge).samples[0]


def project_in(folder):
    write_pdf(folder / "documents" / "manual.pdf", text(), text(PROSE + DESCALE), picture())
    (folder / "documents" / "shop.md").write_text("\n\n".join(ASIDE) + "\n")
    zh = "台灯的质保期为3年。门店营业至晚上10点。\n\n" + "欢迎光临。" * 80 + "会员卡的有效期为三年。\n"
    (folder / "documents" / "zh.md").write_text(zh, encoding="utf-8")
    return Project(folder, Settings(documents=folder / "documents"))


@pytest.fixture(scope="module")
def corpus(tmp_path_factory):
    project = project_in(tmp_path_factory.mktemp("project"))
    return open_corpus(project, precheck(project.settings.documents, project.settings, project.cache))


KETTLE = {"question": "How long is the warranty on the kettle?", "reference": "36 months"}
TOASTER = {"question": "How long does a toaster repair take?", "reference": "3 months"}


@pytest.mark.parametrize(
    ("scored", "cause", "step"),
    [
        (row(REFUSAL, ASIDE, **KETTLE), "document_unreadable", "ocr_before_indexing"),
        (row(REFUSAL, ASIDE[:1], **TOASTER), "not_in_corpus", "add_documents"),
        (row(REFUSAL, ASIDE), "retrieval_missed", "hybrid_search"),
        (row(REFUSAL, []), "retrieval_missed", "hybrid_search"),
        (row(REFUSAL, [PROSE]), "retrieval_missed", "check_chunking"),
        (row("Every day.", ASIDE), "retrieval_missed", "hybrid_search"),
        (row(ASIDE[1], [*ASIDE[:2], DESCALE]), "retrieval_noise", "rerank"),
        (row(ASIDE[1], [DESCALE, *ASIDE]), "retrieval_noise", "lower_k"),
        (row(REFUSAL, [*ASIDE, DESCALE]), "retrieval_noise", "rerank"),
        (row("Every 9 months.", [DESCALE], verdict="contradicted"), "generation_invented", "prompt_to_quote"),
        (row("Use acid every 3 months.", [*ASIDE, DESCALE]), "generation_invented", "prompt_to_quote"),
        (row(REFUSAL, [DESCALE, *ASIDE]), "generation_incomplete", "prompt_to_answer"),
        (row("white vinegar", [DESCALE, *ASIDE]), "generation_incomplete", "prompt_to_cover"),
        (row("Never.", ASIDE, reference=None, answerable=False), "generation_invented", "prompt_to_refuse"),
    ],
)
def test_each_failure_gets_its_cause_and_next_step(corpus, scored, cause, step):
    found = one(scored, corpus)
    assert (found.cause, found.steps[0], found.candidates) == (cause, step, ())


@pytest.mark.parametrize(
    "scored",
    [
        row(DESCALE, [*ASIDE, DESCALE]),
        row(REFUSAL, ASIDE, reference=None, answerable=False),
        row(ASIDE[0], ASIDE, reference=None),
    ],
)
def test_a_good_answer_has_no_cause(corpus, scored):
    assert (one(scored, corpus).cause, explain(one(scored, corpus))) == (None, "")


def test_an_answer_on_a_scanned_page_is_traced_to_it(corpus):
    found = one(row(REFUSAL, ASIDE, **KETTLE), corpus)
    (place,) = found.locations
    assert (place.path, place.page, place.excerpt, place.problems) == ("manual.pdf", 3, WARRANTY, ("image_only",))
    assert "manual.pdf, page 3" in explain(found)
    assert "manual.pdf 第 3 页" in explain(found, "zh")


@pytest.mark.parametrize(
    ("question", "excerpt"),
    [("台灯的质保期是多久？", "台灯"), ("会员卡的有效期是多久？", "会员卡"), ("洗衣机能用多长时间？", None)],
)
def test_a_short_reference_is_found_only_beside_its_question_however_it_is_spelled(corpus, question, excerpt):
    found = one(row(REFUSAL, ["欢迎光临。"], question, "3年"), corpus)
    assert found.cause == ("retrieval_missed" if excerpt else "not_in_corpus")
    assert [excerpt in place.excerpt for place in found.locations] == [True] * bool(excerpt)


def test_a_quoted_phrase_is_found_though_its_question_is_in_other_words(corpus):
    question = "What supplies the delivery vans with their power supply in winter?"
    assert one(row(REFUSAL, [DESCALE], question, "panels on the warehouse roof"), corpus).cause == "retrieval_missed"


def test_the_judge_settles_a_reference_in_other_words(corpus):
    reworded = row(REFUSAL, ASIDE, "What is used to descale the boiler?", "The boiler gets descaled using vinegar.")
    untrue = row(REFUSAL, ASIDE, reference="every 9 months")
    both = scores(reworded, untrue)
    assert [found.limits for found in diagnose(both, corpus).samples] == [("unjudged",)] * 2
    judged = diagnose(both, corpus, judge_after(both, JudgeSettings(), Cache())).samples
    assert [found.cause for found in judged] == ["retrieval_missed", "not_in_corpus"]


def test_the_same_value_of_another_thing_is_not_the_reference(corpus):
    asked = ("What is the warranty on the blender?", "What is the length of the kettle's warranty?")
    both = scores(*(row(REFUSAL, ASIDE, question, "36 months") for question in asked))
    judged = diagnose(both, corpus, judge_after(both, JudgeSettings(), Cache())).samples
    assert [found.cause for found in judged] == ["not_in_corpus", "document_unreadable"]


def test_a_sentence_that_the_judge_overlooked_in_the_contexts_is_not_blamed_on_retrieval(corpus):
    assert one(row(REFUSAL, [DESCALE], recalled="unsupported"), corpus).cause == "generation_incomplete"


@pytest.mark.parametrize(
    ("scored", "cause", "candidates", "limit"),
    [
        (row(REFUSAL, ASIDE), "not_retrieved", UPSTREAM, "no_documents"),
        (row(REFUSAL, ASIDE, reference=None), "not_retrieved", UPSTREAM, "no_reference"),
        (
            row(REFUSAL, [DESCALE], reference=None),
            "undetermined",
            ("not_retrieved", "generation_incomplete"),
            "no_reference",
        ),
        (row("Daily.", None), "undetermined", tuple(Cause)[:6], "no_contexts"),
    ],
)
def test_what_cannot_be_told_apart_is_said(scored, cause, candidates, limit):
    found = one(scored)
    assert (found.cause, found.candidates, found.limits) == (cause, candidates, (limit,))
    assert "cannot be told apart" in explain(found)


def test_nothing_is_called_absent_while_the_corpus_has_gaps(tmp_path):
    project = project_in(tmp_path)
    waiting = one(row(REFUSAL, ASIDE, **KETTLE), open_corpus(project))
    assert (waiting.cause, waiting.candidates, waiting.limits) == ("not_retrieved", UPSTREAM[:2], ("ocr_incomplete",))
    assert one(row(REFUSAL, ASIDE), open_corpus(project)).cause == "retrieval_missed"
    (tmp_path / "documents" / "manual.pdf").rename(tmp_path / "documents" / "manual.rtf")
    unread = one(row(REFUSAL, ASIDE), open_corpus(project))
    assert (unread.candidates, unread.limits) == (UPSTREAM, ("unread_documents",))


def test_a_question_in_another_language_than_the_documents_is_not_called_absent(corpus):
    assert one(row(REFUSAL, ASIDE, "锅炉用什么除垢？", "白醋"), corpus).limits == ("other_language",)


def test_documents_that_changed_since_the_answers_are_pointed_out(corpus):
    then = {"evaluation": "e", "time": datetime.now(UTC), "revision": Revision(), "eval_set_digest": ""}
    runs = (scores(row(REFUSAL, ASIDE), provenance=Provenance(**then, corpus_digest=d)) for d in (corpus.digest, "x"))
    assert [diagnose(run, corpus).limits for run in runs] == [(), ("corpus_changed",)]


def test_a_sample_that_was_not_scored_is_counted_and_given_no_cause():
    found = diagnose(scores(row(REFUSAL, ASIDE).model_copy(update={"values": {"faithfulness": Failed(reason="down")}})))
    assert (found.failing, found.unscored) == (0, 1)


def test_causes_are_ranked_by_the_questions_they_cost(corpus):
    rows = [row(REFUSAL, ASIDE, **KETTLE), row(REFUSAL, ASIDE), row(DESCALE, [DESCALE]), row("Daily.", ASIDE)]
    found = diagnose(scores(*rows), corpus)
    assert [(item.cause, item.samples) for item in found.causes] == [("retrieval_missed", (1, 3)), (UPSTREAM[0], (0,))]
    assert (
        advice(found, None)[1]
        == "Document unreadable: 1 question (manual.pdf, page 3). Run OCR on these pages before indexing."
    )


def test_a_claim_shows_its_score_and_what_the_evidence_lacks():
    assert one(row(DESCALE, [DESCALE])).claims[0].model_dump() == {"score": 0.9, "evidence": (DESCALE,), "missing": ()}
    (check,) = one(row("Descale the boiler with lemons every 9 months.", [DESCALE])).claims
    assert (check.score, check.missing) == (pytest.approx(0.1), ("9 months", "lemons"))
    assert one(row("冰箱的质保期为三年。", ["台灯的质保期为3年。"])).claims[0].missing == ("冰箱",)


def test_contexts_are_credited_with_the_claims_that_rest_on_them():
    contexts = [ASIDE[0], DESCALE, ASIDE[1]]
    cited = [Evidence(context=index, span=(0, len(contexts[index]))) for index in (2, 1)]
    claims = [claim(DESCALE, contexts).model_copy(update={"evidence": cited}), claim(ASIDE[0], contexts)]
    grounding = Grounding(claims=[*claims, claim("Moon", []), claim("vinegar", contexts)], refusal=False, directness=1)
    found = diagnose(scores(row(DESCALE, contexts).model_copy(update={"grounding": grounding})))
    assert [use.contribution for use in found.samples[0].contexts] == [0.25, 0.5, 0]
    assert found.ignored_share == pytest.approx(1 / 3)


def test_fragments_markup_and_lacking_values_are_warned_of():
    contexts = [
        DESCALE,
        "ing the boiler, which should then be left to stand for a while and",
        '<td class="a">Size</td>',
    ]
    found = one(row(REFUSAL, contexts, reference="Ask Maria Okafor every 6 weeks, or every three months."))
    assert [(item.flaw, item.contexts, item.values) for item in found.warnings] == [
        ("fragment", (1,), ()),
        ("markup", (2,), ()),
        ("lacks_values", (), ("6 weeks", "Ask Maria Okafor")),
    ]
    assert (
        one(row(DESCALE, [DESCALE, "台灯的质保期为3年，自购买之日起计算。", "If a < b and c > d, stop."])).warnings
        == ()
    )
    assert one(row(DESCALE, [*ASIDE, DESCALE])).warnings[0].flaw == "buried"


def test_boilerplate_is_what_unrelated_questions_retrieve():
    footer, popular = "All rights reserved. No part may be copied.", "The boiler holds two litres of water."
    topics = ["parking", "wrapping", "vans", "catalogues", "refunds", "hours"]
    rows = [row(REFUSAL, [f"On {topic}. {footer}", f"More on {topic}."], f"What about {topic}?") for topic in topics]
    rows += [row(REFUSAL, [popular], f"Does the boiler have {topic}?") for topic in topics]
    found = diagnose(scores(*rows))
    assert [(item.text, item.questions, item.share) for item in found.boilerplate] == [(footer, 6, 6 / 18)]
    assert found.boilerplate_share == 6 / 18
    assert diagnose(scores(*[rows[0]] * 12)).boilerplate == ()


def test_diagnosis_spends_only_what_scoring_left_of_the_budget(corpus, monkeypatch, serve):
    asked = []

    class Counting(BaseHTTPRequestHandler):
        def do_POST(self):
            asked.append(self.path)
            self.send_error(400)

    monkeypatch.setenv("OPENAI_BASE_URL", serve(Counting))
    monkeypatch.setenv("OPENAI_API_KEY", "unused")
    settings = JudgeSettings(type="openai", model="any", budget={"tokens": 50_000})
    spent = scores(
        row(REFUSAL, ASIDE, reference="every 9 months"), usage={"input_tokens": 49_000, "output_tokens": 990}
    )
    assert diagnose(spent, corpus, judge_after(spent, settings, Cache())).limits == ("unjudged",)
    assert asked == []


def test_every_key_has_its_words():
    tables = {
        Cause: explanations.CAUSES,
        Symptom: explanations.SYMPTOMS,
        Limit: explanations.LIMITS,
        Step: explanations.STEPS,
    }
    tables |= {Flaw: explanations.FLAWS, Problem: remedies.PROBLEMS}
    assert all(set(table) == set(keys) for keys, table in tables.items())
    assert set(remedies.REMEDIES) == set(Problem)


TEXTS = st.sampled_from([DESCALE, WARRANTY, REFUSAL, "", "Yes.", "3年", *ASIDE]) | st.text(max_size=30)


@given(TEXTS, st.none() | st.lists(TEXTS, max_size=5), TEXTS, st.none() | TEXTS, st.booleans(), st.booleans())
def test_any_failure_has_one_cause_a_step_and_an_explanation(
    corpus, answer, contexts, question, reference, answerable, search
):
    found = diagnose(
        scores(row(answer, contexts, question, reference, answerable=answerable)), corpus if search else None
    )
    (sample,) = found.samples
    assert bool(sample.symptoms) == bool(sample.cause) == bool(sample.steps) == bool(explain(sample, "zh"))
    assert len(advice(found, None)) == found.failing
    assert sum(use.contribution or 0 for use in sample.contexts) <= 1 + 1e-9
    assert Diagnosis.model_validate_json(found.model_dump_json()) == found
