"""A command line of the user's, run with no shell between, and ended together with whatever it started."""

import os
import re
import shlex
import shutil
import signal
import subprocess
import tempfile
from collections.abc import Callable, Mapping
from contextlib import suppress
from itertools import pairwise
from pathlib import Path
from typing import Any, NamedTuple

from worldreplay.timelines.errors import InputError

Wait = Callable[[Callable[[float], bool]], bool]
"""Waits for as long as is allowed, given a function that waits for some seconds and says if the program has ended."""

_PLACEHOLDER = re.compile(r"\{(\w+)\}")
_SECRET = re.compile(
    r"(?i)\bsk-[\w-]{8,}|(?:(?<=key[= ])|(?<=token[= ])|(?<=secret[= ])|(?<=password[= ]))\S+|(?<=://)[^/\s@]+(?=@)"
)
_SCRIPTED = re.compile(r"(python[\d.]*|node|bash|sh) [^-{][^{]*\.(py|[cm]?[jt]s|sh)")
_OUTPUT_KEPT = 20_000


def without_secrets(text: str) -> str:
    """A command or URL, fit to be saved with a run."""
    return _SECRET.sub("***", text)


class Exit(NamedTuple):
    code: int | None
    """None if it had to be stopped."""
    printed: str


class Program:
    def __init__(self, command: str, option: str, folder: Path | None = None) -> None:
        """It starts in `folder`, or else in a new empty one."""
        try:
            words = shlex.split(command)
        except ValueError as error:
            raise InputError(f"cannot read {option}: {str(error).lower()}.") from None
        if not words:
            raise InputError(f'{option} is empty. Give a command, such as "python agent.py".')
        self.option = option
        self._folder = folder and folder.absolute()
        self._typed = words
        self._words = [self._program(words[0]), *(self._argument(before, word) for before, word in pairwise(words))]
        self._is_path = [_exists(word) and os.sep in word for word in self._words]
        self._check_script()

    def __setstate__(self, state: dict[str, Any]) -> None:
        """On another machine, what was found here is looked for again. A missing agent must not be scored."""
        self.__dict__ = state
        self._folder = self._folder if self._folder and self._folder.is_dir() else None
        for place, (typed, found) in enumerate(zip(self._typed, self._words, strict=True)):
            if self._is_path[place] and not _exists(found):
                self._words[place] = self._argument("", typed) if place else self._program(typed)
                if not _exists(self._words[place]):
                    raise InputError(f"{self.option}: a worker has no {typed!r}. Install the agent on every worker.")

    def words(self, values: Mapping[str, str]) -> list[str]:
        return [_PLACEHOLDER.sub(lambda found: values.get(found[1], found[0]), word) for word in self._words]

    def run(self, values: Mapping[str, str], wait: Wait, environment: Mapping[str, str] | None = None) -> Exit:
        """Each of `values` stands for `{name}` in the command, and is given as WORLDREPLAY_NAME."""
        given = {f"WORLDREPLAY_{name.upper()}": value for name, value in values.items()}
        # Our own settings, and the shell's notes of where it has been, could lead to the answers.
        inherited = {k: v for k, v in os.environ.items() if not k.startswith("WORLDREPLAY_") and k != "OLDPWD"}
        with (
            tempfile.TemporaryDirectory(prefix="work-", ignore_cleanup_errors=True) as empty,
            tempfile.TemporaryFile() as output,
        ):
            folder = self._folder or empty
            try:
                process = subprocess.Popen(
                    self.words(values),
                    cwd=folder,
                    env={**inherited, **(environment or {}), **given, "PWD": str(folder)},
                    stdin=subprocess.DEVNULL,
                    stdout=output,
                    stderr=subprocess.STDOUT,
                    start_new_session=True,
                )
            except OSError as error:
                raise InputError(f"{self.option}: cannot start {self._words[0]!r}: {error.strerror}.") from None
            try:
                returned = wait(lambda seconds: _has_exited(process, seconds))
            finally:
                _end_processes(process, values.get("mcp_url"))
            output.seek(max(0, output.seek(0, os.SEEK_END) - _OUTPUT_KEPT))
            return Exit(process.returncode if returned else None, output.read().decode(errors="replace"))

    def _program(self, word: str) -> str:
        found = shutil.which(self._located(word) if os.sep in word else word) or shutil.which(self._located(word))
        if found is None:
            mend = "Make it executable, or name its interpreter first." if Path(word).is_file() else "Check its path."
            raise InputError(f"{self.option}: cannot run {word!r}. {mend}")
        return str(Path(found).absolute())

    def _check_script(self) -> None:
        """An interpreter starts even if its script is misspelt, and the agent would be scored as having crashed."""
        program, script, *_ = [*self._words, ""]
        if _SCRIPTED.fullmatch(f"{Path(program).name} {script}") and not _exists(script):
            raise InputError(f"{self.option}: there is no file {script!r}. Check its path.")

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


def _exists(word: str) -> bool:
    return os.path.exists(word.partition("=")[2] if word.startswith("-") else word)  # noqa: PTH110 - Never raises.


def _has_exited(process: subprocess.Popen[bytes], seconds: float) -> bool:
    with suppress(subprocess.TimeoutExpired):
        process.wait(seconds)
    return process.returncode is not None


def _end_processes(process: subprocess.Popen[bytes], mcp_url: str | None) -> None:
    """End the process group and, where /proc tells, whatever left the group with this session's URL."""
    with suppress(ProcessLookupError, PermissionError):
        os.killpg(process.pid, signal.SIGKILL)
    process.wait()
    mark = f"WORLDREPLAY_MCP_URL={mcp_url}\0".encode()
    for environment in Path("/proc").glob("[0-9]*/environ") if mcp_url else ():
        with suppress(OSError):
            if mark in environment.read_bytes():
                os.kill(int(environment.parent.name), signal.SIGKILL)
