"""Settings: where evaluations are recorded."""

from ragas_dagster.settings.section import Section, Url


class MlflowSettings(Section):
    tracking_uri: Url | None = None
    """Any MLflow tracking URI. By default `MLFLOW_TRACKING_URI`, or else SQLite in `.ragas/mlflow.db`."""
    experiment: str | None = None
    """The experiment's name; by default the project's."""
