"""Train the local judge. Run it again after an interruption, and it takes up where it was stopped."""

import argparse
import logging
from importlib import import_module
from pathlib import Path

PARTS = ("support", "kinds", "relevancy", "follow_ups", "retrieval", "agreement", "quoted")

parser = argparse.ArgumentParser(prog="python -m training", description=__doc__)
parser.add_argument("data", type=Path, help="the data folder")
parser.add_argument("--only", choices=PARTS, nargs="+", default=PARTS)
parser.add_argument("--work", type=Path, default=Path(".ragas/training"), help="where progress is saved")
options = parser.parse_args()
logging.basicConfig(format="%(asctime)s %(message)s", datefmt="%H:%M:%S")
logging.getLogger("training").setLevel(logging.INFO)
options.work.mkdir(parents=True, exist_ok=True)
for part in options.only:
    import_module(f"training.{part}").train(options.data, options.work)
