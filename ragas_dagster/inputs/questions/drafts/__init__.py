"""A first eval set from the documents alone: an LLM's questions, or without one, retrieval probes."""

import json
from collections.abc import Sequence
from datetime import date

from ragas_dagster.core.errors import InconclusiveError, InputError
from ragas_dagster.inputs.documents.corpus import open_corpus
from ragas_dagster.inputs.documents.remedies import where
from ragas_dagster.inputs.questions.drafts.draft import UNANSWERABLE, Draft
from ragas_dagster.inputs.questions.drafts.excerpts import spread
from ragas_dagster.inputs.questions.drafts.naming import as_the_system_names
from ragas_dagster.inputs.questions.drafts.probes import PROBES, probes
from ragas_dagster.inputs.questions.drafts.writing import Writer
from ragas_dagster.inputs.questions.eval_set import read_questions
from ragas_dagster.inputs.questions.history import EvalSetHistory
from ragas_dagster.inputs.questions.neighbours import question_embedder
from ragas_dagster.inputs.questions.proposal import Proposal, Proposed
from ragas_dagster.inputs.questions.references import MODEL, Reference
from ragas_dagster.language.models.chat import Chat
from ragas_dagster.project import Project
from ragas_dagster.project.scaffold import template


def propose_draft(project: Project, size: int, today: date) -> Proposal:
    """Nothing is written."""
    settings, path = project.settings, project.settings.eval_set
    if (corpus := open_corpus(project, fresh=True)) is None:
        raise InputError("There are no documents to draft from. Set documents in ragas.yaml, or give --documents.")
    samples = read_questions(settings) if path.exists() else []
    decided = [item.question for item in EvalSetHistory.of(settings).change_log.decisions if not item.approved]
    known, embedder = [sample.question for sample in samples] + decided, question_embedder(project)
    excerpts = spread(corpus, size, settings.sampling.seed + len(known), embedder)
    if settings.judge.has_chat_model:
        writer = Writer(corpus, Chat(settings.judge, project.cache), embedder, known)
        drafts, notes = writer.write(excerpts, size, settings.sampling.mix), writer.notes
    else:
        drafts, notes = probes(corpus, excerpts, size, known), [PROBES]
    if corpus.gaps:
        notes.append(f"Not all of {', '.join(corpus.gaps[:3])} could be read. `ragas-dagster precheck` says why.")
    if not drafts:
        why = notes if settings.judge.has_chat_model else notes[1:]
        raise InconclusiveError(" ".join(["The documents gave no new question.", *why]))
    covered = len({name for draft in drafts for name in draft.files})
    notes.append(f"The {len(drafts)} questions rest on {covered} of {len(corpus.checked.documents)} documents.")
    if path.exists() and path.read_bytes() == template("eval_set.csv").encode():
        notes.append(f"{path.name} still holds the examples that `init` wrote. Delete those rows.")
    names, doubt = as_the_system_names(project, corpus, drafts)
    add = tuple(_proposed(draft, [names(name) for name in draft.files]) for draft in drafts)
    return Proposal(eval_set=str(path.resolve()), today=today, size=len(samples), add=add, notes=(*notes, *doubt))


def _proposed(draft: Draft, ids: Sequence[str]) -> Proposed:
    page, unanswerable = draft.page, draft.kind == UNANSWERABLE
    place = where(page.path, page.page, page.place)
    reason = (
        f"It is near to {place}, and no document seems to answer it." if unanswerable else f"{place}: {draft.quote}"
    )
    return Proposed(
        question=draft.question,
        question_type="factoid" if unanswerable else draft.kind,
        reason=reason,
        draft=Reference(text=draft.answer, source=place, by=MODEL) if draft.answer else None,
        cells={
            "reference_ids": json.dumps(ids, ensure_ascii=False) if ids else "",
            "answerable": "no" if unanswerable else "yes",
            "drafted_by": MODEL if draft.answer or unanswerable else "probe",
        },
    )
