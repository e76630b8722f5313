"""The tags that a run gives itself. Dagster's list of runs shows them, and can be filtered by them."""

import dagster as dg

VERDICT, CAUSE, COMMIT, WAITING = "verdict", "cause", "commit", "waiting"
_LONGEST = 200


def tag_run(instance: dg.DagsterInstance, run_id: str, tags: dict[str, str]) -> None:
    lines = {name: " ".join(text.split()) for name, text in tags.items()}
    instance.add_run_tags(run_id, {name: line[:_LONGEST] + "…" * bool(line[_LONGEST:]) for name, line in lines.items()})
