"""Retrieval by ids."""

import json
import random
import subprocess
import sys

import pytest
import pytrec_eval

from ragas_dagster import Context, Failed, InputError, NotApplicable, Sample, metric
from ragas_dagster.analysis.scores_file import read_scores
from ragas_dagster.project.settings import Settings
from ragas_dagster.project.settings.judge import JudgeSettings
from ragas_dagster.project.settings.metrics import MetricSettings
from ragas_dagster.scoring.judges import make_judge
from ragas_dagster.scoring.loop import score_samples
from ragas_dagster.scoring.metrics import known_metrics
from ragas_dagster.scoring.metrics.definition import metric_of
from ragas_dagster.scoring.metrics.gold import gold_matches
from ragas_dagster.storage.cache import Cache
from ragas_dagster.storage.tables import write_table

BY_IDS = ("hit_rate", "retrieval_recall", "mrr", "ndcg")


def sample(retrieved, gold, **fields):
    """A context is written as its id, or as a pair of its id and its source."""
    pairs = (item if isinstance(item, tuple) else (item, None) for item in retrieved)
    contexts = [Context(text="", id=name, source=source) for name, source in pairs]
    grades = gold if gold is None or isinstance(gold, dict) else dict.fromkeys(gold, 1)
    return Sample(id="q", question="?", contexts=contexts, reference_ids=grades, **fields)


def score(*samples, extra=(), **settings):
    judge = make_judge(JudgeSettings(), Cache())
    return score_samples(samples, judge, Cache(), MetricSettings(**settings), extra=extra)


@pytest.mark.parametrize("chunked", [False, True])
@pytest.mark.parametrize("others", [[], [metric_of(metric(name="other")(lambda question: 1))]], ids=["alone", "beside"])
def test_every_value_is_that_of_trec_eval(chunked, others):
    draw, documents, samples, expected = random.Random(0), [f"d{n}" for n in range(15)], [], []
    while len(samples) < 300:
        gold = {name: draw.choice([0, 1, 1, 2, 3]) for name in draw.sample(documents, draw.randint(1, 8))}
        found = draw.choices(documents, k=draw.randint(1, 14))
        if any(gold.values()):
            samples.append(sample([(f"c{n}", name) if chunked else name for n, name in enumerate(found)], gold))
            expected.append((gold, list(dict.fromkeys(found))))
    scores = score(*samples, cutoffs=[1, 3, 10], extra=others)
    for row, (gold, ranked) in zip(scores.rows, expected, strict=True):
        for cutoff in (None, 1, 3, 10):
            depth = cutoff or 100
            theirs = (f"success_{depth}", f"recall_{depth}", "recip_rank", f"ndcg_cut_{depth}" if cutoff else "ndcg")
            run = {name: -float(rank) for rank, name in enumerate(ranked[:depth])}
            wanted = pytrec_eval.RelevanceEvaluator({"q": gold}, theirs).evaluate({"q": run})["q"]
            ours = [row.values[f"{name}@{cutoff}" if cutoff else name] for name in BY_IDS]
            assert ours == pytest.approx([wanted[name] for name in theirs], abs=1e-9, rel=0)


@pytest.mark.parametrize(
    ("case", "expected"),
    [
        (sample([("a1", "A"), ("a2", "A"), ("b1", "B")], ["B"]), 1 / 2),
        (sample([("a1", "A"), ("a2", "A"), ("b1", "B")], ["b1"]), 1 / 3),
        (sample([None, None, "b"], ["b"]), 1 / 3),
        (sample(["a", "b"], {"a": -1, "b": 0.5}), 1 / 2),
        (sample([], ["b"]), 0),
        (sample([None], ["b"]), Failed),
        (sample(["a"], {"a": 0}), NotApplicable),
        (sample(["a"], None), NotApplicable),
        (sample(["a"], ["a"], answerable=False), NotApplicable),
        (sample(["a"], ["a"], error="It timed out."), Failed),
    ],
)
def test_what_is_ranked_is_what_the_reference_names(case, expected):
    value = score(case, sample(["x"], ["x"]), names=["mrr"]).rows[0].values["mrr"]
    assert type(value) is expected if isinstance(expected, type) else value == expected


def test_a_context_is_gold_by_its_id_or_its_source():
    assert gold_matches(sample(["a", ("b1", "B"), "c", "d"], {"a": 1, "B": 2, "c": 0})) == ["a", "B", None, None]


def test_contexts_that_are_only_ids_get_no_score_for_their_text():
    scores = score(sample(["a"], ["a"]), sample([], ["a"]))
    assert scores.metrics == BY_IDS
    assert scores.skipped["context_precision"] == "the contexts are ids with no text"
    with pytest.raises(InputError, match="ids with no text"):
        score(sample(["a"], ["a"]), names=["context_precision"])


def test_a_turn_whose_contexts_were_not_recorded_has_no_score_that_needs_them():
    turn = Sample(id="t", question="?", answer="", conversation="c", reference_ids={"a": 1})
    last = turn.model_copy(update={"contexts": ()})
    for names in (["mrr"], ["mrr", "context_relevancy", "ragas_score"]):
        unknown, empty = score(turn, last, names=names).rows
        assert {value.reason for value in unknown.values.values()} == {"the contexts of this turn were not recorded"}
        assert empty.values == dict.fromkeys(names, 0)


def test_ids_that_never_match_get_examples_of_both_sides():
    odd = sample(["kb/7.md"], ["7"])
    for settings in ({}, {"names": ["ndcg@3"]}):
        with pytest.raises(InputError, match=r"look like '7'.* like 'kb/7.md'"):
            score(odd, **settings)
    with pytest.raises(InputError, match="no context has an id or a source"):
        score(sample([None], ["7"]), names=["mrr"])
    assert "'kb/7.md'" in score(odd.model_copy(update={"answer": ""})).skipped["mrr"]


@pytest.mark.parametrize("retrieved", [(["b"], ["a"]), ([], [])])
def test_a_retriever_that_misses_everything_gets_its_zeros(retrieved):
    assert score(sample(retrieved[0], ["a"]), sample(retrieved[1], ["b"])).summary["ndcg"].mean == 0


def test_a_cut_off_is_named_or_set_and_is_read_back_from_a_file(tmp_path):
    row = sample(["a", "b"], ["b"], columns={"question": "?"})
    scores = score(row, names=["mrr", "hit_rate@1"], cutoffs=2)
    assert scores.rows[0].values == {"mrr": 0.5, "mrr@2": 0.5, "hit_rate@1": 0}
    assert scores.judge_fingerprint == score(row).judge_fingerprint
    write_table(tmp_path / "scores.csv", scores.to_rows())
    assert read_scores(tmp_path / "scores.csv", known_metrics(MetricSettings())).summary == scores.summary


@pytest.mark.parametrize("name", ["ndcg@0", "ndcg@k", "faithfulness@3", "recall@5"])
def test_a_cut_off_that_cannot_be_is_refused(name):
    with pytest.raises(InputError, match="as in ndcg@10"):
        score(sample(["a"], ["a"]), names=[name])


def test_a_cut_off_that_the_gate_names_is_computed():
    settings = Settings().changed({"gate": {"floor": {"ndcg@3": 0.5}}, "metrics": {"names": ["ndcg"]}}).metrics
    assert score(sample(["a"], ["a"]), **dict(settings)).metrics == ("ndcg", "ndcg@3")


def test_a_projects_own_mrr_takes_the_place_of_ours():
    own = metric_of(metric(name="mrr")(lambda question: 0.25))
    assert score(sample(["a"], ["a"]), extra=[own]).rows[0].values["mrr"] == 0.25


def test_a_file_with_no_answers_is_scored_without_a_model(tmp_path):
    row = {"question": "?", "contexts": [{"id": "a", "text": "A"}, {"id": "b", "text": "B"}], "reference_ids": ["b"]}
    (tmp_path / "found.jsonl").write_text(json.dumps(row))
    command = [sys.executable, "-X", "importtime", "-m", "ragas_dagster", "score", str(tmp_path / "found.jsonl")]
    done = subprocess.run([*command, "--metrics", "mrr,ndcg@1", "--json"], capture_output=True, text=True, check=True)
    assert {name: item["mean"] for name, item in json.loads(done.stdout)["metrics"].items()} == {
        "mrr": 0.5,
        "ndcg@1": 0,
    }
    imported = {line.split("|")[-1].strip() for line in done.stderr.splitlines()}
    assert imported & {"pydantic", "torch", "transformers", "onnxruntime"} == {"pydantic"}
