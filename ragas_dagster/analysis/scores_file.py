"""Scores back from a file that `score --out` wrote, or that was made by other means in the same form."""

import json
import re
from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from pydantic import TypeAdapter

from ragas_dagster.analysis.drift import Pair
from ragas_dagster.core.errors import InputError
from ragas_dagster.core.findings import Failed, NotApplicable, Score
from ragas_dagster.core.measures import MEASURES, measures_in
from ragas_dagster.core.ranges import UNIT, Range
from ragas_dagster.core.records import Sample, with_repeats
from ragas_dagster.core.scores import ANSWERS_KEY, ScoredSample, Scores
from ragas_dagster.scoring.metrics import Metric, has_cutoff
from ragas_dagster.storage.tables import Row, Table, read_table, to_samples
from ragas_dagster.storage.tables.columns import fold_header
from ragas_dagster.storage.tables.reading import is_blank
from ragas_dagster.storage.tables.samples import parse_flag

_UNEXPLAINED = NotApplicable(reason="the file has no value here, and no reason")
_LOST = Failed(reason="the file has no value and no reason where the other run has a score")
_ROUNDING = 1e-6
_NOT_REPLAYED = "replay failed: "
_REASONS: TypeAdapter[dict[str, NotApplicable | Failed]] = TypeAdapter(dict[str, NotApplicable | Failed])


def read_scores(path: Path, known: Mapping[str, Metric]) -> Scores:
    table = read_table(path, need_question=False)
    headers = {fold_header(header): header for header in table.headers}
    metrics = {name: headers[fold_header(name)] for name in known if fold_header(name) in headers}
    metrics |= {header.lower(): header for header in table.headers if has_cutoff(header.lower())}
    if not metrics:
        raise InputError(
            f"{path} is not a scores file: it has none of {', '.join(known)}. Make one with `score --out`."
        )
    if not table.column("id"):
        table.require("question")
    _check_ids(table)
    samples = to_samples(table, need_question=False)
    ranges = {name: known[name].range for name in metrics if known[name].range != UNIT}
    rows = tuple(_scored(table, row, item, metrics, ranges) for row, item in zip(table.rows, samples, strict=True))
    judges = {str(row.cells["judge_fingerprint"]) for row in table.rows if row.cells.get("judge_fingerprint")}
    if len(judges) > 1:
        raise InputError(f"{path} mixes the scores of {len(judges)} judges. Score it again in one run.")
    return Scores(metrics=tuple(metrics), rows=rows, ranges=ranges, judge_fingerprint=next(iter(judges), None))


def gaps_as_failures(pair: Pair, metrics: Mapping[str, Metric]) -> Pair:
    """In a file, a null with no reason has failed if the other run has a number there and the answer is no refusal."""
    lost = {
        name: _LOST
        for name, value in pair.after.values.items()
        if value is _UNEXPLAINED and pair.before.number(name) is not None and pair.comparable(metrics[name])
    }
    if not lost or pair.after.number("refusal_rate") == 1:
        return pair
    return replace(pair, after=pair.after.model_copy(update={"values": pair.after.values | lost}))


def _check_ids(table: Table) -> None:
    """Rows that share an id could be paired in more than one way."""
    header, seen = table.column("id") or "", set()
    for row in (row for row in table.rows if not is_blank(row.cells.get(header))):
        if (name := str(row.cells[header]).strip()) in seen:
            raise table.fault(row, header, f"the id {name[:40]!r} is used more than once. Give each row its own.")
        seen.add(name)


def _scored(table: Table, row: Row, sample: Sample, metrics: dict[str, str], ranges: dict[str, Range]) -> ScoredSample:
    """`metrics` holds the header of each."""
    cells: dict[str, Any] = {}
    parsers: dict[str, Callable[[Any], Any]] = {
        "unscored": _reasons,
        "hallucinated": parse_flag,
        "blind_reference": parse_flag,
        ANSWERS_KEY: _answers,
        "judge_alone": _raw_numbers,
    }
    parsers |= {name: partial(_number, within=ranges.get(name, UNIT)) for name in metrics}
    for name, parse in parsers.items():
        header = metrics.get(name, name)
        try:
            cells[name] = None if is_blank(row.cells.get(header)) else parse(row.cells[header])
        except ValueError as error:
            raise table.fault(row, header, str(error).splitlines()[0]) from None
    reasons = cells["unscored"] or {}
    nothing = not reasons and all(cells[name] is None for name in metrics)
    unexplained = Failed(reason="the file has no scores for this row") if nothing else _UNEXPLAINED
    values: dict[str, Score] = {
        name: reasons.get(name, unexplained) if cells[name] is None else cells[name] for name in metrics
    }
    # A number beside a failure is some tool's stand-in for it.
    values |= {name: reason for name, reason in reasons.items() if name in metrics and isinstance(reason, Failed)}
    hallucinated = cells["hallucinated"]
    if hallucinated is None and cells.get("faithfulness") is not None:
        hallucinated = cells["faithfulness"] < 1
    blind = bool(cells["blind_reference"])
    if isinstance(failure := next(iter(values.values())), Failed) and failure.reason.startswith(_NOT_REPLAYED):
        sample = sample.model_copy(update={"error": failure.reason.removeprefix(_NOT_REPLAYED)})
    measures = measures_in({header: cell for header, cell in row.cells.items() if header not in metrics.values()})
    sample = sample.model_copy(update=dict.fromkeys(MEASURES) | measures)
    answers = []
    for own in cells[ANSWERS_KEY] or ():
        answer = sample.model_copy(update={"answer": own.get("answer"), "error": None})
        answers.append(_scored(table, Row(row.number, own | {"blind_reference": blind}), answer, metrics, ranges))
    return ScoredSample(
        sample=with_repeats([sample, *(answer.sample for answer in answers[1:])]),
        values=values,
        hallucinated=hallucinated,
        blind_reference=blind,
        judge_alone=cells["judge_alone"] or {},
        repeats=tuple(answers),
    )


def _answers(value: Any) -> list[dict[str, Any]]:
    given = json.loads(value) if isinstance(value, str) else value
    if not isinstance(given, list) or not all(isinstance(item, dict) for item in given):
        raise ValueError("expected a list of objects, each with an answer and its scores.")
    return given


def _raw_numbers(value: Any) -> dict[str, float]:
    given = json.loads(value) if isinstance(value, str) else value
    if not isinstance(given, dict) or not all(isinstance(item, int | float | None) for item in given.values()):
        raise ValueError("expected an object of metric → number.")
    return {name: float(item) for name, item in given.items() if item is not None}


def _number(value: Any, within: Range) -> float:
    try:
        if (number := float(value)) in within:
            return number
        for end in within.ends():
            if abs(number - end) <= _ROUNDING:
                return end
    except (TypeError, ValueError):
        pass
    raise ValueError(f"{str(value)[:40]!r} is not a score {within}.")


def _reasons(value: Any) -> dict[str, NotApplicable | Failed]:
    given = json.loads(value) if isinstance(value, str) else value
    if not isinstance(given, dict) or not all(isinstance(item, dict | None) for item in given.values()):
        raise ValueError("expected an object of metric → {status, reason}.")
    spelled = {
        name: {
            "status": re.sub("[ -]", "_", str(item.get("status")).lower()),
            "reason": str(item.get("reason") or "no reason given"),
        }
        for name, item in given.items()
        if item
    }
    if unknown := {item["status"] for item in spelled.values()} - {"failed", "not_applicable"}:
        raise ValueError(f"the status {min(unknown)!r} is neither failed nor not_applicable.")
    return _REASONS.validate_python(spelled)
