"""A question and a short answer as one statement, which can be checked as any claim can."""

import re

from ragas_dagster.text.terms import is_chinese

_AUXILIARY = r"(?:is|are|was|were|do|does|did|can|could|will|would|should|must|may|has|have|had)"
ASKS = re.compile(
    r"\bhow (?:many|much|long|old|far|often|tall|high|big|large)\b|\b(?:what|which) (?:year|time|date|day|percent(?:age)?)\b"
    r"|\b(?:who|whom|whose|what|which|when|where|why|how)\b"
    r"|什么时候|什么时间|[何几]时|多长时间|多少[钱元个年天]?|多[久高长大远重深宽]|几[点年天个岁次月]?|哪一?[年天]|哪[里儿]|哪一?[个些位种家项款]?|[为凭]什么|什么|谁|怎么样?|如何",
    re.I,
)
WANTS_QUANTITY = re.compile(
    r"\bhow (?:many|much|long|old|far|often|tall|high|big|large)\b|\b(?:what|which) (?:year|time|date|percent|number)|^when\b"
    r"|什么时[候间]|何时|多少|多[久高长大远重深宽]|几|哪一?[年天]",
    re.I,
)
WANTS_NAME = re.compile(r"\b(?:who|whom|whose|where|which|name|called)\b|谁|哪|叫什么", re.I)
WANTS_YES_OR_NO = re.compile(rf"^{_AUXILIARY}\b(?!.*\bor\b)|吗\W*$|是否|能否|可否|(.)[不没]\1", re.I)


def answered(question: str, answer: str) -> str:
    """The answer in the place of the question word. The grammar is rough; an NLI model reads past that."""
    question, answer = _last_sentence(question), answer.strip().rstrip(".。!！")
    asks = ASKS.search(question)
    if asks is None:
        return f"{question}: {answer}"
    before, after = question[: asks.start()], question[asks.end() :]
    if is_chinese(question):
        return f"{before}{after}，{answer}。" if asks[0] in ("为什么", "如何", "怎么") else f"{before}{answer}{after}。"
    inverted = re.match(r"((?: \w+){0,3}?) (do|does|did|is|are|was|were|can|will) (.+)", after, re.I)
    if inverted and len(before.split()) <= 1:
        noun, verb, rest = inverted.groups()
        if verb.lower().startswith("d") or asks[0].lower() in ("when", "where", "why", "how"):
            return f"{rest} {before.lower()}{answer}{noun if asks[0].lower().startswith('how') else ''}."
    return f"{before}{answer}{after}."


def affirmed(question: str) -> str:
    """What "yes" says."""
    question = _last_sentence(question)
    if is_chinese(question):
        return re.sub(r"(.)[不没]\1", r"\1", re.sub("是否|[吗么呢]$|(?<=[能可])否", "", question)) + "。"
    parts = re.match(rf"({_AUXILIARY}) ((?:the|a|an|my|your|this|these) \S+|\S+) (.+)", question, re.I)
    if parts is None:
        return f"{question}."
    verb = "" if parts[1].lower().startswith("d") else f"{parts[1].lower()} "
    return f"{parts[2]} {verb}{parts[3]}."


def parts(question: str) -> list[str]:
    """The question and, where it asks several things, each of them."""
    pieces = re.split(r"(?<=[?？])\s*|,? and (?=(?:how|what|when|where|who|which|why)\b)|[，；]", question, flags=re.I)
    asking = [piece for piece in pieces if ASKS.search(piece) or WANTS_YES_OR_NO.search(piece)][:5]
    return [question, *asking] if len(asking) > 1 else [question]


def _last_sentence(question: str) -> str:
    return " ".join(question.split())[-300:].strip(' ?？.。"')
