"""JUnit XML, as CI systems read it. Any text is safe in it."""

from collections.abc import Mapping, Sequence
from typing import Literal, NamedTuple
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from worldreplay.formatting import plain
from worldreplay.results.scored import Scored
from worldreplay.results.why.story import Teller
from worldreplay.results.why.text import story_text
from worldreplay.scorer.grading import grouped
from worldreplay.scorer.results import TaskScore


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


def score_junit(scored: Scored) -> str:
    """A task with no score is an error and not a skip, so that an unfinished run never shows green."""
    score, teller = scored.score, Teller(scored)

    def case(task: TaskScore) -> Case:
        name = task.id + (f"#{task.repeat}" if scored.repeats > 1 else "")
        if task.status == "passed":
            return Case(task.scenario, name, seconds=task.latency_s)
        if task.status == "not_scored":
            return Case(task.scenario, name, "error", f"not scored: {task.reason}")
        why = story_text(teller.tell(task))
        return Case(task.scenario, name, "failure", f"{task.diagnosis}: {task.reason}", why, task.latency_s)

    flags = score.model_dump(
        include={"scripted", "finished", "fresh_contexts", "sandboxed", "isolated"}, exclude_none=True
    )
    about = {"agent": score.agent, **{name: str(flag).lower() for name, flag in flags.items()}}
    about = ({"warning": next(scored.caveats())} if score.memory_unused else {}) | about
    scenarios = grouped(score.tasks, lambda task: task.scenario)
    return junit_xml("worldreplay", [Suite(name, list(map(case, tasks)), about) for name, tasks in scenarios.items()])
