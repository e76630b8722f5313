"""What `--dry-run` shows."""

from ragas_dagster.analysis.dry_run import DryRun, over_budget
from ragas_dagster.cli.console import print_json, say, shortened
from ragas_dagster.core.measures import MEASURES
from ragas_dagster.core.records import Sample
from ragas_dagster.project.settings.judge import JudgeSettings
from ragas_dagster.project.settings.target import StreamKind
from ragas_dagster.scoring.judges import CostEstimate

_SHOWN_CHARACTERS = 200
_STREAMS = {"delta": "each event holds a piece of the answer", "cumulative": "each event holds the answer so far"}
_CASES = {
    "estimate": "If every answer is new, judging takes",
    "estimate_if_unchanged": "If the answers are those of the last evaluation, it takes",
}


def print_dry_run(tried: DryRun, judge: JudgeSettings, as_json: bool) -> None:
    sample = tried.sample
    if as_json:
        picked = sample.model_dump(include={"history", "question", "answer", "contexts", "cited", *MEASURES})
        estimates = {case: estimate.model_dump() for case, estimate in tried.estimates.items()}
        print_json(picked | {"version": tried.version, "stream": tried.stream} | estimates)
        return
    print_reply(sample, tried.version, tried.stream)
    for case, estimate in tried.estimates.items():
        say(f"{_CASES[case]} {describe_estimate(estimate, judge)}")


def print_reply(sample: Sample, version: str | None = None, stream: StreamKind | None = None) -> None:
    for turn in sample.history:
        say(f"Earlier:  {turn.role}: {shortened(turn.content, _SHOWN_CHARACTERS)}")
    say(f"Question: {sample.question}\nAnswer:   {'not asked for' if sample.answer is None else sample.answer}")
    if sample.cited is not None:
        say(f"Cited:    {', '.join(sample.cited) or 'nothing'}")
    say(f"Version:  {version or 'not reported'}")
    if sample.latency_seconds is not None:
        first = (
            "" if sample.first_token_seconds is None else f", the first token after {sample.first_token_seconds:.2f} s"
        )
        say(f"Latency:  {sample.latency_seconds:.2f} s{first}")
    say(f"Tokens:   {'not reported' if sample.tokens is None else format(sample.tokens, ',')}")
    say(f"Cost:     {'not reported' if sample.cost is None else format(sample.cost, 'g')}")
    if stream:
        say(f"Stream:   {stream} ({_STREAMS[stream]}). If that is wrong, set target.stream.")
    say(f"Contexts: {'not asked for' if sample.contexts is None else len(sample.contexts)}")
    for rank, context in enumerate(sample.contexts or (), 1):
        named = f", id {context.id}" if context.id not in (None, context.source) else ""
        say(f"  {rank}. [{context.source or 'no source'}{named}] {shortened(context.text, _SHOWN_CHARACTERS)}")


def describe_estimate(estimate: CostEstimate, judge: JudgeSettings) -> str:
    if not estimate.requests:
        return "no request: " + ("the judge is local." if judge.type == "local" else "the cache holds everything.")
    requests = f"{'at most ' * (judge.type == 'tiered')}{estimate.requests:,} requests"
    tokens = f"{estimate.input_tokens:,} tokens in and {estimate.output_tokens:,} out"
    cost = "Set judge.input_price and output_price to see the cost."
    if estimate.cost is not None:
        cost = f"The cost is about {estimate.cost:,.{2 if estimate.cost >= 1 else 4}f}."
    return f"{requests}, with about {tokens}. {cost}{' That is over judge.budget.' * over_budget(estimate, judge)}"
