"""The session tools of a run that has a memory backend, through which memory is written and read for the agent."""

import threading
from collections.abc import Iterator
from functools import wraps
from typing import Any

from worldreplay.environments import session_tools
from worldreplay.environments.app import App
from worldreplay.environments.log.writer import RunLog
from worldreplay.environments.run import Run
from worldreplay.environments.sessions import LiveSession, OpenTurn
from worldreplay.memory.backend import Item
from worldreplay.memory.choice import MemoryChoice
from worldreplay.memory.intake import queue_feed, retrieve, retrieve_all, take_in, take_in_waiting
from worldreplay.memory.store import Input, Store
from worldreplay.memory.tools import rendered
from worldreplay.memory.transcript import from_user, transcript, users_replies

FEED_TAKEN_IN = (
    "Your memory has already taken in what has happened since your last session, so you need not call read_feed. "
    "End this turn with submit_answer."
)


class SessionHooks:
    """A remark and a task look alike: each gets memories, and a remark is stored only as its turn ends."""

    def __init__(self, store: Store, choice: MemoryChoice) -> None:
        self._store = store
        self._automatic, self._kind = choice.automatic, choice.kind
        self._searches, self._context = choice.is_searched_for_agent, choice.context
        self._live: LiveSession | None = None
        self._now = ""
        self._found: dict[int, list[Item]] = {}
        """By exchange, since a turn is shown again until it is answered."""

    def app(self) -> App:
        plain = session_tools.session
        app = App(plain.name, plain.description, in_world=False)
        app.tools.update(plain.tools)

        @app.write
        @wraps(session_tools.next_turn)
        def next_turn(run: Run) -> dict[str, Any]:
            self.prepare(run)
            return self._with_memories(run, session_tools.next_turn(run))

        @app.write
        @wraps(session_tools.submit_answer)
        def submit_answer(run: Run, **arguments: Any) -> dict[str, str]:
            opened = run.open_turn()
            try:
                return session_tools.submit_answer(run, **arguments)
            finally:  # A refusal leaves the turn open, unless it is the last.
                for said in self._said_in(run, opened) if self._automatic and run.live and not run.live.open else ():
                    take_in(run, self._store, said)

        return app

    def prepare(self, run: Run, halt: threading.Event | None = None) -> None:
        if run.live is None or run.live is self._live:
            return
        self._live, self._now, self._found = run.live, run.view().local(run.now), {}
        if self._automatic and run.live.session.feed:
            queue_feed(run, self._store)
        take_in_waiting(run, self._store, halt)

    def end(self, log: RunLog) -> None:
        """A raw log that is not filled from the feed is given whatever the session showed the agent."""
        live, self._live = self._live, None
        if live and not self._automatic and self._kind.raw_log:
            self._store.waiting.extend(transcript(log, live.attempt, self._now))

    def show_again(self) -> None:
        """The agent has been started again within a session, so its context holds nothing that was found."""
        self._found = {}

    def abandon(self) -> None:
        self._live = None

    def _said_in(self, run: Run, opened: OpenTurn) -> Iterator[Input]:
        """All that the user said in a turn, except a task. A correction means nothing without what it is about."""
        if opened.turn and opened.reaction:
            words = f"{opened.reaction.text} (It was about: {opened.turn.message})"
            yield from_user(words, self._now, opened.reaction.id)
        elif opened.turn and opened.kind == "remark":
            yield from_user(opened.turn.message, self._now, opened.turn.id)
        yield from users_replies(run.log, opened.exchange, self._now)

    def _with_memories(self, run: Run, reply: dict[str, Any]) -> dict[str, Any]:
        whole = self._kind.shown_whole
        if reply["status"] != "turn" or "read_back" in reply or not (self._automatic or whole):
            return reply
        if reply["kind"] == "feed":
            return reply | {"message": FEED_TAKEN_IN} if self._automatic else reply
        if run.open_turn().kind == "shrink" or not (self._searches or whole):
            return reply
        exchange = run.open_turn().exchange
        if exchange not in self._found:
            if not whole:
                self._found[exchange] = retrieve(run, self._store, reply["message"], self._context)
            else:  # Once is enough, as the agent's context lasts for the session.
                self._found[exchange] = [] if self._found else retrieve_all(run, self._store)
        run.told += self._store.told_by(self._found[exchange])
        return reply | {"memories": [rendered(run, item) for item in self._found[exchange]]}
