import json
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from ragas_dagster.core.errors import InputError
from ragas_dagster.core.records import Context
from ragas_dagster.storage.tables import parse_contexts, parse_ids, read_samples, read_table, to_samples


def sample(**cells):
    return read_samples([{"question": "Q", **cells}])[0]


@pytest.mark.parametrize(
    "cell",
    ["7, a b.pdf", "7；a b.pdf", "7、a b.pdf", "7|a b.pdf", "- 7\n- a b.pdf\n", "[7, a b.pdf]", "[“7”, “a b.pdf”]"],
)
def test_ids_are_read_as_people_type_them(cell):
    assert sample(gold_doc_ids=cell).reference_ids == {"7": 1, "a b.pdf": 1}


@given(st.lists(st.text("ab1 ,:.中'", min_size=1).map(lambda text: f"d{text}d"), max_size=5))
def test_a_list_of_ids_is_that_list_whoever_wrote_it(ids):
    for written in (ids, json.dumps(ids), str(ids), str(np.array(ids))):
        assert list(parse_ids(written)) == ids


@pytest.mark.parametrize(
    "cell",
    [
        "a:2, b:0",
        "{a: 2, b: 0}",
        {"a": 2, "b": -1},
        "{'a': 2, 'b': 0}",
        [["a", 2], ["b", 0]],
        [{"document_id": "a", "query_relevance_label": 2}, {"id": "b", "grade": 0}],
    ],
)
def test_relevance_may_be_graded(cell):
    assert sample(reference_context_ids=cell).reference_ids == {"a": 2, "b": 0}


@pytest.mark.parametrize(
    ("cell", "ids"),
    [
        ("a.pdf:3, a.pdf:4", ["a.pdf:3", "a.pdf:4"]),
        (["wiki:3"], ["wiki:3"]),
        ("(draft) a (2)", ["(draft) a (2)"]),
        ("[ 1 20]", ["1", "20"]),
        (12.0, ["12"]),
        *((blank, []) for blank in ("", "[]", "N/A", None)),
    ],
)
def test_what_only_looks_like_a_grade_or_a_list_is_an_id(cell, ids):
    assert sample(reference_ids=cell).reference_ids == (dict.fromkeys(ids, 1) or None)


def test_retrieved_ids_name_the_contexts_or_stand_for_them():
    assert sample(contexts=["A"], retrieved_context_ids=[4]).contexts == (Context(text="A", id="4"),)
    only_ids = (Context(text="", id="b"), Context(text="", id="a"))
    assert sample(retrieved_ids="b, a").contexts == only_ids
    assert parse_contexts([{"chunk_id": "b", "score": 0.9}, {"chunk_id": "a"}]) == only_ids


@pytest.mark.parametrize(
    ("cell", "cited"), [("[1][3]", ("1", "3")), ([{"source": "a.pdf"}, 2], ("a.pdf", "2")), ("", ())]
)
def test_citations_may_have_a_column(cell, cited):
    assert sample(cited=cell).cited == cited


@pytest.mark.parametrize(
    ("cells", "message"),
    [
        ({"reference_ids": {"a": "high"}}, "reference_ids: a grade of relevance must be a number"),
        ({"reference_ids": '["a", "b'}, "reference_ids: this starts like a list"),
        ({"reference_ids": [{"text": "a"}]}, "reference_ids: an id must be"),
        ({"contexts": ["A", "B"], "retrieved_ids": "a"}, "retrieved_ids: there are 1 ids for 2 contexts"),
        ({"contexts": [{"id": "a", "body": "Text"}]}, "contexts: .*no text under"),
    ],
)
def test_ids_that_cannot_be_read_name_their_row(cells, message):
    with pytest.raises(InputError, match=f"row 1, column {message}"):
        sample(**cells)


def judged(text):
    Path("qrels.txt").write_text(text, encoding="utf-8")
    queries = [{"_id": "1", "text": "Q"}, {"_id": "2", "text": "R"}]
    return to_samples(read_table(queries, qrels=Path("qrels.txt")))


@pytest.mark.parametrize(
    "text",
    [
        "doc_id,relevance,query_id\na,2,1\nb,0,1\n",
        "1 0 a 2\n1  Q0  b 0\n\n9 0 c 1",
        "query-id\tcorpus-id\tscore\r\n1\ta\t2\r\n1\tb\t0\r\n",
        '\ufeffquery-id,corpus-id,score\n"1","a","2"\n1, b, 0\n',
    ],
)
def test_qrels_give_the_reference_ids_and_stay_with_the_row(text):
    samples = judged(text)
    assert [sample.reference_ids for sample in samples] == [{"a": 2, "b": 0}, None]
    assert samples[0].columns["reference_ids"] == {"a": 2, "b": 0}


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("q1 0 a 1\n", "its ids are such as q1, and the table's such as 1, 2"),
        ("1 0 a 1\n1 Q0 b 1 12.5 run\n", "line 2: .* is not a judgment"),
        ("1 0 a 1\n1 0 a 2\n", "line 2: a has another grade"),
        ("", "has no judgments"),
    ],
)
def test_qrels_that_cannot_serve_are_refused(text, message):
    with pytest.raises(InputError, match=message):
        judged(text)


def test_a_colon_in_an_id_is_never_taken_for_a_grade_in_silence():
    assert sample(reference_ids="http://wiki:8").reference_ids == {"http://wiki:8": 1}
    assert sample(reference_ids="12.0").reference_ids == {"12": 1}
    with pytest.raises(InputError, match="may be an id, or an id with a grade"):
        sample(reference_ids="a.pdf:3")
