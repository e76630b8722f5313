# Dagster on PostgreSQL. Copy this over the project's dagster.yaml, or into DAGSTER_HOME.
storage:
  postgres:
    # postgresql+psycopg2://USER:PASSWORD@HOST/DATABASE. Plain postgresql:// selects a driver that is not installed.
    postgres_url: {env: DAGSTER_POSTGRES_URL}

# Steps run on several machines, so their output stays in each process's own log.
compute_logs:
  module: dagster._core.storage.noop_compute_log_manager
  class: NoOpComputeLogManager

telemetry:
  enabled: false
