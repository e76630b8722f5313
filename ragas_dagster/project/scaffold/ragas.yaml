# Paths are relative to this file. Secrets come from the environment, as ${NAME}.
# Check the connection with `ragas-dagster run --dry-run`, then evaluate with `ragas-dagster run`.

# The system under test.
target:
  url: http://127.0.0.1:8000/ask
  body: {question: "{{question}}"}
  # headers: {Authorization: "Bearer ${RAG_API_KEY}"}
  answer: answer          # JMESPath into the reply, such as choices[0].message.content
  contexts: contexts      # a list of strings, or of objects with text and source
  # version: commit       # where the reply names the deployed commit
  # python: app:answer    # a function that returns {"answer": ..., "contexts": [...]}
  # recorded: traffic.jsonl
  # concurrency: 4
  # timeout: 60

# Your questions. If the file is not there, `draft` drafts it from documents, or a run draws it from query_log.
eval_set: eval_set.csv
# query_log: logs/queries.csv
# documents: docs
# repository: .           # the git repository of the system under test

# Recorded with each evaluation, to tell runs apart in MLflow.
parameters:
  # top_k: 5

judge: local

gate:
  # Rules that a commit loosens still count until a reviewer approves: ragas-dagster accept REF --why TEXT
  rules_from: baseline
  # floor: {faithfulness: 0.80}
  # max_drop: 0           # a drop larger than this fails, if a paired test shows it
  # baseline: v1.2.0      # pin it; by default the default branch's latest run that passed or was accepted

mlflow:
  # tracking_uri: http://mlflow.example.com:5000
