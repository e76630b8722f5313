"""People's verdicts on claims, which take the place of the judge's wherever the same claim meets the same evidence."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path
from typing import Any, Literal, Self

from filelock import FileLock
from pydantic import AwareDatetime, ValidationError

from ragas_dagster.core.errors import InputError
from ragas_dagster.core.findings import (
    Agreement,
    AgreementRequest,
    Claim,
    Evidence,
    Grounding,
    GroundingRequest,
    Request,
    Retrieval,
    RetrievalRequest,
    Reviewed,
    Verdict,
    overlap,
)
from ragas_dagster.core.records import Record, Sample, Turn, normalise_question, said_by_user
from ragas_dagster.core.scores import ScoredSample, Scores
from ragas_dagster.language.text.parse import parse, weight
from ragas_dagster.language.text.prose import read_prose
from ragas_dagster.scoring.metrics.marks import judged_answer
from ragas_dagster.storage.files import read_text, state_beside, write_text

Check = Literal["answer_in_contexts", "reference_in_contexts", "answer_in_reference", "reference_in_answer"]
"""Whose claim it is, and what has to support it."""

_FEWEST_WORDS_ALONE = 3
_PRONOUN = re.compile(
    r"\b(?:it|its|they|them|their|he|his|she|her|this|that|these|those|there)\b|[它他她该这那其此]", re.I
)


@dataclass(frozen=True)
class Trial:
    """One claim, and the texts that it was held against."""

    check: Check
    claim: Claim
    source: str
    """The answer or the reference that makes the claim."""
    texts: tuple[str, ...]
    question: str
    history: tuple[Turn, ...] = ()

    @property
    def asked(self) -> str:
        return " → ".join(said_by_user(self.question, self.history))

    @property
    def pointed_to(self) -> list[int]:
        """The texts in which the judge found its evidence."""
        claim = self.claim
        return sorted({item.context for item in (claim.reviewed.judged_evidence if claim.reviewed else claim.evidence)})

    @property
    def setting(self) -> tuple[str, ...]:
        """What the claim cannot be understood without. "Yes" and "It is free" say other things in other places."""
        sentences = read_prose(self.source).sentences
        place = next((i for i, sentence in enumerate(sentences) if overlap(sentence.span, self.claim.span)), 0)
        lead = [sentence.lead for sentence in sentences[place : place + 1] if sentence.lead]
        refers = _PRONOUN.search(self.claim.text)
        if not refers and weight(parse(self.claim.text).content) >= _FEWEST_WORDS_ALONE:
            return tuple(lead)
        return (self.asked, *lead, *(sentence.text for sentence in sentences[:place][-1:] if refers))


class Correction(Record):
    """A line of the file."""

    claim: str
    verdict: Verdict
    judged: Verdict
    """What the judge had said."""
    by: str
    time: AwareDatetime
    question: str
    check: Check = "answer_in_contexts"
    setting: tuple[str, ...] = ()
    evidence: tuple[str, ...]
    """The texts that support the claim, or all those that do not."""

    @classmethod
    def of(cls, trial: Trial, verdict: Verdict, by: str, resting_on: Sequence[int] = ()) -> Self:
        """A supported claim rests on the texts with these indexes; by default on those that it has or cites."""
        claim = trial.claim
        chosen = (
            set(resting_on or [item.context for item in claim.evidence] or claim.citations)
            if verdict is Verdict.SUPPORTED
            else ()
        )
        return cls(
            claim=claim.text,
            verdict=verdict,
            judged=claim.judged,
            by=by,
            time=datetime.now(UTC),
            question=trial.asked,
            check=trial.check,
            setting=trial.setting,
            evidence=tuple(text for index, text in enumerate(trial.texts) if not chosen or index in chosen),
        )

    def holds_in(self, trial: Trial) -> bool:
        """Support holds while its texts are there. Its lack holds unless the judge finds support in a new text."""
        if _key(self.check, self.claim) != _key(trial.check, trial.claim.text):
            return False
        if [*map(normalise_question, self.setting)] != [*map(normalise_question, trial.setting)]:
            return False
        # "The fee is 5" is about Gold or about Silver, as the question is.
        apart = parse(self.question).terms ^ parse(trial.asked).terms
        if apart and (apart - parse(self.claim).terms) & parse("\n".join(self.evidence)).terms:
            return False
        seen, present = {*map(_plain, self.evidence)}, [*map(_plain, trial.texts)]
        if self.verdict is Verdict.SUPPORTED:
            return bool(seen) and seen.issubset(present)
        return seen.issuperset([present[index] for index in trial.pointed_to] or present)


class Corrections:
    def __init__(self, corrections: Iterable[Correction] = ()) -> None:
        self.all = sorted(corrections, key=lambda correction: correction.time)
        self._by_claim: dict[tuple[str, str], list[Correction]] = defaultdict(list)
        for correction in self.all:
            self._by_claim[_key(correction.check, correction.claim)].append(correction)

    @classmethod
    def read(cls, path: Path) -> Self:
        return cls(correction for _, correction in _lines(path))

    def of(self, trial: Trial) -> Correction | None:
        """The latest that holds."""
        candidates = self._by_claim.get(_key(trial.check, trial.claim.text), ())
        return next((correction for correction in reversed(candidates) if correction.holds_in(trial)), None)

    def applied(self, request: Request, finding: Record) -> Record:
        """The finding with people's verdicts. Where there are none, it is the same object."""
        if not self.all:
            return finding
        claims = {field: tuple(map(self._claim, trials)) for field, trials in _trials(request, finding).items()}
        changed = {field: own for field, own in claims.items() if own != getattr(finding, field)}
        return finding.model_copy(update=changed) if changed else finding

    def would_change(self, scores: Scores) -> bool:
        """Whether these scores were made under other corrections, as far as their own claims go."""
        if not self.all and not scores.reviewed:
            return False
        answers = (answer for row in scores.rows for answer in row.repeats or (row,))
        return any(self._differs(trial) for answer in answers for trial in trials_of(answer))

    def _differs(self, trial: Trial) -> bool:
        now, claim = self.of(trial), trial.claim
        return (now and (now.verdict, now.time)) != (claim.reviewed and (claim.verdict, claim.reviewed.time))

    def _claim(self, trial: Trial) -> Claim:
        claim, found = trial.claim, self.of(trial)
        if found is None:
            return claim
        reviewed = Reviewed(
            by=found.by,
            time=found.time,
            judged=claim.verdict,
            judged_confidence=claim.confidence,
            judged_evidence=claim.evidence,
        )
        changes: dict[str, object] = {"verdict": found.verdict, "confidence": 1.0, "reviewed": reviewed}
        if found.verdict is Verdict.SUPPORTED:
            seen = {*map(_plain, found.evidence)}
            places = [index for index, text in enumerate(trial.texts) if _plain(text) in seen]
            pointed = {index: [item for item in claim.evidence if item.context == index] for index in places}
            whole = {index: [Evidence(context=index, span=(0, len(trial.texts[index])))] for index in places}
            changes |= {"missing": (), "evidence": tuple(e for i in places for e in pointed[i] or whole[i])}
        return claim.model_copy(update=changes)


def trials_of(row: ScoredSample) -> Iterator[Trial]:
    """Every claim that was checked. A reference that the judge wrote itself is not reviewed."""
    sample = row.sample
    if row.grounding and row.hallucinated is not None:
        asked = GroundingRequest(**_asked(sample), answer=judged_answer(sample), contexts=sample.context_texts)
        yield from _flat(asked, row.grounding)
    if row.retrieval and sample.ground_truth:
        reference, contexts = sample.ground_truth, sample.context_texts
        yield from _flat(RetrievalRequest(**_asked(sample), contexts=contexts, reference=reference), row.retrieval)
    if row.agreement and sample.ground_truth:
        compared = AgreementRequest(**_asked(sample), answer=judged_answer(sample), reference=sample.ground_truth)
        yield from _flat(compared, row.agreement)


def save_correction(path: Path, trial: Trial, correction: Correction | None, replaces: datetime | None) -> None:
    """Put it in the place of what holds in `trial`; `None` only takes that out.

    `replaces` is the time of the correction that the person saw there. One that they did not see is never lost.
    """
    with FileLock(state_beside(path) / f"{path.name}.lock"):
        lines = _lines(path)
        standing = Corrections(item for _, item in lines).of(trial)
        if standing and standing.time != replaces:
            raise InputError(f"{standing.by} has meanwhile called this claim {standing.verdict}. Reload the page.")
        kept = [
            line for line, old in lines if not (_supersedes(correction, old, trial) if correction else old == standing)
        ]
        added = [correction.model_dump_json()] if correction else []
        write_text(path, "".join(f"{line}\n" for line in [*kept, *added]))


def _supersedes(new: Correction, old: Correction, trial: Trial) -> bool:
    """One that is about other texts still counts where those are met."""
    earlier, now, present = ({*map(_plain, texts)} for texts in (old.evidence, new.evidence, trial.texts))
    found_elsewhere = new.verdict is Verdict.SUPPORTED is not old.verdict and not now <= earlier
    return old.holds_in(trial) and earlier <= present and not found_elsewhere


def _lines(path: Path) -> list[tuple[str, Correction]]:
    found = []
    for number, line in enumerate(re.split(r"\r?\n", read_text(path)) if path.exists() else (), 1):
        try:
            found += [(line, Correction.model_validate_json(line))] if line.strip() else []
        except ValidationError as error:
            first = error.errors()[0]
            fault = f"{first['loc'][0]}: {first['msg']}" if first["loc"] else "it is not one JSON object"
            advice = "After a merge, keep the lines of both sides and delete git's marks."
            raise InputError(f"{path}, line {number} is no correction ({fault}). {advice}") from None
    return found


def _trials(request: Request, finding: Record) -> dict[str, list[Trial]]:
    """By the field of the finding that holds the claims."""

    def each(check: Check, claims: Iterable[Claim], source: str, *texts: str) -> list[Trial]:
        return [Trial(check, claim, source, texts, request.question, request.history) for claim in claims]

    match request, finding:
        case GroundingRequest(), Grounding():
            return {"claims": each("answer_in_contexts", finding.claims, request.answer, *request.contexts)}
        case RetrievalRequest(reference=str(reference)), Retrieval():
            claims = finding.reference_claims
            return {"reference_claims": each("reference_in_contexts", claims, reference, *request.contexts)}
        case AgreementRequest(answer=answer, reference=reference), Agreement():
            return {
                "answer_claims": each("answer_in_reference", finding.answer_claims, answer, reference),
                "reference_claims": each("reference_in_answer", finding.reference_claims, reference, answer),
            }
    return {}


def _flat(request: Request, finding: Record) -> Iterator[Trial]:
    return (trial for trials in _trials(request, finding).values() for trial in trials)


def _asked(sample: Sample) -> dict[str, Any]:
    return {"question": sample.question, "history": sample.history}


def _key(check: Check, claim: str) -> tuple[str, str]:
    """Against the contexts, it is all one whether an answer or a reference makes a claim."""
    return check.rpartition("_")[2], normalise_question(claim)


def _plain(text: str) -> str:
    return " ".join(text.split())
