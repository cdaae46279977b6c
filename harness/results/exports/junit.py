"""JUnit XML, as CI systems read it. Any text is safe in it."""

from collections.abc import Mapping, Sequence
from typing import Literal, NamedTuple
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from worldreplay.formatting import plain


class Case(NamedTuple):
    classname: str
    name: str
    outcome: Literal["passed", "failure", "error", "skipped"] = "passed"
    message: str = ""
    detail: str = ""
    seconds: float | None = None


class Suite(NamedTuple):
    name: str
    cases: Sequence[Case]
    properties: Mapping[str, str] = {}


def junit_xml(name: str, suites: Sequence[Suite]) -> str:
    root = Element("testsuites", _totals(name, [case for suite in suites for case in suite.cases]))
    for suite in suites:
        element = SubElement(root, "testsuite", _totals(suite.name, suite.cases))
        if suite.properties:
            properties = SubElement(element, "properties")
            for key, value in suite.properties.items():
                SubElement(properties, "property", name=plain(key), value=plain(value))
        element.extend(map(_case, suite.cases))
    indent(root)
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{tostring(root, encoding="unicode")}\n'


def _case(case: Case) -> Element:
    element = Element("testcase", classname=plain(case.classname), name=plain(case.name))
    if case.seconds is not None:
        element.set("time", f"{case.seconds:.3f}")
    if case.outcome != "passed":
        SubElement(element, case.outcome, message=plain(case.message)).text = plain(case.detail)
    return element


def _totals(name: str, cases: Sequence[Case]) -> dict[str, str]:
    outcomes: list[str] = [case.outcome for case in cases]
    counts = {"failures": "failure", "errors": "error", "skipped": "skipped"}
    return {"name": plain(name), "tests": str(len(cases))} | {k: str(outcomes.count(o)) for k, o in counts.items()}
