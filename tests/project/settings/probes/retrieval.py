"""The settings of the metrics by ids and of citations."""

from pathlib import Path

from ragas_dagster import Sample
from ragas_dagster.project import Project
from ragas_dagster.scoring.loop import score_samples
from ragas_dagster.storage.cache import Cache
from tests.project.settings.probes import shows, under
from tests.scoring.metrics.test_citations import CONTEXTS, Letters


@shows(under("metrics", cutoffs=[1], citation_numbers="from_0"), {"metrics.names": ["mrr", "citation_recall"]})
def scores_by_ids_and_of_citations(patch):
    sample = Sample(id="1", question="?", answer="So A [1].", contexts=CONTEXTS, reference_ids={"kb-4": 1})
    return score_samples([sample], Letters(), Cache(), Project.open(Path()).settings.metrics).rows[0].values
