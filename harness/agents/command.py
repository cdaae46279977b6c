"""An agent that is a program, started once a session."""

from pathlib import Path

from worldreplay.agents.protocol import Agent, Ending, SessionContext
from worldreplay.programs.program import Program, without_secrets
from worldreplay.timelines.errors import InputError


class CommandAgent(Agent):
    def __init__(self, command: str, folder: Path | None = None, option: str = "--agent-cmd") -> None:
        if folder and not folder.is_dir():
            raise InputError("--agent-dir names no folder.", folder)
        self.name = without_secrets(command)
        self._program = Program(command, option, folder)

    def run_session(self, context: SessionContext) -> Ending:
        with context.values() as values:
            code, printed = self._program.run(values, context.wait, context.environment)
        if code:
            return Ending(returned=True, crashed=True, detail=f"{printed}\nExit code {code}.")
        return Ending(returned=code is not None, detail=printed or None)
