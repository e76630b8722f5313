# The handbook and the questions are model-written, for an invented library.
target:
  url: http://127.0.0.1:${PORT}/ask
  # The gate is inconclusive unless the server that answers runs the commit under test.
  version_url: http://127.0.0.1:${PORT}/version
