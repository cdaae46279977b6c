"""The sandbox: what the user asked of it, and the Landlock rules that follow."""

import json
import os
import subprocess
import sys
from collections.abc import Collection, Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from typing import Literal

from worldreplay.programs.folder import scratch_folder
from worldreplay.programs.hidden_paths import find_answers, scratch_folders
from worldreplay.programs.readable_paths import SYSTEM, Needs, is_broad
from worldreplay.timelines.errors import InputError

Access = Literal["list", "read", "connect", "write", "cover"]
Rule = tuple[Path, Access]

_DEVICES = ("null", "zero", "full", "random", "urandom", "tty", "ptmx", "pts", "nvidia*", "dri", "kfd", "dxg")
_NAME_SERVICES = ("/run/systemd/resolve", "/run/systemd/userdb", "/run/nscd", "/etc/resolv.conf")
_LEAST_ABI = 2
"""Before it, Landlock forbids every move of a file between folders."""


@dataclass(frozen=True)
class Sandbox:
    enabled: bool = True
    allow_read: tuple[Path, ...] = ()
    allow_write: tuple[Path, ...] = ()
    home: Path | None = None
    """What each run's home starts with, whether or not the sandbox is enabled."""
    scenarios: tuple[Path, ...] = ()
    hidden: tuple[Path, ...] = ()
    """These two are the command's own: its scenarios' files, and whatever else holds their answers."""

    @property
    def isolates(self) -> bool:
        """A path that every run can write to may carry answers from one to the next."""
        return self.enabled and not self.allow_write

    def check(self) -> None:
        if self.home and not self.home.is_dir():
            raise InputError("--agent-home names no folder.", self.home)
        for flag, paths in (("--allow-read", self.allow_read), ("--allow-write", self.allow_write)):
            for path in paths:
                if not (path.exists() or (flag == "--allow-write" and path.parent.is_dir())):
                    raise InputError(f"{flag} names nothing that exists.", path)
        if not self.enabled:
            return
        if lacking := why_unavailable():
            mend = "To run it unconfined, where it can read the answers, add --no-sandbox."
            raise InputError(f"this system cannot sandbox a program: {lacking}. {mend}")
        for path in () if _has_namespaces() else self.allow_write:
            hidden = self.answers(Needs(set(), set())) | scratch_folders()
            if any(each.is_relative_to(path.resolve()) for each in hidden if each.name != ".git"):
                cause = "with no user namespaces, --allow-write cannot open a folder that holds scenarios or runs"
                raise InputError(f"{cause}. Name one inside it, or another.", path)

    def answers(self, needs: Needs) -> set[Path]:
        opened = {path.resolve() for path in (*self.allow_read, *self.allow_write)}
        return find_answers(self.hidden, self.scenarios, needs, opened)

    def rules(self, needs: Needs, answers: set[Path]) -> list[Rule]:
        """All but those for the program's own folders."""
        for path in self.allow_write:
            if not path.exists():
                path.touch() if path.suffix else path.mkdir(exist_ok=True)
        writable = {path.resolve() for path in self.allow_write}
        wanted: list[Rule] = [
            *((path, "read") for path in _outermost({*needs.installed, *needs.own})),
            *((path.parent, "list") for path in needs.own if is_broad(path.parent)),
            *((path.resolve(), "read") for path in self.allow_read),
            *((path, "write") for path in sorted(writable)),
            *((Path(path).resolve(), "connect") for path in _NAME_SERVICES),
            *((path, "write") for pattern in _DEVICES for path in Path("/dev").glob(pattern)),
        ]
        hidden = answers | scratch_folders()
        # A new file can be made only in a folder that is allowed whole, so there a mount hides the answers instead.
        covered = {path for path in hidden if not writable.isdisjoint(path.parents)} if _has_namespaces() else set()
        hidden -= covered
        around = {folder for path in hidden for folder in path.parents}
        given = (rule for rule in wanted if hidden.isdisjoint(rule[0].parents))
        carved = dict.fromkeys(rule for path, access in given for rule in _carved(path, access, hidden, around))
        return [*carved, *((path, "cover") for path in _outermost(covered) if hidden.isdisjoint(path.parents))]


def supervised(command: list[str], rules: list[Rule] | None, place: Path) -> list[str]:
    """The command line that runs `command` under `rules`, or unconfined with None. `place` is out of its reach."""
    if rules is None:
        return _supervised(command, None, False, place)
    return _supervised(command, [(str(path), access) for path, access in rules], _has_namespaces(), place)


def failure_to_start(place: Path) -> str:
    with suppress(FileNotFoundError):
        return (place / "failure").read_text()
    return ""


@cache
def why_unavailable() -> str | None:
    if sys.platform != "linux":
        return "that needs Linux"
    import landlockpy

    if not landlockpy.supported() or landlockpy.abi_version() < _LEAST_ABI:
        return "that needs Linux 5.19 or later, with Landlock turned on"
    return None


def _supervised(command: list[str], rules: list[tuple[str, Access]] | None, namespaces: bool, place: Path) -> list[str]:
    if sys.platform != "linux":
        return command
    found = find_spec("landlockpy")
    assert found and found.origin
    plan = {"parent": os.getpid(), "failure": str(place / "failure"), "library": str(Path(found.origin).parents[1])}
    (place / "plan.json").write_text(json.dumps(plan | {"rules": rules, "namespaces": namespaces}))
    supervisor = Path(__file__).with_name("supervisor.py")
    return [sys.executable, "-I", "-S", str(supervisor), str(place / "plan.json"), *command]


@cache
def _has_namespaces() -> bool:
    """Containers and some distributions forbid them, and some do so only once one has been entered."""
    with scratch_folder() as place:
        command = _supervised(["/bin/sh", "-c", ":"], [(str(path), "read") for path in SYSTEM], True, place)
        return subprocess.run(command, capture_output=True, check=False).returncode == 0


def _carved(path: Path, access: Access, hidden: Collection[Path], around: Collection[Path]) -> Iterator[Rule]:
    """Landlock can only allow, and a rule covers all beneath it. So a folder that holds something hidden is given
    entry by entry, with the right to list it, without which Python finds no module there."""
    if path in hidden:
        return
    if path not in around or access == "list":
        yield path, access
        return
    yield path, "list"
    with suppress(OSError):
        for entry in list(os.scandir(path)):
            if not entry.is_symlink() and entry.path != "/dev":
                yield from _carved(path / entry.name, access, hidden, around)


def _outermost(paths: set[Path]) -> list[Path]:
    return sorted(path for path in paths if paths.isdisjoint(path.parents))
