"""An eval set in memory with the changes made to it, saved under the user's own headers."""

import json
from collections import defaultdict
from collections.abc import Sequence
from datetime import date
from pathlib import Path
from typing import Any

from ragas_dagster.core.records import Sample, Turn
from ragas_dagster.inputs.questions.classification import question_type
from ragas_dagster.inputs.questions.conversations import conversations, in_context, script
from ragas_dagster.inputs.questions.eval_set import is_pinned, new_turns, read_set, write_new_set
from ragas_dagster.inputs.questions.extra_columns import ExtraColumns
from ragas_dagster.inputs.questions.references import PERSON
from ragas_dagster.inputs.questions.sheets import match_key
from ragas_dagster.project.settings import Settings
from ragas_dagster.storage.tables import Table, to_samples
from ragas_dagster.storage.tables.editing import Edits, edit_table


class WorkingCopy:
    """The file need not exist. A sample that is being added has no `row`."""

    def __init__(self, path: Path, today: date, settings: Settings) -> None:
        self._path, self._today = path, today
        self._table = read_set(path, settings.columns) if path.exists() else None
        self._samples = {sample.id: sample for sample in to_samples(self._table)} if self._table else {}
        self.written: dict[str, dict[str, str]] = defaultdict(dict)
        """The new values of each sample, by its id."""
        self.columns = ExtraColumns(settings, self._table)
        self._extra: dict[str, dict[str, Any]] = defaultdict(dict)
        self.removed: set[int] = set()
        """Numbers of rows."""

    @property
    def size(self) -> int:
        return sum(sample.row not in self.removed for sample in self._samples.values())

    def find(self, question: str) -> Sample | None:
        """A follow-up goes by the turns before it too. Of two copies, one with no reference comes first."""
        wanted = match_key(question)
        same = [sample for sample in self._samples.values() if match_key(in_context(sample)) == wanted]
        return min(same, key=lambda sample: (sample.row in self.removed, sample.ground_truth is not None), default=None)

    def to_retire(self, said: Sequence[str]) -> list[Sample]:
        """The turns of the conversation that goes so. Of two, one with no reference comes first, a pinned one last."""
        wanted = match_key(" ".join(said))
        stored = conversations(
            sample for sample in self._samples.values() if sample.row and sample.row not in self.removed
        )
        same = [turns for turns in stored if match_key(" ".join(script(turns))) == wanted]
        return min(same, key=lambda turns: (any(map(is_pinned, turns)), turns[0].ground_truth is not None), default=[])

    def add(self, question: str, kind: str, follow_ups: Sequence[str] = ()) -> list[Sample]:
        """A sample for the question, and one for each of the follow-ups."""
        added: list[Sample] = []
        for values in new_turns((question, *follow_ups)):
            while values["id"] in self._samples:
                values["id"] += "x"
            values |= {"added": self._today.isoformat()} | ({"question_type": kind} if kind and not added else {})
            history = tuple(Turn(role="user", content=earlier.question) for earlier in added)
            self.write(Sample(id=values["id"], question=values["question"], history=history), **values)
            added.append(self._samples[values["id"]])
        return added

    def write(self, sample: Sample, **values: str) -> None:
        self._samples[sample.id] = sample.model_copy(update=values)
        self.written[sample.id] |= values

    def write_extra(self, sample: Sample, cells: dict[str, str]) -> None:
        """`cells` are under the set's own headers."""
        for header, text in cells.items():
            if (value := self.columns.value(header, text)) != sample.columns.get(header):
                self._extra[sample.id][header] = value
                self.written.setdefault(sample.id, {})

    def save(self) -> None:
        if self._table is None:
            write_new_set(self._path, (values | self._extra[key] for key, values in self.written.items()))
            return
        edits = Edits(remove=self.removed)
        for sample_id, values in self.written.items():
            cells = _cells(self._table, values, appended=len(edits.append)) | self._extra[sample_id]
            if row := self._samples[sample_id].row:
                edits.change[row] = cells
            else:
                edits.append.append(_place(self._table, self._samples[sample_id]) | cells)
        edit_table(self._path, self._table, edits)


def _place(table: Table, sample: Sample) -> dict[str, Any]:
    """Where a set spells out the history or the turn of its questions, a new one has them too."""
    cells: dict[str, Any] = {}
    for name, value in {"history": [turn.model_dump() for turn in sample.history], "turn": sample.depth}.items():
        if (header := table.column(name)) and sample.conversation:
            as_text = any(isinstance(row.cells.get(header), str) for row in table.rows)
            cells[header] = json.dumps(value, ensure_ascii=False) if as_text else value
    return cells


def _cells(table: Table, values: dict[str, str], appended: int) -> dict[str, Any]:
    """`values` under the table's headers. Ids that are numbers go on counting, and lists of references stay lists."""
    cells: dict[str, Any] = {}
    for name, value in values.items():
        if header := table.column(name):
            column = [cell for row in table.rows if (cell := row.cells.get(header)) is not None]
            if name == "id" and column and all(isinstance(cell, int) for cell in column):
                cells[header] = max(column) + appended + 1
            elif name == "ground_truth" and any(isinstance(cell, list) for cell in column):
                cells[header] = [value]
            else:
                cells[header] = value
        # A column is added only for what a reviewer wrote, or to mark a model's work.
        elif name not in ("id", "added") and value not in ("", PERSON, question_type(values.get("question", ""))):
            cells[name] = value
    return cells
