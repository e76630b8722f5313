"""Time and memory of `refresh` as the log grows. Nine rows in ten are distinct, and dates come in four spellings.

Each size runs twice. The first run embeds its sample, which is as large for every size; the second finds those
embeddings in the cache, and shows the part that grows with the rows. The data folder holds queries/banking77.jsonl.
"""

import argparse
import csv
import json
import os
import random
import subprocess
import sys
import tempfile
from datetime import UTC, datetime, timedelta
from pathlib import Path

SPELLINGS = ("%Y-%m-%dT%H:%M:%S+00:00", "%s", "%m/%d/%Y %I:%M %p", "%d %b %Y %H:%M:%S GMT")


def write_log(path: Path, questions: list[str], rows: int) -> None:
    draw, now = random.Random(0), datetime.now(UTC)
    with path.open("w", encoding="utf-8", newline="") as file:
        writer = csv.writer(file)
        writer.writerow(("timestamp", "query", "answer"))
        for row in range(rows):
            time = (now - timedelta(days=draw.uniform(0, 100))).strftime(SPELLINGS[row % len(SPELLINGS)])
            writer.writerow((time, draw.choice(questions) + f" (case {row:x})" * (row % 10 > 0), "An answer. " * 20))


def refresh(folder: Path, log: Path) -> dict[str, float]:
    command = [sys.executable, "-m", "ragas_dagster", "refresh", "--log", log, "--eval-set", "set.jsonl", "--json"]
    with subprocess.Popen(command, cwd=folder, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as process:
        output = process.stdout.read()
        usage = os.wait4(process.pid, 0)[2]
    if len(json.loads(output).get("add", ())) != 10:
        raise SystemExit(output.decode())
    peak = usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024)
    return {"cpu_seconds": round(usage.ru_utime + usage.ru_stime, 1), "peak_gb": round(peak / 1e9, 2)}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--rows", type=int, nargs="+", default=[250_000, 1_000_000])
    parser.add_argument("--json", action="store_true")
    options, results = parser.parse_args(), {}
    lines = (options.data / "queries/banking77.jsonl").read_text(encoding="utf-8").splitlines(keepends=True)
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        (folder / "ragas.yaml").write_text("name: large-log\n")
        (folder / "set.jsonl").write_text("".join(lines[:100]), encoding="utf-8")
        for rows in options.rows:
            write_log(folder / "log.csv", [json.loads(line)["question"] for line in lines[100:]], rows)
            first = refresh(folder, folder / "log.csv")
            # Under another name the log is read anew.
            results[rows] = {
                "first": first,
                "second": refresh(folder, (folder / "log.csv").replace(folder / "again.csv")),
            }
            if not options.json:
                print(f"{rows:>9,} rows: {results[rows]}", flush=True)
    few, many = min(results), max(results)
    growth = results[many]["second"]["cpu_seconds"] / results[few]["second"]["cpu_seconds"]
    summary = {"rows_ratio": many / few, "time_ratio": round(growth, 2)}
    print(json.dumps(summary | {"runs": results}, indent=2) if options.json else summary)


if __name__ == "__main__":
    main()
