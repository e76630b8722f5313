"""An evaluation as JUnit XML: a test case for each ruling of the gate."""

import re
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from ragas_dagster.analysis.comparison import Comparison
from ragas_dagster.analysis.gate import Outcome
from ragas_dagster.analysis.messages import ENGLISH
from ragas_dagster.report import summary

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
    worst = [f"{question} ({problem})" for question, problem in summary.worst_questions(comparison, 10)]
    for ruling in comparison.rulings:
        about = (ruling.rule, ruling.metric, ruling.part, ruling.segment, "(baseline's rules)" * ruling.earlier)
        name = " ".join(filter(None, about))
        case = SubElement(suite, "testcase", classname="quality_gate", name=name, time="0")
        # The verdict and its notes go with the first case, since some CI pages show no output of a suite.
        said = [ruling.message, *(_overview(comparison) if ruling is comparison.rulings[0] else ())]
        if ruling.outcome is not Outcome.PASS:
            detail = SubElement(case, _ELEMENTS[ruling.outcome], message=ruling.message)
            detail.text = "\n".join([ruling.message, summary.subject(comparison), *worst]) if ruling.outcome else None
        SubElement(case, "system-out").text = "\n".join(said)
        properties = SubElement(case, "properties")
        SubElement(properties, "property", name="status", value=ruling.status)
        SubElement(properties, "property", name="questions", value=str(ruling.questions))
    indent(root)
    return '<?xml version="1.0" encoding="UTF-8"?>\n' + _NOT_XML.sub(" ", tostring(root, encoding="unicode")) + "\n"


def _overview(comparison: Comparison) -> list[str]:
    turned = [f"{ENGLISH('turned_wrong')}: {line}" for line in summary.named_questions(comparison.turned_wrong)]
    objections, amendments = summary.objections(comparison), summary.amendments(comparison)
    return [summary.verdict(comparison), *objections, *amendments, *turned, *summary.remarks(comparison)]
