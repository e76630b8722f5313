"""Stand-ins for RAG platforms. Each takes and gives what that platform's source does, around one small system."""

import json
import re
from http.server import BaseHTTPRequestHandler
from uuid import uuid4

KEY = "key-of-the-test"
CHUNKS = {
    "65f1c0de0000000000000001": ("parking.docx", "Parking costs 2 euros."),
    "65f1c0de0000000000000002": ("营业时间.pdf", "门店九点开门。"),
}


class StandIn(BaseHTTPRequestHandler):
    """`reply` gives a JSON value, a list of events as text, or a status with one of those."""

    needs_key = True

    def __init_subclass__(cls):
        cls.sessions, cls.questions = {}, []

    def answer(self, turns):
        """The answer, and each chunk's id, file and text. A follow-up is about what the conversation began with."""
        self.questions.append(turns[-1])
        asked = turns[0].lower()
        found = [(name, *chunk) for name, chunk in CHUNKS.items() if chunk[0].partition(".")[0] in asked]
        return (found[0][2] if found else "I don't know."), found

    def do_POST(self):
        body = json.loads(self.rfile.read(int(self.headers.get("content-length", 0))) or "null")
        refused = self.needs_key and self.headers["authorization"] != f"Bearer {KEY}"
        reply = self.unauthorized() if refused else self.reply(body)
        status, reply = reply if isinstance(reply, tuple) else (200, reply)
        self.send_response(status)
        self.send_header("content-type", "text/event-stream" if isinstance(reply, Stream) else "application/json")
        self.end_headers()
        self.wfile.write(("".join(reply) if isinstance(reply, Stream) else json.dumps(reply)).encode())

    do_GET = do_POST

    def unauthorized(self):
        return 401, {"message": "unauthorized"}

    def log_message(self, *_):
        pass


class Stream(list):
    def send(self, data, name=None):
        text = data if isinstance(data, str) else json.dumps(data, ensure_ascii=False)
        self.append(f"event: {name}\n" * bool(name) + f"data: {text}\n\n")
        return self


def pieces(text):
    return re.findall(r".{1,5}", text)


class Dify(StandIn):
    """After controllers/service_api/app/completion.py, the response converters and message_cycle_manager.py."""

    def reply(self, body):
        if self.path != "/v1/chat-messages":
            return 404, {"code": "not_found"}
        if not body.keys() >= {"inputs", "query", "user"} or body["response_mode"] != "streaming":
            return 400, {"code": "invalid_param"}
        if (conversation := body.get("conversation_id")) and conversation not in self.sessions:
            return 404, {"code": "not_found", "message": "Conversation Not Exists."}
        conversation = conversation or str(uuid4())
        self.sessions.setdefault(conversation, []).append(body["query"])
        answer, found = self.answer(self.sessions[conversation])
        stream, common = Stream(["event: ping\n\n"]), {"conversation_id": conversation, "message_id": str(uuid4())}
        stream.send({"event": "node_finished", **common, "data": {"outputs": {"answer": answer}, "error": None}})
        for piece in pieces(answer):
            stream.send({"event": "message", **common, "answer": piece})
        if "forbidden" in body["query"]:
            stream.send({"event": "message_replace", **common, "answer": "I cannot say."})
        if "quota" in body["query"]:
            return stream.send({"event": "error", **common, "code": "provider_quota_exceeded", "status": 400})
        metadata = {"usage": {"total_tokens": 42, "total_price": "0.0003", "currency": "USD"}}
        resources = [{"segment_id": name, "document_name": file, "content": text} for name, file, text in found]
        metadata |= {"retriever_resources": resources} if resources else {}
        return stream.send({"event": "message_end", **common, "metadata": metadata})


class RagFlow(StandIn):
    """After api/apps/sdk/session.py, conversation_service.py and dialog_service.py. Its errors have the status 200."""

    def unauthorized(self):
        return {"code": 109, "data": False, "message": "Authentication error: API key is invalid!"}

    def reply(self, body):
        if self.path == "/api/v1/chats/c1/sessions":
            self.sessions[session := uuid4().hex] = []
            return {"code": 0, "data": {"id": session, "chat_id": "c1", "name": body.get("name", "New session")}}
        if self.path != "/api/v1/chats/c1/completions":
            return {"code": 102, "message": "You do not own the assistant."}
        if not (session := body.get("session_id")):
            return {"code": 0, "data": {"answer": "Hi! I'm your assistant.", "reference": {}, "session_id": "new"}}
        assert body["stream"] is False
        self.sessions[session].append(body["question"])
        answer, found = self.answer(self.sessions[session])
        chunks = [
            {"id": name, "content": text, "document_id": "d", "document_name": file} for name, file, text in found
        ]
        answer = "**ERROR**: QUOTA_EXCEEDED" if "quota" in body["question"] else answer + " [ID:0]" * bool(found)
        reference = {"total": len(chunks), "chunks": chunks, "doc_aggs": []} if chunks else {}
        return {
            "code": 0,
            "data": {"answer": answer, "reference": reference, "id": str(uuid4()), "session_id": session},
        }


class FastGpt(StandIn):
    """After pages/api/v1/chat/completions.ts and dispatch/dataset/search.ts."""

    def reply(self, body):
        if self.path != "/api/v1/chat/completions" or not (body["stream"] and body["detail"]):
            return 404, {}
        question = body["messages"][-1]["content"]
        turns = self.sessions.setdefault(body["chatId"], [])
        turns.append(question)
        answer, found = self.answer(turns)
        stream = Stream().send({"status": "running", "name": "知识库搜索"}, "flowNodeStatus")
        if "quota" in question:
            return stream.send({"message": "aiPointsNotEnough"}, "error")
        marks = "".join(f"[{name}](CITE)" for name, *_ in found if body.get("retainDatasetCite"))
        for piece in [*pieces(answer + marks), None]:
            stream.send({"id": "", "choices": [{"delta": {"role": "assistant", "content": piece}}]}, "answer")
        quotes = [{"id": name, "q": text, "a": "", "sourceName": file, "score": []} for name, file, text in found]
        search = {"moduleType": "datasetSearchNode", "totalPoints": 0.5, "quoteList": quotes}
        if "门" in answer:
            search = {"moduleType": "tools", "totalPoints": 0.5, "toolDetail": [search]}
        chat = {"moduleType": "chatNode", "totalPoints": 1, "inputTokens": 40, "outputTokens": 2}
        return stream.send([{"moduleType": "workflowStart"}, search, chat], "flowResponses").send("[DONE]", "answer")


class OpenAi(StandIn):
    """Chat completions, with the contexts where Azure OpenAI On Your Data puts them."""

    def reply(self, body):
        if self.path != "/v1/chat/completions" or body["model"] != "c1":
            return 404, {"error": {"message": "There is no such model."}}
        answer, found = self.answer([turn["content"] for turn in body["messages"] if turn["role"] == "user"])
        citations = [{"content": text, "title": "T", "filepath": file, "chunk_id": name} for name, file, text in found]
        message = {"role": "assistant", "content": answer, "context": {"citations": citations, "intent": "[]"}}
        choices = [{"index": 0, "finish_reason": "stop", "message": message}]
        return {"id": "chatcmpl-1", "object": "chat.completion", "choices": choices, "usage": {"total_tokens": 42}}
