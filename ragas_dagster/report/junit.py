"""An evaluation as JUnit XML: a test case for each ruling of the gate."""

import re
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from ragas_dagster.analysis.comparison import Comparison
from ragas_dagster.analysis.gate import Outcome
from ragas_dagster.report.summary import subject, worst_questions

_ELEMENTS = {Outcome.FAIL: "failure", Outcome.INCONCLUSIVE: "error", None: "skipped"}
_NOT_XML = re.compile("[^\t\n\r\x20-\ud7ff\ue000-\ufffd\U00010000-\U0010ffff]")


def junit_xml(comparison: Comparison) -> str:
    """A rule that failed is a failure, one that is inconclusive an error."""
    outcomes = [ruling.outcome for ruling in comparison.rulings]
    counts = {
        "tests": str(len(outcomes)),
        "failures": str(outcomes.count(Outcome.FAIL)),
        "errors": str(outcomes.count(Outcome.INCONCLUSIVE)),
    }
    root = Element("testsuites", counts)
    suite = SubElement(root, "testsuite", counts, name="quality_gate", skipped=str(outcomes.count(None)))
    worst = [f"{question} ({problem})" for question, problem in worst_questions(comparison, 10)]
    for ruling in comparison.rulings:
        name = " ".join(filter(None, (ruling.rule, ruling.metric)))
        case = SubElement(suite, "testcase", classname="quality_gate", name=name, time="0")
        if ruling.outcome is Outcome.PASS:
            SubElement(case, "system-out").text = ruling.message
        else:
            detail = SubElement(case, _ELEMENTS[ruling.outcome], message=ruling.message)
            detail.text = "\n".join([ruling.message, subject(comparison), *worst]) if ruling.outcome else None
    indent(root)
    return '<?xml version="1.0" encoding="UTF-8"?>\n' + _NOT_XML.sub(" ", tostring(root, encoding="unicode")) + "\n"
