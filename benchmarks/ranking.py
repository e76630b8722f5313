"""Time to score a retriever by ids, against pytrec_eval on the same rows."""

import argparse
import json
import random
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

import pytrec_eval

from ragas_dagster.project.settings import Settings
from ragas_dagster.scoring.judges import make_judge
from ragas_dagster.scoring.loop import score_samples
from ragas_dagster.storage.cache import Cache
from ragas_dagster.storage.tables import read_table, to_answers

THEIRS = {"hit_rate": "success_10", "retrieval_recall": "recall_10", "mrr": "recip_rank", "ndcg": "ndcg"}


def made_rows(count: int) -> list[dict]:
    """Ten documents retrieved and three graded, of twenty."""
    draw, rows = random.Random(0), []
    for number in range(count):
        documents = [f"doc-{draw.randrange(50_000)}-{place}" for place in range(20)]
        gold = {name: draw.randint(1, 3) for name in draw.sample(documents, 3)}
        rows.append({"question": f"Question {number}?", "retrieved_context_ids": documents[:10], "reference_ids": gold})
    return rows


def trec_eval(rows: list[dict]) -> dict[str, dict[str, float]]:
    qrels = {row["question"]: row["reference_ids"] for row in rows}
    run = {row["question"]: {name: -float(n) for n, name in enumerate(row["retrieved_context_ids"])} for row in rows}
    return pytrec_eval.RelevanceEvaluator(qrels, set(THEIRS.values())).evaluate(run)


def timed(work: Callable, *arguments: Any) -> tuple[Any, float]:
    start = time.process_time()
    return work(*arguments), time.process_time() - start


def measure(path: Path) -> dict[str, float]:
    rows, parsing = timed(lambda: [json.loads(line) for line in path.read_text().splitlines()])
    theirs, library = timed(trec_eval, rows)
    del rows
    samples, reading = timed(lambda: to_answers(read_table(path)))
    settings = Settings()
    scores, scoring = timed(score_samples, samples, make_judge(settings.judge, Cache()), Cache(), settings.metrics)
    gaps = (row.values[a] - theirs[row.sample.question][b] for row in scores.rows for a, b in THEIRS.items())
    seconds = {"json": parsing, "reading": reading, "pytrec_eval": library, "scoring": scoring}
    return {
        **{f"{name}_cpu_seconds": round(value, 2) for name, value in seconds.items()},
        "scoring_over_pytrec_eval": round(scoring / library, 2),
        "largest_difference": max(map(abs, gaps)),
    }


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rows", type=int, default=100_000)
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "retrieved.jsonl")
        file.write_text("".join(json.dumps(row) + "\n" for row in made_rows(parser.parse_args().rows)))
        print(json.dumps(measure(file), indent=2))
