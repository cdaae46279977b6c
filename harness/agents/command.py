"""An agent that is a program, started once a session."""

from pathlib import Path

from worldreplay.agents.protocol import Agent, Ending, SessionContext
from worldreplay.programs.naming import name_of
from worldreplay.programs.program import Program, variables_for
from worldreplay.providers.apis import PROVIDERS
from worldreplay.timelines.errors import InputError


class CommandAgent(Agent):
    def __init__(self, command: str, folder: Path | None = None, option: str = "--agent-cmd") -> None:
        if folder and not folder.is_dir():
            raise InputError("--agent-dir names no folder.", folder)
        self.name = name_of(command)
        self.programs = [Program(command, option, folder)]
        # For a client that takes its base URL from a flag, and from no variable.
        self._providers = [each for each in PROVIDERS if f"{{{each.name}_base_url}}" in command]

    def run_session(self, context: SessionContext) -> Ending:
        assert context.workspace
        (program,), metered = self.programs, context.environment
        urls = {f"{p.name}_base_url": metered.get(p.variables[0]) or p.configured_url() for p in self._providers}
        with context.values() as values:
            variables, config = {**metered, **variables_for(values)}, Path(values["mcp_config"])
            launch = context.workspace.launch(
                program, values | urls, variables, context.session.memory_dir, readable=[config]
            )
            code, printed = program.run(launch, context.wait)
        lines = [printed, f"Exit code {code}." if code else None, context.workspace.advice(printed, launch)]
        return Ending(returned=code is not None, crashed=bool(code), detail="\n".join(filter(None, lines)) or None)
