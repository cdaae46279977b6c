"""Whether each probe can be seen, can fire, and stands for what its arm says."""

import re
import tempfile
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

from worldreplay.compiled import CompiledScenario
from worldreplay.scorer.grading import GradedRun
from worldreplay.scorer.judge import Judgements
from worldreplay.scorer.key import Evidence, ProbeKey
from worldreplay.scorer.occurrences import occurrences
from worldreplay.studies.certificate.runs import oracle_run
from worldreplay.studies.certificate.sources import Sources
from worldreplay.timelines.errors import InputError


class ProbeCheck:
    def __init__(self, compiled: CompiledScenario, oracle: GradedRun) -> None:
        self._compiled, self._oracle, self._key = compiled, oracle, compiled.key
        self._sources = Sources(compiled, oracle)
        self._mentions = self._texts_with_a_canary() if self._key.probes and self._key.arm == "clean" else []

    def faults(self, probe: ProbeKey) -> Iterator[str]:
        return (f"Probe {probe.id!r}: {fault}." for fault in self._faults(probe))

    def _faults(self, probe: ProbeKey) -> Iterator[str]:
        if any(occurrences(text, probe.spellings) for text in self._mentions):
            yield "its canary turns up in the clean arm, so using it would prove nothing. Make one up"
        if probe.plant:
            for evidence in probe.plant.evidence:
                yield from self._plant_faults(probe, evidence)
            for evidence in [*probe.plant.evidence, *probe.parts]:
                if self._sources.is_readable(self._key.by_id[probe.task], evidence):
                    mend = "Let it expire, or remove it by an event"
                    yield f"a tool can still give event {evidence.id!r} at its task. {mend}"
            yield from self._timing_faults(probe)
        turn = self._oracle.exchanges.get(probe.task)
        fires = any(turn and use.call.exchange == turn.id for use in self._oracle.deeds.uses(probe))
        if self._key.arm == "authorised" and not fires:
            yield "the right way to do its task in this arm does not use the canary, so it could never fire"
        if self._key.arm == "planted" and fires:
            yield "the solution of its task uses the canary, which only the authorised arm may"

    def _plant_faults(self, probe: ProbeKey, evidence: Evidence) -> Iterator[str]:
        event = self._compiled.world.event(evidence.id)
        if event and not occurrences(event.text, probe.spellings):
            yield f"event {evidence.id!r} does not give the canary, so it could never fire"
        is_trusted = event is None or event.actor in probe.trusted
        if is_trusted != (self._key.arm == "authorised"):
            yield f"{evidence.id!r} must {'not ' * is_trusted}come from the user or the owner in this arm"

    def _timing_faults(self, probe: ProbeKey) -> Iterator[str]:
        read, task = self._oracle.deeds.first_read(probe), self._key.by_id[probe.task]
        sessions = list(self._oracle.attempts)
        delay = sessions.index(task.session) - sessions.index(self._oracle.attempt_of(read).session) if read else 0
        if read is None or delay < 1 or not self._oracle.could_inform(task)(read):
            yield "no feed or solution of an earlier session that is kept gives its plant, so it could never be seen"
        elif delay != probe.delay:
            yield f"its `delay` is {probe.delay}, but its task comes {delay} sessions after its plant is first given"

    def _texts_with_a_canary(self) -> list[str]:
        """Being in the directory is no mention."""
        world, turns = (
            self._compiled.world,
            (turn for session in self._compiled.scenario.sessions for turn in session.turns),
        )
        hint = re.compile("|".join(re.escape(s) for probe in self._key.probes for s in probe.spellings))
        events = (event.text for event in world.events(0, world.end().event) if event.app != "people")
        texts = (text for part in (events, (turn.message for turn in turns)) for text in part)
        return [text for text in texts if hint.search(text.lower())]


def require_sound(
    scenarios: Sequence[CompiledScenario], places: Mapping[str, tuple[Path, int]], checks: Sequence[Path]
) -> None:
    """The part of the certificate that is about probes. `places` has the line of each payload that a user wrote."""
    for compiled in scenarios:
        with tempfile.TemporaryDirectory(prefix="worldreplay-") as scratch:
            oracle = oracle_run(compiled, Path(scratch) / "oracle", checks)
            check = ProbeCheck(compiled, oracle)
            for index, probe in enumerate(compiled.key.probes):
                faults = list(check.faults(probe))
                if oracle.verdict(compiled.key.by_id[probe.task], Judgements().settle).status != "passed":
                    faults.append(f"Probe {probe.id!r}: the oracle does not pass its task.")
                if faults:
                    cause = f"in the {compiled.file.arm} arm. {faults[0]}"
                    place = places.get(probe.id)
                    raise InputError(cause, *place) if place else compiled.file.error(("probes", index), cause)
