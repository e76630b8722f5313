# The handbook and the questions are model-written, for an invented library.
target:
  url: http://127.0.0.1:${PORT}/ask
  # The gate is inconclusive unless the server that answers runs the commit under test.
  version_url: http://127.0.0.1:${PORT}/version

# For the recipes that keep the baseline in MLflow:
# storage: {evaluations: mlflow}

gate:
  # Rules that a commit loosens still count until a reviewer accepts it.
  rules_from: baseline
