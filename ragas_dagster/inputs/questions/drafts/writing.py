"""An LLM's questions, of which only those are kept that pass every check."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import cycle

from ragas_dagster.core.findings import Failed
from ragas_dagster.core.progress import progress
from ragas_dagster.inputs.documents.corpus import Corpus, CorpusPage
from ragas_dagster.inputs.questions.drafting import holds_quote, pages_for
from ragas_dagster.inputs.questions.drafts import prompts
from ragas_dagster.inputs.questions.drafts.draft import UNANSWERABLE, Draft
from ragas_dagster.inputs.questions.drafts.excerpts import with_neighbours
from ragas_dagster.inputs.questions.sampling import apportion
from ragas_dagster.inputs.questions.sheets import match_key
from ragas_dagster.language.models.chat import Chat
from ragas_dagster.language.models.embeddings import Embedder
from ragas_dagster.language.text.parse import covered, parse
from ragas_dagster.project.settings.questions import QuestionType

_UNANSWERABLE_SHARE = 0.1
_ROUNDS = 3
_SAME_QUESTION = 0.9
"""The cosine from which a question repeats another, unless they name other values or have other answers."""
_LEANS_ON_THE_TEXT = re.compile(
    r"\b(?:the|this|that) (?:above |given |provided )?(?:text|passage|excerpt|paragraph|context)\b(?! of| message| window)"
    r"|\b(?:this|according to the) (?:document|article|page|section|table|slide)\b|\b(?:mentioned|described) (?:above|here)\b"
    r"|(?<![英中法德日俄原论条])文中|[本上该]文(?![件化])|这[段篇](?:话|文)|上述|(?:根据|按照)(?:这?[份个]?)(?:文本|文章|文档|材料|段落|摘录)",
    re.I,
)


class Writer:
    """`known` are questions that must not come again."""

    def __init__(self, corpus: Corpus, chat: Chat, embedder: Embedder, known: Sequence[str]) -> None:
        self._corpus, self._chat, self._embedder = corpus, chat, embedder
        self._taken = dict.fromkeys(known, "")
        """Questions, each with its answer where that is known."""
        self._asked: dict[str, list[str]] = defaultdict(list)
        self._dropped, self._failed = Counter[str](), Counter[str]()
        self.notes: list[str] = []

    def write(self, excerpts: Sequence[CorpusPage], size: int, mix: Mapping[QuestionType, float]) -> list[Draft]:
        """A question that is dropped is tried again on another excerpt. At the last, a factoid may fill its place."""
        shares, unanswerable = {kind: share for kind, share in mix.items() if share}, round(size * _UNANSWERABLE_SHARE)
        wanted = Counter[str](apportion(size - unanswerable, shares, dict.fromkeys(shares, size)).elements())
        wanted[UNANSWERABLE] = unanswerable
        kept: list[Draft] = []
        supply = cycle(excerpts)
        with progress("Drafting", size) as advance:
            for turn in range(_ROUNDS + ("factoid" in shares)) if excerpts else ():
                short = wanted - Counter(draft.kind for draft in kept)
                kinds = _mixed(short) if turn < _ROUNDS else ["factoid"] * (size - len(kept))
                # An excerpt is used once a round, so that its next question can be told of this one.
                for start in range(0, len(kinds), len(excerpts)):
                    tasks = list(zip(kinds[start : start + len(excerpts)], supply, strict=False))
                    for draft in self._checked(list(self._written(tasks))):
                        kept.append(draft)
                        advance()
        self._tell(wanted - Counter(draft.kind for draft in kept))
        return kept

    def _written(self, tasks: Sequence[tuple[str, CorpusPage]]) -> Iterator[tuple[Draft, list[CorpusPage]]]:
        """Each with the pages that it was written on."""
        shown = [with_neighbours(self._corpus, excerpt) for _, excerpt in tasks]
        asked = [self._asked[pages[0].text] for pages in shown]
        written = list(map(prompts.writing, (kind for kind, _ in tasks), shown, asked))
        for (kind, excerpt), pages, reply in zip(tasks, shown, self._chat.ask_all(written), strict=True):
            if isinstance(reply, Failed):
                self._failed[reply.reason] += 1
            elif reply.question.strip() and bool(reply.answer.strip()) == (kind != UNANSWERABLE):
                page = next((page for page in pages if holds_quote(page.text, reply.quote)), excerpt)
                draft = Draft(" ".join(reply.question.split()), kind, page, reply.quote.strip(), reply.answer.strip())
                self._asked[pages[0].text].append(draft.question)
                if fault := _fault(draft) or (self._repeats(draft) and "repeated another"):
                    self._dropped[fault] += 1
                else:
                    self._taken[draft.question] = draft.answer
                    yield draft, pages

    def _checked(self, drafts: Sequence[tuple[Draft, list[CorpusPage]]]) -> Iterator[Draft]:
        """A second request reads each beside its source and the pages that a search finds, and is not told which."""
        shown = []
        for draft, pages in drafts:
            source = draft.page.model_copy(update={"text": "\n".join(page.text for page in pages)})
            others = [page for page in pages_for(self._corpus, draft.question) if page.text not in source.text]
            shown.append(sorted([source, *others], key=lambda page: (page.path, page.page)))
        replies = self._chat.ask_all([prompts.checking(d, pages) for (d, _), pages in zip(drafts, shown, strict=True)])
        for (draft, _), pages, reply in zip(drafts, shown, replies, strict=True):
            if isinstance(reply, Failed):
                self._failed[reply.reason] += 1
                continue
            files = tuple(dict.fromkeys(pages[number - 1].path for number in reply.pages))
            if not reply.stands_alone:
                self._dropped["made no sense without their source"] += 1
            elif draft.kind == UNANSWERABLE and files:
                self._dropped["were meant to have no answer, and had one"] += 1
            elif draft.kind != UNANSWERABLE and not (reply.agrees and draft.page.path in files):
                self._dropped["had a reference that the documents do not bear out"] += 1
            else:
                yield replace(draft, files=files)

    def _repeats(self, draft: Draft) -> bool:
        if not self._taken:
            return False
        if match_key(draft.question) in map(match_key, self._taken):
            return True
        own, *others = self._embedder.embed([draft.question, *self._taken])
        alike = (
            item for item, vector in zip(self._taken.items(), others, strict=True) if vector @ own >= _SAME_QUESTION
        )
        return any(
            _values(question) == _values(draft.question) and (not answer or _values(answer) == _values(draft.answer))
            for question, answer in alike
        )

    def _tell(self, lacking: Counter[str]) -> None:
        if self._dropped:
            self.notes.append(f"Dropped: {'; '.join(f'{n} that {why}' for why, n in self._dropped.most_common())}.")
        if lacking:
            self.notes.append(
                f"The documents gave fewer than wanted: {', '.join(f'{n} {k}' for k, n in lacking.items())}."
            )
        self.notes.extend(f"{n} requests failed: {why}." for why, n in self._failed.most_common(3))


def _fault(draft: Draft) -> str | None:
    if _LEANS_ON_THE_TEXT.search(draft.question):
        return "spoke of the text"
    # A comparison names the side that is its answer, and "No, it is not" has no word of its own.
    open_ended = draft.kind in ("factoid", "inferential")
    told = covered(parse(draft.answer).content, parse(draft.question).terms) == 1
    return "gave away their answer" if open_ended and told else None


def _values(text: str) -> set[str]:
    return {word.term for word in parse(text).words if word.quantity}


def _mixed(counts: Counter[str]) -> list[str]:
    """Each kind at even steps, so that none gets only the large topics."""
    return [
        kind for _, kind in sorted(((n + 0.5) / counts[kind], kind) for kind in counts for n in range(counts[kind]))
    ]
