"""Settings: where state is kept, and how work is spread over workers."""

from ragas_dagster.settings.section import Section


class StorageSettings(Section):
    pass


class ClusterSettings(Section):
    pass
