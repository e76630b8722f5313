"""A large scoring, spread over workers.

Workers only fill the shared cache. The run then scores every sample as one process would, so the scores cannot depend
on how the work was split, and whatever a worker left undone is judged there.
"""

import logging
import math
import uuid
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from ragas_dagster.core.errors import InputError
from ragas_dagster.core.records import Record, Sample
from ragas_dagster.core.scores import Scores
from ragas_dagster.project import Project
from ragas_dagster.scoring.judges import Judge, make_judge
from ragas_dagster.scoring.loop import choose_metrics, score_samples, scoring_fingerprint, unjudged
from ragas_dagster.storage.cache import RedisCache

_ORIGIN = "The replay"
_LEDGER_SECONDS = 7 * 86_400
# Redis's clock, since those of workers differ.
_BOOK = """
local clock = redis.call('TIME')
local now = clock[1] + clock[2] / 1e6
local start = math.max(now, tonumber(redis.call('GET', KEYS[1]) or 0))
redis.call('SET', KEYS[1], string.format('%.6f', start + ARGV[1]), 'EX', ARGV[2])
return tostring(start - now)
"""

log = logging.getLogger(__name__)


class Shard(Record):
    scoring: str
    """Names the budget that it draws on."""
    fingerprint: str
    metrics: tuple[str, ...]
    samples: tuple[Sample, ...]


class Spent(Record):
    usage: dict[str, float]


@dataclass(frozen=True)
class RedisLimitStore:
    """The budget of one scoring, and the rate limits of all the scorings that use this Redis database."""

    redis: RedisCache
    scoring: str

    def add(self, name: str, amount: float) -> float:
        key = f"ragas:budget:{self.scoring}:{name}"
        with self.redis.reaching() as client:
            return float(client.pipeline().incrbyfloat(key, amount).expire(key, _LEDGER_SECONDS).execute()[0])

    def book(self, name: str, seconds: float) -> float:
        with self.redis.reaching() as client:
            return float(client.eval(_BOOK, 1, f"ragas:rate:{name}", seconds, _LEDGER_SECONDS))


def score_evaluation(
    project: Project, evaluation: str, samples: Sequence[Sample], run_shards: Callable[[Sequence[str]], None]
) -> Scores:
    """Score the samples. If many need judging, `run_shards` first has `judge_shard` called for each name."""
    settings, scoring = project.settings, uuid.uuid4().hex
    judge, size = _judge(project, scoring), settings.cluster.shard_size or math.inf
    pending = unjudged(samples, judge, project.cache, settings.metrics) if len(samples) > size else []
    work = (samples, judge, project.cache, settings.metrics, _ORIGIN)
    if len(pending) <= size:
        return score_samples(*work, corrections=settings.corrections)
    metrics = tuple(metric.name for metric in choose_metrics(samples, settings.metrics, judge, _ORIGIN)[0])
    fingerprint, count = scoring_fingerprint(judge, settings.metrics), math.ceil(len(pending) / size)
    shards = [
        Shard(scoring=scoring, fingerprint=fingerprint, metrics=metrics, samples=tuple(pending[first::count]))
        for first in range(count)
    ]
    log.info("Judging %d samples in %d shards.", len(pending), count)
    usage = _spread(project, evaluation, shards, run_shards)
    scores = score_samples(*work, corrections=settings.corrections)
    usage.update(scores.usage)
    reused = max(0, scores.judged + scores.reused - len(pending))
    return scores.model_copy(update={"usage": dict(usage), "judged": len(pending), "reused": reused})


def judge_shard(project: Project, evaluation: str, name: str) -> None:
    """On a worker: put the findings of one shard into the cache."""
    store, settings = project.store, project.settings.metrics
    if (shard := store.find(name, Shard, evaluation)) is None:
        raise InputError(f"{store.path(name, evaluation)} is not there. Its run has ended, or uses another store.")
    judge = _judge(project, shard.scoring)
    if scoring_fingerprint(judge, settings) != shard.fingerprint:
        raise InputError("The worker's judge or metrics differ from the run's. Give both the same project and release.")
    # A shard may happen to lack a column, such as the reference, that the whole has.
    possible, _ = choose_metrics(shard.samples, settings.model_copy(update={"names": None}), judge, _ORIGIN)
    if names := [metric.name for metric in possible if metric.name in shard.metrics]:
        score_samples(shard.samples, judge, project.cache, settings.model_copy(update={"names": names}), _ORIGIN)
    store.write(f"{name}-spent", Spent(usage=judge.usage), evaluation)


def _judge(project: Project, scoring: str) -> Judge:
    cache = project.cache
    return make_judge(
        project.settings.judge, cache, RedisLimitStore(cache, scoring) if isinstance(cache, RedisCache) else None
    )


def _spread(
    project: Project, evaluation: str, shards: Sequence[Shard], run_shards: Callable[[Sequence[str]], None]
) -> Counter[str]:
    """Have the shards judged, and return what that used."""
    store, usage = project.store, Counter[str]()
    names = [f"shard-{shard.scoring[:8]}-{number}" for number, shard in enumerate(shards, 1)]
    try:
        for name, shard in zip(names, shards, strict=True):
            store.write(name, shard, evaluation)
        run_shards(names)
        done = [spent for name in names if (spent := store.find(f"{name}-spent", Spent, evaluation))]
    finally:
        for name in names:
            store.path(name, evaluation).unlink(missing_ok=True)
            store.path(f"{name}-spent", evaluation).unlink(missing_ok=True)
    for spent in done:
        usage.update(spent.usage)
    if left := len(names) - len(done):
        log.warning(
            "%d of %d shards were not finished, so this process judges what is left of them. What workers spent on "
            "them counts toward the budget, and is missing from the usage shown.",
            left,
            len(names),
        )
    return usage
