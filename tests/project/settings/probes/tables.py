"""The settings that say how a table is read."""

from ragas_dagster.inputs.questions.eval_set import read_questions
from ragas_dagster.project import Project
from tests.project.settings.probes import shows, write


@shows({"columns": {"ground_truth": "gold"}, "qrels": "qrels.txt"})
def what_is_known_of_a_question(patch):
    write("eval_set.csv", "id,question,gold\n1,Can I park?,Yes\n")
    write("qrels.txt", "1 0 parking.pdf 1\n")
    [sample] = read_questions(Project.open().settings)
    return sample.ground_truth, sample.reference_ids
