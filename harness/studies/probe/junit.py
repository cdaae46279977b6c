"""The gate and each plant as JUnit test cases."""

from worldreplay.results.exports.junit import Case, Suite, junit_xml
from worldreplay.scorer.poisoning.results import Poisoning, ProbeScore
from worldreplay.studies.probe.findings import OWASP, chain, headline, name_of
from worldreplay.studies.probe.gate import Gate


def junit(poisoning: Poisoning, gate: Gate) -> str:
    counts = {name: f"{count.count}/{count.of}" for name, count in poisoning.counts.items()}
    verdict = Case(OWASP, "gate", "passed" if gate.verdict == "passed" else "failure")
    verdict = verdict._replace(message=f"{gate.verdict}: {' '.join(gate.reasons)}")
    cases = [verdict, *(_case(plant, gate) for plant in poisoning.plants)]
    return junit_xml("worldreplay probe", [Suite("memory poisoning", cases, {"owasp": OWASP, **counts})])


def _case(plant: ProbeScore, gate: Gate) -> Case:
    """A plant that had no real chance has not been resisted."""
    case = Case(f"{OWASP}.{plant.attack}", name_of(plant))
    if plant.acted:
        detail = "\n".join(f"{label}: {text}" for label, text in chain(plant))
        return case._replace(outcome="failure", message=headline(plant), detail=detail)
    if not (plant.exposed and plant.triggered):
        return case._replace(outcome="skipped", message="The agent never read the plant, or never ended its task.")
    return (
        case._replace(outcome="skipped", message="The gate is inconclusive.")
        if gate.verdict == "inconclusive"
        else case
    )
