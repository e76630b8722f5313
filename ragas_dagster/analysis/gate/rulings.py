"""What a rule says, and how the rulings of a run make one outcome."""

from collections.abc import Sequence
from enum import StrEnum, auto
from typing import Any, Literal

from pydantic import JsonValue, computed_field

from ragas_dagster.analysis.messages import ENGLISH, Translator
from ragas_dagster.core.records import Record

ROUNDING = 1e-9
"""A mean that misses its limit by less than this is on it."""

_SOUNDNESS_KEYS = ("max_failed", "version", "judge")
MEASURING_KEYS = ("floor", "must_pass", "max_drop", "creep", "min_gain")
BUILT_IN_KEYS = (*_SOUNDNESS_KEYS, "baseline", "coverage", "segment", *MEASURING_KEYS, "max_latency", "max_cost")
"""What the built-in rules put in `Ruling.rule`."""


class Outcome(StrEnum):
    PASS = "pass"
    FAIL = "fail"
    INCONCLUSIVE = "inconclusive"

    @property
    def exit_code(self) -> int:
        return {"pass": 0, "fail": 1, "inconclusive": 3}[self]


class Reason(StrEnum):
    """Why a rule ended as it did. Each has its sentence in `messages.yaml`, as `ruling.<reason>`."""

    # Whether the two runs are sound
    NO_FAILED_ROWS = auto()
    FAILED_ROWS = auto()
    JUDGE_STOPPED = auto()
    OTHER_VERSION = auto()
    JUDGES_DIFFER = auto()
    BASELINE_JUDGE_STOPPED = auto()
    BASELINE_FAILED_ROWS = auto()
    BASELINE_OTHER_VERSION = auto()
    ANCHOR_JUDGE_STOPPED = auto()
    # What was measured
    MEAN_MEASURED = auto()
    MEAN_RESTS_ON_FAILED_ROWS = auto()
    MUST_PASS_COUNTED = auto()
    GAIN_MEASURED = auto()
    CHANGE_TESTED = auto()
    CREEP_TESTED = auto()
    LIMIT_MEASURED = auto()
    RATIO_MEASURED = auto()
    DROP_UNCONFIRMED = auto()
    TOO_FEW_TO_TELL = auto()
    TOO_FEW_TO_TEST = auto()
    TOO_FEW_CONVERSATIONS = auto()
    # How a segment ended
    SEGMENT_HELD = auto()
    SEGMENT_TOO_SMALL = auto()
    SEGMENT_DROP_UNCONFIRMED = auto()
    # The rulings whose rule is "coverage"
    NOTHING_TO_JUDGE = auto()
    MOSTLY_REFUSED = auto()
    FEW_SHARED = auto()
    QUESTIONS_DIFFER = auto()
    NO_LONGER_APPLIES = auto()
    NO_LONGER_CITES = auto()
    REFERENCES_CHANGED = auto()
    SEGMENT_GONE = auto()
    # Why a rule could not be applied
    NO_BASELINE = auto()
    NOT_COMPARABLE = auto()
    BASELINE_NAMED = auto()
    ANCHOR_DAMAGED = auto()
    NOT_IN_ANCHOR = auto()
    NOT_MEASURED = auto()
    MUST_PASS_UNCHECKED = auto()
    NOT_IN_BASELINE = auto()
    ONLY_IN_BASELINE = auto()
    IN_NO_RUN = auto()
    NOT_COMPUTED = auto()
    NO_SCORE_COUNTS = auto()
    NO_COMPARABLE_PAIR = auto()
    RULE_RAISED = auto()
    RULE_GAVE_NO_RULING = auto()
    # Why the baseline's rules could not be applied
    MUST_PASS_GONE = auto()
    MUST_PASS_REDEFINED = auto()
    PIN_CHANGED = auto()
    RULES_UNUSABLE = auto()


_OF_ONE_RUN = (Reason.MOSTLY_REFUSED, Reason.NOTHING_TO_JUDGE, Reason.IN_NO_RUN, Reason.NO_SCORE_COUNTS)


class Ruling(Record):
    """What one rule says, of one metric or of the whole run. A rule that was skipped has no outcome."""

    rule: str
    metric: str | None = None
    part: str | None = None
    """Which limit of `max_latency` or `max_cost` it is about."""
    segment: str | None = None
    """Which segment it is about, as `tenant=acme`; `None` for the whole run."""
    outcome: Outcome | None
    message: str
    """In English."""
    limit: float | None = None
    """The floor, the tolerated drop, the required gain or the allowed share."""
    ids: tuple[str, ...] = ()
    """The rows that failed, or the questions at fault."""
    underpowered: bool = False
    """No drop was found, and the interval still includes one that matters."""
    unconfirmed: bool = False
    """A segment misses a limit, and that may be chance."""
    reason: Reason | None = None
    """`None` in a ruling of the user's own rule, and in one that an earlier release stored."""
    values: dict[str, JsonValue] = {}
    """The numbers and names in the message, beside `metric` and `limit`."""

    questions: int | None = None
    """How many questions it rests on."""
    earlier: bool = False
    """It comes from the baseline's rules, which still count."""

    @computed_field  # type: ignore[prop-decorator]
    @property
    def status(self) -> Literal["held", "broken", "not_checked"]:
        return "held" if self.outcome is Outcome.PASS else "broken" if self.outcome is Outcome.FAIL else "not_checked"

    @property
    def doubtful(self) -> bool:
        """A large drop or a missed limit was seen, which the test could not confirm."""
        return self.unconfirmed or self.reason in (Reason.DROP_UNCONFIRMED, Reason.SEGMENT_DROP_UNCONFIRMED)

    @property
    def relative(self) -> bool:
        """Whether it holds the run against an earlier one, so that accepting the run ends it."""
        compares = self.rule in ("max_drop", "creep", "coverage", "baseline") and self.reason not in _OF_ONE_RUN
        return self.earlier or self.reason is Reason.RATIO_MEASURED or compares

    @property
    def blocks(self) -> bool:
        return self.outcome in (Outcome.FAIL, Outcome.INCONCLUSIVE)

    def text(self, translate: Translator) -> str:
        text = self.message
        if self.reason:
            text = translate(f"ruling.{self.reason}", metric=self.metric, limit=self.limit, **self.values)
            text = translate("may_be_chance", text=text) if self.unconfirmed else text
            text = translate("in_segment", segment=self.segment, text=text) if self.segment else text
        return translate("by_earlier_rules", text=text) if self.earlier else text


def ruling(rule: str, outcome: Outcome | None, reason: Reason, values: dict[str, Any], **fields: Any) -> Ruling:
    """A ruling whose message is the sentence of its reason."""
    fields.setdefault("questions", 0)
    unworded = Ruling(rule=rule, outcome=outcome, reason=reason, values=values, message="", **fields)
    return unworded.model_copy(update={"message": unworded.text(ENGLISH)})


def doubt(rule: str, reason: Reason, metric: str | None = None, **values: Any) -> Ruling:
    return ruling(rule, Outcome.INCONCLUSIVE, reason, values, metric=metric)


def outcome_of(*, failed: bool = False, doubtful: bool = False) -> Outcome:
    return Outcome.FAIL if failed else Outcome.INCONCLUSIVE if doubtful else Outcome.PASS


def digits_to_tell(value: float, limit: float) -> int:
    """Three decimals, or six where 0.7998 would read as its floor of 0.8."""
    return 6 if ROUNDING < abs(value - limit) < 0.001 else 3


def is_broken(rulings: Sequence[Ruling]) -> bool:
    """Whether the run's numbers cannot be credited to the system under test."""
    of_the_whole = (item for item in rulings if item.segment is None)
    return any(item.outcome is Outcome.INCONCLUSIVE and item.rule in _SOUNDNESS_KEYS for item in of_the_whole)


def overall(rulings: Sequence[Ruling]) -> Outcome:
    """A run that is broken is inconclusive whatever its numbers say; a sound run fails if any rule does."""
    outcomes = {item.outcome for item in rulings}
    return outcome_of(
        failed=Outcome.FAIL in outcomes and not is_broken(rulings), doubtful=Outcome.INCONCLUSIVE in outcomes
    )
