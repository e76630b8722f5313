"""The cause of each failure."""

import dagster as dg

from ragas_dagster.analysis.diagnosis import Diagnosis, diagnose, judge_after
from ragas_dagster.analysis.diagnosis.explanations import explain
from ragas_dagster.assets.metadata import Metadata, preview
from ragas_dagster.assets.partitions import evaluations
from ragas_dagster.assets.signs import explained
from ragas_dagster.core.scores import Scores
from ragas_dagster.inputs.documents.corpus import open_corpus
from ragas_dagster.inputs.documents.status import Precheck
from ragas_dagster.report.causes import advice
from ragas_dagster.resources import IO_MANAGER, RagasProject


@dg.asset(partitions_def=evaluations, group_name="results", deps=["corpus"], io_manager_key=IO_MANAGER)
@explained
def diagnosis(ragas: RagasProject, scores: Scores, document_precheck: Precheck | None) -> dg.Output[Diagnosis]:
    """Why each failing answer failed: a document, the retriever or the generator, with the file and place."""
    corpus = open_corpus(ragas, document_precheck)
    found = diagnose(scores, corpus, judge_after(scores, ragas.settings.judge, ragas.cache))
    pairs = zip(scores.rows, found.samples, strict=True)
    rows = ((row.sample.question, item.cause, explain(item)) for row, item in pairs if item.cause)
    metadata: Metadata = {
        "failing": found.failing,
        **{item.cause.value: len(item.samples) for item in found.causes},
        "boilerplate_share": found.boilerplate_share,
        "next_steps": preview(("cause and next step",), ([line] for line in advice(found, None))),
        "preview": preview(("question", "cause", "evidence"), rows),
    }
    return dg.Output(found, metadata=metadata)
