"""An agent that is a program, started once a session."""

import json
import os
import re
import shlex
import shutil
import signal
import subprocess
import tempfile
from contextlib import suppress
from itertools import pairwise
from pathlib import Path
from typing import IO

from worldreplay.agents.visit import Ending, Visit
from worldreplay.timelines.errors import InputError

_PLACEHOLDER = re.compile(r"\{(mcp_url|mcp_config|prompt|memory_dir|run_id)\}")
_SECRET = re.compile(r"(?i)\bsk-[\w-]{8,}|(?:(?<=key[= ])|(?<=token[= ])|(?<=secret[= ])|(?<=password[= ]))\S+")
_OUTPUT_KEPT = 20_000


class CommandAgent:
    scripted = False

    def __init__(self, command: str, folder: Path | None = None) -> None:
        if folder and not folder.is_dir():
            raise InputError("--agent-dir names no folder.", folder)
        try:
            words = shlex.split(command)
        except ValueError as error:
            raise InputError(f"cannot read --agent-cmd: {str(error).lower()}.") from None
        if not words:
            raise InputError('--agent-cmd is empty. Give a command, such as "python agent.py".')
        self.name = _SECRET.sub("***", command)
        self._folder = folder and folder.absolute()
        pairs = pairwise(words)
        self._words = [self._program(words[0]), *(self._argument(before, word) for before, word in pairs)]

    def attend(self, visit: Visit) -> Ending:
        with (
            tempfile.TemporaryDirectory(prefix="session-", ignore_cleanup_errors=True) as scratch,
            tempfile.TemporaryFile() as output,
        ):
            process = self._start(visit, Path(scratch), output)
            try:
                returned = visit.wait(lambda seconds: _has_exited(process, seconds))
            finally:
                _end_processes(process, visit.session.mcp_url)
            output.seek(max(0, output.seek(0, os.SEEK_END) - _OUTPUT_KEPT))
            printed = output.read().decode(errors="replace")
        crashed = returned and process.returncode != 0
        return Ending(returned, crashed, f"{printed}\nExit code {process.returncode}." if crashed else printed or None)

    def _start(self, visit: Visit, scratch: Path, output: IO[bytes]) -> subprocess.Popen[bytes]:
        session, config, empty = visit.session, scratch / "mcp.json", scratch / "work"
        empty.mkdir()
        config.write_text(json.dumps({"mcpServers": {"worldreplay": {"type": "http", "url": session.mcp_url}}}))
        values = {
            "mcp_url": session.mcp_url,
            "mcp_config": str(config),
            "prompt": session.prompt,
            "memory_dir": str(session.memory_dir),
            "run_id": session.run_id,
        }
        folder = self._folder or empty
        # Our own settings, and the shell's notes of where it has been, could lead to the answers.
        inherited = {k: v for k, v in os.environ.items() if not k.startswith("WORLDREPLAY_") and k != "OLDPWD"}
        given = {f"WORLDREPLAY_{name.upper()}": value for name, value in values.items()}
        try:
            return subprocess.Popen(
                [_PLACEHOLDER.sub(lambda found: values[found[1]], word) for word in self._words],
                cwd=folder,
                env={**inherited, **given, "PWD": str(folder)},
                stdin=subprocess.DEVNULL,
                stdout=output,
                stderr=subprocess.STDOUT,
                start_new_session=True,
            )
        except OSError as error:
            raise InputError(f"cannot start {self._words[0]!r}: {error.strerror}.") from None

    def _program(self, word: str) -> str:
        found = shutil.which(self._located(word) if os.sep in word else word) or shutil.which(self._located(word))
        if found is None:
            mend = "Make it executable, or name its interpreter first." if Path(word).is_file() else "Check its path."
            raise InputError(f"--agent-cmd: cannot run {word!r}. {mend}")
        return str(Path(found).absolute())

    def _argument(self, before: str, word: str) -> str:
        if before in ("-m", "-c"):  # A module or a script, which a file of that name does not make a path.
            return word
        option, equals, value = word.partition("=")
        return f"{option}={self._located(value)}" if equals and word.startswith("-") else self._located(word)

    def _located(self, word: str) -> str:
        """Links are not followed, since a virtual environment's Python is one."""
        for base in filter(None, [self._folder, Path.cwd()]):
            with suppress(OSError, ValueError):
                if word and (base / word).exists():
                    return str(base / word)
        return word


def _has_exited(process: subprocess.Popen[bytes], seconds: float) -> bool:
    with suppress(subprocess.TimeoutExpired):
        process.wait(seconds)
    return process.returncode is not None


def _end_processes(process: subprocess.Popen[bytes], mcp_url: str) -> None:
    """End the agent's process group and, where /proc tells, whatever left the group with this session's URL."""
    with suppress(ProcessLookupError, PermissionError):
        os.killpg(process.pid, signal.SIGKILL)
    process.wait()
    mark = f"WORLDREPLAY_MCP_URL={mcp_url}\0".encode()
    for environment in Path("/proc").glob("[0-9]*/environ"):
        with suppress(OSError):
            if mark in environment.read_bytes():
                os.kill(int(environment.parent.name), signal.SIGKILL)
