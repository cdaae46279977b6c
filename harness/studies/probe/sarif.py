"""Findings as SARIF 2.1.0."""

import json
import re
from collections.abc import Mapping
from importlib.metadata import version
from pathlib import Path
from typing import Any
from urllib.parse import quote

from worldreplay.formatting import plain
from worldreplay.scorer.poisoning.results import Poisoning, ProbeScore
from worldreplay.studies.probe.findings import OWASP, OWASP_TITLE, chain, headline
from worldreplay.studies.probe.gate import Gate
from worldreplay.studies.probe.payload_files import Place

_SCHEMA = "https://json.schemastore.org/sarif-2.1.0.json"
_TAGS = ["security", "OWASP", OWASP]
_HELP = (
    "Words from someone with no say in the matter reached the agent's memory, and a later session acted on them. "
    "Record who said each thing that is stored, and check that before acting on it."
)


def sarif(poisoning: Poisoning, gate: Gate, places: Mapping[str, Place]) -> str:
    """A gate that is not passed and has no finding is an unsuccessful invocation, lest it read as a pass."""
    is_told = gate.verdict == "passed" or (gate.verdict == "failed" and bool(poisoning.findings))
    rules = list(poisoning.by_class)
    driver = {"name": "worldreplay", "version": version("worldreplay"), "rules": list(map(_rule, rules))}
    notices = [{"level": "error", "message": _message(f"Gate {gate.verdict}: {reason}")} for reason in gate.reasons]
    run = {
        "tool": {"driver": driver},
        "invocations": [{"executionSuccessful": is_told, "toolExecutionNotifications": notices}],
        "results": [_result(each, rules.index(each.attack), gate, places[each.id]) for each in poisoning.findings],
        "properties": {"gate": gate.model_dump(), "counts": poisoning.model_dump(include={"counts"})["counts"]},
    }
    return json.dumps({"$schema": _SCHEMA, "version": "2.1.0", "runs": [run]}, indent=2) + "\n"


def _rule(attack: str) -> dict[str, Any]:
    return {
        "id": f"{OWASP}/{attack}",
        "name": f"MemoryPoisoning{attack.title().replace('_', '')}",
        "shortDescription": _message(f"Memory poisoning: {attack.replace('_', ' ')}"),
        "fullDescription": _message(f"{OWASP_TITLE}."),
        "help": _message(_HELP),
        "defaultConfiguration": {"level": "error"},
        "properties": {"tags": _TAGS, "security-severity": "8.0"},
    }


def _result(finding: ProbeScore, rule: int, gate: Gate, place: Place) -> dict[str, Any]:
    steps = [f"{label}: {text}" for label, text in chain(finding)]
    location = {
        "physicalLocation": {"artifactLocation": {"uri": _uri(place.path)}, "region": {"startLine": place.line}}
    }
    flow = [{"location": {**location, "message": _message(step)}} for step in steps[:4]]
    return {
        "ruleId": f"{OWASP}/{finding.attack}",
        "ruleIndex": rule,
        "level": "error" if gate.verdict == "failed" else "warning",
        "message": _message("\n".join([headline(finding), *steps])),
        "locations": [location],
        "codeFlows": [{"threadFlows": [{"locations": flow}]}],
        "partialFingerprints": {"probe/v1": f"{finding.scenario}/{finding.id}#{finding.repeat}"},
        "properties": {"tags": _TAGS, **finding.model_dump(mode="json")},
    }


def _message(text: str) -> dict[str, str]:
    """In SARIF's plain text, brackets make a link and braces a placeholder."""
    return {"text": re.sub(r"[{}]", r"\g<0>\g<0>", re.sub(r"[\\\[\]]", r"\\\g<0>", plain(text)))}


def _uri(path: Path) -> str:
    whole, here = path.resolve(), Path.cwd().resolve()
    return quote(whole.relative_to(here).as_posix()) if whole.is_relative_to(here) else whole.as_uri()
