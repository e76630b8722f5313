"""The settings of conversations and citations in a target."""

import json

from ragas_dagster.core.records import Sample, Turn
from ragas_dagster.inputs.targets import ask_all, make_target
from ragas_dagster.project import Project
from tests.project.settings.probes import recording, shows, under

REPLY = {"answer": "At 8.", "contexts": ["One."], "used": [1], "session": "s", "thread": "t"}
STATEFUL = under("target", url="http://${HOST}/{{conversation}}", conversation="session")


@shows(under("target", citations="used", conversation="thread", conversation_url="http://${HOST}/new"), STATEFUL)
def the_requests_for_a_follow_up_and_what_it_cites(patch):
    follow_up = Sample(id="1", question="And today?", history=[Turn(role="user", content="When?")])
    with recording(patch, lambda _: (200, "application/json", json.dumps(REPLY))) as requests:
        project = Project.open()
        return ask_all(make_target(project), [follow_up], project.settings.target).samples[0].cited, requests
