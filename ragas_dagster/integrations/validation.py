"""Great Expectations suites for the tables of the chain. A failure names the rows at fault."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cache
from threading import Lock
from typing import Any

from ragas_dagster.core.records import EvalSet, Record, Replay, Sample
from ragas_dagster.core.scores import Scores
from ragas_dagster.inputs.questions.log import LogQuestions
from ragas_dagster.storage.cache import Cache
from ragas_dagster.storage.tables import user_turns
from ragas_dagster.storage.tables.columns import our_name
from ragas_dagster.storage.tables.samples import parse_label

_ROWS_NAMED = 10
_LOCK = Lock()


@dataclass(frozen=True)
class Rule:
    """An expectation on a column, and what it means when a row does not meet it."""

    expectation: str
    column: str
    problem: str
    options: dict[str, Any] = field(default_factory=dict)
    fatal: bool = False


class Violation(Record):
    problem: str
    rows: tuple[str, ...]
    fatal: bool

    def __str__(self) -> str:
        more = f" and {len(self.rows) - _ROWS_NAMED} more" if len(self.rows) > _ROWS_NAMED else ""
        return f"{self.problem}: {', '.join(self.rows[:_ROWS_NAMED])}{more}"


class Validation(Record):
    expectations: int
    violations: tuple[Violation, ...]


def validate_log(log: LogQuestions, kept: Cache) -> Validation:
    whole: dict[str, Any] = {"name": "all rows", "useless": not log.questions, "stale": log.stale, "question": None}
    rows = [whole, *({"name": f"row {item.row}", "question": item.question} for item in log.questions)]
    rules = [
        _never("useless", "only small talk or blanks were found, and no request for information"),
        _never("stale", "nothing is as recent as sampling.days asks"),
        _unlike("question", "\ufffd", "characters were lost to a wrong encoding"),
        _unlike("question", r'^\[?\s*\{\s*"', "the question is a JSON object, and not what a user typed"),
    ]
    return _validate(rows if log.path else [], rules, kept)


def validate_eval_set(eval_set: EvalSet, kept: Cache) -> Validation:
    referenced = any(sample.ground_truth for sample in eval_set.samples)
    rows = [
        {
            "name": f"row {sample.row}",
            "id": _written_id(sample),
            "key": "\n".join(user_turns(sample.question, sample.history)),
            "reference": sample.ground_truth if sample.answerable and referenced else "not needed",
        }
        for sample in eval_set.samples
    ]
    rules = [
        Rule("ExpectColumnValuesToBeUnique", "id", "the id is used more than once", fatal=True),
        Rule("ExpectColumnValuesToBeUnique", "key", "the question is repeated, and so counts more than once"),
        Rule("ExpectColumnValuesToNotBeNull", "reference", "there is no reference, while other rows have one"),
    ]
    return _validate(rows, rules, kept)


def validate_replay(replay: Replay, kept: Cache) -> Validation:
    rows = [
        {
            "name": sample.id,
            "failed": any(answer.error is not None for answer in sample.answers),
            "no answer": sample.answer is not None and _blank(sample.answer),
            "no context": sample.answerable and _retrieved_nothing(sample),
        }
        for sample in replay.samples
    ]
    rules = [
        _never("failed", "the system did not answer"),
        _never("no answer", "the answer is empty"),
        _never("no context", "no context was retrieved"),
    ]
    return _validate(rows, rules, kept)


def validate_scores(scores: Scores, kept: Cache) -> Validation:
    """A value outside 0 to 1 needs no expectation of its own: scoring makes it a failure of its row."""
    rows = [
        {"name": row.sample.id, "failed": row.failure is not None and row.sample.error is None} for row in scores.rows
    ]
    return _validate(rows, [_never("failed", "the judge or a metric failed")], kept)


def _never(column: str, problem: str) -> Rule:
    """For a column that is true where there is a problem."""
    return Rule("ExpectColumnValuesToBeInSet", column, problem, {"value_set": [False]})


def _unlike(column: str, regex: str, problem: str) -> Rule:
    return Rule("ExpectColumnValuesToNotMatchRegex", column, problem, {"regex": regex})


def _blank(*texts: str) -> bool:
    return not any(map(str.strip, texts))


def _retrieved_nothing(sample: Sample) -> bool:
    """A retriever may return only ids."""
    named = any(item.id or item.source for item in sample.contexts or () if not item.text)
    return sample.contexts is not None and not named and _blank(*sample.context_texts)


def _written_id(sample: Sample) -> str:
    """Before a repeated id was made unique."""
    written = (parse_label(value) for name, value in sample.columns.items() if our_name(name) == "id")
    return next(filter(None, written), sample.id)


def _validate(rows: list[dict[str, Any]], rules: Sequence[Rule], kept: Cache) -> Validation:
    """The result is cached by the table's content, since importing Great Expectations takes seconds."""
    key = Cache.key("validation", rows, rules)
    if stored := kept.get(key):
        return Validation.model_validate_json(stored)
    with _LOCK:
        found = _violations(rows, rules) if rows else []
    validation = Validation(expectations=len(rules), violations=tuple(found))
    kept.put(key, validation.model_dump_json().encode())
    return validation


def _violations(rows: list[dict[str, Any]], rules: Sequence[Rule]) -> list[Violation]:
    import great_expectations as gx
    import pandas as pd

    batch = _batches().get_batch({"dataframe": pd.DataFrame(rows)})
    expectations = [
        getattr(gx.expectations, rule.expectation)(column=rule.column, meta={"rule": index}, **rule.options)
        for index, rule in enumerate(rules)
    ]
    suite = gx.ExpectationSuite(name="suite", expectations=expectations)
    result = batch.validate(suite, result_format={"result_format": "COMPLETE", "return_unexpected_index_query": False})
    violations = []
    for failure in (item for item in result.results if not item.success):
        rule = rules[failure.expectation_config.meta["rule"]]
        if "unexpected_index_list" not in failure.result:
            raise RuntimeError(f"{rule.expectation} on {rule.column} could not run: {failure.exception_info}")
        names = tuple(rows[index]["name"] for index in failure.result["unexpected_index_list"])
        violations.append(Violation(problem=rule.problem, rows=names, fatal=rule.fatal))
    return violations


@cache
def _batches() -> Any:
    import great_expectations as gx
    from great_expectations.data_context.types.base import ProgressBarsConfig

    context = gx.get_context(mode="ephemeral")
    context.variables.progress_bars = ProgressBarsConfig(globally=False)
    asset = context.data_sources.add_pandas("tables").add_dataframe_asset("table")
    return asset.add_batch_definition_whole_dataframe("whole")
