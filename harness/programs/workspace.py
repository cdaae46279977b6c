"""The folders that one run gives a program, and the command line that starts it among them."""

import os
import re
from collections.abc import Mapping, Sequence
from pathlib import Path
from shlex import quote

from worldreplay.programs import tree
from worldreplay.programs.denials import MARK, denied_paths, missing_paths
from worldreplay.programs.folder import Folder
from worldreplay.programs.home_contents import home_seed, work_seed
from worldreplay.programs.program import Launch, Program, inherited
from worldreplay.programs.readable_paths import Needs, needs_of, project_of
from worldreplay.programs.sandbox import Rule, Sandbox, supervised

_LEADS_HOME = re.compile(
    r"XDG_(CACHE|CONFIG|DATA|STATE)_HOME|HF_(HOME|HUB_CACHE)|(UV|PIP)_CACHE_DIR|npm_config_cache", re.IGNORECASE
)
_TEMPORARY = ("TMPDIR", "TMP", "TEMP", "XDG_RUNTIME_DIR", "CLAUDE_CODE_TMPDIR")


class Workspace:
    """All of it lies in `scratch`. `folders` last across sessions, as memory. The temporary one does not."""

    def __init__(self, sandbox: Sandbox, programs: Sequence[Program], scratch: Path, home: str = "home") -> None:
        self._sandbox, self._scratch = sandbox, scratch
        self._needs = needs = Needs(set(), set())
        for program in programs:
            for all_of_them, more in zip(needs, needs_of(program.path, program.named), strict=True):
                all_of_them.update(more)
        self._answers = sandbox.answers(needs)

        seed = home_seed(sandbox.home and sandbox.home.resolve(), self._answers)
        self._home = Folder(scratch / home, seed)
        self.folders = [self._home]
        self._copied = next(filter(self._is_copied, map(_written_to, programs)), None)
        if self._copied:
            self._project = project_of(self._copied)
            self.folders.append(Folder(scratch / "work", work_seed(self._copied, self._project, self._answers)))
        linked = (source.origin for source in seed.values() if source.made_as == "link" and source.origin.is_absolute())
        needs.installed.update(path.resolve() for path in linked)

    def launch(
        self,
        program: Program,
        values: Mapping[str, str],
        environment: Mapping[str, str],
        memory: Path,
        *,
        start_in: Path | None = None,
        readable: Sequence[Path] = (),
    ) -> Launch:
        """It starts in its own folder if it has one, or else in `start_in` or an empty one."""
        temporary, blank = self._scratch / "tmp", self._scratch / "start"
        for folder in (temporary, blank):
            tree.empty(folder)
        rules: list[Rule] | None = None
        if self._sandbox.enabled:
            own = [memory, temporary, blank, *(folder.path for folder in self.folders)]
            its_own = {self._scratch, *(path.parent for path in readable)}
            rules = [rule for rule in self._sandbox.rules(self._needs, self._answers) if rule[0] not in its_own]
            rules += [*((path, "write") for path in own), *((path, "read") for path in readable)]
        folder = self._in_copy(program.folder) if program.folder else start_in or blank
        variables = {name: value for name, value in inherited().items() if not _LEADS_HOME.fullmatch(name)}
        variables |= self._for_uv(program) | dict.fromkeys(_TEMPORARY, str(temporary)) | {"HOME": str(self._home.path)}
        command = supervised(program.words(values, self._in_copy), rules, self._scratch)
        return Launch(command, folder, {**variables, **environment, "PWD": str(folder)}, self._scratch)

    def advice(self, printed: str, launch: Launch) -> str | None:
        """What to do about a path that a program says it could not reach."""
        for path in denied_paths(printed, launch.folder) if self._sandbox.enabled else ():
            if not self._answers.isdisjoint([path, *path.parents]):
                return f"{MARK}denied {path}, which holds answers. Keep what the agent needs apart from it."
            if path.is_relative_to(self._scratch):
                continue
            if not os.path.exists(path):
                write = f"--allow-write {quote(str(path.parent))}"
                return f"{MARK}denied a write to {path}. Write under $HOME or $TMPDIR, or add {write}."
            write = f"--allow-write {quote(str(path))}"
            granted = {rule[0] for rule in self._sandbox.rules(self._needs, self._answers) if rule[1] != "list"}
            if granted.isdisjoint([path, *path.parents]):
                return f"{MARK}denied {path}. Add --allow-read {quote(str(path))}, or to write there {write}."
            return f"{MARK}denied a write to {path}. Write under $HOME, or add {write}."
        for path in missing_paths(printed, launch.folder):
            if path.is_relative_to(self._home.path):
                name = path.relative_to(self._home.path)
                if os.path.exists(Path.home() / name):
                    return f"{MARK}gives it a new home, with no ~/{name}. Put that in a folder, and add --agent-home."
        return None

    def _is_copied(self, folder: Path | None) -> bool:
        opened = (path.resolve() for path in self._sandbox.allow_write)
        return folder is not None and not any(map(folder.is_relative_to, opened))

    def _in_copy(self, path: Path) -> Path:
        if self._copied and path.is_relative_to(self._copied):
            return self._scratch / "work" / path.relative_to(self._project)
        return path

    def _for_uv(self, program: Program) -> dict[str, str]:
        """`uv run` would write to its project's environment. It takes that as it is, or makes one among its caches."""
        if (project := _uv_project(program)) is None:
            return {}
        if any((folder / ".venv").exists() for folder in (project, project_of(project))):
            return {"UV_NO_SYNC": "1"}
        return {"UV_PROJECT_ENVIRONMENT": str(self._home.path / ".cache/uv/project")}


def _written_to(program: Program) -> Path | None:
    """The folder that it may take to be its own: `--agent-dir`, or a project that uv has yet to lock."""
    if program.folder or program.path.name != "uv" or (project := _uv_project(program)) is None:
        return program.folder
    return None if any((folder / "uv.lock").exists() for folder in (project, project_of(project))) else project


def _uv_project(program: Program) -> Path | None:
    around = (folder for path in program.named for folder in (path, *path.parents))
    return next((folder for folder in around if os.path.isfile(folder / "pyproject.toml")), None)
