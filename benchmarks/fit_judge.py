"""Fit the local judge's coefficients, and measure it by cross-validation on the same rows.

Each row is scored through the product's own scoring loop, by a judge that was fitted without the row's fold.
"""

import argparse
import json
from pathlib import Path

import labelled
from fitting import FOLDS, Fitter
from labelled import Row, fold
from measures import MEASURES, measure

from ragas_dagster.cache import Cache
from ragas_dagster.judges.local import LocalJudge
from ragas_dagster.judges.local.calibration import COEFFICIENTS
from ragas_dagster.project import Project
from ragas_dagster.scoring import score_samples
from ragas_dagster.settings.metrics import MetricSettings
from ragas_dagster.tables import read_samples
from ragas_dagster.text.passages import split_contexts

_FITTED_ON = {"ragtruth_summary": 160, "ragtruth_data2txt": 240, "expertqa": 0}
"""The long sets are fitted on their first rows only, since fitting has the NLI model read every claim."""


def load(data: Path) -> dict[str, list[Row]]:
    sets = {
        path.stem: labelled.read(path)
        for name in ("faithfulness", "correctness")
        for path in sorted((data / name).glob("*.jsonl"))
    }
    for part in ("fit", "held_out"):
        sets[f"hard_claims_{part}"] = labelled.hard_claims(f"hard_claims_{part}")
        sets[f"in_company_{part}"] = labelled.in_company(sets[f"hard_claims_{part}"])
        sets[f"subjects_{part}"] = labelled.subjects(part)
        sets[f"rewording_{part}"] = labelled.rewordings(f"rewording_{part}")
        sets[f"inventions_{part}"] = labelled.inventions(f"rewording_{part}")
    return sets | {
        "hard_claims": labelled.read(data / "hard_claims.jsonl"),
        "short_answers_fit": labelled.short_answers("short_answers_fit"),
        "xquad_en": labelled.xquad(data, "en", "en", 300),
        "xquad_zh": labelled.xquad(data, "zh", "zh", 300),
        "xquad_across": labelled.xquad(data, "zh", "en", 60) + labelled.xquad(data, "en", "zh", 60),
        "xquad_planted": [
            row for code in ("en", "zh") for row in labelled.planted(labelled.xquad(data, code, code, 110))
        ],
        "xquad_swapped": [
            row for code in ("en", "zh") for row in labelled.swapped(labelled.xquad(data, code, code, 70))
        ],
        "clapnq": labelled.clapnq(data),
    }


def score(rows: list[Row], label: str, judge: LocalJudge) -> list[Row]:
    names = [
        name for name in MEASURES[label][1] if name != "context_recall" or any(row.get("ground_truth") for row in rows)
    ]
    scores = score_samples(read_samples(rows), judge, Cache(), MetricSettings(names=names))
    lines = scores.to_rows()
    for line, row in zip(lines, scores.rows, strict=True):
        if found := row.retrieval:
            needed, passages = (
                {(item.context, item.span) for item in found.needed},
                split_contexts(row.sample.context_texts),
            )
            line["found_relevant"] = found.relevant
            line["found_sentences"] = [(p.text, (p.context, p.span) in needed) for p in passages]
    return lines


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the data folder")
    parser.add_argument("--write", action="store_true", help="replace the coefficients that ship")
    parser.add_argument("--sets", help="measure only these, with commas between; NAME:N takes the first N rows")
    parser.add_argument("--verifier", choices=("cascade", "similarity"), default="cascade")
    options = parser.parse_args()

    project, sets = Project.find(), load(options.data)
    plain = project.settings.judge.model_copy(update={"verifier": "cascade", "threshold": None})
    judges = [LocalJudge(plain.model_copy(update={"verifier": options.verifier}), project.cache)] * FOLDS
    if options.verifier == "cascade":
        fitter = Fitter(judges[0], {name: rows[: _FITTED_ON.get(name)] for name, rows in sets.items()})
        if options.write:
            COEFFICIENTS.write_text(json.dumps(fitter.calibration().models, indent=2) + "\n")
        judges = [LocalJudge(plain, project.cache, calibration=fitter.calibration(held)) for held in range(FOLDS)]
    for name in ("xquad_en", "xquad_zh", "xquad_across", "clapnq"):
        sets[f"{name}_without_reference"] = [row | {"ground_truth": None} for row in sets[name]]
    for name, _, count in (item.partition(":") for item in (options.sets.split(",") if options.sets else sets)):
        rows = sets[name][: int(count) if count else None]
        label = next(label for label in MEASURES if label in rows[0])
        parts = [([row for row in rows if fold(row, FOLDS) == held], judge) for held, judge in enumerate(judges)]
        lines = [line for part, judge in parts if part for line in score(part, label, judge)]
        print(json.dumps({"set": name} | measure(lines, label)), flush=True)


if __name__ == "__main__":
    main()
