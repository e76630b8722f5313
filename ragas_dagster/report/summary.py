"""The lines and tables that every view of an evaluation is made of. `t` gives them their language."""

from collections.abc import Mapping, Sequence
from urllib.parse import quote

from ragas_dagster.analysis.comparison import Comparison, Group
from ragas_dagster.analysis.drift import Change
from ragas_dagster.analysis.gate.changes import DROP_THAT_MATTERS
from ragas_dagster.analysis.gate.rulings import BUILT_IN_KEYS, MEASURING_KEYS, Outcome, Reason, Ruling
from ragas_dagster.analysis.gate.suspects import Suspect
from ragas_dagster.analysis.messages import ENGLISH, Translator
from ragas_dagster.core.means import Summary
from ragas_dagster.core.records import Provenance
from ragas_dagster.storage.store import Store

_MEAN_HEADERS = ("metric", "mean", "interval", "scored", "not_applicable", "failed")
_CHANGE_HEADERS = ("change", "interval", "detectable")
_RETRIEVAL_METRICS: tuple[str, ...] = ("context_recall", "context_precision", "context_relevancy", "context_density")
_RETRIEVAL_METRICS += ("hit_rate", "retrieval_recall", "mrr", "ndcg")
_ANSWER_METRICS = ("faithfulness", "answer_relevancy", "answer_correctness", "refusal_rate")
_MOST_STEPS = 3
_MOST_NAMES = 5
_MOST_QUESTIONS = 10
_MOST_SEGMENTS = 12


def metric_table(
    metrics: Mapping[str, Summary], changes: Mapping[str, Change], t: Translator = ENGLISH
) -> list[list[str]]:
    """Headers, then a row a metric."""
    headers = _MEAN_HEADERS + _CHANGE_HEADERS if changes else _MEAN_HEADERS
    rows = (_metric_row(name, item, changes.get(name), t)[: len(headers)] for name, item in metrics.items())
    return [[t(header) for header in headers], *rows]


def type_table(comparison: Comparison, t: Translator = ENGLISH) -> list[list[str]]:
    """Headers, then a row for each question type and gated metric."""
    headers, shown = [t("type"), *metric_table({}, comparison.changes, t)[0]], _gated(comparison)
    rows = (
        [t.name("type", kind), *_metric_row(name, group.metrics[name], group.changes.get(name), t)][: len(headers)]
        for kind, group in comparison.by_type.items()
        for name in shown
    )
    return [headers, *rows]


def segment_table(comparison: Comparison, t: Translator = ENGLISH) -> list[list[str]]:
    """Headers, then the worst segments, each with the mean and the change of every gated metric."""
    shown, segments = _gated(comparison), comparison.segments
    headers = [t("segment"), t("state"), t("questions_in"), *(t.name("metric", name) for name in shown)]
    rows = [[item.name, t(f"state.{item.status}"), *_means(item, shown)] for item in segments[:_MOST_SEGMENTS]]
    if more := len(segments) - len(rows):
        rows.append([t("and_more", n=more), *[""] * len(headers[1:])])
    return [headers, *rows]


def depth_table(comparison: Comparison, t: Translator = ENGLISH) -> list[list[str]]:
    """The same by the user's turn in a conversation."""
    shown = _gated(comparison)
    rows = ([str(depth), *_means(group, shown)] for depth, group in comparison.by_depth.items())
    return [[t("depth"), t("questions_in"), *(t.name("metric", name) for name in shown)], *rows]


def subject(comparison: Comparison, t: Translator = ENGLISH) -> str:
    """What was compared with what."""
    current = t("subject.run", run=_describe(comparison.provenance, t)) if comparison.provenance else ""
    if comparison.baseline is None:
        return current + t("subject.alone", n=comparison.questions)
    baseline = _describe(comparison.baseline_provenance, t) if comparison.baseline_provenance else comparison.baseline
    return current + t("subject.compared", n=comparison.questions, shared=comparison.shared, baseline=baseline)


def verdict(comparison: Comparison, t: Translator = ENGLISH) -> str:
    return t("gate.doubtful" if comparison.doubtful else f"gate.{comparison.outcome}")


def objections(comparison: Comparison, t: Translator = ENGLISH) -> list[str]:
    """Why it is no pass, and then the drops that are too large to go unsaid."""
    said = [*comparison.reasons(), *(ruling for ruling in comparison.rulings if ruling.doubtful and not ruling.blocks)]
    places = {segment.name: place for place, segment in enumerate(comparison.segments)}
    of_segments = sorted((r for r in said if r.segment), key=lambda ruling: places.get(ruling.segment or "", 0))
    shown = [*(ruling for ruling in said if not ruling.segment), *of_segments[:_MOST_SEGMENTS]]
    shown.sort(key=lambda ruling: (ruling.outcome is not comparison.outcome, not ruling.blocks))
    lines = [t("rule_says", rule=ruling.rule, text=ruling.text(t)) for ruling in shown]
    return [*lines, t("more_objections", n=len(said) - len(shown))] if said[len(shown) :] else lines


def rule_table(rulings: Sequence[Ruling], t: Translator = ENGLISH) -> list[list[str]]:
    """Headers, then every rule in force by its state."""
    groups: dict[tuple[str, str, bool], list[str]] = {}
    for ruling in rulings:
        about = t.name("metric", ruling.metric) if ruling.metric else t.name("statistic", ruling.part or "")
        count = "–" if ruling.questions is None else ruling.questions
        rule = t("earlier_rule", rule=t.name("rule", ruling.rule)) if ruling.earlier else t.name("rule", ruling.rule)
        about = " ".join(filter(None, (ruling.segment, about)))
        groups.setdefault((rule, ruling.status, bool(ruling.segment)), []).append(f"{about} {count}".strip())
    rows = (
        [rule, t(f"state.{state}"), _some(own, t) if of_segments else t("comma").join(own)]
        for (rule, state, of_segments), own in groups.items()
    )
    return [[t("rule"), t("state"), t("rested_on")], *rows]


def amendments(comparison: Comparison, t: Translator = ENGLISH) -> list[str]:
    """What differs from the baseline in the rules, the metrics and the questions."""
    lines = [note.text(t) for note in comparison.amendments]
    if comparison.added:
        lines.append(t("remark.added", n=len(comparison.added.ids)))
    if comparison.retired:
        lines.append(t("remark.retired", n=len(comparison.retired)))
    if comparison.moved and comparison.moved.references_changed:
        lines.append(t("remark.references", n=comparison.moved.references_changed))
    if comparison.outcome_under_baseline_rules:
        lines.append(t(f"amendment.outcome.{comparison.outcome_under_baseline_rules}"))
    return [*lines, t("amendment.binding")] if comparison.binding_rules else lines


def remarks(comparison: Comparison, t: Translator = ENGLISH) -> list[str]:
    """What a reader must know beside the objections and the amendments."""
    skipped = [ruling for ruling in comparison.rulings if ruling.outcome is None and not ruling.doubtful]
    lines = list(dict.fromkeys(ruling.text(t) for ruling in skipped if not ruling.segment))
    lines += [ruling.text(t) for ruling in skipped if ruling.segment and ruling.rule != "segment"][:_MOST_SEGMENTS]
    if small := [ruling.segment or "" for ruling in skipped if ruling.reason is Reason.SEGMENT_TOO_SMALL]:
        lines.append(t("remark.small_segments", names=_some(small, t)))
    passed = [ruling for ruling in comparison.rulings if ruling.outcome is Outcome.PASS]
    lines += [ruling.text(t) for ruling in passed if ruling.rule == "max_failed" and ruling.ids]
    if unsure := [ruling.metric or ruling.rule for ruling in passed if ruling.underpowered and not ruling.doubtful]:
        lines.append(t("remark.underpowered", drop=DROP_THAT_MATTERS, metrics=unsure))
    if comparison.proposed_floors:
        floors = ", ".join(f"{name}: {floor:g}" for name, floor in comparison.proposed_floors.items())
        lines.append(t("remark.floors", floors=floors))
    notes = [note.text(t) for note in comparison.typed_notes if note not in comparison.amendments]
    return [*lines, *(notes if comparison.typed_notes else comparison.notes)]


def named_questions(questions: Sequence[Suspect], t: Translator = ENGLISH) -> list[str]:
    lines = [
        t("with_problem", question=item.question or item.id, problem=item.text(t))
        for item in questions[:_MOST_QUESTIONS]
    ]
    return [*lines, t("and_more", n=len(questions) - len(lines))] if questions[len(lines) :] else lines


def what_else_moved(comparison: Comparison, t: Translator = ENGLISH) -> list[str]:
    if (moved := comparison.moved) is None:
        return []
    lines = []
    for name, values in moved.parameters.items():
        before, after = (t("moved.unset") if value is None else str(value)[:80] for value in values)
        lines.append(t("moved.parameter", name=name, before=before, after=after))
    if moved.documents_changed is not None:
        lines.append(t("moved.documents" if moved.documents_changed else "moved.same_documents"))
    for key, sources in (("moved.lost", moved.sources_lost), ("moved.gained", moved.sources_gained)):
        if sources:
            more = t("moved.more", n=len(sources) - _MOST_NAMES) if len(sources) > _MOST_NAMES else ""
            lines.append(t(key, sources=list(sources[:_MOST_NAMES])) + more)
    if moved.context_overlap is not None:
        lines.append(t("moved.overlap", share=moved.context_overlap))
    if moved.answers_changed is not None:
        lines.append(t("moved.answers", n=moved.answers_changed, total=comparison.shared))
    for key, pair in (("moved.refusals", moved.refusal_rate), ("moved.latency", moved.latency_seconds)):
        if pair:
            lines.append(t(key, before=pair[0], after=pair[1]))
    return lines


def worst_questions(comparison: Comparison, most: int = 3) -> list[tuple[str, str]]:
    """The questions that stand most in the way of a pass, each with what is wrong."""
    return [(item.question or item.id, item.problem) for item in comparison.suspects[:most]]


def next_steps(comparison: Comparison, advice: Sequence[str] = (), t: Translator = ENGLISH) -> list[str]:
    """What to do about a gate that did not pass: the diagnosis's `advice`, or else what the rules suggest."""
    deciding = [ruling for ruling in comparison.reasons() if ruling.outcome is comparison.outcome]
    faults = (ruling for ruling in deciding if not ruling.earlier or ruling.outcome is Outcome.FAIL)
    # Bad contexts make bad answers, so the retriever comes first.
    steps = [t(f"next.{step}") for step in sorted(dict.fromkeys(map(_step, faults)), key=lambda s: s != "retriever")]
    if comparison.outcome is Outcome.FAIL and advice and any(ruling.part is None for ruling in deciding):
        steps = list(advice)
    run, steps = comparison.provenance, steps[:_MOST_STEPS]
    if run and comparison.complete and not run.revision.dirty and any(ruling.relative for ruling in deciding):
        steps.append(t("next.accept", evaluation=run.evaluation))
    return steps


def stored_advice(store: Store, evaluation: str) -> list[str]:
    """The ranked causes of an evaluation's failed answers, each with its next step."""
    # The diagnosis loads the judges, which comparing two files does not need.
    from ragas_dagster.analysis.diagnosis import Diagnosis
    from ragas_dagster.report.causes import advice

    diagnosis = store.find("diagnosis", Diagnosis, evaluation)
    return advice(diagnosis, store.find("drift", Comparison, evaluation)) if diagnosis else []


def report_link(evaluation: str) -> str:
    """Where `ragas-dagster ui` serves the report, beside Dagster's own pages."""
    return f"/reports/{quote(evaluation, safe='')}/report.html"


def _gated(comparison: Comparison) -> list[str]:
    """Every metric, where nothing was compared."""
    gated = {ruling.metric for ruling in comparison.rulings if ruling.outcome} if comparison.changes else None
    return [name for name in comparison.metrics if not gated or name in gated]


def _means(group: Group, metrics: Sequence[str]) -> list[str]:
    def cell(item: Summary, change: Change | None) -> str:
        return "–" if item.mean is None else f"{item.mean:.2f}" + (f" ({change.delta:+z.2f})" if change else "")

    return [str(len(group.ids)), *(cell(group.metrics[name], group.changes.get(name)) for name in metrics)]


def _some(names: Sequence[str], t: Translator) -> str:
    more = len(names) - _MOST_SEGMENTS
    return t("comma").join(names[:_MOST_SEGMENTS]) + (t("moved.more", n=more) if more > 0 else "")


def _metric_row(name: str, item: Summary, change: Change | None, t: Translator) -> list[str]:
    mean = ["–", "–"] if item.mean is None else [f"{item.mean:.3f}", f"{item.low:.2f}–{item.high:.2f}"]
    moved = ["–", "–", "–"]
    if change:
        detectable = f"{change.detectable:.2f}" if change.detectable < change.width else t("undetectable")
        moved = [f"{change.delta:+z.3f}", f"{change.low:+z.2f}…{change.high:+z.2f}", detectable]
    return [t.name("metric", name), *mean, *map(str, (item.scored, item.not_applicable, item.failed)), *moved]


def _describe(run: Provenance, t: Translator) -> str:
    key = "subject.verified" if run.verified or run.revision.commit is None else "subject.unverified"
    return t(key, evaluation=run.evaluation, commit=run.revision.label)


def _step(ruling: Ruling) -> str:
    if ruling.rule not in BUILT_IN_KEYS:
        return "own_rule"
    if ruling.rule == "segment":
        return "more_questions"
    if ruling.rule in (*MEASURING_KEYS, "max_latency", "max_cost") and ruling.outcome is not Outcome.FAIL:
        return "more_questions" if ruling.underpowered else "not_checked"
    if ruling.rule not in ("floor", "max_drop", "creep", "min_gain"):
        return ruling.rule
    if (ruling.metric or "").partition("@")[0] in _RETRIEVAL_METRICS:
        return "retriever"
    return ruling.metric if ruling.metric in _ANSWER_METRICS else "worse_questions"
