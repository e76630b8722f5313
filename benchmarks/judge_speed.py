"""The local judge's time and memory with a cold cache, beside those of another checkout.

Each side runs in a process of its own, and its time includes its imports and the loading of its models.
"""

import argparse
import json
import os
import resource
import subprocess
import sys
import time
from pathlib import Path

import labelled

from ragas_dagster import evaluate


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the data folder")
    parser.add_argument("baseline", type=Path, help="a checkout of the release to compare with")
    parser.add_argument("--rows", type=int, default=100)
    parser.add_argument("--side", action="store_true", help=argparse.SUPPRESS)
    options = parser.parse_args()
    if options.side:
        rows, started = labelled.read(options.data, "modern_qa", "test")[: options.rows], time.perf_counter()
        evaluate(rows, metrics=["faithfulness"], judge="local", cache=False)
        peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * 1024 / 1e9
        print(json.dumps({"seconds": round(time.perf_counter() - started, 1), "gb": round(peak, 2)}))
        return
    ours, theirs = (
        json.loads(
            subprocess.check_output([sys.executable, *sys.argv, "--side"], env=os.environ | {"PYTHONPATH": path})
        )
        for path in ("", str(options.baseline))
    )
    print(
        json.dumps({"times_as_fast": round(theirs["seconds"] / ours["seconds"], 2), "this": ours, "baseline": theirs})
    )


if __name__ == "__main__":
    main()
