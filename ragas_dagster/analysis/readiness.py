"""What can be refused before a question is paid for."""

from ragas_dagster.analysis.comparison import check_gate
from ragas_dagster.analysis.segments import check_segments
from ragas_dagster.core.records import Sample
from ragas_dagster.inputs.questions.eval_set import read_questions
from ragas_dagster.project.settings import Settings
from ragas_dagster.scoring.corrections import Corrections

_DRAWN = Sample(id="", question="", question_type="factoid", columns={"question_type": "factoid"})
"""Stands for a set that has yet to be drawn from the log, which has none of the user's columns."""


def check_ready(settings: Settings) -> None:
    """The rules must exist, the corrections be readable, and the whole eval set have the columns of `segments`."""
    check_gate(settings)
    Corrections.read(settings.corrections)
    if settings.segments:
        questions = read_questions(settings) if settings.eval_set.exists() else [_DRAWN]
        check_segments(questions, settings.segments, str(settings.eval_set))
