"""Time and memory of a whole `ragas-dagster run` at 1,000 and 10,000 samples, with the loopback judge.

Each size starts from an empty project. Run it on Linux, which reports the peak of memory in kilobytes.
"""

import argparse
import json
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import Any

import dagster as dg
from judge_server import JudgeServer

sys.path.insert(0, str(Path(__file__).parents[1]))
from tests import deployment


def measure(samples: int) -> dict[str, Any]:
    with tempfile.TemporaryDirectory() as name, JudgeServer() as judge:
        folder = deployment.make_project(Path(name), deployment.recorded_answers(samples), judge=judge.settings())
        started = time.perf_counter()
        process = subprocess.Popen([*deployment.COMMAND, "run"], cwd=folder, stdout=sys.stderr)
        _, status, used = os.wait4(process.pid, 0)
        seconds = time.perf_counter() - started
        if status:
            sys.exit(f"The run of {samples} samples did not pass.")
        with dg.DagsterInstance.from_config(str(folder / ".ragas/dagster")) as instance:
            steps = instance.get_run_step_stats(instance.get_run_ids()[0])
        return {
            "samples": samples,
            "requests": len(judge.requests),
            "seconds": round(seconds, 1),
            "cpu_seconds": round(used.ru_utime + used.ru_stime, 1),
            "peak_mb": used.ru_maxrss // 1024,
            "step_seconds": {step.step_key: round(step.end_time - step.start_time, 1) for step in steps},
        }


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--samples", type=int, default=1000, help="the smaller size; the larger is ten times it")
    parser.add_argument("--json", action="store_true")
    options = parser.parse_args()
    small, large = measure(options.samples), measure(10 * options.samples)
    result = {"small": small, "large": large} | {
        f"growth_of_{name}": round(large[name] / small[name], 1) for name in ("seconds", "cpu_seconds")
    }
    print(json.dumps(result, indent=2) if options.json else "\n".join(f"{k}: {v}" for k, v in result.items()))
