"""What confining an agent and snapshotting its memory cost."""

import json
import random
import shlex
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

import worldreplay
from benchmarks.figures import Figure, require, table

_ROUNDS = 9
_EXAMPLE = shlex.join([sys.executable, str(Path(__file__).parents[1] / "examples/mcp_client/agent.py")])
_ADDED_BYTES = 300_000


def main() -> int:
    figures = [_session(), _growth()]
    print(table(figures))
    return 0 if all(figure.met for figure in figures) else 1


def _session() -> Figure:
    """Whole runs, by turns, so that all that the sandbox does once a run is shared out among the sessions."""
    rounds = [[_seconds_a_session(sandboxed) for sandboxed in (True, False)] for _ in range(1 + _ROUNDS)]
    confined, free = map(median, zip(*rounds[1:], strict=True))  # The first round compiles the world.
    return Figure("A session of `mcp_client`, sandboxed", confined, "`--no-sandbox`", free, 1.1, "wall")


def _seconds_a_session(sandboxed: bool) -> float:
    started = time.perf_counter()
    score = worldreplay.run("handover", agent_cmd=_EXAMPLE, no_sandbox=not sandboxed)
    seconds = time.perf_counter() - started
    require(score.sandboxed is sandboxed and set(score.summary.stops) == {"finished"}, "the agent did not finish")
    return seconds / score.summary.stops["finished"]


def _growth() -> Figure:
    """One file, which each session writes anew with more in its middle."""
    chance = random.Random(1)

    def agent(session: worldreplay.Session) -> None:
        file = session.memory_dir / "notes.txt"
        held = file.read_text() if file.exists() else ""
        middle = chance.randint(0, len(held))
        file.write_text(held[:middle] + chance.randbytes(_ADDED_BYTES // 2).hex() + held[middle:])
        agent_wrote.append(_ADDED_BYTES)
        while json.loads(session.call("next_turn"))["status"] == "turn":
            session.call("submit_answer", abstain=True)

    agent_wrote: list[int] = []
    with tempfile.TemporaryDirectory() as out:
        worldreplay.run("learn", agent, out=out)
        size = sum(file.stat().st_size for file in Path(out).glob("*.db"))
    return Figure(
        f"A run's file after {len(agent_wrote)} sessions", size, "All that they added", sum(agent_wrote), 2, "disk"
    )


if __name__ == "__main__":
    sys.exit(main())
