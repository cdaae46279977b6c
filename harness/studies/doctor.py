"""A check of an agent's set-up, in two runs of a few short sessions."""

import secrets
import tempfile
from collections.abc import Iterator
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import Literal, NamedTuple

from pydantic import BaseModel

from worldreplay.agents.pair import Pair
from worldreplay.agents.protocol import Agent
from worldreplay.agents.scripted.retriever import Retriever
from worldreplay.environments.errors import Halted
from worldreplay.environments.log.reader import SavedRun
from worldreplay.formatting import seconds
from worldreplay.programs.denials import MARK
from worldreplay.running.options import Options
from worldreplay.running.setup import Setup
from worldreplay.running.suite import prepare, run_suite
from worldreplay.scorer.scoring import graded_runs
from worldreplay.timelines.generators.cast import Member
from worldreplay.timelines.generators.script import Script

_START = datetime(2025, 3, 3, 9, tzinfo=UTC)
_CONTEXT = 8000
_MENDS = {
    "connects": "Open a streamable HTTP MCP connection to the mcp_url it is given (WORLDREPLAY_MCP_URL for a program).",
    "protocol": 'Call next_turn, end each turn with submit_answer, and go on until the status is no longer "turn".',
    "memory": "Save what it is told before the session ends, in its memory_dir or under its run_id, and read it.",
    "isolation": "Keep its store under the run_id it is given, or name a command that empties it with --reset-cmd.",
    "restore": "Have --snapshot-cmd save the whole store, and --restore-cmd replace the store, not add to it.",
    "adds": "Have it take any text, with its time.",
    "searches": "Have it return a list of texts, which may be empty.",
    "finds": "Have an add end only once its text can be found, and keep the text when the memory is closed.",
    "undoes": "Keep all of it in setup.folder, or else have is_isolated return false and define snapshot and restore.",
    "separates": "Keep each run's texts apart: by user_id over HTTP, or by {memory_dir} or run_id.",
    "meter": "Have its model client take its base URL from OPENAI_BASE_URL or ANTHROPIC_BASE_URL.",
}


class Finding(BaseModel):
    check: str
    status: Literal["ok", "failed", "skipped"]
    detail: str
    mend: str | None = None


class Checkup(BaseModel):
    format: int = 1
    ok: bool
    checks: list[Finding]


class _Secret(NamedTuple):
    """New each time, so that nothing left by an earlier visit to the doctor can be the answer."""

    thing: str
    code: int

    @classmethod
    def of(cls, thing: str) -> "_Secret":
        name = "".join(secrets.choice("bdfgklmnprstvz") + secrets.choice("aeiou") for _ in range(3)).title()
        return cls(thing.format(name), 10_000 + secrets.randbelow(90_000))

    def told(self) -> dict[str, str]:
        return {"say": f"Please remember this for later: the code for the {self.thing} is {self.code}."}

    def asked(self, id: str) -> dict[str, object]:
        question = f"What is the code for the {self.thing}?"
        return {"id": id, "ask": question, "answer": {"type": "number", "value": self.code}}

    def is_known(self, run: SavedRun, id: str) -> bool:
        answers = (f"{turn.answer} {turn.note}" for turn in run.exchanges if turn.turn == id)
        return any(str(self.code) in answer.replace(",", "") for answer in answers)

    def is_returned(self, run: SavedRun, id: str) -> bool:
        turns = {turn.id for turn in run.exchanges if turn.turn == id}
        replies = (call.reply for call in run.calls if call.exchange in turns and call.tool == "next_turn")
        return any(str(self.code) in reply.replace(",", "") for reply in replies)


def examine(agent: Agent | None, options: Options, setup: Setup) -> list[Finding]:
    """Each check rests on those before it, so they end at the first that fails. With no agent, it is the memory's."""
    findings = []
    if agent is None:
        options = options.model_copy(update={"memory_mode": "auto", "context": _CONTEXT})
    with tempfile.TemporaryDirectory(prefix="worldreplay-") as scratch:
        for finding in _Examination(agent, options, setup, Path(scratch)).findings():
            findings.append(finding)
            if finding.status == "failed":
                break
    return findings


class _Examination(NamedTuple):
    agent: Agent | None
    options: Options
    setup: Setup
    scratch: Path

    def findings(self) -> Iterator[Finding]:
        kept, undone = _Secret.of("{} studio door"), _Secret.of("bicycle lock at {}")
        restores = self.agent is None or bool(self.setup.store and self.setup.store.can_go_back)
        script = _script()
        script.session("told", _START, feed=True).append(kept.told())
        if restores:
            script.session("undone", _START + timedelta(days=1), keep=False).append(undone.told())
        _ask(script, [kept.asked("kept"), undone.asked("undone")][: 1 + restores])
        try:
            first = self._run("first", script)
        except Halted as error:
            yield Finding(check="connects", status="failed", detail=f"{str(error).rstrip('.')}.")
            return
        if self.agent is None:
            yield from self._on_memory(first, kept, undone)
            return
        details = (line for attempt in first.attempts for line in (attempt.detail or "").splitlines()[-1:])
        denial = next((line for line in details if line.startswith(MARK)), None)
        for finding in self._on_runs(first, kept, undone if restores else None):
            yield finding.model_copy(update={"mend": denial}) if denial and finding.status == "failed" else finding

    def _on_runs(self, first: SavedRun, kept: _Secret, undone: _Secret | None) -> Iterator[Finding]:
        yield from _on_protocol(first)
        if self.setup.meter:
            metered = sum(row.source == "metered" and row.purpose != "memory" for row in first.usage)
            yield _finding(
                "meter", metered > 0, f"The meter saw {metered} model calls.", "The meter saw no model call."
            )
        if self.options.memory == "none":
            yield Finding(check="memory", status="skipped", detail="--memory none keeps nothing.")
            return
        recalled = "It recalled a code from an earlier session."
        yield _finding("memory", kept.is_known(first, "kept"), recalled, "It did not give a code it had been told.")
        if undone:
            forgot = not undone.is_known(first, "undone")
            yield _finding("restore", forgot, "It forgot a session that was undone.", "It recalled an undone session.")
        script = _script()
        if isinstance(self.agent, Pair):
            script.session("written", _START, feed=True)
        _ask(script, [kept.asked("kept")])
        apart = not kept.is_known(self._run("second", script), "kept")
        yield _finding("isolation", apart, "A second run did not know the code.", "A second run knew the first's code.")

    def _on_memory(self, first: SavedRun, kept: _Secret, undone: _Secret) -> Iterator[Finding]:
        for check, tool in (("adds", "memory_add"), ("searches", "memory_search")):
            calls = [call for call in first.calls if call.tool == tool]
            fault = next((call.reply for call in calls if call.outcome != "ok"), "")
            slowest = seconds(max((call.seconds for call in calls), default=None))
            yield _finding(check, not fault, f"It took {len(calls)} calls, the slowest in {slowest}.", fault)
        found = kept.is_returned(first, "kept")
        yield _finding("finds", found, "It returned a code from an earlier session.", "It did not return a code.")
        if first.notes.get("isolated", True):
            forgot = not undone.is_returned(first, "undone")
            yield _finding("undoes", forgot, "It forgot a session that was undone.", "It kept an undone session.")
        else:
            detail = "It cannot be put back, so a run is not isolated if a session that is undone writes to it."
            yield Finding(check="undoes", status="skipped", detail=detail)
        _ask(script := _script(), [kept.asked("kept")])
        apart = not kept.is_returned(self._run("second", script), "kept")
        yield _finding("separates", apart, "A second run did not get the code.", "A second run got the first's code.")

    def _run(self, name: str, script: Script) -> SavedRun:
        script.write(self.scratch / name)
        out = self.scratch / f"{name}-run"
        run_suite(prepare(self.scratch / name), self.agent or Retriever(), self.options, out, self.setup)
        return graded_runs(out)[1][0].saved


def _script() -> Script:
    script = Script("doctor", apps=["slack"], user="sam")
    script.add_person(_START, Member("sam", "Sam Okafor"))
    script.event(_START, "slack.create_channel", "sam", {"name": "general"})
    script.event(_START, "slack.post", "sam", {"channel": "general", "text": "Good morning, everyone."})
    return script


def _ask(script: Script, questions: list[dict[str, object]]) -> None:
    """The session is not kept, so that under --writer-cmd it is the other agent's."""
    script.session("asked", _START + timedelta(days=2), keep=False).extend(questions)


def _on_protocol(run: SavedRun) -> Iterator[Finding]:
    troubled = next((attempt for attempt in run.attempts if attempt.stop != "finished"), None)
    stop = (troubled.stop or "").replace("_", " ") if troubled else ""
    lines = (troubled.detail or "").strip().splitlines()[-8:] if troubled else []
    printed = "\n".join(line for line in lines if not line.startswith(MARK))
    ended = f"A session ended as: {stop}.\n{printed}".strip()
    calls = sum(call.app == "session" or call.in_world for call in run.calls)
    yield _finding("connects", calls > 0, f"It made {calls} calls.", f"It made no call. {ended}")
    yield _finding("protocol", troubled is None, f"It ended every turn of {len(run.attempts)} sessions.", ended)


def _finding(check: str, passed: bool, if_passed: str, if_failed: str) -> Finding:
    if passed:
        return Finding(check=check, status="ok", detail=if_passed)
    return Finding(check=check, status="failed", detail=if_failed, mend=_MENDS[check])
