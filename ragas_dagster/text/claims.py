"""The claims that an answer makes, with their spans. Greetings, lead-ins and refusals are not claims."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

from ragas_dagster.records import Span
from ragas_dagster.text import phrases
from ragas_dagster.text.passages import table_rows
from ragas_dagster.text.questions import WANTS_YES_OR_NO
from ragas_dagster.text.sentences import sentence_spans, size, trimmed
from ragas_dagster.text.terms import HAN, is_chinese, terms, words

_CODE_BLOCK = re.compile(r"(?:```|~~~)(?:[\w+-]*\n)?(.*?)(?:```|~~~|\Z)", re.S)
_BULLET = re.compile(r"(?:[-*+•·>]\s+|#+\s*|(?:step\s*)?[(（]?\d{1,2}(?:[.:)](?=\s|[^\d\x00-\x7f])|[、）])\s*)+", re.I)
_LINK = re.compile(r"!?\[([^\]]*)\]\([^)\s]*\)")
_CLAUSE = re.compile(
    r""";\s+
      | ,\s+(?:but|while|whereas|however,|although|and(?=\s+(?:it|they|he|she|there|you|we|the\s+\w+\s+(?:is|are|was|were|has|have))\b))\s+
      | [，,](?:但是?|不过|然而|而且|并且|另外|此外|同时|而)[，,]?
      | [，,](?=据说|可能|也许|大概|听说)""",  # noqa: E501
    re.X,
)
_AFTER_REFUSAL = re.compile(
    r"[,;]?\s+(?:but|however,?|although|though)\s+|[;:]\s+|[，,]?(?:但是?|不过|然而)[，,]?", re.I
)
_ASIDE = re.compile(r"(?<=\w) ?[(（][^()（）]*[)）]")
"""An aside such as "(not stated in the documents)" leaves the claim before it standing."""
_VERB = re.compile(
    r"(?<=\w )(?:is|are|was|were|has|have|had|do|does|did|can|cannot|will|may|must|should|never|[a-z]+n['’]t)\b"
    r"|(?<=[^\W\d] )[a-z]{2,}(?:ed|[^su]s) (?!of\b|and\b|or\b|per\b|ago\b)\w|\w\w[是为有不没可能需了比将]\w"
)
_SHORTEST_CLAUSE = 22


@dataclass(frozen=True)
class Statement:
    """A claim before it is judged."""

    text: str
    """As it is checked: without markup, citation marks, attribution and hedges."""
    span: Span
    hedged: bool = False
    code: bool = False
    sums_up: bool = False
    """It opens with "therefore" or the like."""
    topic: str = ""
    """What an item of a list, or a later clause, is about."""
    absent: str | None = None
    """For "the manual does not mention X": X."""
    polar: bool | None = None
    """For a bare yes or no: which."""

    @property
    def is_phrase(self) -> bool:
        """It has no verb, and so means nothing without its question, as with "8848.86米"."""
        found, most = words(self.text), 12 if is_chinese(self.text) else 7
        # With a number and several words beside it, a phrase says what the number is of.
        labelled = re.search(r"\D{4} ?\d", self.text) and len(terms(re.split(r"\d", self.text)[0])) > (
            6 if most == 12 else 1
        )
        return len(found) <= most and not (labelled or _VERB.search(self.text))


@dataclass(frozen=True)
class Reading:
    statements: tuple[Statement, ...]
    declines: bool
    """Some sentence declines to answer."""
    polar: bool | None = None
    """Whether it opens with a yes or a no."""

    @property
    def refusal(self) -> bool:
        return self.declines and not self.statements

    @property
    def fragment(self) -> bool:
        """The whole answer is one phrase."""
        return len(self.statements) == 1 and self.statements[0].is_phrase


def read_answer(answer: str, question: str = "") -> Reading:
    """Split an answer, or a reference, into claims."""
    statements: list[Statement] = []
    prose = _unrolled(answer)
    for block in _CODE_BLOCK.finditer(answer):
        prose = _blanked(prose, block.span())
        if block[1].strip():
            statements.append(Statement(block[1].strip(), trimmed(answer, *block.span(1)), code=True))
    for span, text in table_rows(prose):
        prose = _blanked(prose, span)
        if text:
            statements.append(Statement(plain_text(text), span))
    declines, topic, aside = False, "", []
    about_absence = bool(phrases.ASKS_WHETHER_MENTIONED.search(question))
    spans = sentence_spans(prose)
    for index, (start, end) in enumerate(spans):
        bullet = _BULLET.match(prose, start, end)
        sentence = plain_text(prose[bullet.end() if bullet else start : end])
        statement = Statement(sentence, (bullet.end() if bullet else start, end), topic=topic if bullet else "")
        followed = index + 1 < len(spans) or bool(statements)
        if about_absence and phrases.denies_mention(sentence):
            if any(earlier.absent for earlier in statements):
                continue  # "No. It does not mention that." is one claim.
            statements.append(replace(statement, absent=phrases.mentioned_thing(question)))
        elif phrases.declines(_ASIDE.sub("", sentence) or sentence):
            declines = True
            statements += _beside_refusal(prose, statement)
        elif phrases.is_filler(sentence):
            continue
        elif followed and _introduces(prose[start:end], sentence):
            topic = "" if phrases.LEAD_IN.search(sentence) else phrases.without_attribution(sentence).rstrip(":： ")
            aside.append(statement)
        else:
            statements += _clauses(prose, statement)
    if declines:
        statements = [statement for statement in statements if not phrases.REDIRECTS.search(statement.text)]
    elif not statements:
        statements = [statement for statement in aside if not phrases.LEAD_IN.search(statement.text)]
    # "Yes." before an explanation adds nothing that the explanation does not say.
    spelled_out = [statement for statement in statements if statement.polar is None]
    polar = phrases.polarity(re.split(r"[,.!:;，。！：]|\s[-–—]", plain_text(answer[:60]))[0])
    if len(statements) == 1 and not about_absence and (echo := _echoed(statements[0].text, question)) is not None:
        return Reading((replace(statements[0], polar=echo),), declines, echo)
    if statements and statements[0].absent:
        polar = False
    return Reading(tuple(sorted(spelled_out or statements, key=lambda statement: statement.span)), declines, polar)


def plain_text(text: str) -> str:
    """Without Markdown and citation marks."""
    text = phrases.CITATION.sub("", _LINK.sub(r"\1", text))
    text = re.sub(r"\*\*|__|`|(?<!\w)\*(?=\w)|(?<=\w)\*(?!\w)", "", text)
    return re.sub(rf"(?<=[{HAN}]) (?=[{HAN}])| (?=[.,;。，](?:\s|$))", "", " ".join(text.split()))


def _echoed(answer: str, question: str) -> bool | None:
    """Chinese says yes by repeating the question's verb (保修吗？保修。), and no by denying it."""
    verb = re.fullmatch(rf"([不没]?)([{HAN}]{{1,4}}?)的?\W*", answer)
    return not verb[1] if verb and verb[2] in question and WANTS_YES_OR_NO.search(question) else None


def _unrolled(text: str) -> str:
    """A list on one line ("1. Age 2. Diet 3. Sleep") with a line for each item, and every offset as it was."""
    marks = list(re.finditer(r"(?<!\S)(\d\d?)\. ", text))
    if len(marks) < 3 or [int(mark[1]) for mark in marks] != list(range(1, len(marks) + 1)):
        return text
    return re.sub(r" (?=\d\d?\. )", "\n", text)


def _blanked(text: str, span: Span) -> str:
    return text[: span[0]] + "\n" * (span[1] - span[0]) + text[span[1] :]


def _introduces(written: str, sentence: str) -> bool:
    heading = written.startswith("#") or re.fullmatch(r"(?:\d+\.\s*)?\*\*[^*\d.。]+\*\*", written)
    return bool(heading) or sentence.endswith((":", "："))


def _beside_refusal(prose: str, sentence: Statement) -> Iterator[Statement]:
    """The claims in a sentence such as "I couldn't find the details, but it is transferable"."""
    for span in _split(prose, sentence.span, _AFTER_REFUSAL, 1):
        text = plain_text(prose[slice(*span)])
        if not (
            phrases.declines(text)
            or phrases.declines(f"The text {text}")
            or not terms(phrases.without_attribution(text))
            or phrases.is_filler(text)
            or text.endswith((":", "："))
        ):
            yield from _clauses(prose, Statement(text, span))


def _clauses(prose: str, sentence: Statement) -> Iterator[Statement]:
    topic = sentence.topic
    for span in _split(prose, sentence.span, _CLAUSE, _SHORTEST_CLAUSE):
        written = plain_text(prose[slice(*span)])
        text = phrases.without_attribution(written)
        if (polar := phrases.polarity(text)) is not None:
            yield Statement(text, span, polar=polar)
            continue
        text = phrases.OPENING_YES_OR_NO.sub("", text)
        unhedged = " ".join(phrases.HEDGE.sub("", text).split()).lstrip(",， ")
        if terms(unhedged) or (span == sentence.span and len(words(prose)) == len(words(unhedged)) > 0):
            hedged, sums_up = bool(phrases.HEDGE.search(text)), bool(phrases.SUMS_UP.match(sentence.text))
            yield Statement(unhedged, span, hedged=hedged, sums_up=sums_up, topic=topic)
            topic = topic or unhedged


def _split(text: str, span: Span, joint: re.Pattern[str], shortest: int) -> Iterator[Span]:
    start, end = span
    for match in joint.finditer(text, start, end):
        left, right = text[start : match.start()], text[match.end() : end]
        open_bracket = left.count("(") > left.count(")") or left.count('"') % 2 or left.count("“") > left.count("”")
        if min(size(left), size(right)) >= shortest and not open_bracket:
            yield trimmed(text, start, match.start())
            start = match.end()
    yield trimmed(text, start, end)
