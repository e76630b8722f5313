"""The settings of segments."""

from ragas_dagster.analysis.comparison import Baseline, compare
from ragas_dagster.project import Project
from tests.project.settings.probes import shows
from tests.runs import run


@shows({"segments": ["tenant"]})
@shows({"gate.by_segment": []}, {"segments": ["tenant"]})
def the_verdict_when_one_tenant_loses_what_another_gains(patch):
    def tenant(number):
        return {"columns": {"tenant": number // 10}}

    before, after = run(0, tenant, context_recall=[0.5] * 20), run(0, tenant, context_recall=[0.0] * 10 + [1.0] * 10)
    return compare(after, Baseline("base", before), Project.open().settings).outcome
