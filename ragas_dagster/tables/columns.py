"""The names under which people and other tools write our columns."""

import re
import unicodedata
from functools import lru_cache

ALIASES = {
    "question": ("user_input", "input", "query", "问题"),
    "answer": ("response", "actual_output", "回答"),
    "contexts": ("retrieved_contexts", "retrieval_context", "retrieved_context", "contexts_json", "上下文"),
    "ground_truth": ("reference", "expected_output", "gt_answer", "ground_truths", "标准答案", "参考答案"),
    "id": ("query_id", "编号"),
    "question_type": ("问题类型",),
    "answerable": (),
    "must_pass": (),
    "source": ("来源",),
    "added": (),
    "reference_by": (),
    "timestamp": ("time", "date", "datetime", "created_at", "asked_at", "ts", "@timestamp", "时间", "日期", "提问时间"),
}


def _fold(header: str) -> str:
    return re.sub(r"[\s_\ufeff\u200b-]+", "", unicodedata.normalize("NFKC", header).casefold())


_OURS = {_fold(alias): name for name, aliases in ALIASES.items() for alias in (name, *aliases)}


@lru_cache(maxsize=1024)
def our_name(header: str) -> str | None:
    """Our name for a header, whatever its case and spacing; `None` for a column of the user's own."""
    return _OURS.get(_fold(header))


def spellings(name: str) -> str:
    return ", ".join((name, *ALIASES[name]))
