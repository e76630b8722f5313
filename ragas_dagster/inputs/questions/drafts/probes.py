"""Retrieval probes: a few telling words of a sentence, as someone would type them into a search box."""

from collections.abc import Iterator, Sequence
from itertools import zip_longest

from ragas_dagster.inputs.documents.corpus import Corpus, CorpusPage
from ragas_dagster.inputs.questions.drafts.draft import Draft
from ragas_dagster.inputs.questions.keywords import words
from ragas_dagster.inputs.questions.sheets import match_key
from ragas_dagster.language.text.passages import split_contexts
from ragas_dagster.language.text.terms import fold

PROBES = (
    "No LLM is configured, so these are retrieval probes: words from the documents, with no reference. They show "
    "whether each document is in the index and can be found, and whether answers keep to what was retrieved. They "
    "cannot show whether an answer is right, or whether users' own wording finds anything, and they flatter keyword "
    "search. For questions with references, set judge.type to openai."
)

_FEWEST_WORDS, _MOST_WORDS = 3, 5
_MOST_FILES = 3
"""Words that stand together in more files are boilerplate."""


def probes(corpus: Corpus, excerpts: Sequence[CorpusPage], size: int, known: Sequence[str]) -> list[Draft]:
    seen, found = set(map(match_key, known)), list[Draft]()
    for turn in zip_longest(*(_of(corpus, excerpt) for excerpt in excerpts)):
        for probe in filter(None, turn):
            if match_key(probe.question) not in seen:
                seen.add(match_key(probe.question))
                found.append(probe)
            if len(found) == size:
                return found
    return found


def _of(corpus: Corpus, excerpt: CorpusPage) -> Iterator[Draft]:
    """One for each sentence, the most telling first."""
    rated = []
    for sentence in (passage.text for passage in split_contexts([excerpt.text])):
        rarity = {word: max(corpus.weights(word).values(), default=0) for word in sorted(words(sentence))}
        chosen = sorted(rarity, key=lambda word: -rarity[word])[:_MOST_WORDS]
        if len(chosen) >= _FEWEST_WORDS:
            rated.append((sum(map(rarity.__getitem__, chosen)), sentence, sorted(chosen, key=fold(sentence).find)))
    for _, sentence, chosen in sorted(rated, reverse=True):
        question = " ".join(chosen)
        alike = (page.path for page in corpus.search(question) if all(word in fold(page.text) for word in chosen))
        if len(files := tuple(dict.fromkeys([excerpt.path, *alike]))) <= _MOST_FILES:
            yield Draft(question, "factoid", excerpt, sentence, files=files)
