# The help desk of Larkspur Coffee, an invented chain. Documents, log and references are model-written.
name: larkspur-helpdesk
documents: documents
query_log: query_log.csv
eval_set: eval_set.csv
traffic: traffic

target:
  python: helpdesk:answer

# For `ragas-dagster sweep`: keyword arguments of helpdesk.answer.
variants:
  grid:
    options.chunk_sentences: [3, 12]
    options.top_k: [1, 3]

parameters:
  retriever: bm25
  top_k: 3
  chunk_sentences: 12
