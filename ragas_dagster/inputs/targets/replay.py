"""Asking the system every question of an eval set."""

import asyncio
import logging
import re
import time
from collections import Counter
from collections.abc import Awaitable, Callable, Collection, Iterator, Sequence
from dataclasses import dataclass
from typing import Any, TypeVar

import tenacity

from ragas_dagster.core.measures import MEASURES
from ragas_dagster.core.progress import progress
from ragas_dagster.core.records import OUTCOME, Revision, Sample, digest, with_repeats
from ragas_dagster.inputs.targets import threads
from ragas_dagster.inputs.targets.conversations import Conversation, Watched, check_follow_ups, threads_of
from ragas_dagster.inputs.targets.picking import Picked, storable
from ragas_dagster.inputs.targets.protocol import Reply, Target, TargetError
from ragas_dagster.project.settings.section import redact
from ragas_dagster.project.settings.target import StreamKind, TargetSettings
from ragas_dagster.storage.cache import Cache
from ragas_dagster.storage.tables.columns import our_name

T = TypeVar("T")

log = logging.getLogger(__name__)

_FIRST_WAIT_SECONDS = 0.5
_LONGEST_WAIT_SECONDS = 60.0
_LONGEST_REASON = 600
_FAILURES_OF_A_DEAD_SYSTEM = 25
"""After so many, with every retry and not one answer, the other questions would only wait out their timeouts."""

_OURS = {*Sample.model_fields, "retrieved_ids"}
"""Columns that a replay writes anew, whatever the eval set held in them."""

_Turn = tuple[int, int]
"""One asking of a question: the sample's place, and the number of the repeat."""


@dataclass(frozen=True)
class Answers:
    samples: tuple[Sample, ...]
    versions: frozenset[str]
    """Every version that the system reported."""
    version_error: str | None
    """Why a version that it should have reported is missing."""
    stream: StreamKind | None = None
    """How the replies were read, if they are streams."""
    gaps: tuple[str, ...] = ()
    """Why tokens or cost are missing, though a path to them is set."""

    def mismatch(self, revision: Revision, resolve: Callable[[str], str | None]) -> str | None:
        """Why these answers cannot be credited to `revision`. `resolve` turns a tag into a commit."""
        if self.version_error:
            return self.version_error
        if revision.commit is None:
            several = len(self.versions) > 1
            return f"the target reported several versions: {', '.join(sorted(self.versions))}" if several else None
        others = [v for v in sorted(self.versions) if not _names(v, revision.commit) and resolve(v) != revision.commit]
        return f"the target runs {', '.join(others)}, and the commit under test is {revision.label}" if others else None


def ask_all(
    target: Target,
    samples: Sequence[Sample],
    settings: TargetSettings,
    cache: Cache | None = None,
    scope: str = "",
    *,
    kept: Sequence[Sample] = (),
) -> Answers:
    """Ask each question `settings.repeats` times. One that fails is kept, with its reason, and the rest go on.

    Each reply is put in `cache` as it comes, so that a replay under the same `scope` asks only what is left. Nor is
    anything asked that has its answer in `kept`.
    """
    return threads.run(_Asker(target, samples, settings, cache or Cache(), scope).run(kept))


def _answered(sample: Sample, reply: Picked | str, stream: StreamKind) -> Sample:
    """The sample with its reply or its error, and with the columns that a scores file needs to stand alone."""
    if isinstance(reply, str):
        outcome: dict[str, Any] = {"error": reply}
    else:
        outcome = {name: getattr(reply, name) for name in ("contexts", "cited", *MEASURES)}
        outcome["history"] = sample.history if reply.history is None else reply.history
        outcome["answer"] = reply.readings.get(stream, reply.answer)
    answered = sample.model_copy(update=dict.fromkeys(OUTCOME) | outcome)
    left_out = {"row", "columns", "repeats", *MEASURES, *([] if answered.history else ["history"])}
    ours = answered.model_dump(mode="json", exclude=left_out, exclude_none=True)
    own = {name: value for name, value in sample.columns.items() if our_name(name) not in _OURS}
    return answered.model_copy(update={"columns": own | ours})


def _stream_kind(replies: Collection[Picked], chosen: StreamKind | None) -> StreamKind:
    """One kind for all the replies, since a short one can look like either."""
    votes = Counter(reply.looks for reply in replies)
    kind: StreamKind = chosen or ("cumulative" if votes["cumulative"] > votes["delta"] else "delta")
    if (others := votes.total() - votes[kind] - votes[None]) > (votes[kind] if chosen else 0):
        log.warning(
            "Streams are read as %s, and %d of %d look otherwise. Check target.stream.", kind, others, len(replies)
        )
    return kind


def _names(version: str, commit: str) -> bool:
    """Whether a version such as `1.4.0+g3f2a9c1` names the commit."""
    hashes = re.findall(r"[0-9a-f]{7,64}", version.lower())
    return version == commit or any(commit.lower().startswith(h) or h.startswith(commit.lower()) for h in hashes)


class _Asker:
    """Whatever can block, such as the cache, stays out of the event loop while a question is being timed."""

    def __init__(
        self, target: Target, samples: Sequence[Sample], settings: TargetSettings, cache: Cache, scope: str
    ) -> None:
        self._target, self._samples, self._settings, self._scope = target, samples, settings, scope
        self._live = getattr(target, "live", True)
        self._stateful = getattr(target, "stateful", False)
        self._cache = cache
        self._replies: dict[_Turn, Picked] = {}
        self._errors: dict[_Turn, str] = {}
        self._answered, self._unreachable = False, list[TargetError]()
        self._versions: set[str | None] = set()
        self._version_error: str | None = None

    async def run(self, kept: Sequence[Sample]) -> Answers:
        try:
            check_follow_ups(self._target, self._samples, self._settings)
            # Before and after, since a deployment may land in between.
            await self._note_version()
            self._scope = digest(self._scope, self._settings.request(), list(self._versions))
            left = self._recall(kept)
            waiting = iter(self._threads(left))
            workers = 1 if getattr(self._target, "one_at_a_time", False) else self._settings.concurrency
            with progress("Asking", len(left)) as advance:
                await asyncio.gather(*(self._work(waiting, advance) for _ in range(workers)))
            await self._note_version()
        finally:
            await self._close()
        return self._answers(has_kept=bool(kept))

    def _recall(self, kept: Sequence[Sample]) -> list[_Turn]:
        """Take the replies that are known, and return the turns left: in rounds, so that repeats lie far apart."""
        turns = [(place, repeat) for repeat in range(self._settings.repeats) for place in range(len(self._samples))]
        keys = {self._key(turn): turn for turn in turns} if self._live else {}
        for key, stored in self._cache.get_many(keys).items():
            self._replies[keys[key]] = Picked.model_validate_json(stored)
        earlier = {(sample.id, repeat): answer for sample in kept for repeat, answer in enumerate(sample.answers)}
        for place, repeat in set(turns) - self._replies.keys():
            answer = earlier.get((self._samples[place].id, repeat))
            if answer and answer.error is None:
                self._replies[place, repeat] = Picked(**answer.model_dump(include={*Reply.model_fields, "history"}))
        return [turn for turn in turns if turn not in self._replies]

    def _threads(self, turns: Sequence[_Turn]) -> list[list[_Turn]]:
        """What one worker asks in order. Each repeat of a conversation is a conversation of its own."""
        if not self._stateful:
            return [[turn] for turn in turns]
        rounds = (
            {turn: self._samples[turn[0]] for turn in turns if turn[1] == n} for n in range(self._settings.repeats)
        )
        return [thread for samples in rounds for thread in threads_of(samples)]

    def _key(self, turn: _Turn) -> str:
        sample, repeat = self._samples[turn[0]], turn[1]
        further = filter(None, (repeat, sample.history))
        return Cache.key("reply", self._scope, sample.id, sample.question, sample.columns, *further)

    def _answers(self, *, has_kept: bool) -> Answers:
        replies, outcomes = self._replies.values(), self._replies | self._errors
        stream = _stream_kind(replies, self._settings.stream)
        samples = [
            with_repeats([_answered(sample, outcomes[place, n], stream) for n in range(self._settings.repeats)])
            for place, sample in enumerate(self._samples)
        ]
        versions = frozenset(filter(None, (*self._versions, *(reply.version for reply in replies))))
        if self._settings.version and not versions and (self._answered if has_kept else replies):
            self._version_error = self._version_error or f"target.version: `{self._settings.version}` matches nothing"
        gaps = tuple(dict.fromkeys(gap for reply in replies for gap in reply.gaps))
        if gaps and len(outcomes) > 1:
            lacking = sum(bool(reply.gaps) for reply in replies)
            log.warning("Tokens or cost are unknown for %d of %d answers. %s", lacking, len(replies), gaps[0])
        if self._settings.citations and self._live and replies and all(reply.cited is None for reply in replies):
            log.warning("target.citations: `%s` matches nothing in any reply.", self._settings.citations)
        streamed = any(reply.readings for reply in replies)
        return Answers(tuple(samples), versions, self._version_error, stream if streamed else None, gaps)

    async def _note_version(self) -> None:
        try:
            version = await self._retried(self._attempt, getattr(self._target, "version", lambda: None))
            self._versions.add(None if version is None else str(version))
        except TargetError as error:
            self._version_error = f"the target's version could not be read: {self._reason(error)}"

    async def _close(self) -> None:
        try:
            await self._attempt(getattr(self._target, "close", lambda: None))
        except TargetError as error:
            log.warning("The target could not be closed: %s", self._reason(error))

    async def _work(self, waiting: Iterator[list[_Turn]], advance: Callable[[], None]) -> None:
        for thread in waiting:
            attempt = Conversation(self._ask_once).reach if self._stateful else self._ask_once
            for place, turn in enumerate(thread):
                try:
                    self._replies[turn] = reply = await self._ask(attempt, self._samples[turn[0]])
                except TargetError as error:
                    self._errors[turn] = reason = self._reason(error)
                    for later in thread[place + 1 :]:
                        self._errors[later] = f"not asked, since an earlier turn of the conversation failed: {reason}"
                        advance()
                    advance()
                    break
                if self._live:
                    await asyncio.to_thread(self._cache.put, self._key(turn), reply.model_dump_json().encode())
                advance()

    async def _ask(self, attempt: Callable[[Sample], Awaitable[Picked]], sample: Sample) -> Picked:
        if not self._answered and len(self._unreachable) >= _FAILURES_OF_A_DEAD_SYSTEM:
            raise TargetError(f"not asked, since the first questions all failed: {self._unreachable[0]}")
        try:
            return await self._retried(attempt, sample)
        except TargetError as error:
            if error.retry and self._live:
                self._unreachable.append(error)
            raise

    async def _ask_once(self, sample: Sample) -> Picked:
        if sample.depth > 1 and not self._stateful and not hasattr(self._target, "takes_history"):
            sample = Watched.model_construct(**dict(sample))
        started = time.perf_counter()
        reply = await self._attempt(self._target.ask, sample)
        seconds = time.perf_counter() - started
        self._answered, checked = True, _checked(reply)
        if isinstance(sample, Watched):
            sample.check()
        if self._live and checked.latency_seconds is None:
            return checked.model_copy(update={"latency_seconds": seconds})
        return checked

    async def _retried(self, attempt: Callable[[Any], Awaitable[T]], argument: Any) -> T:
        retrying = tenacity.AsyncRetrying(
            retry=tenacity.retry_if_exception(lambda error: isinstance(error, TargetError) and error.retry),
            stop=tenacity.stop_after_attempt(self._settings.retries + 1),
            wait=_pause,
            reraise=True,
        )
        return await retrying(attempt, argument)

    async def _attempt(self, method: Callable[..., Any], *arguments: Any) -> Any:
        """What a method of the target returns. Any failure is a `TargetError`."""
        try:
            async with asyncio.timeout(self._settings.timeout) as deadline:
                return await threads.call(method, *arguments)
        except TargetError:
            raise
        except (Exception, SystemExit) as error:
            late = f"no answer within target.timeout, {self._settings.timeout:g} s"
            raise TargetError(late if deadline.expired() else f"{type(error).__name__}: {error}", retry=True) from None

    def _reason(self, error: TargetError) -> str:
        """Secrets go first, so that the cut cannot leave half of one behind."""
        return redact(str(error), self._settings.model_dump_json())[:_LONGEST_REASON].encode(errors="replace").decode()


def _pause(state: tenacity.RetryCallState) -> float:
    """As long as the system asked for, or else twice as long as the last time."""
    asked = getattr(state.outcome and state.outcome.exception(), "wait", None)
    return min(_LONGEST_WAIT_SECONDS, asked or _FIRST_WAIT_SECONDS * 2.0 ** (state.attempt_number - 1))


def _checked(reply: Any) -> Picked:
    if type(reply) not in (Reply, Picked):
        raise TargetError(f"the target's `ask` must return a Reply, and returned {type(reply).__name__}")
    if type(reply) is Reply and reply.answer is None and ("answer" in reply.model_fields_set or reply.contexts is None):
        raise TargetError("the Reply's answer is None. A retriever alone leaves the answer out, and gives contexts")
    return Picked.model_validate(storable(reply))
