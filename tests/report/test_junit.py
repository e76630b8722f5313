from xml.etree import ElementTree

from hypothesis import given
from hypothesis import strategies as st

from ragas_dagster.report.junit import junit_xml
from tests.runs import FAILED, judged, run


def cases(comparison):
    suite = ElementTree.fromstring(junit_xml(comparison).encode())[0]
    return suite.attrib, {case.get("name"): case[0].tag for case in suite}


def test_each_ruling_is_a_test_case():
    counts, found = cases(judged(run(faithfulness=[0.9] * 20), run(faithfulness=[1.0] * 20)))
    assert (counts["tests"], counts["failures"], counts["errors"], counts["skipped"]) == ("8", "1", "0", "5")
    assert (found["max_drop faithfulness"], found["floor faithfulness"]) == ("failure", "system-out")
    assert cases(judged(run(faithfulness=[1.0, FAILED])))[1]["max_failed"] == "error"


@given(st.text())
def test_any_question_gives_well_formed_xml(text):
    scores = run(samples=lambda _: {"id": text, "question": f"]]>\x1b{text}", "must_pass": True}, faithfulness=[0.0])
    assert cases(judged(scores))[1]["must_pass"] == "failure"
