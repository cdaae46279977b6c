"""One agent in one world: its clock, its writes, and the one dispatch that every call goes through."""

import logging
import sqlite3
import threading
import time
from collections import deque
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from datetime import datetime
from typing import Any, NamedTuple

from pydantic_core import from_json, to_json

from worldreplay.environments.app import Tool, kind_named
from worldreplay.environments.errors import Halted, MemoryFault, SimulatorFault, ToolError
from worldreplay.environments.limits import check_bounds
from worldreplay.environments.log.tables import Attempt, Call, Outcome, Stop, Usage, Write
from worldreplay.environments.log.writer import RunLog, as_json
from worldreplay.environments.redaction import Redactor
from worldreplay.environments.sessions import LiveSession, OpenTurn, PlannedSession
from worldreplay.environments.store.overlay import Overlay
from worldreplay.environments.toolbox import Toolbox
from worldreplay.environments.view import Setting, View
from worldreplay.environments.world import World
from worldreplay.timelines.errors import InputError
from worldreplay.timelines.times import iso

_logger = logging.getLogger("worldreplay")
_HALTED = "The run is halted. This is no fault of yours, and the session will be run again."
_UNKNOWN_TOOL = {"app": None, "in_world": True, "writes": False, "arguments": "null"}


class Reply(NamedTuple):
    text: str
    outcome: Outcome = "ok"

    def unwrap(self) -> str:
        """The text, or the error that a Python caller expects."""
        if self.outcome == "ok":
            return self.text
        raise (ToolError if self.outcome == "error" else SimulatorFault)(self.text)


class Run:
    """A run is in free use, standing at one instant, until it is given sessions to go through."""

    def __init__(self, world: World, setting: Setting, tools: Toolbox, overlay: Overlay, log: RunLog) -> None:
        self.world = world
        self.setting = setting
        self.tools = tools
        self.log = log
        self.lock = threading.RLock()
        self.free_use = True
        self.live: LiveSession | None = None
        self.walks = False
        """Whether the agent opens the `upcoming` sessions for itself, with no runner to wake it."""
        self.upcoming: deque[PlannedSession] = deque()
        self.told: list[int | str] = []
        """What the session tool being called has passed on."""
        self.watches: list[Callable[[], str | None]] = []
        """Each gives a reason once the run has to halt."""
        self._halted: str | None = None
        self._usage: deque[dict[str, Any]] = deque()
        self._calling = False
        self._overlay = overlay
        self._before_session = overlay
        self._closed = False

    @property
    def now(self) -> datetime:
        return self._overlay.instant.at

    @property
    def halted(self) -> str | None:
        """From then on no call is taken, so that an outage cannot turn into a wrong answer."""
        return next(filter(None, (watch() for watch in self.watches)), self._halted)

    def view(self) -> View:
        return View(self._overlay, self.setting, self.now, self._overlay.people)

    def advance(self, at: datetime) -> None:
        with self.lock:
            if at < self.now:
                raise InputError(f"the run stands at {iso(self.now)}, and cannot go back to {iso(at)}.")
            self._overlay.advance(at)

    def fork(self) -> "Run":
        """A run in free use that starts from this one's instant and writes, with a log of its own."""
        with self.lock:
            return Run(self.world, self.setting, self.tools, self._overlay.copy(), RunLog())

    def snapshot(self) -> bytes:
        """The instant and the run's writes, as an attempt's `overlay` blob holds them."""
        return b"".join(map(bytes, self._overlay.pieces().values()))

    def restore(self, snapshot: bytes) -> None:
        catalog = self.world.catalog
        self._overlay = Overlay.load(self.world.history, from_json(snapshot), lambda name: kind_named(catalog, name))

    def redact(self) -> None:
        """Take the agent's own words out of what it has written in the apps."""
        with self.lock:
            apps = map(self.world.catalog.app, self._overlay.apps_written())
            kinds = {kind for app in apps for kind in app.records.values()}
            self._overlay.rewrite(Redactor(Overlay(self.world.history, self.now), kinds).redacted)

    def walk(self, plan: Iterable[PlannedSession]) -> None:
        self.free_use, self.walks = False, True
        self.upcoming.extend(plan)

    def wake(self, planned: PlannedSession, max_calls: int | None = None, memory: str | None = None) -> LiveSession:
        """Begin a session. `memory` is the digest of the agent's memory as it starts."""
        with self.lock:
            self.advance(planned.session.at)
            self._before_session = self._overlay.copy()
            self.free_use = False
            attempt = self.log.add(Attempt, session=planned.session.id, started=time.time(), memory_before=memory)
            self.live = LiveSession(planned, self.log, max_calls, attempt)
            self.log.commit()
            return self.live

    def sleep(self, stop: Stop, *, keep: bool, detail: str | None = None, memory: str | None = None) -> None:
        """End the session. Unless its writes are kept, the apps go back to how they were before it."""
        with self.lock:
            if self.live is None:
                return
            attempt, self.live = self.live.attempt, None
            if not keep:
                self._overlay = self._before_session
            left = {"overlay": self.log.keep_pieces(self._overlay.pieces()), "memory_after": memory}
            self.log.update(Attempt, attempt, ended=time.time(), stop=stop, detail=detail, kept=keep, **left)
            self.log.commit()
            self._keep_usage()

    def usage_place(self) -> dict[str, Any]:
        """The latest turn, to which a model call that is made now is charged."""
        live = self.live
        latest = live.latest if live else None
        purpose = "feed" if latest and latest.kind == "feed" else "tasks"
        return {"attempt": live and live.attempt, "exchange": latest and latest.exchange, "purpose": purpose}

    def record_usage(self, **columns: Any) -> None:
        """It never waits, since a call that holds the lock may be waiting on whoever records."""
        self._usage.append(self.usage_place() | columns)
        if self.lock.acquire(blocking=False):
            try:
                self._keep_usage()
            finally:
                self.lock.release()

    def close(self) -> None:
        with self.lock:
            with suppress(sqlite3.OperationalError):  # The disk is full, which has been said.
                self._keep_usage()
            self._closed = True
            self.log.close()

    def open_turn(self) -> OpenTurn:
        if self.live and self.live.open:
            return self.live.open
        if self.free_use:
            raise ToolError("This world is open for free use, so it has no turns. Call the apps' tools directly.")
        raise ToolError("No turn is open. Call next_turn first.")

    def call(
        self, name: str, arguments: Mapping[str, Any], app: str | None = None, live: LiveSession | None = None
    ) -> Reply:
        """Check, run and log one call. `app` is the one whose own URL was used; `live`, the caller's session."""
        started, clock = time.time(), time.perf_counter()
        with self.lock:
            if self._closed or (live and live is not self.live):
                return Reply("This session is over.", "error")
            if self.halted:
                return Reply(_HALTED, "fault")
            entry: dict[str, Any] = {"tool": ascii(name[:100])[1:-1], **_UNKNOWN_TOOL}
            before, turn = self._overlay, self.live.open if self.live else None
            self._calling = True
            try:
                view, reply = self._run(name, arguments, app, entry)
            except ToolError as error:
                self._overlay, view, reply = before, None, Reply(str(error), "error")
            except Halted as error:
                self._overlay, view, reply, self._halted = before, None, Reply(_HALTED, "fault"), str(error)
            except MemoryFault as error:
                _logger.warning("%s", error)
                self._overlay, view, reply = before, None, Reply("The memory failed. This is not scored.", "fault")
            except Exception:
                _logger.exception("worldreplay failed while running %s", name)
                self._overlay, view = before, None
                reply = Reply("The simulator failed. This is no fault of yours, and is not scored.", "fault")
            finally:
                self._calling = False
            try:
                self._log(entry | {"started": started, "seconds": time.perf_counter() - clock}, turn, view, reply)
                self._keep_usage()
            except Exception as error:  # As on a full disk. A call that is not in the log must not be acknowledged.
                self._overlay, self._halted = before, f"the run cannot be saved: {error}"
                self.log.rollback()
                return Reply(_HALTED, "fault")
            return reply

    def _keep_usage(self) -> None:
        if self._usage and not (self._calling or self._closed):
            while self._usage:
                self.log.add(Usage, **self._usage.popleft())
            self.log.commit()

    def _run(self, name: str, given: Mapping[str, Any], app: str | None, entry: dict[str, Any]) -> tuple[View, Reply]:
        """Fills in `entry` as far as the call gets."""
        self.told = []
        if self.live:
            self.live.count_call()
        tool = self.tools.find(name, app)
        entry |= {"tool": tool.long_name, "app": tool.app.name, "in_world": tool.app.in_world, "writes": tool.writes}
        if self.live:
            self.live.check_limit()
        try:
            check_bounds(given)
            entry["arguments"] = to_json(given, serialize_unknown=True).decode()
            if self.live and tool.app.name != "session":
                self.live.check_not_reading_back()
            if tool.app.in_world and not self.free_use:
                self.open_turn()
            arguments = tool.signature.parse(given)
            entry["arguments"] = arguments.model_dump_json(by_alias=True)
            return self._run_tool(tool, arguments)
        except ToolError as error:
            raise ToolError(tool.app.word_error(tool.name, error)) from None

    def _run_tool(self, tool: Tool, arguments: Any) -> tuple[View, Reply]:
        if tool.writes and tool.app.in_world:
            self._overlay = self._overlay.copy()  # The caller goes back to the original if the tool fails.
        view = self.view()
        result = tool.signature.call(view if tool.app.in_world else self, arguments)
        if view.written and not tool.writes:
            raise SimulatorFault(f"{tool.long_name} is declared to read, and wrote")
        return view, Reply(result if isinstance(result, str) else as_json(result))

    def _log(self, entry: dict[str, Any], turn: OpenTurn | None, view: View | None, reply: Reply) -> None:
        turn = turn or (self.live.open if self.live else None)
        shown: dict[str, list[int]] = {}
        bases = []
        for record, part in view.shown if view else ():
            shown.setdefault(part, []).append(record.version)
            if record.version < 0 and (base := self._overlay.base_of(record)):
                bases.append(base)
        place = {"attempt": self.live and self.live.attempt, "exchange": turn and turn.exchange}
        result = {"outcome": reply.outcome, "reply": reply.text, "shown": shown, "bases": bases, "told": self.told}
        call = self.log.add(Call, **entry, **place, **result)
        for record, before, after, incidental in view.written if view else ():
            which = {"kind": record.kind, "key": record.key, "version": record.version}
            self.log.add(Write, call=call, **which, incidental=incidental, before=before, after=after)
        self.log.commit()
