import json

import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st

from ragas_dagster.core.errors import InputError
from ragas_dagster.core.records import Context
from ragas_dagster.storage.tables import parse_contexts, read_samples, read_table, to_answers


@pytest.mark.parametrize(
    "headers",
    [
        ("question", "answer", "contexts", "ground_truths"),
        ("user_input", "response", "retrieved_contexts", "reference"),
        ("input", "actual_output", "retrieval_context", "expected_output"),
        ("query", "response", "retrieved_context", "gt_answer"),
        ("问题", "回答", "上下文", "标准答案"),
        (" QUESTION ", "Ａｎｓｗｅｒ", "Retrieved Contexts", "Ground-Truth"),
    ],
)
def test_the_column_names_of_other_tools_are_ours(headers):
    (sample,) = read_samples([dict(zip(headers, ["Q", "None", ["C"], "R"], strict=True)) | {"team": "x"}])
    assert (sample.question, sample.answer, sample.context_texts, sample.ground_truth) == ("Q", "None", ("C",), "R")
    assert sample.columns["team"] == "x"


def test_an_absent_column_differs_from_an_empty_cell():
    (absent,), (empty,) = read_samples([{"query": "Q"}]), read_samples([{"query": "Q", "answer": "", "contexts": ""}])
    assert (absent.answer, absent.contexts, empty.answer, empty.contexts) == (None, None, "", ())


@given(st.lists(st.text(st.characters(codec="utf-8", exclude_characters="\0")), max_size=6))
def test_a_list_in_a_cell_is_that_list_whoever_wrote_it(texts):
    array = np.array(texts)
    for written in (texts, json.dumps(texts), str(texts), str(array), str(list(array))):
        assert [context.text for context in parse_contexts(written)] == texts


@pytest.mark.parametrize(
    "text",
    [
        "[1] A cited passage.",
        "[[Wiki link]] and text",
        '{"hours": "9-5"}',
        "a|b; c",
        '("Yes, twice")',
        '("a", he said, "b")',
    ],
)
def test_one_plain_string_is_one_context(text):
    assert parse_contexts(text) == (Context(text=text),)


@pytest.mark.parametrize(
    ("item", "name"),
    [({"text": "T", "doc_id": "a.pdf"}, None), ({"page_content": "T", "id": 3, "metadata": {"source": "a.pdf"}}, "3")],
)
def test_a_context_may_be_an_object_with_a_source_and_an_id(item, name):
    assert parse_contexts([item]) == parse_contexts(str([item])) == (Context(text="T", source="a.pdf", id=name),)


@pytest.mark.parametrize(
    ("column", "value", "message"),
    [
        ("question", " ", "the question is empty"),
        ("answer", {"text": "A"}, "expected text"),
        ("contexts", '["cut in the midd', "starts like a list"),
        ("contexts", "['a', ...]", "starts like a list"),
        ("contexts", "[“a”, “b”]", "straight quotes"),
        ("contexts", '[["a"], ["b"]]', "must be text or an object"),
        ("contexts", [{"score": 1}], "no text under"),
        ("must_pass", "maybe", "neither true nor false"),
    ],
)
def test_an_unreadable_cell_is_named_by_row_and_column(column, value, message):
    with pytest.raises(InputError, match=f"row 2, column {column}: .*{message}"):
        read_samples([{"question": "Q"}, {"question": "R", "note": "x", column: value}])


@pytest.mark.parametrize(
    ("word", "meant"), [("FALSE", False), ("No.", False), ("否", False), ("ＹＥＳ", True), ("", True)]
)
def test_a_flag_is_read_as_people_type_it(word, meant):
    assert read_samples([{"question": "Q", "answerable": word}])[0].answerable is meant


def test_a_keyword_is_read_as_people_type_it_and_a_name_is_left_alone():
    rows = [{"query": "Q", "question_type": "Ｆactoid.", "reference_by": by} for by in ("Model.", "Li Wei")]
    assert [(row.question_type, row.reference_by) for row in read_samples(rows)] == [
        ("factoid", "model"),
        ("factoid", "Li Wei"),
    ]


def test_an_id_survives_pandas_turning_it_into_a_float():
    pd.DataFrame({"id": [12, None], "question": ["Q", "R"]}).to_csv("a.csv")
    assert read_samples("a.csv")[0].id == "12"


def test_a_question_keeps_its_id_when_it_is_retyped():
    assert read_samples([{"question": "How  much？"}])[0].id == read_samples([{"question": "how much"}])[0].id


@given(st.lists(st.sampled_from(["a", "a-2", "a-3", "a-2-2", ""]), min_size=1))
def test_every_sample_has_an_id_of_its_own(ids):
    assert len({sample.id for sample in read_samples([{"id": key, "question": "Q"} for key in ids])}) == len(ids)


class Chunk:
    def __init__(self, text):
        self.page_content, self.metadata, self._index = text, {"source": "a.pdf"}, object()


@pytest.mark.parametrize(
    "contexts",
    [{"B", "A"}, (text for text in "AB"), {1: "A", 2: "B"}.values(), map(Chunk, "AB"), "('A', 'B')"],
)
def test_contexts_in_any_container_are_their_texts_and_not_the_containers_repr(contexts):
    assert read_samples([{"question": "Q", "contexts": contexts}])[0].context_texts == ("A", "B")


@pytest.mark.parametrize(
    "cells",
    [
        {"answer": Chunk("A")},
        {"contexts": str([Chunk("A")])},
        {"contexts": "[NodeWithScore(node=TextNode(text='A'), score=0.5)]"},
        {"contexts": "[('A', 0.5)]"},
    ],
)
def test_the_repr_of_an_object_is_not_judged_as_text(cells):
    with pytest.raises(InputError, match="row 1, column"):
        read_samples([{"question": "Q"} | cells])


@pytest.mark.parametrize(
    ("answer", "cell", "error"),
    [
        (None, "HTTP 500", "HTTP 500"),
        (" ", "timeout", "timeout"),
        ("A", "slow", None),
        ("", "", None),
        ("", "FALSE", None),
    ],
)
def test_a_row_with_an_error_and_no_answer_has_failed(answer, cell, error):
    assert to_answers(read_table([{"question": "Q", "answer": answer, "Error": cell}]))[0].error == error


@pytest.fixture
def hints(monkeypatch):
    told = []
    monkeypatch.setattr("ragas_dagster.storage.tables.samples.log.warning", lambda _, *values: told.append(values[1:]))
    return told


@pytest.mark.parametrize(
    ("header", "meant"),
    [
        ("ground_truht", "ground_truth"),
        ("Refrence", "ground_truth"),
        ("contetxs", "contexts"),
        ("anwser", "answer"),
        ("answerble", "answerable"),
        ("must_pas", "must_pass"),
        *((header, None) for header in ("tenant", "comments", "content_type", "answered", "sources", "must_cite")),
    ],
)
def test_a_column_that_is_a_slip_away_from_ours_gets_a_hint(hints, header, meant):
    assert read_samples([{"question": "q", header: "no"}])[0].columns[header] == "no"
    assert hints == ([(header, meant)] if meant else [])


def test_a_similar_column_beside_the_right_one_gets_no_hint(hints):
    read_samples([{"question": "q", "contexts": "", "context": "shop"}])
    assert hints == []


@pytest.mark.parametrize("header", ["must_pas", "Must Past", "msut_pass", "must_passs"])
def test_a_question_that_is_marked_in_a_misspelt_must_pass_is_refused_where_a_gate_would_miss_it(hints, header):
    rows = [{"question": "a", "must_pass": True}, {"question": "b", header: "yes"}]
    with pytest.raises(InputError, match=f"row 2, column {header}: did you mean must_pass"):
        read_samples(rows)
    assert (len(to_answers(read_table(rows))), hints) == (2, [(header, "must_pass")])
