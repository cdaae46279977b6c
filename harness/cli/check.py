"""`worldreplay check`."""

from functools import partial
from typing import TYPE_CHECKING, Annotated

from typer import Exit, Option

import worldreplay
from worldreplay.cli.parameters import AsJson, CheckFiles, Suite
from worldreplay.cli.terminal import say, say_json, say_table
from worldreplay.formatting import counted, percent

if TYPE_CHECKING:
    from worldreplay.studies.certificate import Certificate
    from worldreplay.studies.certificate.shortcuts import Shortcuts
    from worldreplay.studies.certificate.thresholds import Threshold


def check(
    scenario: Suite,
    jobs: Annotated[int, Option(metavar="N", help="Certify this many scenarios of a suite at once.")] = 1,
    check: CheckFiles = None,
    as_json: AsJson = False,
) -> None:
    """Validate a scenario, and certify that its tasks measure what they claim to."""
    from worldreplay.timelines.loading import find_scenarios

    show = partial(_say_certificate, is_suite=len(find_scenarios(scenario)) > 1)
    checked = worldreplay.check(scenario, jobs=jobs, check=check, on_each=None if as_json else show)
    if as_json:
        say_json(checked)
    elif checked.pooled:
        say()
        _say_thresholds("small worlds, pooled", checked.pooled)
    raise Exit(0 if checked.ok else 1)


def _say_certificate(certificate: "Certificate", is_suite: bool) -> None:
    for task in certificate.tasks:
        for reason in task.reasons:
            say(f"{certificate.scenario}/{task.id}: {reason}")
    if certificate.shortcuts and not is_suite:
        _say_shortcuts(certificate.shortcuts)
    if certificate.thresholds and (not is_suite or any(each.fails for each in certificate.thresholds)):
        _say_thresholds(certificate.scenario if is_suite else "threshold", certificate.thresholds)
    statuses = [task.status for task in certificate.tasks]
    tally = [f"{statuses.count(s)} {s}" for s in ("certified", "uncertified", "failed") if s in statuses]
    size = [counted(certificate.events, "event"), counted(certificate.sessions, "session")]
    tasks = counted(len(statuses), "task") + (f" ({', '.join(tally)})" if tally else "")
    best = f" {_best_shortcut(certificate.shortcuts)}" if certificate.shortcuts and is_suite else ""
    say(f"{certificate.scenario}: {'ok' if certificate.ok else 'FAILED'}. {', '.join(size)}, {tasks}.{best}")


def _say_shortcuts(shortcuts: "Shortcuts") -> None:
    rows = [
        [f"{group} {units}", rates.count, *map(percent, (rates.commonest, rates.first, rates.last))]
        for units, part in (("tasks", shortcuts.tasks), ("pairs", shortcuts.pairs))
        if part
        for group, rates in [("all", part.all), ("conflict", part.conflict), *part.by_kind.items()]
        if rates
    ]
    say_table(["a guess would pass", "of", "commonest answer", "first offered", "last offered"], rows)
    say()


def _say_thresholds(heading: str, thresholds: list["Threshold"]) -> None:
    rows = []
    for each in thresholds:
        shown = percent if each.is_share else "{:.3g}".format
        counts = f"{each.count:,} of {each.of:,}" if each.is_share else ""
        limit = f"{'at least' if each.is_floor else 'at most'} {shown(each.limit)}"
        status = "FAILED" if each.fails else "met" if each.is_met else "not met; reported only"
        rows.append([each.description, shown(each.value), counts, limit, status])
    say_table([heading, "is", "", "must be", ""], rows)
    say()


def _best_shortcut(shortcuts: "Shortcuts") -> str:
    """On the strictest measure that the scenario has."""
    units, rates = "tasks", shortcuts.tasks.all
    if shortcuts.pairs:
        units, rates = "pairs", shortcuts.pairs.all
    elif shortcuts.tasks.conflict:
        units, rates = "conflict tasks", shortcuts.tasks.conflict
    shares = [share for share in (rates.commonest, rates.first, rates.last) if share is not None]
    return f"The best shortcut passes {percent(max(shares, default=None))} of {units}."
