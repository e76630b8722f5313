"""What the LLM judge sends for every built-in metric, and how long it takes against the floor that latency sets.

Each sample has five contexts of 600 characters, an answer of four sentences and a reference. The server is scripted
and runs on loopback in a process of its own, so this measures cost and overhead, and not accuracy.
"""

import argparse
import json
import math
import multiprocessing
import random
import tempfile
import time
from multiprocessing.connection import Connection
from pathlib import Path
from typing import Any

from judge_server import JudgeServer

from ragas_dagster import evaluate
from ragas_dagster.scoring.metrics import formulas
from ragas_dagster.scoring.metrics.definition import metrics_in

_WORDS = """account balance branch coffee counter customer delivery discount espresso evening invoice loyalty manager
member morning order package payment pickup points receipt refund reward roast service station store voucher""".split()


def make_samples(count: int, seed: int) -> list[dict[str, Any]]:
    draw = random.Random(seed)

    def sentence() -> str:
        words = draw.sample(_WORDS, 7)
        return "The {} {} covers each {} and {} within {n} days of the {} at any {} {}.".format(
            *words, n=draw.randint(2, 99)
        )

    def sample() -> dict[str, Any]:
        contexts = [[sentence() for _ in range(8)] for _ in range(5)]
        return {
            "question": "How does the {} {} apply to a {} {}?".format(*draw.sample(_WORDS, 4)),
            "contexts": [" ".join(context)[:600] for context in contexts],
            "answer": " ".join([*contexts[0][:2], contexts[2][1], sentence()]),
            "ground_truth": " ".join(contexts[0][:2]),
        }

    return [sample() for _ in range(count)]


def serve(pipe: Connection, latency: float, slots: int) -> None:
    """Send the address, and then, whenever asked, what has arrived since the last time."""
    with JudgeServer(latency=latency, slots=slots) as server:
        pipe.send(server.url)
        while pipe.recv():
            characters = sum(request.characters for request in server.requests)
            pipe.send((len(server.requests), characters, len(server.embedding_requests)))
            server.requests.clear()
            server.embedding_requests.clear()


def measure(count: int, latency: float, slots: int, local_embeddings: bool) -> dict[str, Any]:
    pipe, other_end = multiprocessing.Pipe()
    multiprocessing.Process(target=serve, args=(other_end, latency, slots), daemon=True).start()
    judge = {"type": "openai", "model": "scripted", "base_url": pipe.recv(), "concurrency": slots}
    judge |= {} if local_embeddings else {"embeddings": "hashed"}
    with tempfile.TemporaryDirectory() as project:
        Path(project, "ragas.yaml").write_text(json.dumps({"judge": judge}))

        def run(rows: list[dict[str, Any]]) -> tuple[float, float, int, int, int]:
            started, worked = time.perf_counter(), time.process_time()
            scores = evaluate(rows, project=project)
            seconds, worked = time.perf_counter() - started, time.process_time() - worked
            if scores.failed_share or scores.skipped.keys() & {item.name for item in metrics_in(formulas)}:
                raise SystemExit(f"Not every metric was scored: {scores}")
            pipe.send(True)
            return seconds, worked, *pipe.recv()

        run(make_samples(1, seed=1))  # Imports, and the loading of a local model, are no part of scoring.
        rows = make_samples(count, seed=0)
        seconds, worked, requests, characters, embedding_requests = run(rows)
        repeated = run(rows)[2]
        changed = run([row | {"answer": row["answer"] + " It is free."} for row in rows[:5]] + rows[5:])[2]
    floor = math.ceil(requests / slots) * latency
    return {
        "samples": count,
        "requests_per_sample": requests / count,
        "prompt_characters_per_sample": round(characters / count),
        "embedding_requests": embedding_requests,
        "seconds": round(seconds, 3),
        "cpu_seconds": round(worked, 3),
        "floor_seconds": round(floor, 3),
        "time_over_floor": round(seconds / floor, 3),
        "requests_on_repeat": repeated,
        "requests_after_changing_5_answers": changed,
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--samples", type=int, default=50)
    parser.add_argument("--latency", type=float, default=0.2, help="seconds for each request")
    parser.add_argument("--slots", type=int, default=16)
    parser.add_argument("--local-embeddings", action="store_true", help="embed with the local model, not the server")
    parser.add_argument("--json", action="store_true")
    options = parser.parse_args()
    result = measure(options.samples, options.latency, options.slots, options.local_embeddings)
    print(json.dumps(result, indent=2) if options.json else "\n".join(f"{k:36}{v}" for k, v in result.items()))


if __name__ == "__main__":
    main()
