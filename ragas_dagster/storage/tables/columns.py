"""The names under which people and other tools write our columns."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache

from rapidfuzz.distance import DamerauLevenshtein

ALIASES = {
    "question": ("user_input", "input", "query", "问题"),
    "answer": ("response", "actual_output", "回答"),
    "contexts": ("retrieved_contexts", "retrieval_context", "retrieved_context", "contexts_json", "上下文"),
    "ground_truth": ("reference", "expected_output", "gt_answer", "ground_truths", "标准答案", "参考答案"),
    "id": ("query_id", "编号"),
    "history": (),
    "conversation": (),
    "reference_ids": ("reference_context_ids", "gold_doc_ids"),
    "retrieved_ids": ("retrieved_context_ids",),
    "cited": (),
    "question_type": ("问题类型",),
    "answerable": (),
    "must_pass": (),
    "source": ("来源",),
    "added": ("added_at", "added_on", "date_added", "添加日期"),
    "pinned": ("pin", "固定"),
    "reference_by": (),
    "drafted_by": (),
    "timestamp": (
        *("time", "date", "datetime", "created", "created_at", "asked_at", "logged_at", "event_time", "ts"),
        *("@timestamp", "时间", "日期", "时间戳", "提问时间", "创建时间"),
    ),
}
FALLBACKS = {
    "question": ("questions", "queries", "user_question", "user_query", "user_message", "提问", "用户问题"),
    "answer": (
        *("answers", "responses", "output", "generated_answer", "generated_response", "actual_answer", "bot_answer"),
        *("model_response", "prediction", "predictions", "completion", "reply", "答案", "回复", "模型回答", "实际回答"),
    ),
    "contexts": (
        *("context", "retrieved_documents", "retrieved_docs", "retrieved_chunks", "source_documents", "source_nodes"),
        *("documents", "passages", "chunks", "参考文档", "参考资料", "检索结果", "检索内容", "召回内容"),
    ),
    "ground_truth": (
        *("truth", "reference_answer", "reference_answers", "expected_answer", "expected_answers", "expected_response"),
        *("expected_facts", "ground_truth_answer", "gold_answer", "golden_answer", "correct_answer", "ideal_answer"),
        *("正确答案", "期望答案", "预期答案", "期望回答"),
    ),
    "history": ("chat_history", "conversation_history", "对话历史", "历史对话"),
    "conversation": ("conversation_id", "thread_id", "chat_id", "session_id", "会话id", "会话编号", "对话id"),
    "reference_ids": (
        *("reference_id", "reference_doc_ids", "gold_doc_id", "gold_ids", "relevant_doc_ids", "relevant_ids"),
        *("expected_ids", "expected_doc_ids", "expected_retrieved_context", "retrieval_ground_truth", "参考文档id"),
    ),
    "retrieved_ids": ("retrieved_doc_ids", "context_ids", "检索文档id"),
    "cited": ("citations", "cited_ids", "引用"),
    "messages": ("messages", "turns", "conversations", "dialogue", "对话"),
    "turn": ("turn", "turn_index", "turn_number", "轮次"),
    "role": ("role", "speaker", "sender", "角色"),
    "content": ("content", "message", "text", "内容", "消息"),
}  # fmt: skip
"""Names that can mean other things too. One counts where the table has none of `ALIASES`, and its cells fit."""
NESTS = {
    **dict.fromkeys(("inputs", "input", "vars", "request", "testcase", "conversation"), "asked"),
    **dict.fromkeys(("outputs", "output", "response"), "returned"),
    **dict.fromkeys(("expectations", "expectedoutput", "reference", "referenceoutputs"), "expected"),
}
"""By folded header: the objects in which other tools keep what was asked, returned and expected."""
NAMES = tuple(dict.fromkeys((*ALIASES, *FALLBACKS)))
_WORTH_A_HINT = (
    *("answer", "contexts", "ground_truth", "history", "reference_ids"),
    *("question_type", "answerable", "must_pass", "pinned"),
)


@lru_cache(maxsize=1024)
def fold_header(header: str) -> str:
    return re.sub(r"[\s_\ufeff\u200b-]+", "", unicodedata.normalize("NFKC", header).casefold())


_OURS = {fold_header(alias): name for name, aliases in ALIASES.items() for alias in (name, *aliases)}


@lru_cache(maxsize=1024)
def our_name(header: str) -> str | None:
    """Our name for a header, whatever its case and spacing; `None` for a column of the user's own."""
    return _OURS.get(fold_header(header))


_POSSIBLE = {fold_header(alias): name for name, aliases in FALLBACKS.items() for alias in aliases} | _OURS


@lru_cache(maxsize=1024)
def possible_name(header: str) -> str | None:
    """As `our_name`, with the fallbacks too."""
    return _POSSIBLE.get(fold_header(header))


def root_of(path: str) -> str:
    """The header with which a path such as `inputs.question` or `"my docs"[].text` starts."""
    return path.split('"')[1] if path.startswith('"') else re.split(r"[.\[]", path)[0]


def asks(header: str, named: str | None = None) -> int:
    """2 for the column of the questions, 1 for one that may hold them, else 0. `named` is the user's word for it."""
    if our_name(header) == "question" or (named and fold_header(header) in map(fold_header, (named, root_of(named)))):
        return 2
    inside = NESTS.get(fold_header(root_of(header))) == "asked"
    return int(inside or possible_name(header) in ("question", "messages", "role"))


def misspelt(header: str) -> str | None:
    """Our name for a header that is a slip away from a column on which scores or the gate depend."""
    folded = fold_header(header)
    if folded in _POSSIBLE or folded == "referencecontexts":
        return None
    for alias, name in _OURS.items():
        slips = 2 if len(alias) >= 8 else 1 if len(alias) >= 6 else 0
        if name in _WORTH_A_HINT and DamerauLevenshtein.distance(folded, alias, score_cutoff=slips) <= slips:
            return name
    return None


def header_quality(cells: Iterable[object], named: str | None = None) -> tuple[int, int]:
    """How well a line serves as the header: how surely it names the question column, then how wide it is.

    A title is narrower than the header, and a row of data that happens to say "query" is no wider.
    """
    texts = [cell for cell in cells if isinstance(cell, str) and cell.strip()]
    short = [text for text in texts if len(text) < 40 or text == named]
    sure = max((asks(text, named) for text in short), default=0)
    if sure == 2 or (sure and len(texts) > 1):
        return sure, len(texts)
    return 0, len(set(map(possible_name, short)) - {None})


def spellings(name: str) -> str:
    return ", ".join((name, *ALIASES.get(name, ())))
