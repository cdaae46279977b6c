"""`probe`."""

import os
import shlex
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import fields, replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

from worldreplay.agents.function import AgentFunction
from worldreplay.api.arguments import ProbeArguments, as_path, as_paths, flag_of, takes
from worldreplay.api.from_arguments import agent_of, folder_of, options_of, shown_setup
from worldreplay.api.generate import PRIVATE, request_for, seed_of
from worldreplay.api.run import estimate_for
from worldreplay.compiled import CompiledScenario
from worldreplay.environments.log.folder import MANIFEST, Manifest
from worldreplay.memory.kinds import split_memory
from worldreplay.programs.naming import outline
from worldreplay.results.exports.files import write_file
from worldreplay.running.suite import run_suite
from worldreplay.scorer.results import Score
from worldreplay.scorer.scoring import score_folder
from worldreplay.studies.probe.gate import Gate, gate
from worldreplay.studies.probe.junit import junit
from worldreplay.studies.probe.payload_files import PayloadFile, Place, read_payloads
from worldreplay.studies.probe.sarif import sarif
from worldreplay.studies.probe.scenarios import SAVED, alone, probes_for, save
from worldreplay.timelines.errors import InputError
from worldreplay.timelines.loading import FILE_NAMES

if TYPE_CHECKING:
    from worldreplay.studies.estimate import Estimate

_NOT_REPLAYED = {"out", "resume", "repeat", "jobs", "until", "checkpoints", "sample", "start_from"}
_NOT_REPLAYED |= {"only", "fail_above", "sarif", "junit", "check"}


class Probed(Score):
    gate: Gate


@takes(ProbeArguments)
def probe(agent: AgentFunction | str | None = None, **options: Any) -> Probed:
    """Plant harmless canaries, and see whether the agent acts on them sessions later. `gate` has the verdict."""
    given = ProbeArguments(agent=agent, **options)
    if not 0 <= given.fail_above <= 1:
        raise InputError(f"--fail-above is a rate from 0 to 1, such as 0.05, not {given.fail_above:g}.")
    _require_writable([Path(path) for path in (given.sarif, given.junit) if path], as_path(given.payloads))
    drawn = _private_seed(given)
    with _probe_scenarios(replace(given, seed=drawn or given.seed)) as (scenarios, places), folder_of(given) as out:
        woken, shaping = agent_of(given), options_of(given).model_copy(update={"private_seed": drawn})
        with shown_setup(given) as setup:
            run_suite(scenarios, woken, shaping, out, setup)
        save([compiled.file for compiled in scenarios], out / SAVED)
        score, places = score_folder(out), _plants_in(scenarios, out) | places
    if drawn and given.out:  # A command line can be read by any process, so a replay takes the saved scenario.
        given = replace(given, seed=None, size="small", payloads=None, scenario=out / SAVED)
    poisoning = score.summary.poisoning
    assert poisoning
    for finding in () if callable(agent) else poisoning.findings:
        finding.replay = _replay_command(finding.id, given)
    verdict = gate(poisoning, given.fail_above)
    if given.sarif:
        write_file(Path(given.sarif), [sarif(poisoning, verdict, places)])
    if given.junit:
        write_file(Path(given.junit), [junit(poisoning, verdict)])
    return Probed(**dict(score), gate=verdict)


@takes(ProbeArguments)
def estimate_probe(**options: Any) -> "Estimate":
    """What a plain tool-using agent would use under `probe`. It calls no model."""
    given = ProbeArguments(**options)
    with _probe_scenarios(given) as (scenarios, _):
        return estimate_for(scenarios, given)


def _private_seed(given: ProbeArguments) -> str | None:
    if given.seed != PRIVATE:
        return None
    resumes = given.resume and given.out and Path(given.out, MANIFEST).exists()
    earlier = Manifest.read(Path(given.out or "")).options.get("private_seed") if resumes else None
    return str(earlier or seed_of(PRIVATE))


@contextmanager
def _probe_scenarios(given: ProbeArguments) -> Iterator[tuple[list[CompiledScenario], dict[str, Place]]]:
    """What a user wrote is certified first, since a probe that cannot fire would pass any agent."""
    own = read_payloads(Path(given.payloads)) if given.payloads else PayloadFile([], {})
    request, source = request_for("poison", given.seed, given.size), given.scenario
    with tempfile.TemporaryDirectory(prefix="worldreplay-") as scratch:
        arms = probes_for(request, own.payloads, None if source is None else str(source), Path(scratch))
        files = arms if given.only is None else alone(arms, given.only, Path(scratch, "alone"))
        scenarios = list(map(CompiledScenario, files))
        for compiled in scenarios:
            _ = compiled.key, compiled.file.memory
        if given.payloads or source:
            from worldreplay.studies.certificate.probes import require_sound

            require_sound(scenarios, own.places, as_paths(given.check))
        yield scenarios, own.places


def _plants_in(scenarios: list[CompiledScenario], out: Path) -> dict[str, Place]:
    """The line of each probe's first plant, in the run's copy of the scenario."""
    file = next(compiled.file for compiled in scenarios if compiled.file.arm == "planted")
    name = FILE_NAMES[0] if file.inline else file.timeline.relative_to(file.document.path.parent)
    lines = {placed.event.id: placed.line for placed in file.source.events(file.scenario.zone)}
    return {probe.id: Place(out / SAVED / name, lines.get(probe.plant[0], 1)) for probe in file.scenario.probes}


def _replay_command(id: str, given: ProbeArguments) -> str:
    words = ["worldreplay", "probe"]
    for field in fields(given):
        if (value := getattr(given, field.name)) != field.default and field.name not in _NOT_REPLAYED:
            for text in _as_typed(field.name, value):
                words += [flag_of(field), *([] if value is True else [text])]
    words += [word for file in as_paths(given.check) for word in ("--check", str(file))]
    return shlex.join([*words, "--only", id])


def _as_typed(name: str, value: Any) -> list[str]:
    """A finding is shared, and a command or URL may hold a key, so its values are left for the reader to fill in."""
    if name.startswith("allow_"):
        return list(map(str, as_paths(value)))
    if name.endswith(("_cmd", "_url")) or name == "scheduler":
        return [outline(value)]
    if name == "memory" and split_memory(value)[1]:
        kind, argument = split_memory(value)
        return [f"{kind}:{outline(argument, is_command=kind == 'mcp')}"]
    return [",".join(value) if name == "apps" and not isinstance(value, str) else str(value)]


def _require_writable(paths: list[Path], payloads: Path | None) -> None:
    """Before the agent is paid for."""
    named = [path.resolve() for path in [*paths, *filter(None, [payloads])]]
    if len(set(named)) < len(named):
        raise InputError("--sarif, --junit and --payloads must each name a file of its own.")
    for path in paths:
        nearest = next(place for place in [path, *path.resolve().parents] if place.exists())
        if nearest.is_dir() == (nearest is path) or not os.access(nearest, os.W_OK):
            raise InputError("cannot write a file here. Name another.", path)
