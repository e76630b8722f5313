"""`--column` and `--qrels`, from a file to its scores."""

import json
from pathlib import Path

import pandas as pd

from ragas_dagster import evaluate
from ragas_dagster.analysis.scores_file import read_scores
from ragas_dagster.scoring.metrics import BUILT_IN
from ragas_dagster.storage.tables import write_table

RUN = [
    {"qid": "1", "chat_id": 5, "asked": {"words": "When do you open?"}, "hits": [{"doc": "a"}, {"doc": "b"}]},
    {"qid": "2", "chat_id": 5, "asked": {"words": "and on weekends?"}, "hits": [{"doc": "b"}, {"doc": "a"}]},
]


def test_a_run_is_scored_by_named_columns_and_qrels_and_reads_back(cli):
    write_table(Path("run.jsonl"), RUN)
    Path("qrels.txt").write_text("1 0 a 1\n2 0 a 1\n")
    Path("ragas.yaml").write_text("columns: {question: asked.words}\n")
    options = ("--column", "retrieved_ids=hits[].doc", "--qrels", "qrels.txt", "--out", "scores.csv", "--json")
    result = json.loads(cli("score", "run.jsonl", *options).stdout)
    assert (result["metrics"]["mrr"]["mean"], result["columns"]["question"]) == (0.75, "asked.words")
    back = [
        (r.sample.id, r.sample.depth, r.sample.conversation, r.sample.reference_ids, r.number("mrr"))
        for r in read_scores(Path("scores.csv"), BUILT_IN).rows
    ]
    assert back == [("1", 1, "5", {"a": 1}, 1), ("2", 2, "5", {"a": 1}, 0.5)]


def test_a_column_option_with_no_sign_says_how_to_write_it(cli):
    write_table(Path("run.jsonl"), RUN)
    result = cli("score", "run.jsonl", "--column", "asked")
    assert (result.exit_code, "write OURS=THEIRS" in result.stderr) == (2, True)


def test_each_turn_of_a_frame_of_conversations_has_its_rows_label():
    said = [
        {"role": role, "content": "x", "retrieved_ids": ["a"], "reference_ids": ["a"]} for role in ("user", "assistant")
    ]
    frame = pd.DataFrame({"log": [said * 2, said]}, index=["long", "short"])
    scores = evaluate(frame, metrics=["mrr"], columns={"messages": "log"})
    assert list(scores.to_pandas().index) == ["long", "long", "short"]
