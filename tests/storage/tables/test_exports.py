"""Each file has the shape that its tool's source writes, and content of our own."""

import json
import logging
from pathlib import Path

import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st

from ragas_dagster.core.errors import InputError
from ragas_dagster.storage.tables import (
    account,
    column_advice,
    parse_contexts,
    read_samples,
    read_table,
    renamed,
    to_answers,
    write_table,
)

Q, A, C, R = "Can I park?", "Yes.", ["Parking is free.", "停车场在北门。"], "Yes, for free."
ALL, SET = (Q, A, C, R), (Q, None, None, R)
DEEPEVAL = {"input": Q, "actual_output": A, "expected_output": R, "context": "Ideal.", "source_file": None}
PROMPTFOO = {"vars": {"query": Q, "context": C}, "assert": [{"type": "is-json"}, {"type": "factuality", "value": R}]}
ROWS = {
    "ragas": (
        {"user_input": Q, "response": A, "retrieved_contexts": C, "reference_contexts": ["I"], "reference": R},
        ALL,
    ),
    "deepeval": (DEEPEVAL | {"retrieval_context": "|".join(C)}, ALL),
    "deepeval with only context": (DEEPEVAL | {"context": "|".join(C)}, ALL),
    "llamaindex evaluator": ({"query": Q, "answer": A, "contexts": C, "ground_truth_answer": R}, ALL),
    "mlflow": (
        {"inputs": {"query": Q}, "outputs": {"answer": A, "contexts": C}, "expectations": {"expected_facts": [R]}},
        ALL,
    ),
    "mlflow dataset": ({"inputs": {"question": Q}, "outputs": None, "expectations": {"expected_response": R}}, SET),
    "mlflow text": ({"inputs": {"question": Q}, "outputs": A, "tags": {}}, (Q, A, None, None)),
    "mlflow traces": (
        {"request": {"question": Q}, "response": {"choices": [{"message": {"content": A}}]}},
        (Q, A, None, None),
    ),
    "mlflow agents": (
        {
            "request": Q,
            "response": A,
            "retrieved_context": [{"content": c, "doc_uri": "u"} for c in C],
            "expected_response": R,
        },
        ALL,
    ),
    "langsmith dataset": (
        {"inputs": {"question": Q}, "outputs": {"answer": R}, "metadata": {"dataset_split": ["base"]}},
        SET,
    ),
    "langsmith csv": ({"input_question": Q, "output_answer": R}, SET),
    "langsmith experiment": (
        {
            "inputs.question": Q,
            "outputs.answer": A,
            "outputs.documents": C,
            "error": None,
            "reference.answer": R,
            "feedback.correct": 1,
        },
        ALL,
    ),
    "langfuse item": (
        {"id": "i", "input": {"text": Q}, "expectedOutput": {"text": R}, "datasetId": "d", "metadata": None},
        SET,
    ),
    "langfuse trace": (
        {"input": {"args": [], "kwargs": {"question": Q}}, "output": A, "metadata": {}},
        (Q, A, None, None),
    ),
    "promptfoo test": (PROMPTFOO, (Q, None, C, R)),
    "promptfoo csv": ({"query": Q, "__expected1": "llm-rubric: polite", "__expected2": f"similar(0.8): {R}"}, SET),
    "azure": ({"query": Q, "response": A, "context": "a|b", "ground_truth": R}, (Q, A, ["a|b"], R)),
    "azure results": (
        {
            "inputs.query": Q,
            "inputs.response": A,
            "inputs.context": C,
            "inputs.truth": R,
            "outputs.relevance.result": "pass",
        },
        ALL,
    ),
    "nothing retrieved": ({"query": Q, "context": [], "documents": 5}, (Q, None, (), None)),
    "typed": ({"Questions": Q, "Generated Answer": A, "Retrieved Docs": C, "Expected Answer": R}, ALL),
    "chinese": ({"问题": Q, "答案": A, "参考文档": C, "正确答案": R}, ALL),
    "json as an answer": ({"input": Q, "response": '{"answer": 1}', "output": "x"}, (Q, '{"answer": 1}', None, None)),
}
RESULT = {"provider": {"id": "p"}, "promptIdx": 0, "prompt": {"raw": "…"}, "vars": PROMPTFOO["vars"]}
DOCUMENTS = {
    "llamaindex": ({"examples": [{"query": Q, "reference_contexts": C, "reference_answer": R}]}, SET),
    "llamaindex by id": ({"queries": {"q": Q}, "responses": {"q": R}}, SET),
    "deepeval run": (
        {
            "testCases": [{"input": Q, "actualOutput": A, "retrievalContext": C, "expectedOutput": R}],
            "conversationalTestCases": [],
        },
        ALL,
    ),
    "promptfoo": (
        {
            "results": {"results": [RESULT | {"testCase": PROMPTFOO, "response": {"output": A}}]},
            "config": {"tests": [PROMPTFOO]},
        },
        ALL,
    ),
    "azure": ({"rows": [ROWS["azure results"][0]], "metrics": {}}, ALL),
    "langfuse": ({"data": [ROWS["langfuse item"][0]], "meta": {"page": 1}}, SET),
}


def read(source, **options):
    [sample] = to_answers(read_table(source, **options))
    return sample.question, sample.answer, sample.contexts and list(sample.context_texts), sample.ground_truth


@pytest.mark.parametrize("tool", ROWS)
def test_an_export_is_read_in_any_container_and_its_scores_file_reads_back(tool):
    row, expected = ROWS[tool]
    pd.DataFrame([row]).to_csv("pandas.csv", index=False)
    write_table(Path("rows.jsonl"), [row])
    for source in ("pandas.csv", "rows.jsonl", pd.DataFrame([row])):
        assert read(source) == expected
        write_table(Path("scores.csv"), [read_samples(source)[0].columns])
        assert read("scores.csv") == expected


@pytest.mark.parametrize("tool", DOCUMENTS)
def test_the_rows_are_found_in_a_document(tool):
    Path("a.json").write_text(json.dumps(DOCUMENTS[tool][0], indent=1))
    assert read("a.json") == DOCUMENTS[tool][1]


def test_promptfoo_tests_may_be_yaml_without_aliases():
    Path("a.yaml").write_text("tests:\n- vars: {query: Can I park}\n  assert:\n  - {type: equals, value: no}\n")
    assert read("a.yaml") == ("Can I park", None, None, "no")
    Path("a.yaml").write_text("- &a {query: Q}\n- *a\n")
    with pytest.raises(InputError, match=r"the alias \*a is not read"):
        read("a.yaml")


def test_gold_documents_and_the_writer_of_a_reference_come_along():
    assert read_samples({"queries": {"q": Q}, "corpus": {}, "relevant_docs": {"q": ["n"]}})[0].reference_ids == {"n": 1}
    mlflow = {"inputs": {"query": Q}, "expectations": {"expected_retrieved_context": [{"doc_uri": "u"}]}}
    assert read_samples([mlflow])[0].reference_ids == {"u": 1}
    assert read_samples([{"query": Q, "reference_answer_by": {"type": "ai"}}])[0].reference_by == "model"


PIECES = [
    "Parking is free.",
    "Home | About us",
    "a \\| b, or a || b",
    "| Plan | Fee |\n|---|---|\n| A | 5 |",
    "|套餐|费用|\n|:-|-:|\n|甲|5|\n|乙||",
    "Fees:\n\nPlan|Fee\n---|---\nA|5\n\nMore text.",
    "| A | 5 |\n| B | 6 |",
]


@given(st.lists(st.sampled_from(PIECES), min_size=1, max_size=4))
def test_a_joined_list_is_split_and_a_markdown_table_is_not(texts):
    assert [context.text for context in parse_contexts("|".join(texts), joined=True)] == texts


def test_deepevals_mark_gives_a_context_its_source():
    [context] = parse_contexts("deepeval_source=a.pdf,deepeval_context=Text.", joined=True)
    assert (context.source, context.text) == ("a.pdf", "Text.")


OWN = {"Frage": Q, "answer": R, "run": {"reply": A, "hits": [{"body": text} for text in C]}}
NAMED = {"Question": "frage", "ground_truth": "answer", "answer": "run.reply", "contexts": "run.hits[].body"}


@pytest.mark.parametrize("ending", ["jsonl", "json", "csv", "xlsx", "parquet"])
def test_named_columns_and_paths_are_read_and_need_no_naming_in_the_scores_file(ending):
    write_table(path := Path(f"rows.{ending}"), [OWN])
    assert read(path, columns=NAMED) == ALL
    assert read([read_table(path, columns=NAMED).rows[0].cells]) == ALL


def test_one_row_is_renamed_alone_and_a_named_header_is_found_below_a_title():
    assert read([renamed(OWN, {"question": "Frage", "ground_truth": "answer", "contexts": "gone"})]) == SET
    Path("a.csv").write_text(f"Export of May\n\nFrage;Notiz\n{Q};x\n")
    assert read("a.csv", columns={"question": "Frage"})[0] == Q


def test_a_path_may_hold_chinese_keys_and_start_with_a_dotted_header():
    row = {"输入": {"用户 原话": Q}, "run.hits": json.dumps([{"body": text} for text in C])}
    assert read([row], columns={"question": "输入.用户 原话", "contexts": '"run.hits"[].body'}) == (Q, None, C, None)


def test_a_name_chooses_between_two_columns_or_says_that_there_is_none():
    row = {"query": "rewritten", "question": Q, "context": "tenant 4", "history": "none so far"}
    assert read([row], columns={"question": "question", "contexts": "", "history": ""}) == (Q, None, None, None)


def test_a_column_that_was_turned_down_stays_so_in_the_scores_file():
    rows = [{"input": text, "history": "none so far", "chat_id": 1} for text in "ab"]
    table = read_table(rows, columns={"question": "input", "history": "", "conversation": ""})
    again = read_samples([row.cells for row in table.rows])
    assert [(s.columns["input"], s.history, s.conversation) for s in again] == [("a", (), None), ("b", (), None)]


def test_the_projects_names_give_way_only_where_the_table_has_the_column():
    assert read([{"question": Q, "reference": R}], usual={"question": "Frage", "ground_truth": "gold"}) == SET
    with pytest.raises(InputError, match=r"nothing under gold_txet, .* ground_truth\. Did you mean gold_text"):
        read([{"question": Q, "gold_text": R}], usual={"ground_truth": "gold_txet"})


@pytest.mark.parametrize(
    ("columns", "message"),
    [
        ({"answer": "run.replies"}, "nothing under run.replies, which was given for answer. Did you mean run.reply"),
        ({"answer": "run.hits[].txet"}, "nothing under"),
        ({"answer": "run.["}, "nothing under"),
        ({"Frage": "question"}, "Frage is none of ours"),
        ({"answer": "run.hits"}, "row 1, column run.hits: expected text"),
    ],
)
def test_a_name_that_gives_nothing_is_refused(columns, message):
    with pytest.raises(InputError, match=message):
        read([OWN], columns={"question": "Frage"} | columns)


def test_a_read_says_which_column_it_took_for_what(caplog, monkeypatch):
    monkeypatch.setattr(logging.getLogger("ragas_dagster"), "propagate", True)
    table = read_table([{"inputs": {"query": Q}, "answer": A, "truth": R, "team": "x", "latency_ms": 1}])
    with caplog.at_level("INFO", "ragas_dagster"):
        to_answers(table)
    said = "Read the rows: question from inputs.query, answer, ground_truth from truth. Other columns: team."
    assert account(table) == said
    assert said in caplog.messages


def test_a_missing_column_names_those_that_might_serve():
    samples = read_samples([{"inputs": {"query": Q}, "output": A, "run": {"found": C, "k": 2}, "gold": R}])
    assert column_advice(samples, "contexts").startswith("; run.found might serve, with --column contexts=run.found ")
    assert column_advice(read_samples([{"query": Q, "hits": '["Short."]'}]), "contexts").startswith("; hits ")
    assert column_advice(samples, "ground_truth").startswith("; gold ")
    assert column_advice(read_samples([{"question": Q, "output": A, "rank": 3}]), "ground_truth") == ""
