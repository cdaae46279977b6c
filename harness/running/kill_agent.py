"""`--kill-agent`: choosing the moment, once in each session, at which the agent dies."""

import threading
from collections.abc import Callable

from worldreplay.environments.run import Reply, Run
from worldreplay.environments.sessions import LiveSession


class Killer:
    """The moment depends on the calls alone, so it is the same in any run of the same agent.

    It is when the first write has been made and not yet acknowledged. In a session that asks for no write, it is when
    the middle turn is about to be ended.
    """

    def __init__(self, run: Run, live: LiveSession) -> None:
        self.struck = threading.Event()
        self._is_gone = threading.Event()
        """Until this is set, the dying agent's calls hang, so that it has no chance to tidy up."""
        self._run, self._live = run, live
        session = live.session
        actions = [place for place, turn in enumerate(session.turns, start=session.feed) if turn.changes]
        self._turns_spared = actions[-1] if actions else (session.feed + len(session.turns)) // 2

    def close(self) -> None:
        self._is_gone.set()

    def intercept(self, tool: str, proceed: Callable[[], Reply]) -> Reply:
        with self._run.lock:
            if not self.struck.is_set():
                writes = self._count_writes()
                reply = None if tool == "submit_answer" and self._turns_ended() >= self._turns_spared else proceed()
                if reply and self._count_writes() == writes:
                    return reply
                (last_call,) = self._run.log.connection.execute("SELECT coalesce(max(id), 0) FROM call").fetchone()
                self._run.log.note(f"killed {self._live.attempt}", last_call)
                self._run.log.commit()
                self.struck.set()
        self._is_gone.wait()
        return Reply("This session is over.", "error")

    def _count_writes(self) -> int:
        query = 'SELECT coalesce(max(id), 0) FROM "write" WHERE NOT incidental'
        return int(self._run.log.connection.execute(query).fetchone()[0])

    def _turns_ended(self) -> int:
        query = "SELECT count(ended) FROM exchange WHERE attempt = ? AND kind != 'reaction'"
        return int(self._run.log.connection.execute(query, (self._live.attempt,)).fetchone()[0])
