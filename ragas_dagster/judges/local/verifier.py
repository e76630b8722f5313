"""Claims against passages. Cheap signals settle the clear ones, and the NLI model reads the rest."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

import numpy as np

from ragas_dagster.findings import Claim, Evidence, Verdict
from ragas_dagster.judges.local.calibration import Calibration, Signals
from ragas_dagster.judges.local.evidence import Source
from ragas_dagster.judges.local.reader import Reader
from ragas_dagster.judges.local.signals import CONFLICTS, DIFFERENCES, Examined, examine, inferred
from ragas_dagster.models.nli import Inference, Pair
from ragas_dagster.records import Record
from ragas_dagster.text.claims import Reading, Statement
from ragas_dagster.text.passages import Passage
from ragas_dagster.text.phrases import ASKS_WHETHER_MENTIONED, mentioned_thing
from ragas_dagster.text.questions import affirmed, answered

Inferences = Mapping[Pair, Inference]

CERTAIN = 0.99
_CLEARLY_SUPPORTED, _CLEARLY_NOT = 0.98, 0.02
_SAME_TOPIC, _MENTIONED = 0.55, 0.75
_CODE_TOKEN = re.compile(r"\w+")


@dataclass(frozen=True)
class Check:
    """A claim on its way to a verdict."""

    statement: Statement
    support: float
    """The chance that it is supported, as far as is known."""
    evidence: Sequence[Passage] = ()
    contradicted: bool = False
    examined: Examined | None = None
    model: str = "claim"
    pair: Pair | None = None
    """What the NLI model must read before there is a verdict."""


@dataclass(frozen=True)
class Draft:
    """A finding that waits for the NLI model, so that the pairs of many can be read in one batch."""

    pairs: Sequence[Pair]
    finish: Callable[[Inferences], Record]


@dataclass(frozen=True)
class Verifier:
    reader: Reader
    calibration: Calibration
    threshold: float

    def begin(self, reading: Reading, question: str, passages: Sequence[Passage]) -> list[Check]:
        if not (passages and reading.statements):
            return [Check(statement, 1 - CERTAIN) for statement in reading.statements]
        texts = [self._wording(statement, question, reading) for statement in reading.statements]
        source = self.reader.source(passages, [*texts, question] if reading.fragment else texts)
        return [
            _mention(statement, source) if statement.absent else self._check(statement, text, question, source, reading)
            for statement, text in zip(reading.statements, texts, strict=True)
        ]

    def draft(self, finding: Callable[[tuple[Claim, ...]], Record], checks: Sequence[Check]) -> Draft:
        def finish(inferences: Inferences) -> Record:
            return finding(tuple(claim(check, self.threshold) for check in self.settle(checks, inferences)))

        return Draft([check.pair for check in checks if check.pair], finish)

    def settle(self, checks: Sequence[Check], inferences: Inferences) -> Iterator[Check]:
        """The checks of one answer, with what the NLI model said."""
        for check, signals in zip(checks, read_signals(checks, inferences), strict=True):
            support, contradicted = check.support, check.contradicted
            if signals:
                support = self.calibration.chance(f"{check.model}_read", signals)
                # The NLI model also calls it a contradiction when two sentences are about different things.
                contradicted = contradicted or (signals["contradiction"] > 0.5 and signals["meant"] >= _SAME_TOPIC)
            # "No" holds where "yes" is contradicted. Where the contexts are silent, neither does.
            if check.statement.polar is False and (contradicted or support >= self.threshold):
                support, contradicted = 1 - support, True
            yield replace(check, support=support, contradicted=contradicted)

    def _wording(self, statement: Statement, question: str, reading: Reading) -> str:
        if statement.polar is not None:
            return mentioned_thing(question) if ASKS_WHETHER_MENTIONED.search(question) else affirmed(question)
        if statement.topic and statement.is_phrase and len(statement.topic) < 80:
            return f"{statement.topic}: {statement.text}"
        return statement.absent or statement.text[:2000]

    def _check(self, statement: Statement, text: str, question: str, source: Source, reading: Reading) -> Check:
        if statement.code:
            return _code(statement, text, source)
        if statement.polar and ASKS_WHETHER_MENTIONED.search(question):
            denied = _mention(replace(statement, absent=text), source)
            return Check(statement, 1 - denied.support, denied.evidence)
        model = "phrase" if reading.fragment and statement.polar is None else "claim"
        examined = examine(
            text, question, source, fragment=model == "phrase", among=len(reading.statements), sums_up=statement.sums_up
        )
        signals = examined.signals
        support = CERTAIN if examined.verbatim else self.calibration.chance(model, signals)
        same = not any(signals[name] for name in DIFFERENCES) and statement.polar is None
        clear = examined.verbatim or (same and support >= max(_CLEARLY_SUPPORTED, self.threshold))
        # Without words in common, only the NLI model can tell a rewording from an invention, or from a contradiction.
        clear = clear or (support <= min(_CLEARLY_NOT, self.threshold) and signals["meant"] < _SAME_TOPIC)
        return Check(
            statement,
            support,
            evidence=[source.passages[index] for index in examined.evidence],
            contradicted=max(signals[name] for name in CONFLICTS) >= 0.3,
            examined=examined,
            model=model,
            pair=None if clear else examined.pair,
        )


class SimilarityVerifier(Verifier):
    """The plain rule: a claim is supported when its cosine with some sentence reaches the threshold."""

    def _wording(self, statement: Statement, question: str, reading: Reading) -> str:
        return (
            answered(question, statement.text) if reading.fragment else super()._wording(statement, question, reading)
        )

    def _check(self, statement: Statement, text: str, question: str, source: Source, reading: Reading) -> Check:
        cosines = source.match(text).cosines
        best = int(np.argmax(cosines))
        return Check(statement, float(np.clip(cosines[best], 0, 1)), [source.passages[best]])


def read_signals(checks: Sequence[Check], inferences: Inferences) -> list[Signals | None]:
    """For each check that waited for the NLI model, all its signals."""
    read = [(check.examined.signals, inferences[check.pair]) for check in checks if check.pair and check.examined]
    found = iter(inferred(read, len(checks)))
    return [next(found) if check.pair else None for check in checks]


def claim(check: Check, threshold: float) -> Claim:
    supported = check.support >= threshold
    refuted = Verdict.CONTRADICTED if check.contradicted else Verdict.UNSUPPORTED
    margin = (check.support - threshold) / ((1 - threshold if supported else -threshold) or 1)
    return Claim(
        text=check.statement.text,
        span=check.statement.span,
        verdict=Verdict.SUPPORTED if supported else refuted,
        confidence=round(0.5 + margin / 2, 3),
        evidence=tuple(Evidence(context=passage.context, span=passage.span) for passage in check.evidence),
        missing=check.examined.missing if check.examined else (),
        hedged=check.statement.hedged,
    )


def _mention(statement: Statement, source: Source) -> Check:
    """ "It is not mentioned" holds unless some passage does mention it."""
    thing = source.match(statement.absent or "")
    best = int(np.argmax(thing.fit))
    if (share := thing.share(thing.meant, [best])) < _MENTIONED:
        return Check(statement, CERTAIN - share * 0.6)
    return Check(statement, 1 - min(CERTAIN, share), [source.passages[best]], contradicted=True)


def _code(statement: Statement, text: str, source: Source) -> Check:
    """Code is no sentence for an NLI model. It stands or falls by its names and values."""
    wanted = set(_CODE_TOKEN.findall(statement.text))
    held = {token for passage in source.passages for token in _CODE_TOKEN.findall(passage.text)}
    share = len(wanted & held) / len(wanted) if wanted else 1.0
    return Check(statement, min(CERTAIN, share**4), [source.passages[int(np.argmax(source.match(text).fit))]])
