"""Settings: the report."""

from ragas_dagster.settings.section import Section


class ReportSettings(Section):
    pass
