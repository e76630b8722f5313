"""Writing `reference_ids` as the system under test names its documents, so that the two can match."""

from collections.abc import Callable, Sequence
from pathlib import PurePosixPath

from ragas_dagster.core.errors import UserError
from ragas_dagster.core.records import Sample
from ragas_dagster.inputs.documents.corpus import Corpus
from ragas_dagster.inputs.questions.drafts.draft import Draft
from ragas_dagster.inputs.targets import ask_all, make_target
from ragas_dagster.project import Project

Naming = Callable[[str], str]

_QUESTIONS = 5
_FORMS: tuple[Naming, ...] = (
    str,
    lambda path: path.replace("/", "\\"),
    lambda path: PurePosixPath(path).name,
    lambda path: str(PurePosixPath(path).with_suffix("")),
    lambda path: PurePosixPath(path).stem,
)


def as_the_system_names(project: Project, corpus: Corpus, drafts: Sequence[Draft]) -> tuple[Naming, list[str]]:
    """From a path to the system's name for that file, learned from a few of its replies; and a note if that failed."""
    own = "reference_ids are paths within the documents' folder"
    if (target := project.settings.target) is None or target.recorded:
        return str, [f"{own}. The metrics by ids need the system to name its sources in the same way."]
    # Only a file in a subfolder tells a path from a bare name.
    deepest = sorted((draft for draft in drafts if draft.files), key=lambda draft: -draft.page.path.count("/"))
    asked = [Sample(id=str(number), question=draft.question) for number, draft in enumerate(deepest[:_QUESTIONS])]
    try:
        replies = ask_all(make_target(project), asked, target.model_copy(update={"retries": 0, "repeats": 1})).samples
    except UserError as error:
        return str, [f"{own}, since the system could not be asked how it names them: {error}"]
    contexts = [context for reply in replies for context in reply.contexts or ()]
    for names in ({context.source for context in contexts}, {context.id for context in contexts}):
        files = {name: file.path for name in names if name and (file := corpus.file_named(name))}
        for form in _FORMS:
            starts = {
                name.removesuffix(form(path)) if name.endswith(form(path)) else None for name, path in files.items()
            }
            if len(starts) == 1 and (start := starts.pop()) is not None:
                unseen = "/" in deepest[0].page.path and not any("/" in path for path in files.values())
                guess = "The system returned no file of a subfolder, so check how reference_ids name those."
                return _after(start, form), [guess] if unseen else []
    seen = [context.source or context.id for context in contexts if context.source or context.id]
    fault = next((reply.error for reply in replies if reply.error), None)
    why = f"it names a source as {seen[0]!r:.80}" if seen else f"it failed: {fault}" if fault else "it names no sources"
    return str, [f"{own}, and may not match the system's: {why}. Without a match, the metrics by ids are skipped."]


def _after(start: str, form: Naming) -> Naming:
    return lambda path: start + form(path)
