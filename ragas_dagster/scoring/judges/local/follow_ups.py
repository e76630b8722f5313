"""A follow-up read in the light of its history. A trained model picks the earlier words that it leaves unsaid."""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import groupby

from ragas_dagster.core.records import Span, Turn
from ragas_dagster.language.text.parse import parse
from ragas_dagster.language.text.prose import read_prose
from ragas_dagster.language.text.sentences import sentences
from ragas_dagster.language.text.statements import Statement
from ragas_dagster.scoring.judges.local.kinds import Classify

Tag = Callable[[str, str], list[tuple[Span, float]]]
"""For each token of the second text, the chance that the first text leaves it unsaid."""

_EXCHANGES_READ = 4
_LONGEST_TURN, _LONGEST_REPLY = 300, 160
_SENTENCES_READ = 40


def stand_alone(question: str, history: Sequence[Turn], tag: Tag) -> str:
    """After "When is the pool open on weekdays?", "and on Sundays?" becomes "When is the pool open and on Sundays?"."""
    starts = [index for index, turn in enumerate(history) if turn.role == "user"]
    earlier = reply = ""
    for turn in history[starts[-_EXCHANGES_READ:][0] if starts else 0 :]:
        if turn.role == "user":
            earlier, reply = _completed(turn.content, exchange(earlier, reply), tag), ""
        else:
            reply = turn.content
    return _completed(question, exchange(earlier, reply), tag)


def needed_by(claim: Statement, asked: str) -> Statement:
    """A claim that itself says all that the follow-up left unsaid is read with the follow-up as it was asked."""
    added = parse(claim.question).terms - parse(asked).terms
    return replace(claim, question=asked) if added and added <= parse(claim.text).terms else claim


def exchange(question: str, reply: str) -> str:
    """What the model reads of the last question and its answer."""
    opening = " ".join(sentence.text for sentence in read_prose(reply).sentences)
    return f"{question[-_LONGEST_TURN:]} | {opening[:_LONGEST_REPLY]}" if question or opening else ""


def told(history: Sequence[Turn], classify: Classify) -> str:
    """What the user has stated, a sentence a line. "Is delivery free" does not tell that it is."""
    said = [text for turn in history if turn.role == "user" for text in sentences(turn.content)][-_SENTENCES_READ:]
    # One at a time, so that each is read once however many turns follow it.
    return "\n".join(text for text in said if classify([("", text)])[0][1] >= 0.5)


def _completed(question: str, earlier: str, tag: Tag) -> str:
    if not earlier:
        return question
    runs = groupby(tag(question[-_LONGEST_TURN:], earlier), lambda token: token[1] >= 0.5)
    kept = [[span for span, _ in run] for unsaid, run in runs if unsaid]
    phrases = (_whole_words(earlier, spans[0][0], spans[-1][1]).strip(" |?？.。") for spans in kept)
    return " ".join([*filter(None, dict.fromkeys(phrases)), question])


def _whole_words(text: str, start: int, end: int) -> str:
    """A token may be part of a word."""
    words = [found.span() for found in re.finditer(r"[^\W\u2e80-\u9fff]+", text)]
    cut = [span for span in words if span[0] < end and start < span[1]]
    return text[min([start, *(span[0] for span in cut)]) : max([end, *(span[1] for span in cut)])]
