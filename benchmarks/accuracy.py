"""How well the local judge agrees with labels, on rows that it was not trained on.

It uses only the public interface. To measure another release, put its checkout first on PYTHONPATH.
"""

import argparse
import json
from pathlib import Path

import labelled
from measures import MEASURES, intervals, measure

from ragas_dagster import evaluate


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the data folder")
    parser.add_argument(
        "sets", nargs="*", default=list(labelled.LABELS), help="each as NAME, or NAME:ROWS for a sample"
    )
    parser.add_argument("--part", choices=("tune", "test"), default="test")
    parser.add_argument("--verifier", nargs="+", default=["cascade"], help="such as nli, or ablation:no_values")
    parser.add_argument("--save", type=Path, help="a folder for the scored rows")
    options = parser.parse_args()
    for name, _, count in (item.partition(":") for item in options.sets):
        label = labelled.LABELS[name]
        rows = labelled.some(labelled.read(options.data, name, options.part), label, int(count) if count else None)
        asked = [{key: row.get(key) for key in ("question", "answer", "contexts", "ground_truth")} for row in rows]
        for verifier in options.verifier:
            scores = evaluate(asked, metrics=MEASURES[label][1], settings={"judge": {"verifier": verifier}})
            lines = [line | row for line, row in zip(scores.to_rows(), rows, strict=True)]
            figures = {"set": name, "verifier": verifier} | measure(lines, label)
            print(json.dumps(figures | {"intervals": intervals(lines, label)}), flush=True)
            if options.save:
                (options.save / f"{name}.{options.part}.{verifier}.json").write_text(json.dumps(lines), "utf-8")


if __name__ == "__main__":
    main()
