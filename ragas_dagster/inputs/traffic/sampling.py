"""A random sample of each day's requests, masked. The source is read as a stream, so a day can be of any size.

A request is in the sample if the hash of its key is among the day's lowest. So the same traffic gives the same sample,
and a row that comes late replaces at most one that was paid for.
"""

import hashlib
import logging
from array import array
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from datetime import date, datetime, time, timedelta
from typing import Any

import numpy as np

from ragas_dagster.core.errors import InputError
from ragas_dagster.core.records import Sample, Turn, digest
from ragas_dagster.inputs.questions.masking import mask, masking_alike, tidy
from ragas_dagster.inputs.traffic.records import DaySample, Exchange
from ragas_dagster.inputs.traffic.source import Cells, Entry, Period, Source
from ragas_dagster.project.settings.section import redact
from ragas_dagster.storage.tables import read_table, to_answers
from ragas_dagster.storage.tables.cells import parse_label

_COMPLAINTS = 100
_EARLIER_REQUESTS = 10
_DAY = timedelta(days=1)


class _Draw:
    """Counts the distinct requests that it is offered, and keeps the `size` with the lowest hashes."""

    def __init__(self, size: int) -> None:
        self._size, self._limit = size, 1 << 64
        self._seen, self._kept = array("Q"), dict[int, Entry]()

    def offer(self, number: int, entry: Entry) -> None:
        self._seen.append(number)
        if number <= self._limit:
            self._kept[number] = entry
            if len(self._kept) > 2 * self._size:
                self._kept = dict(sorted(self._kept.items())[: self._size])
                self._limit = max(self._kept)

    @property
    def count(self) -> int:
        return len(np.unique(self._seen))

    @property
    def entries(self) -> list[Entry]:
        return [self._kept[number] for number in sorted(self._kept)[: self._size]]


def sample_days(source: Source, days: Sequence[date]) -> list[DaySample]:
    """One reading of the source serves all the days."""
    try:
        return _sample(source, days)
    except OSError as error:
        reason = redact(" ".join(str(error).split()), source.project.settings.model_dump_json())[:300]
        return [DaySample(day=day, down=reason) for day in days]


def _sample(source: Source, days: Sequence[date]) -> list[DaySample]:
    period = Period(*(datetime.combine(day, time(), source.zone) for day in (min(days), max(days) + _DAY)))
    draws = {day: (_Draw(source.settings.rows), _Draw(_COMPLAINTS)) for day in days}
    seed = source.project.settings.sampling.seed
    for entry in source.scan(period):
        if own := draws.get(entry.time.astimezone(source.zone).date()):
            hashed = hashlib.blake2b(f"{seed}:{entry.key}".encode(errors="replace"), digest_size=8)
            for draw in own if entry.disliked else own[:1]:
                draw.offer(int.from_bytes(hashed.digest()), entry)
    skipped = list(source.skipped)
    if skipped and not source.understood:
        raise InputError(f"No request could be read from the traffic. {mask(skipped[0].fault)}")
    faults: dict[str, str] = {}
    read = _load(source, [entry for own in draws.values() for draw in own for entry in draw.entries], faults)
    if faults and not read:
        raise InputError(f"No request could be read from the traffic. {mask(next(iter(faults.values())))}")
    read = _with_histories(source, read, period)
    samples = []
    for day, (every, disliked) in draws.items():
        lost = [faults[entry.key] for entry in every.entries if entry.key in faults]
        found = (read[entry.key] for entry in every.entries if entry.key in read)
        thumbs = {entry.key for entry in disliked.entries}
        # A trace that runs over midnight belongs to the day on which it began.
        exchanges = [(entry, item) for entry, item in found if entry.time.astimezone(source.zone).date() == day]
        start, end = (datetime.combine(own, time(), source.zone).timestamp() for own in (day, day + _DAY))
        near = [item for item in skipped if item.first < end and item.last >= start]
        problem = mask(near[0].fault if near else lost[0]) if near or lost else None
        samples.append(
            DaySample(
                day=day,
                requests=every.count - (len(every.entries) - len(lost) - len(exchanges)),
                exchanges=tuple(_masked(item, entry.disliked or entry.key in thumbs) for entry, item in exchanges),
                disliked=disliked.count,
                complaints=tuple(mask(tidy(read[key][1].sample.question)) for key in sorted(thumbs & read.keys())),
                unreadable=sum(item.rows for item in near) + len(lost),
                fault=problem,
                down=None if exchanges else problem,
            )
        )
    return samples


_Loaded = dict[str, tuple[Entry, Exchange]]


def _load(source: Source, entries: Sequence[Entry], faults: dict[str, str]) -> _Loaded:
    """By key. What is wrong with each of the others is put in `faults`."""
    distinct = list({entry.key: entry for entry in entries}.values())
    rows, loaded = source.load(distinct) if distinct else {}, {}
    for entry in distinct:
        cells = rows.get(entry.key, {})
        try:
            loaded[entry.key] = entry._replace(time=cells.pop("began", entry.time)), _exchange(entry, cells)
        except InputError as error:
            faults[entry.key] = f"{entry.origin}: {error}"
    return loaded


def _exchange(entry: Entry, cells: Cells) -> Exchange:
    """Of the row only the fields named here are kept, since any other column may be personal."""
    if not cells.keys() - {"version", "topic", "conversation", "contexts", "error"}:
        raise InputError("it has no question. Have the instrumentation record inputs and outputs.")
    version, topic = (parse_label(cells.pop(name, None)) for name in ("version", "topic"))
    with _quiet_tables():
        logged = to_answers(read_table([cells]))[-1]
    fields = {name: getattr(logged, name) for name in ("question", "answer", "contexts", "cited", "history", "error")}
    sample = Sample(id=digest(entry.key)[:16], conversation=entry.conversation or logged.conversation, **fields)
    return Exchange(sample=sample, origin=str(entry.origin), version=version, topic=topic)


@contextmanager
def _quiet_tables() -> Iterator[None]:
    """Rows are read one by one, so that a bad one spoils no other. What is said of a table would be said of each."""
    logger = logging.getLogger("ragas_dagster.storage.tables")
    level = logger.level
    logger.setLevel(logging.ERROR)
    try:
        yield
    finally:
        logger.setLevel(level)


def _with_histories(source: Source, read: _Loaded, period: Period) -> _Loaded:
    """A request that has a conversation and no history gets that conversation's requests before it."""
    lacking = defaultdict(list)
    for entry, item in read.values():
        if item.sample.conversation and not item.sample.history:
            lacking[item.sample.conversation].append(entry)
    if not lacking:
        return read
    earlier: dict[str, dict[str, Entry]] = defaultdict(dict)
    for other in source.scan(Period(period.start - _DAY, period.end)):
        for entry in lacking.get(other.conversation or "", ()):
            if other.key != entry.key and other.order < entry.order:
                own = earlier[entry.key]
                own[other.key] = other
                if len(own) > _EARLIER_REQUESTS:
                    del own[min(own.values(), key=lambda item: item.order).key]
    before = _load(source, [other for own in earlier.values() for other in own.values()], {})
    for key, own in earlier.items():
        entry, item = read[key]
        pairs = sorted((before[name] for name in own if name in before), key=lambda pair: pair[0].order)
        turns = tuple(turn for _, other in pairs for turn in _turns(other.sample))
        read[key] = entry, item.model_copy(update={"sample": item.sample.model_copy(update={"history": turns})})
    return read


def _turns(sample: Sample) -> list[Turn]:
    answers = [Turn(role="assistant", content=sample.answer)] if sample.answer else []
    return [Turn(role="user", content=sample.question), *answers]


def _masked(item: Exchange, disliked: bool) -> Exchange:
    """Contexts are masked as answers are, so that a claim still matches its evidence."""

    def hidden(value: Any) -> Any:
        if isinstance(value, dict):
            return {name: hidden(inner) for name, inner in value.items()}
        return [*map(hidden, value)] if isinstance(value, tuple) else hide(value) if isinstance(value, str) else value

    sample = item.sample
    hide = masking_alike(
        [sample.question, sample.answer or "", *sample.context_texts, *(t.content for t in sample.history)]
    )
    names = {"id": sample.id, "conversation": sample.conversation and digest(sample.conversation)[:16]}
    error = {"error": sample.error and mask(redact(sample.error))}
    masked = Sample.model_validate(hidden(sample.model_dump()) | names | error)
    return item.model_copy(update={"sample": masked, "topic": hidden(item.topic), "disliked": disliked})
