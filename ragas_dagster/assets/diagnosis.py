"""The cause of each failure."""

import dagster as dg

from ragas_dagster.analysis.diagnosis import Diagnosis, diagnose
from ragas_dagster.analysis.diagnosis.wording import advice, explain
from ragas_dagster.assets.metadata import Metadata, preview
from ragas_dagster.assets.partitions import evaluations
from ragas_dagster.documents.corpus import open_corpus
from ragas_dagster.judges import make_judge
from ragas_dagster.judges.cached import CachedJudge
from ragas_dagster.resources import ProjectResource
from ragas_dagster.scores import Scores


@dg.asset(partitions_def=evaluations, group_name="results", deps=["corpus"])
def diagnosis(project: ProjectResource, scores: Scores) -> dg.Output[Diagnosis]:
    """Why each failing answer failed: a document, the retriever or the generator, with the file and page."""
    opened = project.open()
    # A judge that ran out of budget on the scores must not start on a new one.
    judge = None if scores.stopped else CachedJudge(make_judge(opened.settings.judge, opened.cache), opened.cache)
    found = diagnose(scores, open_corpus(opened), judge)
    pairs = zip(scores.rows, found.samples, strict=True)
    rows = ((row.sample.question, item.cause, explain(item)) for row, item in pairs if item.cause)
    metadata: Metadata = {
        "failing": found.failing,
        **{item.cause.value: len(item.samples) for item in found.causes},
        "boilerplate_share": found.boilerplate_share,
        "next_steps": preview(("cause and next step",), ([line] for line in advice(found))),
        "preview": preview(("question", "cause", "evidence"), rows),
    }
    return dg.Output(found, metadata=metadata)
