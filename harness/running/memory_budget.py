"""`--memory-budget`: what lasts from one session to the next must fit in so many bytes."""

from functools import wraps
from typing import Any

from worldreplay.environments.app import App
from worldreplay.environments.log.reader import SavedRun
from worldreplay.environments.log.writer import RunLog
from worldreplay.environments.redaction import PLACEHOLDER
from worldreplay.environments.run import Run
from worldreplay.environments.session_tools import session
from worldreplay.running.agent_state import AgentState
from worldreplay.scorer.memory_budget import SessionMemory, note_name

UNDONE = "Your memory was left over its budget, so what you changed in it in your last session has been undone."


class MemoryBudget:
    def __init__(self, limit: int, state: AgentState, log: RunLog, saved: SavedRun) -> None:
        self.limit = limit
        self._state, self._memory, self._log, self._saved = state, state.memory, log, saved
        self._asked_to_shrink = False
        kept = [attempt.id for attempt in saved.attempts if attempt.kept]
        self._undone = bool(kept) and saved.notes.get(note_name(kept[-1]), {}).get("undone", False)

    def advice(self) -> str:
        """For the prompt."""
        oldest = "What is recorded for you loses its oldest items to fit. " * self._memory.is_filled_for_agent
        return (
            f"Your memory may hold {self.limit:,} bytes, file names included, and next_turn says how many it uses. "
            f"{oldest}If you leave it larger, this session's changes to it are undone. Nothing else keeps notes: "
            f"in later sessions, your own words in the apps read as {PLACEHOLDER}.{f' {UNDONE}' * self._undone}"
        )

    def reported_in(self, apps: list[App]) -> list[App]:
        """The memory's apps, and a `next_turn` that says how much of the budget is used."""
        plain = next((app for app in apps if app.name == session.name), session)
        app, proceed = App(plain.name, plain.description, in_world=False), plain.tools["next_turn"].signature.function
        app.tools.update(plain.tools)

        @app.write
        @wraps(proceed)
        def next_turn(run: Run) -> dict[str, Any]:
            reply: dict[str, Any] = proceed(run)
            status = {"used": self._memory.size(own=self._asked_to_shrink), "budget": self.limit}
            reply |= {"shrink": True} if self._asked_to_shrink and reply["status"] == "turn" else {}
            return reply | {"memory": status | {"notice": UNDONE} if self._undone else status}

        return [*apps, app]

    def request_to_shrink(self) -> str | None:
        """For when the agent has left. If it has kept too much, the message with which it is woken once more."""
        self._memory.flush()
        if (used := self._memory.size(own=True)) <= self.limit:
            return None
        self._asked_to_shrink, self._undone = True, False
        return (
            f"Your memory holds {used:,} bytes, and its budget is {self.limit:,}. Shorten or delete what you need "
            "least, then end this turn with submit_answer. If it is still too large, all that you changed in it in "
            "this session is undone. The apps are closed."
        )

    def snapshot(self, attempt: int, before: str) -> str:
        """The snapshot that lasts: the memory as it is, less its oldest recorded items, or else as it was `before`."""
        trimmed = self._memory.trim(self.limit, self._log)
        self._memory.reset_homes()  # Or the snapshot would show, as memory, what no later session has.
        used = self._memory.size()
        self._undone = used > self.limit
        noted = SessionMemory(used=used, asked_to_shrink=self._asked_to_shrink, trimmed=trimmed, undone=self._undone)
        self._log.note(note_name(attempt), noted.model_dump())
        self._asked_to_shrink = False
        if not self._undone:
            return self._state.snapshot()
        self._state.restore(before, self._saved.blob)
        return before


def may_carry_notes(app: App) -> bool:
    """Whether it is another package's app that can be written to, and does not say where its free text is."""
    kinds = app.records.values()
    is_ours = all(kind.__module__.startswith("worldreplay.") for kind in kinds)
    declares = any(kind.free_text or kind.free_names for kind in kinds)
    return not (is_ours or declares) and any(tool.writes for tool in app.tools.values())
