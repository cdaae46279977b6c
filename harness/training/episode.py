"""One pass through a scenario's sessions, a call at a time. The agent meets what it would under `run`."""

import json
import secrets
import sqlite3
import weakref
from collections.abc import Sequence
from contextlib import ExitStack, closing, suppress
from pathlib import Path

from worldreplay.agents.protocol import Ending
from worldreplay.compiled import CompiledScenario
from worldreplay.environments.errors import Halted
from worldreplay.environments.log.folder import Manifest, RunEntry, file_name
from worldreplay.environments.log.reader import SavedRun
from worldreplay.environments.log.tables import Stop
from worldreplay.environments.log.writer import RunLog
from worldreplay.environments.run import Reply
from worldreplay.environments.sessions import LiveSession, plan_sessions
from worldreplay.memory.choice import MemoryChoice
from worldreplay.memory.run_memory import open_memory
from worldreplay.programs.folder import scratch_folder
from worldreplay.run_notes import notes_for, write_notes
from worldreplay.running.agent_state import AgentState
from worldreplay.running.options import Options
from worldreplay.running.selection import Selection
from worldreplay.running.steps import SessionSteps, stop_of
from worldreplay.scorer.checks.own import OwnChecks
from worldreplay.scorer.grading import GradedRun
from worldreplay.scorer.judge import Judgements
from worldreplay.scorer.results import Score
from worldreplay.scorer.rewards import Reward, decided, reward_for
from worldreplay.scorer.scoring import apply_checks, score_runs
from worldreplay.servers.gateway.steps import Call, Observation, Step, ToolSpec
from worldreplay.timelines.errors import InputError
from worldreplay.timelines.writing import new_folder


class Episode:
    def __init__(
        self, compiled: CompiledScenario, options: Options, checks: Sequence[Path], start: bytes | None = None
    ) -> None:
        """`start` is the file of a run between two sessions, from which this one goes on."""
        self._compiled, self._options, self._check_files = compiled, options, checks
        self._plan, self._checks = plan_sessions(compiled.scenario), OwnChecks(checks)
        if not self._plan:
            raise compiled.file.error(("sessions",), "there are no sessions to go through.")
        self._checks.require(name for task in compiled.key.tasks for name in task.checks)
        self._paid: set[str] = set()
        self._made: list[tuple[Call | None, Observation]] = []
        """The steps of the session that is under way."""
        stack = ExitStack()
        self.close = weakref.finalize(self, stack.close)
        self._open(stack, start)
        self.first = self._result(self._wake())

    def step(self, call: Call | None) -> Step:
        if (live := self._run.live) is None:
            raise InputError("this episode is done. Call reset for another.")
        ended = self._ended
        if call is None or (call.tool == "next_turn" and self._dismissed):
            observation = self._leave(live)
        else:
            reply = self._call(call, live)
            self._dismissed |= call.tool == "next_turn" and reply.outcome == "ok" and live.is_done
            is_over = live.over_limit.is_set()
            observation = self._leave(live) if is_over else Observation(text=reply.text, is_error=reply.outcome != "ok")
        if self._ended == ended:
            self._made.append((call and call.model_copy(deep=True), observation.model_copy()))
        return self._result(observation, self._rewards() if self._ended > ended else [])

    def fork(self) -> "Episode":
        """It resumes from the start of this session, and makes the session's calls again."""
        backend = self._choice.kind.backend
        if backend and not backend.is_isolated(self._choice.setup(Path(), "", {})):
            raise InputError(f"--memory {self._options.memory} lies outside the run, so it cannot be forked.")
        twin = Episode(self._compiled, self._options, self._check_files, self._start.serialize())
        twin._paid = set(self._paid)
        if any(twin.step(call).observation != observation for call, observation in self._made):
            twin.close()
            raise InputError("this memory does not give the same replies twice. Fork it as a session begins.")
        return twin

    def score(self, manifest: Manifest) -> Score:
        return score_runs(manifest, [self._graded()], Judgements())

    def save(self, out: Path, manifest: Manifest) -> None:
        name = self._compiled.scenario.name
        entry = RunEntry(scenario=name, repeat=1, file=file_name(1, name, 1), run_id=self._run_id)
        with new_folder(out) as folder:
            (folder / entry.file).write_bytes(self._file())
            with closing(RunLog(folder / entry.file)) as log:
                _ = log.connection  # Closing it leaves one plain file.
            manifest.model_copy(update={"runs": [entry]}).write(folder)
            apply_checks(folder, self._check_files)

    def _open(self, stack: ExitStack, start: bytes | None) -> None:
        compiled, options, self._run_id = self._compiled, self._options, secrets.token_hex(8)
        self._path = stack.enter_context(scratch_folder()) / "run.db"
        self._path.write_bytes(start or b"")
        self._run = run = stack.enter_context(closing(compiled.open_run(self._plan[0].session.at, RunLog(self._path))))
        write_notes(run.log, {} if start else notes_for(compiled, self._plan))
        self._start = stack.enter_context(closing(sqlite3.connect(self._path, check_same_thread=False)))
        """Within a transaction, it goes on seeing the file as it was when the session began."""
        saved = SavedRun.open(self._path)
        self._ended = len(saved.attempts)
        self._choice = choice = MemoryChoice(options.memory, options.memory_mode, file_tools=True)
        choice.check()
        if options.budget_for(compiled):
            choice.check_can_be_budgeted()
        state = AgentState(stack.enter_context(open_memory(choice, self._run_id, {})), None, self._run_id, run.log)
        self._steps = SessionSteps(Selection(compiled, self._plan), options, run, saved, state)

    def _wake(self) -> Observation:
        self._run.log.commit()
        self._start.executescript("BEGIN; SELECT count(*) FROM attempt;")
        self._made = []
        self._stop: Stop | None = None
        """How the agent left its session, while it is woken once more to shrink its memory."""
        if self._ended == len(self._plan):
            return Observation(text="")
        self._steps.begin(self._plan[self._ended])
        return self._new_context()

    def _new_context(self) -> Observation:
        self._dismissed = False
        tools = [
            ToolSpec(name=name, description=tool.signature.description, parameters=tool.schema)
            for name, tool in self._run.tools.listed().items()
        ]
        return Observation(text=self._steps.prompt(), new_context=True, tools=tools).model_copy(deep=True)

    def _call(self, call: Call, live: LiveSession) -> Reply:
        arguments: object = call.arguments
        if isinstance(arguments, str):
            with suppress(ValueError, RecursionError):
                arguments = json.loads(arguments.strip() or "{}")
        if not isinstance(arguments, dict):
            live.count_call()
            return Reply("The arguments are not a JSON object.", "error")
        reply = self._run.call(call.tool, arguments)
        if self._run.halted:
            raise Halted(self._run.halted)
        return reply

    def _leave(self, live: LiveSession) -> Observation:
        if self._stop is None:
            self._stop = stop_of(live, Ending(returned=True))
            if self._steps.ask_to_shrink():
                return self._new_context()
        self._start.rollback()
        self._steps.end(live, self._stop)
        self._ended += 1
        return self._wake()

    def _rewards(self) -> list[Reward]:
        key, ended = self._compiled.key, {planned.session.id for planned in self._plan[: self._ended]}
        due = [task for task in (decided(key, ended) if self._run.live else key.tasks) if task.id not in self._paid]
        self._paid.update(task.id for task in due)
        graded = self._graded() if due else None
        return [reward_for(graded, task) for task in due if graded]

    def _result(self, observation: Observation, rewards: Sequence[Reward] = ()) -> Step:
        live, name = self._run.live, self._compiled.scenario.name
        session = live.session.id if live else None
        return Step(observation=observation, rewards=list(rewards), done=not live, scenario=name, session=session)

    def _graded(self) -> GradedRun:
        self._run.log.commit()
        return GradedRun(SavedRun.open(self._path), key=self._compiled.key, checks=self._checks)

    def _file(self) -> bytes:
        self._run.log.commit()
        return self._run.log.connection.serialize()
