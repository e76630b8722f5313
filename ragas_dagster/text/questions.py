"""A question and a short answer as one statement, which can be checked as any claim can."""

import re

from ragas_dagster.text.sentences import size
from ragas_dagster.text.terms import HAN, is_chinese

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
ASKS_WHETHER_MENTIONED = re.compile(
    r"\b(?:mention(?:s|ed)?|say anything about|talk about|discuss(?:ed)?|refer to|reference to|specif(?:y|ied))\b|提到|提及|涉及|写到|说到",
    re.I,
)

_SHORT_ANSWER = 60
_YES = "yes|yeah|yep|correct|true|ja|oui|sí|是的|是|对的|对|正确|可以|能|有|会|支持|需要"
_NO = "no|nope|false|incorrect|nein|non|不是的|不是|不对|不正确|错误|错|不可以|不能|不行|没有|不会|不支持|不需要|否|不"
_OPENING = re.compile(rf"(?:(?P<yes>{_YES})|{_NO})(?=\W*$|\s?[,，!！:：—–]|\s-)", re.I)
_TRUE_OR_FALSE = re.compile(r"\W*(?:true or false|yes or no|判断(?:对错|正误|题)?|对还是错)\b\W*", re.I)
_OPTION = re.compile(r"(?<![A-Za-z\d])[(（]?([A-Ha-h])[.)）、．:：]\s*")
_LETTERS = r"[(（]?((?-i:[A-H])(?:(?:\s?[,、，和]\s?| and |)(?-i:[A-H]))*|[a-h](?=\W*$))[)）]?"
_CHOICE = re.compile(
    rf"^{_LETTERS}(?:\W*$|(?<=[)）])|[.、．:：])"
    rf"|(?:\b(?:answer|option|choice)(?: is| would be)?|答案[是为]?|选项?|选择)[:：\s]*{_LETTERS}(?![A-Za-z\d])(?! (?!is\b)[a-z])",
    re.I,
)


def opening_yes_or_no(question: str, answer: str) -> tuple[bool, str, str] | None:
    """Whether the answer opens with a yes or a no, that word, and what follows it."""
    closed = WANTS_YES_OR_NO.search(_last_sentence(question).rsplit(". ", 1)[-1]) or _TRUE_OR_FALSE.search(question)
    if opening := _OPENING.match(answer):
        rest = re.sub(r"^[\s,，!！:：—–-]+|^\W+$", "", answer[opening.end() :])
        if closed or not (rest or ASKS.search(question)):
            return bool(opening["yes"]), opening[0], rest
    # Chinese says yes by repeating the question's verb (保修吗？保修。), and no by denying it.
    verb = re.fullmatch(rf"(([不没]?)([{HAN}]{{1,4}}?)的?)\W*", answer)
    return (not verb[2], verb[1], "") if verb and closed and verb[3] in question else None


def options(question: str) -> tuple[str, dict[str, str]]:
    """What a multiple-choice question asks, and the text of each option by its letter."""
    marks: list[re.Match[str]] = []
    for mark in _OPTION.finditer(question):
        if ord(mark[1].upper()) - ord("A") == len(marks):
            marks.append(mark)
        elif len(marks) == 1 and mark[1].upper() == "A":
            marks = [mark]
    if len(marks) < 2:
        return question, {}
    ends = [*(mark.start() for mark in marks[1:]), len(question)]
    texts = (question[mark.end() : end].strip(" \t\r\n,;，；") for mark, end in zip(marks, ends, strict=True))
    return question[: marks[0].start()].strip(), dict(zip("ABCDEFGH", texts, strict=False))


def is_yes_or_no(text: str) -> bool:
    return bool(_OPENING.fullmatch(text.rstrip(".。!！")))


def chosen_letters(answer: str) -> frozenset[str]:
    """The letters of "B", "(B) 1.7 litres" or "so the answer is B"."""
    choices = list(_CHOICE.finditer(answer))
    letters = (choices[-1][1] or choices[-1][2]).replace(" and ", "").upper() if choices else ""
    return frozenset(re.findall("[A-H]", letters))


def chosen_option(question: str, answer: str) -> str:
    """For an answer that is only letters, the options that they stand for."""
    offered, letters = options(question)[1], chosen_letters(answer)
    only = letters and not re.search(r"\w", _CHOICE.sub("", re.sub(r"(?i)^(?:the |correct |正确)+", "", answer)))
    return ", ".join(offered[letter] for letter in sorted(letters)) if only and letters <= offered.keys() else ""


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


def as_context(question: str, answer: str) -> str:
    """An answer as something to check a claim against. A short one says nothing without its question."""
    return f"{_last_sentence(options(question)[0])}: {answer}" if size(answer) <= _SHORT_ANSWER else answer


def affirmed(question: str) -> str:
    """What "yes" says."""
    question = _last_sentence(_TRUE_OR_FALSE.sub(" ", question))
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
