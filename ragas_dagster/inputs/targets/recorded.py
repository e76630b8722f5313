"""A system that is a file of recorded or shadow traffic."""

from collections.abc import Mapping

from ragas_dagster.core.measures import MEASURES
from ragas_dagster.core.records import Sample, normalise_question
from ragas_dagster.inputs.targets.picking import Picked, pick_amounts, shape
from ragas_dagster.inputs.targets.protocol import Reply, TargetError
from ragas_dagster.project.settings.target import TargetSettings
from ragas_dagster.storage.tables import read_table, to_answers

_OF_THE_EVAL_SET = ("ground_truth", "reference_ids", "answerable", "must_pass", "pinned", "question_type", "added")


class RecordedTarget:
    """A question is matched by its text and the user's turns before it. The record with its id wins, else the last."""

    live, takes_history = False, True

    def __init__(self, settings: TargetSettings, columns: Mapping[str, str] | None = None) -> None:
        assert settings.recorded is not None
        usual = {name: theirs for name, theirs in (columns or {}).items() if name not in _OF_THE_EVAL_SET}
        table = read_table(settings.recorded, usual=usual)
        if settings.answer or not table.column("retrieved_ids"):
            table.require("answer" if settings.answer else "contexts")
        samples = to_answers(table)
        self._file, self._settings = settings.recorded.name, settings
        self._by_question = {_asked(sample): sample for sample in samples}
        self._by_id = {
            (sample.id, normalise_question(sample.question)): sample for sample in samples if table.column("id")
        }

    async def ask(self, sample: Sample) -> Reply:
        record = self._by_id.get((sample.id, normalise_question(sample.question)))
        record = record or self._by_question.get(_asked(sample))
        if record is None:
            after = " after the same turns of the user" if sample.history else ""
            raise TargetError(f"{self._file} has no record of this question{after}")
        if record.error:
            raise TargetError(f"{self._file} records an error: {record.error}")
        version = str(record.columns.get(self._settings.version or "") or "") or None
        measures = record.model_dump(include=set(MEASURES))
        measures |= pick_amounts([record.columns], self._settings, lambda: f"a record of {shape(record.columns)}")
        return Picked(
            answer=record.answer or "" if self._settings.answer else None,
            contexts=record.contexts,
            cited=record.cited,
            history=record.history or None,
            version=version,
            **measures,
        )


def _asked(sample: Sample) -> tuple[str, ...]:
    return tuple(map(normalise_question, sample.said))
