# ruff: noqa: F401, F811
"""Citations, under a judge for which a claim holds if the contexts have each of its capital letters."""

import random
import re

import pytest

from ragas_dagster import Claim, Context, Failed, Grounding, Judge, NotApplicable, Sample
from ragas_dagster.analysis.comparison import Baseline, compare
from ragas_dagster.language.text.prose import read_prose
from ragas_dagster.project.settings import Settings
from ragas_dagster.project.settings.judge import JudgeSettings
from ragas_dagster.project.settings.metrics import MetricSettings
from ragas_dagster.scoring.judges import make_judge
from ragas_dagster.scoring.loop import estimate, score_samples
from ragas_dagster.storage.cache import Cache
from tests.scripted import judge, server

BOTH = ("citation_precision", "citation_recall")
CONTEXTS = (
    Context(text="A", id="kb-17", source="docs/Manual.pdf"),
    Context(text="B", id="kb-4", source="docs/Manual.pdf"),
    Context(text="C", id="1234", source="https://x.io/产品手册.docx"),
)


class Letters(Judge):
    """As a user's judge may, it knows nothing of marks or of a focus."""

    fingerprint = "1"

    def __init__(self):
        self.rounds = []

    def find(self, requests):
        self.rounds.append(requests)
        for request in requests:
            claims = [self.claim(*part, request.contexts) for part in self.parts(request)]
            found = Grounding(claims=claims, refusal=not claims, directness=1)
            yield request, found if request.finds is Grounding else Failed(reason="not offered")

    def parts(self, request):
        sentences = read_prose(getattr(request, "answer", "")).sentences
        return [(item.text, item.span) for item in sentences if re.search("[A-E]", item.text)]

    def claim(self, text, span, contexts):
        held = all(letter in "".join(contexts) for letter in re.findall("[A-E]", text))
        return Claim(text=text, span=span, verdict="supported" if held else "unsupported", confidence=1)


class Atoms(Letters):
    """As an LLM does, it makes several claims of a sentence, and words them anew each time."""

    def parts(self, request):
        whole = super().parts(request)
        return [(x + "!" * len(request.contexts), span) for text, span in whole for x in re.findall("[A-E]", text)]


class Clauses(Letters):
    def parts(self, request):
        return [(found[0], found.span()) for found in re.finditer("[A-E]", request.answer)]


def score(*answers, by=None, contexts=CONTEXTS, cited=None, **settings):
    samples = [
        Sample(id=str(n), question=f"{n}?", answer=answer, contexts=contexts, cited=cited)
        for n, answer in enumerate(answers)
    ]
    return score_samples(samples, by or Letters(), Cache(), MetricSettings(**{"names": BOTH} | settings))


def values(answer, **options):
    row = score(answer, **{"citation_numbers": "from_1"} | options).rows[0]
    assert row.failure is None
    return tuple(map(row.number, BOTH))


def citations(scores):
    return [claim["citations"] for line in scores.to_rows() for claim in line["claims"]]


@pytest.mark.parametrize(
    ("answer", "expected"),
    [
        ("So A too [1]. So B [2].", (1, 1)),
        ("So A too [2]. So B [1].", (0, 0)),
        ("So A too [1]. So B.", (1, 1 / 2)),
        ("So A [1][2].", (1 / 2, 1)),
        ("So A [1][1][2].", (1 / 2, 1)),
        ("So A with B [1][2].", (1, 1)),
        ("So A with B [1][2][3].", (2 / 3, 1)),
        ("So A with B [1].", (0, 0)),
        ("So A [1][9].", (1 / 2, 1)),
        ("So A [9].", (0, 0)),
        ("So D [1].", (0, 0)),
        ("So A [kb-17][kb-99].", (1 / 2, 1)),
        ("These hold [1][3]:\n- A\n- B", (1 / 2, 1 / 2)),
        ("No idea [1].", (None, None)),
    ],
)
def test_precision_and_recall_have_their_documented_values(answer, expected):
    assert values(answer) == expected


def test_a_citation_of_a_sentence_is_right_if_it_supports_one_of_its_claims():
    assert values("So A and B [1][2].", by=Atoms()) == (1, 1)
    assert values("So A and B [1][3].", by=Atoms()) == (1 / 2, 1 / 2)


def test_a_context_that_is_not_cited_cannot_make_a_citation_wrong():
    class Torn(Letters):
        def claim(self, text, span, contexts):
            return super().claim(text, span, [] if "B" in contexts else contexts)

    assert values("So A [1].", by=Torn()) == (1, 1)


def test_a_clause_has_its_own_marks_or_else_those_of_its_sentence():
    assert values("So A [2], but B [1].", by=Clauses()) == (0, 0)
    assert citations(score("So A, but B [1][2], and C [3].", by=Clauses())) == [[0, 1, 2], [0, 1], [2]]


def test_any_answer_has_the_values_of_the_definition():
    draw = random.Random(0)
    for _ in range(150):
        texts = ["".join(draw.sample("ABCD", draw.randint(1, 2))) for _ in range(4)]
        said = [(draw.sample("ABCDE", draw.randint(1, 3)), draw.sample(range(5), draw.randint(1, 4))) for _ in range(2)]
        answer = " ".join(f"So {' '.join(facts)} too {''.join(f'[{n + 1}]' for n in cited)}." for facts, cited in said)

        def holds(facts, cited, texts=texts):
            return set(facts) <= {letter for n in cited if n < 4 for letter in texts[n]}

        right = [
            holds(facts, cited) and (holds(facts, [n]) or not holds(facts, {*cited} - {n}))
            for facts, cited in said
            for n in cited
        ]
        expected = (sum(right) / len(right), sum(holds(*claim) for claim in said) / 2)
        assert values(answer, contexts=[Context(text=text) for text in texts]) == pytest.approx(expected), answer


@pytest.mark.parametrize(
    ("mark", "expected"),
    [
        ("[kb-4]", [1]),
        ("【kb-4】", [1]),
        ("[kb-4, 1234]", [1, 2]),
        ("[1234]", [2]),
        ("[ID:1234]", [2]),
        ("(Source: kb-17)", [0]),
        ("[manual.pdf]", [0, 1]),
        ("[Manual.pdf#page=2]", [0, 1]),
        ("(Source: manual.pdf, page 12)", [0, 1]),
        ("[manual.pdf, 产品手册.docx]", [0, 1, 2]),
        ("（来源：产品手册）", [2]),
        ("【4:0†manual.pdf】", [0, 1]),
        ("[other/manual.pdf]", []),
        ("[1]\n\nReferences\n1. 产品手册.docx", [2]),
    ],
)
def test_a_mark_resolves_by_id_or_by_file_name(mark, expected):
    assert citations(score(f"So A {mark}")) == [expected]


def test_an_id_in_brackets_is_no_part_of_the_claim_and_other_brackets_are():
    contexts = [Context(text="A", id="x"), *CONTEXTS]
    first, second = score("So A too [kb-4] [x]. So A [2019] `y[x]`.", contexts=contexts).rows[0].grounding.claims
    assert (first.text, first.citations, [mark.name for mark in first.marks]) == ("So A too.", (0, 2), ["kb-4", "x"])
    assert (second.text, second.citations, second.dangling) == ("So A [2019] y[x].", (), ())


def test_what_is_cited_in_a_field_of_its_own_stands_for_the_whole_answer():
    assert values("So A too. So B.", cited=["1", "kb-4", "产品手册.docx", "gone.pdf"]) == (1 / 2, 1)
    assert values("So A too. So C.", cited=["kb-17"]) == (1, 1 / 2)
    assert values("So A [2].", cited=["kb-17"]) == (0, 0)


@pytest.mark.parametrize(
    ("marks", "ids", "expected", "doubted"),
    [
        (["[1]", "[3]"], None, [[0], [2]], False),
        (["[0]", "[2]"], None, [[0], [2]], False),
        (["[1]", "[2]"], None, [[0], [1]], True),
        (["[ID:1]", "##2$$"], None, [[1], [2]], True),
        (["[0]", "[3]", "[3]"], None, [[], [2], [2]], True),
        (["[0]", "[1]", "[1]"], None, [[0], [1], [1]], True),
        (["[40]", "[2]"], ["2", "40", "7"], [[1], [0]], False),
        (["[3]", "[2]"], ["2", "3", "1"], [[2], [1]], True),
        (["[doc1]", "[doc2]"], ["doc9", "doc8", "doc1"], [[2], []], False),
        (["[doc1]", "[doc3]"], ["a", "b", "c"], [[0], [2]], False),
    ],
)
def test_all_the_answers_together_tell_what_a_number_means(marks, ids, expected, doubted, caplog):
    contexts = [Context(text="A", id=name) for name in ids or [None] * 3]
    scores = score(*(f"So A too {mark}." for mark in marks), contexts=contexts)
    assert citations(scores) == expected
    assert ["metrics.citation_numbers" in note for note in scores.notes] == [True] * doubted
    assert ("metrics.citation_numbers" in caplog.text) == doubted


def test_the_setting_settles_what_a_number_means():
    scores = score("So B [1].", citation_numbers="from_0")
    assert (citations(scores), scores.notes) == ([[1]], ())


def test_a_claim_says_which_of_its_citations_are_wrong():
    first, second = score("So A too [1][3][9]. So B.").rows[0].grounding.claims
    assert (first.citations, first.miscited, first.citations_support) == ((0, 2), (2,), True)
    assert ([mark.number for mark in first.dangling], second.citations_support) == ([9], False)


def test_a_system_that_never_cites_costs_the_judge_nothing():
    named = score("So A.", "So B. [no-context]", by=(asked := Letters()))
    assert {*named.rows[1].values.values()} == {NotApplicable(reason="no answer cites a source")}
    assert asked.rounds == []
    assert score("So A.", names=None).skipped["citation_recall"] == "no answer cites a source"
    assert [score("So A [3].", "So B.").rows[1].number(name) for name in BOTH] == [None, 0]


def test_a_name_cannot_be_wrong_where_the_contexts_have_none():
    assert values("So A [manual.pdf].", contexts=[Context(text="A")]) == (None, None)


def test_the_judge_reads_the_whole_answer_once_for_each_set_of_cited_contexts():
    answer = "So A too [1]. Then A too [1]. So D too [2]. So B too [2][3]. So C."

    def asked(*names):
        score(answer, by=(judge := Letters()), names=names)
        assert {request.answer for requests in judge.rounds for request in requests} == {answer}
        return [[("".join(item.contexts), len(item.focus)) for item in requests] for requests in judge.rounds]

    assert asked("faithfulness") == [[("ABC", 0)]]
    assert asked("citation_recall") == [[("ABC", 0)], [("A", 2), ("B", 1), ("BC", 1)]]
    assert asked(*BOTH) == [[("ABC", 0)], [("A", 2), ("B", 1), ("BC", 1)], [("B", 1), ("C", 1)]]


@pytest.mark.parametrize("again", [Failed(reason="down"), Grounding(claims=(), refusal=True, directness=0)])
def test_a_second_reading_that_fails_is_no_score(again):
    class Tiring(Letters):
        def find(self, requests):
            return ((request, again if request.focus else found) for request, found in super().find(requests))

    row = score("So A [1].", by=Tiring()).rows[0]
    assert {type(value) for value in row.values.values()} == {Failed}
    assert (row.grounding.claims[0].citations_support, row.grounding.claims[0].miscited) == (None, ())


def test_an_llm_judges_citations_and_its_estimate_counts_them(judge, server):
    answer, texts = "The shop opens at 8 [1]. Parking is free [1].", ["The shop opens at 8.", "Parking is free."]
    row = judge([{"question": "When?", "answer": answer, "contexts": texts}], BOTH).rows[0]
    assert row.values == dict.fromkeys(BOTH, 0.5)
    made = make_judge(JudgeSettings(**server.settings()), Cache())
    assert estimate([row.sample], made, Cache(), MetricSettings(names=BOTH)).requests == len(server.requests) == 2


@pytest.mark.parametrize("names", [None, BOTH])
@pytest.mark.parametrize("still_citing", [0, 5])
@pytest.mark.parametrize("name", BOTH)
@pytest.mark.parametrize("rule", ["floor", "max_drop"])
def test_a_system_that_stops_citing_cannot_pass(names, still_citing, name, rule):
    def run(citing):
        scores = score(*(f"So C{' [3]' * (n < citing)}." for n in range(20)), names=names)
        rows = [
            row.model_copy(update={"values": {k: row.values[k] for k in BOTH if k in row.values}})
            for row in scores.rows
        ]
        return scores.model_copy(update={"rows": rows, "metrics": tuple(rows[0].values)})

    settings = Settings(gate={rule: {name: 0.5}})
    assert compare(run(20), Baseline("main", run(20)), settings).outcome == "pass"
    assert compare(run(still_citing), Baseline("main", run(20)), settings).outcome != "pass"


@pytest.mark.parametrize(
    ("answer", "expected"),
    [
        ("[1] So A too. [2] So B.", (1, 1)),
        ("[2] So A too. [1] So B.", (0, 0)),
        ("So A [kb-17](https://x.io/a).", (1, 1)),
        ("So A [kb-4](https://x.io/a).", (0, 0)),
        ("So C [1234][5678].", (1 / 2, 1)),
    ],
)
def test_marks_before_their_sentence_links_and_long_numbers_are_citations(answer, expected):
    assert values(answer) == expected
