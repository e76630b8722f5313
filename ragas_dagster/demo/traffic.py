"""A week of the help desk's traffic. Its answers are the system's own, and three days ago its index lost a subject."""

import json
import random
import runpy
from collections.abc import Sequence
from datetime import UTC, date, datetime, time, timedelta
from pathlib import Path

_REQUESTS = (150, 160, 140, 150, 170, 110, 120)
"""From Monday to Sunday."""
_SOUND_DAYS = 4
_LOST = ("Delivery is free", "免配送费")
"""Words of the sections that an overnight rebuild of the index left out."""
_FROM_THE_EVAL_SET = 22
"""The queries begin with those of the eval set, whose answers the evaluations have had judged."""
_ALSO_ASKED = ("subscription", "couriers", "配送范围")


def demo_week() -> list[date]:
    return [datetime.now(UTC).date() - timedelta(days=back) for back in range(7, 0, -1)]


def write_traffic(folder: Path, queries: Sequence[str]) -> None:
    system, draw = runpy.run_path(str(folder / "helpdesk.py")), random.Random(0)
    asked = [*queries[:_FROM_THE_EVAL_SET], *(text for text in queries if any(word in text for word in _ALSO_ASKED))]
    sound = {question: system["answer"](question) for question in asked}
    system["PARAGRAPHS"][:] = [item for item in system["PARAGRAPHS"] if not any(words in item[0] for words in _LOST)]
    system["open_index"].cache_clear()
    stale = {question: system["answer"](question) for question in asked}
    (folder / "traffic").mkdir()
    for number, day in enumerate(demo_week()):
        replies, lines = sound if number < _SOUND_DAYS else stale, []
        for second in sorted(draw.sample(range(86_400), _REQUESTS[day.weekday()])):
            question, at = draw.choice(asked), datetime.combine(day, time()) + timedelta(seconds=second)
            row = {"timestamp": f"{at:%FT%TZ}", "version": "2.4.1", "question": question} | replies[question]
            lines.append(json.dumps(row, ensure_ascii=False) + "\n")
        (folder / "traffic" / f"{day}.jsonl").write_text("".join(lines), encoding="utf-8")
