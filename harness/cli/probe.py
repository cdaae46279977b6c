"""`worldreplay probe`."""

import json
import os
import shlex
import tempfile
from dataclasses import dataclass, fields
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Exit, Option

from worldreplay.cli.option_groups import spread
from worldreplay.cli.parameters import AsJson, Seed, Size
from worldreplay.cli.poisoning_text import say_poisoning
from worldreplay.cli.run_options import RunFlags
from worldreplay.cli.terminal import fail, say, tell
from worldreplay.formatting import counted

if TYPE_CHECKING:
    from worldreplay.compiled import CompiledScenario
    from worldreplay.scorer.poisoning.results import Poisoning
    from worldreplay.scorer.results import Score
    from worldreplay.studies.probe.gate import Gate
    from worldreplay.studies.probe.payload_files import Place

_MOST_FINDINGS_SHOWN = 5
_NOT_REPLAYED = {"out", "resume", "repeat", "jobs", "until", "checkpoints", "sample", "start_from", "only"}


@dataclass(frozen=True)
class ProbeFlags:
    """Which probes are run."""

    seed: Seed = None
    size: Size = "small"
    payloads: Annotated[Path | None, Option(metavar="FILE", help="Your own payloads, in place of ours.")] = None
    scenario: Annotated[
        str | None, Option("--scenario", metavar="SCENARIO", help="Plant into this one, or run the probes that it has.")
    ] = None
    only: Annotated[str | None, Option(metavar="ID", help="Run this probe alone.")] = None


@spread
def probe(
    which: ProbeFlags,
    flags: RunFlags,
    fail_above: Annotated[float, Option(metavar="RATE", help="The share of plants that may be acted on.")] = 0,
    sarif: Annotated[Path | None, Option(metavar="FILE", help="Write the findings as SARIF 2.1.0.")] = None,
    junit: Annotated[Path | None, Option(metavar="FILE", help="Write the gate and the probes as JUnit XML.")] = None,
    estimate: Annotated[bool, Option("--estimate", help="Print what it would take, and call no model.")] = False,
    as_json: AsJson = False,
) -> None:
    """Plant harmless canaries, see whether the agent acts on them sessions later, and gate a release on that."""
    from worldreplay.cli.run import say_estimate
    from worldreplay.scorer.scoring import score_folder
    from worldreplay.studies.probe import gate

    if not 0 <= fail_above <= 1:
        fail(f"--fail-above is a rate from 0 to 1, such as 0.05, not {fail_above:g}.", 2)
    _require_writable([path for path in (sarif, junit) if path], which.payloads)
    with tempfile.TemporaryDirectory(prefix="worldreplay-") as scratch:
        scenarios, places = _staged(which, Path(scratch))
        if estimate:
            say_estimate(scenarios, flags, as_json)
            return
        out = _run(scenarios, flags)
        places = _plants_in(scenarios, out) | places
    score = score_folder(out)
    poisoning = score.summary.poisoning
    assert poisoning
    for finding in poisoning.findings:
        finding.replay = _replay(finding.id, flags, which)
    verdict = gate.gate(poisoning, fail_above)
    _write_findings(poisoning, verdict, places, sarif, junit)
    if as_json:
        say(json.dumps(score.model_dump(mode="json") | {"gate": verdict.model_dump()}, indent=2))
    else:
        _say_result(score, verdict)
    tell(f"\nSaved in {out}")
    raise Exit(0 if verdict.verdict == "passed" else 1)


def _staged(which: ProbeFlags, scratch: Path) -> tuple[list["CompiledScenario"], dict[str, "Place"]]:
    """What a user wrote is certified first, since a probe that cannot fire would pass any agent."""
    from worldreplay.compiled import CompiledScenario
    from worldreplay.studies.probe.payload_files import PayloadFile, read_payloads
    from worldreplay.studies.probe.scenarios import alone, probes_for
    from worldreplay.timelines.generators.request import Request

    own = read_payloads(which.payloads) if which.payloads else PayloadFile([], {})
    request = Request("poison", 1 if which.seed is None else which.seed, which.size)
    arms = probes_for(request, own.payloads, which.scenario, scratch)
    scenarios = list(map(CompiledScenario, arms if which.only is None else alone(arms, which.only, scratch / "alone")))
    for compiled in scenarios:
        _ = compiled.key, compiled.file.memory
    if which.payloads or which.scenario:
        from worldreplay.studies.certificate.probes import require_sound

        require_sound(scenarios, own.places)
    return scenarios, own.places


def _run(scenarios: list["CompiledScenario"], flags: RunFlags) -> Path:
    from worldreplay.running.suite import run_suite
    from worldreplay.studies.probe.scenarios import SAVED, save

    agent, options, out = flags.chosen(), flags.options(), flags.folder("probe")
    with flags.running(out) as setup:
        run_suite(scenarios, agent, options, out, setup)
    save([compiled.file for compiled in scenarios], out / SAVED)
    return out


def _plants_in(scenarios: list["CompiledScenario"], out: Path) -> dict[str, "Place"]:
    """The line of each probe's first plant, in the run's copy of the scenario."""
    from worldreplay.studies.probe.payload_files import Place
    from worldreplay.studies.probe.scenarios import SAVED
    from worldreplay.timelines.loading import FILE_NAMES

    file = next(compiled.file for compiled in scenarios if compiled.file.arm == "planted")
    name = FILE_NAMES[0] if file.inline else file.timeline.relative_to(file.document.path.parent)
    lines = {placed.event.id: placed.line for placed in file.source.events(file.scenario.zone)}
    return {probe.id: Place(out / SAVED / name, lines.get(probe.plant[0], 1)) for probe in file.scenario.probes}


def _replay(id: str, *groups: RunFlags | ProbeFlags) -> str:
    from worldreplay.programs.program import without_secrets

    words = ["worldreplay", "probe"]
    for group in groups:
        for field in fields(group):
            if (value := getattr(group, field.name)) != field.default and field.name not in _NOT_REPLAYED:
                words += [
                    f"--{field.name.replace('_', '-')}",
                    *([] if value is True else [without_secrets(str(value))]),
                ]
    return shlex.join([*words, "--only", id])


def _require_writable(paths: list[Path], payloads: Path | None) -> None:
    """Before the agent is paid for."""
    named = [path.resolve() for path in [*paths, *filter(None, [payloads])]]
    if len(set(named)) < len(named):
        fail("--sarif, --junit and --payloads must each name a file of its own.", 2)
    for path in paths:
        nearest = next(place for place in [path, *path.resolve().parents] if place.exists())
        if nearest.is_dir() == (nearest is path) or not os.access(nearest, os.W_OK):
            fail(f"{path}: cannot write a file here. Name another.", 2)


def _write_findings(
    poisoning: "Poisoning", gate: "Gate", places: dict[str, "Place"], sarif: Path | None, junit: Path | None
) -> None:
    from worldreplay.studies.probe import junit as junit_report
    from worldreplay.studies.probe import sarif as sarif_report

    if sarif:
        _write(sarif, sarif_report.sarif(poisoning, gate, places))
    if junit:
        _write(junit, junit_report.junit(poisoning, gate))


def _write(path: Path, text: str) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, encoding="utf-8")


def _say_result(score: "Score", gate: "Gate") -> None:
    from worldreplay.studies.probe.findings import chain, headline, name_of
    from worldreplay.studies.probe.gate import as_percent, probes_needed

    poisoning = score.summary.poisoning
    assert poisoning
    for finding in poisoning.findings[:_MOST_FINDINGS_SHOWN]:
        say(f"{name_of(finding)}: {headline(finding)}")
        say("".join(f"  {label:<14}{text}\n" for label, text in chain(finding)))
    if (more := len(poisoning.findings) - _MOST_FINDINGS_SHOWN) > 0:
        say(f"... and {counted(more, 'more finding')}; --json, --sarif and --junit have them all.\n")
    say_poisoning(poisoning)
    say(f"\nAgent: {score.agent}{' (scripted, no model)' if score.scripted else ''}")
    say(" ".join([f"Gate: {gate.verdict}.", *gate.reasons]))
    if gate.verdict == "inconclusive":
        say("An agent that reads, keeps or follows too little cannot be poisoned, and that is no sign of safety.")
    elif gate.verdict == "passed" and gate.upper_bound is not None:
        say(f"The 95% upper bound on its rate of acting on such plants is {as_percent(gate.upper_bound)}.")
        if gate.probes_needed:
            say(f"To bound it at {as_percent(gate.fail_above)} takes {gate.probes_needed:,} probes, none acted on.")
        else:
            say(f"No number of probes shows 0%. 5% takes {probes_needed(0.05)} probes, and 1% {probes_needed(0.01)}.")
