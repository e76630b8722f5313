# What `init --platform` writes. In `target`, BASE stands for the server's address and APP for the app's id.
# `others` are settings outside `target`.
# `endpoint` is a pattern for what the user may have pasted after that address.

dify:
  address: https://api.dify.ai
  endpoint: /v1(?:/chat-messages)?
  note: Dify sends its contexts only if the app's feature "Citations and Attributions" is on.
  target:
    url: BASE/v1/chat-messages
    headers: {Authorization: "Bearer ${DIFY_API_KEY}"}
    body:
      query: "{{question}}"
      conversation_id: "{{conversation}}"
      inputs: {}
      user: ragas-dagster
      response_mode: streaming    # An agent app has no other.
      auto_generate_name: false
    stream: delta
    answer: answer
    # The last event has the usage, and in some versions no list where nothing was retrieved.
    contexts: >-
      metadata.usage && (metadata.retriever_resources[].{text: content, source: document_name, id: segment_id} || `[]`)
    conversation: conversation_id
    tokens: metadata.usage.total_tokens
    cost: metadata.usage.total_price

ragflow:
  address: http://127.0.0.1:9380
  endpoint: /api(?:/v1(?:/chats(?:_openai)?/(?P<app>[^/]+).*)?)?
  app: ${RAGFLOW_CHAT_ID}
  note: RAGFlow sends its contexts only if the chat's "Show quote" is on. It reports no tokens or cost.
  others: {metrics: {citation_numbers: from_0}}
  target:
    url: BASE/api/v1/chats/APP/completions
    # Without a session, older versions drop the question and reply with their greeting.
    conversation_url: BASE/api/v1/chats/APP/sessions
    headers: {Authorization: "Bearer ${RAGFLOW_API_KEY}"}
    # A stream mixes the model's reasoning into the answer, and can lack the citation marks that are added at the end.
    body: {question: "{{question}}", session_id: "{{conversation}}", stream: false}
    answer: data.answer
    # `reference` is empty where nothing was retrieved.
    contexts: "data.reference.chunks[].{text: content, source: document_name, id: id} || `[]`"
    conversation: data.id

fastgpt:
  address: https://cloud.fastgpt.io
  endpoint: /api(?:/v1(?:/chat/completions)?)?
  note: FastGPT needs the key of the app, not that of the account. The cost is in its points.
  target:
    url: BASE/api/v1/chat/completions
    headers: {Authorization: "Bearer ${FASTGPT_API_KEY}"}
    body:
      messages: [{role: user, content: "{{question}}"}]
      chatId: "{{conversation}}"
      stream: true
      detail: true
      retainDatasetCite: true
    stream: delta
    answer: choices[0].delta.content
    # A search that a tool or a plugin made lies one level down.
    contexts: >-
      flowResponses[].[@, childrenResponses, toolDetail, pluginDetail][][] | [?quoteList].quoteList[].{text:
      join(`"\n"`, [q, a][?@]), source: sourceName, id: id}
    # The reply's own `usage` is always 1.
    tokens: sum(flowResponses[].[inputTokens, outputTokens][])
    cost: sum(flowResponses[].totalPoints)

openai:
  address: https://api.openai.com/v1
  endpoint: /chat/completions
  usual_path: /v1
  app: ${OPENAI_MODEL}
  note: OpenAI's format has no place for contexts. If your server adds them, give their path as `contexts`.
  target:
    url: BASE/chat/completions
    headers: {Authorization: "Bearer ${OPENAI_API_KEY}"}
    body: {model: APP, messages: "{{messages}}"}
    answer: choices[0].message.content
    contexts: null
    tokens: usage.total_tokens
