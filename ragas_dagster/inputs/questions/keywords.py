"""The words that name a topic of questions."""

import re
from collections import Counter
from collections.abc import Sequence

from ragas_dagster.inputs.questions.classification import without_greeting
from ragas_dagster.inputs.questions.masking import PLACEHOLDER
from ragas_dagster.language.text.terms import HAN, STOP_WORDS, fold, stem

_MOST = 5
_CONTENT_TAGS = ("n", "v", "a", "b", "s", "t", "j", "l", "i")
"""In jieba's parts of speech: nouns, verbs, adjectives, places, times and set phrases."""
_ASKING_WORDS = frozenset(
    "not many much 不能 可以 需要 是否 没有 请问 时候 能否 能不能 有没有 怎么办 应该 知道".split()
)


def words(text: str) -> set[str]:
    """The content words of a question."""
    folded = fold(PLACEHOLDER.sub(" ", without_greeting(text)))
    found = {word for word in re.findall(rf"[^\W\d_{HAN}][^\W_{HAN}]+(?:'[a-z]+)?", folded) if "'" not in word}
    for run in re.findall(f"[{HAN}]+", folded):
        import rjieba  # Its dictionary takes 40 MB.

        # Its guesses at words that the dictionary lacks are often fragments.
        tagged = rjieba.tag(run, hmm=False)
        found |= {word for word, tag in tagged if len(word) > 1 and tag.startswith(_CONTENT_TAGS)}
    return found - STOP_WORDS - _ASKING_WORDS


def keywords(questions: Sequence[set[str]], everywhere: Counter[str]) -> tuple[str, ...]:
    """Words that are frequent in these questions and rare elsewhere. Of two forms of a word, the stronger is taken."""
    here = Counter(word for found in questions for word in found)
    chosen: list[str] = []
    for word in sorted(here, key=lambda word: (-(here[word] ** 2) / everywhere[word], -len(word), word)):
        alike = (stem(word) == stem(old) if word.isascii() else word in old or old in word for old in chosen)
        if len(chosen) < _MOST and not any(alike):
            chosen.append(word)
    return tuple(chosen)
