"""Time and memory of sampling one day of logged requests, beside those of only parsing the file.

Each request has a conversation id, so the file is read a second time for the earlier turns.
"""

import argparse
import json
import resource
import tempfile
import time
from datetime import date
from pathlib import Path

from ragas_dagster.integrations.traffic import sample_traffic
from ragas_dagster.project import Project

DAY = date(2026, 3, 2)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rows", type=int, default=1_000_000)
    rows = parser.parse_args().rows
    with tempfile.TemporaryDirectory() as scratch:
        log = Path(scratch, "log.jsonl")
        log.with_name("ragas.yaml").write_text("traffic: log.jsonl")
        with log.open("w", encoding="utf-8") as file:
            for n in range(rows):
                at = f"{DAY}T{n * 24 // rows:02}:{n // 60 % 60:02}:{n % 60:02}Z"
                row = {"timestamp": at, "session_id": f"s{n // 3}", "question": f"What is the fee for case {n}?"}
                print(
                    json.dumps(row | {"answer": "It is free. " * 15, "contexts": ["A passage. " * 30] * 3}), file=file
                )
        started = time.process_time()
        with log.open(encoding="utf-8") as file:
            assert sum(1 for _ in map(json.loads, file)) == rows
        parsed = time.process_time()
        [sample] = sample_traffic(Project.open(log.parent), [DAY])
        figures = {
            "requests": sample.requests,
            "sampled": len(sample.exchanges),
            "file_gb": round(log.stat().st_size / 1e9, 2),
            "peak_gb": round(resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * 1024 / 1e9, 2),
            "times_parsing": round((time.process_time() - parsed) / (parsed - started), 1),
        }
    print(json.dumps(figures))


if __name__ == "__main__":
    main()
