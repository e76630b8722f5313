"""Each reply holds the same answer and contexts, in the way that some system writes them."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ragas_dagster import InputError
from ragas_dagster.inputs.targets.connecting import to_url
from ragas_dagster.inputs.targets.discovery import propose
from ragas_dagster.project.settings.target import TargetSettings
from tests.platforms import Stream

QUESTION, ANSWER = "When does the shop open on a working day?", "It opens at 8."
TEXTS = ("The shop opens at 8 on working days.", "门店周末九点开门。")
HITS = [{"score": 0.5, "body": text, "file": f"{number}.pdf", "id": number} for number, text in enumerate(TEXTS)]
DOCUMENTS = [{"page_content": hit["body"], "metadata": {"source": hit["file"]}, "id": hit["id"]} for hit in HITS]
PIECES = ("It", " opens", " at 8.")


def events(*items):
    stream = Stream()
    for item in items:
        stream.send(*item if isinstance(item, tuple) else [item])
    return "".join(stream)


def connected(system, reply, **given):
    system.respond = reply if callable(reply) else lambda _: reply
    return to_url({"url": system.url} | given, QUESTION)


REPLIES = {
    "plain": {"answer": ANSWER, "contexts": HITS},
    "wrapped": {"code": 0, "message": "The request was a success.", "data": {"content": ANSWER, "docs": HITS}},
    "langserve": {"output": {"input": QUESTION, "answer": ANSWER, "context": DOCUMENTS}, "metadata": {"run_id": "1"}},
    "chat": {"choices": [{"message": {"content": ANSWER, "reasoning_content": "Let me think " * 9}}], "sources": HITS},
    "chinese": {"回答": ANSWER, "参考": [{"内容": hit["body"], "来源": hit["file"], "id": hit["id"]} for hit in HITS]},
    "unknown names": {"echo": QUESTION, "trace": "a" * 40, "said": ANSWER, "found": HITS, "related": ["Is it " * 30]},
    "named events": events(("Searching the index", "status"), (HITS, "sources"), *((text, "token") for text in PIECES)),
    "named objects": events(({"text": "Well"}, "status"), *(({"text": t}, "delta") for t in PIECES), (HITS, "docs")),
    "typed events": events(
        {"type": "status", "content": "Searching the index for the question"},
        {"type": "sources", "content": None, "sources": HITS},
        *({"type": "token", "content": text} for text in PIECES),
    ),
    "one key for all": events({"type": "sources", "data": HITS}, *({"type": "token", "data": t} for t in PIECES)),
    "cumulative": events(*({"answer": ANSWER[:end], "hits": HITS} for end in (5, 8, 11, 14))),
    "chat stream": events(
        *({"id": "c-1", "choices": [{"delta": {"content": text}}]} for text in PIECES), {"sources": HITS}, "[DONE]"
    ),
}


@pytest.mark.parametrize("reply", REPLIES.values(), ids=list(REPLIES))
def test_one_question_is_enough_to_find_the_answer_and_the_contexts(system, reply):
    tried = connected(system, reply).tried
    assert (tried.answer, tried.context_texts, len(system.seen)) == (ANSWER, TEXTS, 1)
    assert [(context.source, context.id) for context in tried.contexts] == [("0.pdf", "0"), ("1.pdf", "1")]


def test_citations_usage_and_the_conversation_are_found(system):
    usage = {"input_tokens": 40, "output_tokens": 2, "cost": 0.1}
    found = connected(system, {"answer": ANSWER, "docs": TEXTS, "citations": [1], "usage": usage, "session_id": "s"})
    assert (found.tried.context_texts, found.tried.cited, found.tried.tokens, found.tried.cost) == (
        TEXTS,
        ("1",),
        42,
        0.1,
    )
    assert (found.target["body"]["session_id"], found.target["conversation"]) == ("{{conversation}}", "session_id")


@pytest.mark.parametrize("sources", [["a.pdf", "员工 手册.docx"], [{"file": "a.pdf", "title": "The staff handbook"}]])
def test_names_of_files_are_not_taken_for_their_text(system, sources):
    found = connected(system, {"answer": ANSWER, "sources": sources})
    assert found.target["contexts"] is None and "No retrieved text" in found.notes[0]


@pytest.mark.parametrize("reply", [HITS, {"message": "It is done", "hits": HITS}, {"results": [{"id": 0}, {"id": 1}]}])
def test_a_reply_without_an_answer_is_a_retrievers(system, reply):
    tried = connected(system, reply).tried
    assert (tried.answer, [context.id for context in tried.contexts]) == (None, ["0", "1"])


@pytest.mark.parametrize("refusal", [(422, {"detail": "missing"}, {}), {"error": "Give a query"}, {"answer": ""}])
def test_other_requests_are_tried_until_one_is_taken(system, refusal):
    found = connected(system, lambda request: REPLIES["plain"] if "query" in request.body else refusal)
    assert found.target["body"] == {"query": "{{question}}"}


@pytest.mark.parametrize("status", [401, 404, 429])
def test_no_other_request_is_tried_where_none_can_help(system, status):
    with pytest.raises(InputError, match=f"HTTP {status}"):
        connected(system, (status, {}, {}))
    assert len(system.seen) == 1


KEYS = st.sampled_from(["answer", "content", "sources", "type", "id", "choices", "citations", "tokens", 'a"b', "", "é"])
VALUES = st.none() | st.booleans() | st.integers() | st.sampled_from(["", "a b", "x", "it's"])


@given(st.lists(st.recursive(VALUES, lambda inner: st.lists(inner) | st.dictionaries(KEYS, inner)), max_size=3))
def test_whatever_the_reply_the_paths_are_valid(documents):
    paths = {name: path for name, path in propose(json.loads(json.dumps(documents)), QUESTION).items() if path}
    assert TargetSettings(url="http://127.0.0.1", **paths).model_dump().items() >= paths.items()


@pytest.mark.parametrize("status", ["success", "OK", "操作成功"])
def test_a_word_of_status_is_no_answer(status):
    assert propose([{"message": status, "data": {"said": ANSWER, "docs": HITS}}], QUESTION)["answer"] == "data.said"
