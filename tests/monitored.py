"""A project with traffic, a judge that compares numbers, and embeddings that are hashed words."""

import json
import random
from datetime import date, timedelta
from pathlib import Path

import pytest
import yaml

from benchmarks.judge_server import _vector
from ragas_dagster.analysis.monitor.trend import read_trend
from ragas_dagster.core.findings import Retrieval
from ragas_dagster.integrations.notify.incidents import alert
from ragas_dagster.integrations.traffic import sample_traffic, score_traffic
from ragas_dagster.language.models.embeddings import LocalEmbedder
from ragas_dagster.project import Project
from tests.commits import REFUSAL, Numbers

DAY = date(2026, 3, 2)
SUBJECTS = {"refund": "refund money card", "parcel": "parcel courier delivery", "login": "login password account"}
_FORMS = ("Explain {}", "Tell me about {}", "Help with {}", "Describe {}", "Question on {}")


class Judge(Numbers):
    """A context is relevant if it holds a number."""

    def find(self, requests):
        for request in requests:
            if request.finds is Retrieval:
                relevant = [any(map(str.isdigit, text)) for text in request.contexts]
                yield request, Retrieval(relevant=relevant, needed=[], sentences=1)
            else:
                yield from super().find([request])


def hash_words(patch):
    patch.setattr(LocalEmbedder, "_compute", lambda self, texts: [*map(_vector, texts)])


@pytest.fixture
def hashed_words(monkeypatch):
    hash_words(monkeypatch)


def day(number):
    return DAY + timedelta(days=number)


def project(traffic=None, **settings):
    Path("words.py").write_text("from tests.monitored import Judge\n")
    settings = {"name": "shop", "judge": "words:Judge", "traffic": traffic or "logs"} | settings
    Path("ragas.yaml").write_text(yaml.safe_dump(settings))
    return Project.open()


def request(number=0, on=DAY, **fields):
    row = {"timestamp": f"{on}T12:00:{number % 60:02}.{number:06}", "question": f"What is fee {number}?"}
    return row | {"answer": "It is 1.", "contexts": ["It is 1."]} | fields


def write(name, rows):
    path = Path("logs", name)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text("".join(json.dumps(row, ensure_ascii=False) + "\n" for row in rows), encoding="utf-8")
    return path


def write_day(number, *, wrong=(), missing=(), rows=45, **fields):
    """One answer in fifteen is wrong, and all on the subjects in `wrong`. Those in `missing` are refused."""
    draw, requests = random.Random(number), []
    for index in range(rows):
        subject = list(SUBJECTS)[index % 3]
        own = {"question": draw.choice(_FORMS).format(SUBJECTS[subject])}
        if subject in wrong or index // 3 == number % 15:
            own["answer"] = "It is 2."
        if subject in missing:
            own |= {"answer": REFUSAL, "contexts": ["Nothing."]}
        requests.append(request(index, day(number), **own | fields))
    return write(f"{day(number)}.jsonl", requests)


def sampled(opened, on=DAY):
    return sample_traffic(opened, [on])[0]


def read(opened, on=DAY):
    """The exchanges by their question."""
    return {item.sample.question: item for item in sampled(opened, on).exchanges}


def scored(opened, *numbers):
    days = [*map(day, numbers or [0])]
    sample_traffic(opened, days)
    return score_traffic(opened, days)[-1]


def monitored(opened, *numbers):
    """What the job does, without Dagster."""
    scored(opened, *numbers)
    trend = read_trend(opened)
    return trend, alert(opened, trend)
