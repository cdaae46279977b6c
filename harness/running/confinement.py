"""What a run's file is told of how far its agent was confined. A resume can only lower it."""

from worldreplay.environments.log.reader import SavedRun
from worldreplay.environments.log.writer import RunLog
from worldreplay.running.runner import Runner


def note_confinement(log: RunLog, saved: SavedRun, runner: Runner) -> None:
    # A memory service, or a backend of the user's own, says for itself where it keeps things.
    is_foreign = runner.memory.kind.takes_argument and not runner.memory.programs
    sandboxed, enforced = runner.is_sandboxed, runner.is_confined and not is_foreign
    if saved.attempts:  # Format 1 has no such note, and had no sandbox.
        was_confined = None if sandboxed is None else False
        earlier = saved.notes.get("confinement", {"sandboxed": was_confined, "enforced": was_confined is None})
        sandboxed = False if earlier["sandboxed"] is False else sandboxed
        enforced = enforced and earlier["enforced"]
    log.note("confinement", {"sandboxed": sandboxed, "enforced": enforced})
