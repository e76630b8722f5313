"""Settings: the rules of the gate."""

import re
from collections.abc import Callable
from pathlib import Path
from typing import Annotated, Any, Literal, Self

from pydantic import AfterValidator, BeforeValidator, Field, PositiveFloat, model_validator

from ragas_dagster.project.settings.section import ProjectPath, Section, Share, percent

_FLOORS = {
    None: {"faithfulness": 0.80},
    "ci": {"faithfulness": 0.85, "answer_correctness": 0.80},
    "release": {"faithfulness": 0.80, "context_relevancy": 0.75, "answer_correctness": 0.70},
}
_GAINS = {"release": {"faithfulness": 0.0, "context_relevancy": 0.05, "answer_correctness": 0.03}}


def _digits(given: Any) -> Any:
    """YAML reads a short hash such as 4815162 as a number."""
    return str(given) if type(given) is int else given


def _own_rule(name: str) -> str:
    if not re.fullmatch(r".+:[\w.]+", name):
        raise ValueError("must be module:Name. The built-in rules are always in force")
    return name


Level = Annotated[float, BeforeValidator(percent)]
"""In the metric's own units. `check_gate` holds it against the metric's range."""
Amount = Annotated[Level, Field(ge=0)]


class LimitSettings(Section):
    p95: PositiveFloat | None = None
    """The most that 95% of the answers may take: seconds, or the cost that the target reports."""
    mean: PositiveFloat | None = None
    """The most that an answer may take on average."""
    ratio: PositiveFloat | None = None
    """The most that the answers may take, as a multiple of the baseline's and of the anchor's."""

    @property
    def limits(self) -> dict[str, float]:
        return self.model_dump(exclude_none=True)


class GateSettings(Section):
    preset: Literal["ci", "release"] | None = None
    """A ready set of floors and gains. `floor` and `min_gain` add to it."""
    metrics: tuple[str, ...] = (
        "faithfulness",
        "answer_relevancy",
        "context_precision",
        "context_recall",
        "answer_correctness",
        "refusal_rate",
    )
    """The metrics that are tested for a drop. Unless it is set, id and citation metrics join where a run has them."""
    floor: dict[str, Level | None] = {}
    """The lowest mean allowed, by metric (the highest, where lower is better); null lifts one."""
    max_drop: Share | dict[str, Amount] = 0.0
    """The drop that is tolerated, for all metrics or by metric. A metric that is named here is tested too."""
    min_gain: dict[str, Amount | None] = {}
    """The paired gain that is required, by metric."""
    max_latency: LimitSettings = LimitSettings()
    max_cost: LimitSettings = LimitSettings()
    by_segment: tuple[Literal["max_drop", "floor", "min_gain", "max_latency", "max_cost"], ...] = ("max_drop",)
    """The rules that apply to each segment too. With `[]`, segments are only shown."""
    max_failed: Share = 0.05
    """The share of rows that may fail to replay or score before the outcome is inconclusive."""
    min_shared: Share = 0.5
    """The share of each run's questions that the other must have too, or the outcome is inconclusive."""
    require_power: bool = False
    """Make a pass inconclusive when its interval still includes a drop of 0.05."""
    baseline: Annotated[str | None, BeforeValidator(_digits)] = None
    """Pin the baseline: a commit, a branch, an evaluation id or a scores file."""
    default_branch: str | None = None
    """The branch that default baselines come from; by default the repository's own."""
    rules_from: Literal["commit", "baseline"] = "commit"
    """With `baseline`, rules that a commit loosens still count until someone runs `accept`."""
    rules: tuple[Annotated[str, AfterValidator(_own_rule)], ...] = ()
    """Rules of your own, each as `module:Name`. They are applied after the built-in ones."""
    rules_folder: ProjectPath = Path()
    """Where the modules of your own rules are looked for first."""
    _percentages: frozenset[str] = frozenset()

    @model_validator(mode="before")
    @classmethod
    def _keep_the_folder(cls, given: Any) -> Any:
        """An option such as `--preset` keeps only what was set, and the default folder is known only now."""
        return {"rules_folder": "."} | (given or {}) if isinstance(given, dict | None) else given

    @model_validator(mode="wrap")
    @classmethod
    def _note_percentages(cls, given: Any, validated: Callable[[Any], Self]) -> Self:
        settings = validated(given)
        if isinstance(given, dict):
            limits = (own for name in ("floor", "max_drop", "min_gain") if isinstance(own := given.get(name), dict))
            settings._percentages = frozenset(name for own in limits for name in own if "%" in str(own[name]))
        return settings

    def in_percent(self, metric: str) -> bool:
        """Whether a limit of this metric was written as 80%, which is read as 0.8."""
        return metric in self._percentages

    @property
    def floors(self) -> dict[str, float]:
        return {name: value for name, value in (_FLOORS[self.preset] | self.floor).items() if value is not None}

    @property
    def gains(self) -> dict[str, float]:
        wanted = _GAINS.get(self.preset or "", {}) | self.min_gain
        return {name: value for name, value in wanted.items() if value is not None}

    @property
    def tested(self) -> tuple[str, ...]:
        """The metrics that are tested for a drop."""
        return tuple(dict.fromkeys([*self.metrics, *(self.max_drop if isinstance(self.max_drop, dict) else ())]))

    @property
    def checks(self) -> dict[tuple[str, str], bool]:
        """Each rule in force and what it is about, with whether the user asked for it. The others are defaults."""
        named = {*self.metrics} if "metrics" in self.model_fields_set else set()
        named |= {*self.max_drop} if isinstance(self.max_drop, dict) else set()
        return {
            **{("floor", name): bool(self.preset) or name in self.floor for name in self.floors},
            **{("max_drop", name): name in named for name in self.tested},
            **{("min_gain", name): True for name in self.gains},
            **{("max_latency", name): True for name in self.max_latency.limits},
            **{("max_cost", name): True for name in self.max_cost.limits},
        }

    def tolerated_drop(self, metric: str) -> float:
        return self.max_drop.get(metric, 0.0) if isinstance(self.max_drop, dict) else self.max_drop
