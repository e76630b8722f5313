import pytest

from ragas_dagster.language.text.prose import read_prose


def cited(answer):
    return [
        (sentence.text, [mark.name if mark.number is None else mark.number for mark in sentence.citations])
        for sentence in read_prose(answer).sentences
    ]


@pytest.mark.parametrize("frame", ["It is long {}. So it goes.", "It is long.{} So it goes."])
@pytest.mark.parametrize(
    ("mark", "targets"),
    [
        ("[1]", [1]),
        ("[1, 2]", [1, 2]),
        ("[1-3]", [1, 2, 3]),
        ("[1][2]", [1, 2]),
        ("[1], [2]", [1, 2]),
        ("[^1]", [1]),
        ("[^note]", ["note"]),
        ("[[1]]", [1]),
        ("[1](https://x.io/a)", [1]),
        ("【1】", [1]),
        ("<sup>1,2</sup>", [1, 2]),
        ("<sup>[1]</sup>", [1]),
        ('<sup><a href="#r">1</a></sup>', [1]),
        ("[doc1]", [1]),
        ("[citation:1]", [1]),
        ("##0$$", [0]),
        ("[ID:0]", [0]),
        ("[65f1c0de0000000000000001](CITE)", ["65f1c0de0000000000000001"]),
        ("【4:0†manual.pdf】", ["manual.pdf"]),
        ("[Data: Sources (12, 7); Entities (3)]", ["Sources 12", "Sources 7", "Entities 3"]),
        ("[manual.pdf]", ["manual.pdf"]),
        ("[manual.pdf#page=2]", ["manual.pdf#page=2"]),
        ("(Source: manual.pdf, page 12)", ["manual.pdf, page 12"]),
        ("(Source: Passage 2)", [2]),
        ("(passage 2)", [2]),
        ("(Passages 1 and 3)", [1, 3]),
        ("(Passages 1, 2, and 3)", [1, 2, 3]),
        ("（来源：产品手册）", ["产品手册"]),
        ("[no-context]", ["no-context"]),
    ],
)
def test_a_mark_leaves_the_text_and_keeps_its_targets(frame, mark, targets):
    assert cited(frame.format(mark)) == [("It is long.", targets), ("So it goes.", [])]


@pytest.mark.parametrize(
    ("answer", "expected"),
    [
        ("It boils¹ fast.²", [("It boils fast.", [1, 2])]),
        ("保修两年[1]。免运费。[2]", [("保修两年。", [1]), ("免运费。", [2])]),
        ("It boils.\n\n(Source: Passage 2)", [("It boils.", [2])]),
        ("It boils. Source: manual.pdf", [("It boils.", ["manual.pdf"])]),
        ("[1] It boils.\n[2] It stops.", [("It boils.", [1]), ("It stops.", [2])]),
        ("Fry it (Passage 1 adds oil).", [("Fry it (Passage 1 adds oil).", [])]),
    ],
)
def test_a_mark_belongs_to_its_sentence(answer, expected):
    assert cited(answer) == expected


def test_a_number_carries_the_name_that_the_list_gives_it():
    answer = "It boils [2].\n\nReferences\n1. faq.md\n2. manual.pdf"
    (mark,) = read_prose(answer).sentences[0].citations
    assert (answer[slice(*mark.span)], mark.number, mark.name) == ("[2]", 2, "manual.pdf")


def test_a_mark_with_no_sentence_is_set_aside():
    assert [(part.kind, part.span) for part in read_prose("[1, 2]\n\nIt is free.").set_aside] == [("citation", (0, 6))]
