"""A command line of the user's, run with no shell between, and ended together with whatever it started."""

import os
import re
import shlex
import shutil
import signal
import subprocess
import sys
from collections.abc import Callable, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from worldreplay.programs.naming import scrubbed
from worldreplay.programs.output import Output
from worldreplay.programs.sandbox import failure_to_start
from worldreplay.timelines.errors import InputError

Wait = Callable[[Callable[[float], bool]], bool]
"""Waits for as long as is allowed, given a function that waits for some seconds and says if the program has ended."""

_PLACEHOLDER = re.compile(r"\{(\w+)\}")
_INTERPRETER = r"(python[\d.]*|node|bash|sh)"
_SCRIPTED = re.compile(rf"{_INTERPRETER} [^-{{][^{{]*\.(py|[cm]?[jt]s|sh)")


class Launch(NamedTuple):
    command: list[str]
    folder: Path
    environment: dict[str, str]
    place: Path | None = None
    """Where its supervisor reports, if it has one."""


class Exit(NamedTuple):
    code: int | None
    """None if it had to be stopped."""
    printed: str


class Program:
    def __init__(self, command: str, option: str, folder: Path | None = None) -> None:
        """Paths in it are looked for in `folder`, and then where we are."""
        try:
            words = shlex.split(command)
        except ValueError as error:
            raise InputError(f"cannot read {option}: {str(error).lower()}.") from None
        if not words:
            raise InputError(f'{option} is empty. Give a command, such as "python agent.py".')
        self.option = option
        self.folder = folder and folder.resolve()
        self._typed = words
        self._paths = {place: path for place in range(len(words)) if (path := self._path_in(place))}
        """By the place of the word that names each."""
        self._check_script()

    def __setstate__(self, state: dict[str, Any]) -> None:
        """On another machine, what was found here is looked for again. A missing agent must not be scored."""
        self.__dict__ = state
        self.folder = self.folder if self.folder and self.folder.is_dir() else None
        for place in [place for place, path in self._paths.items() if not path.exists()]:
            if (path := self._path_in(place)) is None:
                typed = self._typed[place]
                raise InputError(f"{self.option}: a worker has no {typed!r}. Install the agent on every worker.")
            self._paths[place] = path

    @property
    def path(self) -> Path:
        return self._paths[0]

    @property
    def named(self) -> list[Path]:
        """Its folder, and the files and folders in its arguments."""
        return [*filter(None, [self.folder]), *(path for place, path in self._paths.items() if place)]

    def words(self, values: Mapping[str, str], moved: Callable[[Path], Path] = Path) -> list[str]:
        """Each of `values` stands for `{name}` in the command."""
        return [
            f"{_split(word)[0]}{moved(self._paths[place])}"
            if place in self._paths
            else _PLACEHOLDER.sub(lambda found: values.get(found[1], found[0]), word)
            for place, word in enumerate(self._typed)
        ]

    def as_it_is(self, values: Mapping[str, str]) -> Launch:
        """With the user's own home and rights, as for a command that manages a store."""
        return Launch(self.words(values), self.folder or Path.cwd(), inherited() | variables_for(values))

    def run(self, launch: Launch, wait: Wait) -> Exit:
        with Output() as output:
            try:
                process = subprocess.Popen(
                    launch.command,
                    cwd=launch.folder,
                    env=launch.environment,
                    stdin=subprocess.DEVNULL,
                    stdout=output.file,
                    stderr=subprocess.STDOUT,
                    start_new_session=True,
                )
            except OSError as error:
                raise self._unstarted(error.strerror) from None
            try:
                returned = wait(lambda seconds: _has_exited(process, seconds))
            finally:
                _end(process, supervised=launch.place is not None and sys.platform == "linux")
        if launch.place and (failure := failure_to_start(launch.place)):
            raise self._unstarted(failure)
        return Exit(process.returncode if returned else None, self.scrubbed(output.text))

    def scrubbed(self, printed: str) -> str:
        """An error may quote the command, and any key in it."""
        return scrubbed(printed, [word for place, word in enumerate(self._typed) if place not in self._paths])

    def _unstarted(self, cause: str | None) -> InputError:
        return InputError(f"{self.option}: cannot start {str(self.path)!r}: {cause}.")

    def _check_script(self) -> None:
        """An interpreter starts even if its script is misspelt, and the agent would be scored as having crashed."""
        script = [*self._typed, ""][1]
        if _SCRIPTED.fullmatch(f"{self.path.name} {script}") and 1 not in self._paths:
            raise InputError(f"{self.option}: there is no file {script!r}. Check its path.")

    def _path_in(self, place: int) -> Path | None:
        """A bare word such as `tests` stays a word, whatever lies here. A path has a slash or a file's extension."""
        word = self._typed[place]
        if place == 0:
            return self._program(word)
        before, value = self._typed[place - 1], _split(word)[1]
        if before == "-m" or (before == "-c" and " " in word) or (found := self._located(value)) is None:
            return None  # A module or a script, which a file of that name does not make a path.
        is_script = place == 1 and re.fullmatch(_INTERPRETER, Path(before).name)
        return found if os.sep in value or value in (".", "..") or is_script or _is_file_name(found) else None

    def _program(self, word: str) -> Path:
        here = str(self._located(word) or word)
        if (found := shutil.which(here if os.sep in word else word) or shutil.which(here)) is None:
            mend = "Make it executable, or name its interpreter first." if Path(word).is_file() else "Check its path."
            raise InputError(f"{self.option}: cannot run {word!r}. {mend}")
        return Path(found).absolute()

    def _located(self, word: str) -> Path | None:
        """Its last link is not followed, since a virtual environment's Python is one."""
        for base in filter(None, [self.folder, Path.cwd()]):
            with suppress(OSError, ValueError):
                if word and (path := base / word).exists():
                    return path.resolve() if path.name == ".." else path.parent.resolve() / path.name
        return None


def inherited() -> dict[str, str]:
    """Our own settings, and the shell's notes of where it has been, could lead to the answers."""
    return {k: v for k, v in os.environ.items() if not k.startswith("WORLDREPLAY_") and k not in ("OLDPWD", "PWD")}


def variables_for(values: Mapping[str, str]) -> dict[str, str]:
    return {f"WORLDREPLAY_{name.upper()}": value for name, value in values.items()}


def _split(word: str) -> tuple[str, str]:
    """`--name=` and its value, or nothing and the word."""
    option, equals, value = word.partition("=")
    return (option + equals, value) if equals and word.startswith("-") else ("", word)


def _is_file_name(path: Path) -> bool:
    return "." in path.name and path.is_file()


def _has_exited(process: subprocess.Popen[bytes], seconds: float) -> bool:
    with suppress(subprocess.TimeoutExpired):
        process.wait(seconds)
    return process.returncode is not None


def _end(process: subprocess.Popen[bytes], *, supervised: bool) -> None:
    if supervised:
        process.terminate()
    else:
        with suppress(ProcessLookupError, PermissionError):
            os.killpg(process.pid, signal.SIGKILL)
    process.wait()
