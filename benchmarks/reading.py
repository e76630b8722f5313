"""Time and memory to read the questions and times of a large query log, against pandas on the same file.

With --samples: to read rows of ids and of conversations as samples, against pandas again.
Each reading has a process of its own. Run it on Linux, which has /proc.
"""

import argparse
import json
import random
import subprocess
import sys
import tempfile
from pathlib import Path

import pandas as pd

READERS = {
    "ours": "from ragas_dagster.storage.tables import read_table\n"
    "rows = read_table(path, only=('question', 'timestamp')).rows",
    "samples": "from ragas_dagster.storage.tables import read_table, to_answers\nrows = to_answers(read_table(path))",
    "pandas": "import pandas as pd\nrows = pd.read_json(path, lines=True) if 'json' in path[-6:] else "
    "(pd.read_csv if path.endswith('csv') else pd.read_parquet)(path)",
}
FRAME = """import re, sys, time
path = sys.argv[1]
{}
print(len(rows), time.process_time(), re.search(r"VmHWM:\\s*(\\d+)", open("/proc/self/status").read())[1])"""


def write_logs(folder: Path, rows: int) -> None:
    asked = [
        f"订单 {n} 的退款要多久？" if n % 2 else f"How long does the refund of order {n} take?" for n in range(rows)
    ]
    log = pd.DataFrame({"timestamp": "2026-03-31T09:30:00Z", "user": range(rows), "query": asked})
    log["response"] = "A refund reaches the card within five working days, and a message confirms it. " * 3
    log.to_csv(folder / "log.csv", index=False)
    log.to_json(folder / "log.jsonl", orient="records", lines=True, force_ascii=False)
    log.to_parquet(folder / "log.parquet")


def write_samples(folder: Path, rows: int) -> None:
    """Ten retrieved ids and two relevant ones a row; and conversations of four turns, in three forms."""
    draw = random.Random(0)

    def ids(count: int) -> list[str]:
        return [f"d{draw.randrange(50_000)}" for _ in range(count)]

    turns = [{"query": f"How long does refund {n} take?", "response": f"It takes {n} days."} for n in range(rows)]
    said = [{"role": "user" if key == "query" else "assistant", "content": row[key]} for row in turns for key in row]
    tables = {
        "ids": [{"query": row["query"], "retrieved_ids": ids(10), "reference_ids": ids(2)} for row in turns],
        "history": [row | {"history": said[n // 4 * 8 : 2 * n]} for n, row in enumerate(turns)],
        "log": [row | {"conversation_id": n // 4, "timestamp": 1_780_000_000 + n} for n, row in enumerate(turns)],
        "messages": [{"messages": said[start : start + 8]} for start in range(0, len(said), 8)],
    }
    for name, table in tables.items():
        pd.DataFrame(table).to_json(folder / f"{name}.jsonl", orient="records", lines=True)


def measure(path: Path, reader: str) -> dict[str, float]:
    command = [sys.executable, "-c", FRAME.format(READERS[reader]), str(path)]
    rows, seconds, kilobytes = subprocess.check_output(command, text=True).split()
    return {"rows": int(rows), "cpu_seconds": round(float(seconds), 1), "peak_mb": int(kilobytes) // 1024}


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rows", type=int, default=1_000_000)
    parser.add_argument("--samples", action="store_true")
    parser.add_argument("--json", action="store_true")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        (write_samples if options.samples else write_logs)(Path(folder), options.rows)
        readers = ("samples" if options.samples else "ours", "pandas")
        result = {
            path.name: {"file_mb": path.stat().st_size >> 20} | {reader: measure(path, reader) for reader in readers}
            for path in sorted(Path(folder).iterdir())
        }
    print(json.dumps(result, indent=2) if options.json else "\n".join(f"{k}: {v}" for k, v in result.items()))
