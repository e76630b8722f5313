"""Settings: who is told when a gate fails."""

from ragas_dagster.settings.section import Section


class NotifySettings(Section):
    pass
