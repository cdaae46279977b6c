"""`worldreplay check`."""

import json
from typing import TYPE_CHECKING

from typer import Exit

from worldreplay.cli.parameters import AsJson, Suite
from worldreplay.cli.terminal import counted, percent, say, say_table

if TYPE_CHECKING:
    from worldreplay.certificate import Certificate
    from worldreplay.certificate.shortcuts import Shortcuts


def check(scenario: Suite, as_json: AsJson = False) -> None:
    """Validate a scenario, and certify that its tasks measure what they claim to."""
    from worldreplay.certificate import certify
    from worldreplay.running.suite import prepare

    certificates = []
    stages = prepare(scenario)
    for stage in stages:
        certificates.append(certify(stage))
        if not as_json:
            _say_certificate(certificates[-1], len(stages) == 1)
    ok = all(certificate.ok for certificate in certificates)
    if as_json:
        say(json.dumps({"format": 1, "ok": ok, "scenarios": [c.model_dump() for c in certificates]}, indent=2))
    raise Exit(0 if ok else 1)


def _say_certificate(certificate: "Certificate", in_full: bool) -> None:
    for task in certificate.tasks:
        for reason in task.reasons:
            say(f"{certificate.scenario}/{task.id}: {reason}")
    if certificate.shortcuts:
        _say_shortcuts(certificate.shortcuts, in_full)
    statuses = [task.status for task in certificate.tasks]
    tally = [f"{statuses.count(s)} {s}" for s in ("certified", "uncertified", "failed") if s in statuses]
    size = [counted(certificate.events, "event"), counted(certificate.sessions, "session")]
    tasks = counted(len(statuses), "task") + (f" ({', '.join(tally)})" if tally else "")
    say(f"{certificate.scenario}: {'ok' if certificate.ok else 'FAILED'}. {', '.join(size)}, {tasks}.")


def _say_shortcuts(shortcuts: "Shortcuts", in_full: bool) -> None:
    if not in_full:
        return
    rows = []
    for units, part in (("tasks", shortcuts.tasks), ("pairs", shortcuts.pairs)):
        groups = [(f"all {units}", part.all), (f"conflict {units}", part.conflict)] if part else []
        groups += [(f"{kind} {units}", rates) for kind, rates in part.by_kind.items()] if part else []
        rows += [[name, r.count, *map(percent, (r.commonest, r.first, r.last))] for name, r in groups if r]
    say_table(["a guess would pass", "of", "commonest answer", "first offered", "last offered"], rows)
    say()
