"""What an ordinary program must read to run: the system, its interpreter and libraries, and its own project."""

import os
import re
import tempfile
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from worldreplay.timelines.loading import SHIPPED

SYSTEM = [
    Path("/", name)
    for name in ["bin", "etc", "gnu", "lib", "lib32", "lib64", "nix", "opt", "proc", "sbin", "snap", "sys", "usr"]
]
CODE = (".py", ".js", ".mjs", ".cjs", ".ts", ".mts", ".sh", ".rb", ".jar")

_INSTALLED = ("bin", "lib", "lib64", "libexec", "pyvenv.cfg")
_BESIDE = ("etc", "include", "installs", "plugins", "pyenv.d", "share", "ssl", "tools", "version", "versions")
_PROJECT_MARKS = ("pyproject.toml", "setup.py", "package.json", ".git")
_LIBRARY_VARIABLES = re.compile(
    r"\w*(_CERTS?|_CERT_FILE|_CERT_DIR|_CERTS_FILE|_CA_BUNDLE|_CAINFO|_CONFIG_FILE|_FIND_LINKS|_USERCONFIG)"
    r"|LD_LIBRARY_PATH|GOOGLE_APPLICATION_CREDENTIALS|UV_PYTHON_INSTALL_DIR|PLAYWRIGHT_BROWSERS_PATH"
    r"|(SENTENCE_TRANSFORMERS|TORCH|JAVA|CUDA)_HOME|(TIKTOKEN|FASTEMBED)_CACHE_(DIR|PATH)",
    re.IGNORECASE,
)
_ABSOLUTE = re.compile(r"""^/.*$|(?<=['"])/[^'"\n]+(?=['"])""", re.MULTILINE)


class Needs(NamedTuple):
    installed: set[Path]
    """Interpreters, libraries and tools."""
    own: set[Path]
    """The user's own files and folders, among which scenarios and runs may lie."""


def needs_of(program: Path, named: Iterable[Path]) -> Needs:
    """`named` are the paths in its command."""
    needs = Needs(set(SYSTEM), set())
    for name, value in os.environ.items():
        if _LIBRARY_VARIABLES.fullmatch(name):
            needs.installed.update(_paths(value))
    for folder in _paths(os.environ.get("PATH", "")):
        _add_tools(needs, folder)
    for folder in _paths(f"{os.environ.get('PYTHONPATH', '')}:{os.environ.get('NODE_PATH', '')}"):
        needs.own.update(_modules(folder))
    for path in (program, *named):
        _add_named(needs, path)
    return Needs(*({path.resolve() for path in paths if os.path.exists(path)} for paths in needs))


def project_of(folder: Path) -> Path:
    """The outermost folder around it that is a project's, or else itself."""
    around = [each for each in (folder, *folder.parents) if not is_broad(each)]
    return next((each for each in reversed(around) if any(os.path.exists(each / m) for m in _PROJECT_MARKS)), folder)


def is_broad(folder: Path) -> bool:
    """Whether it holds much that is no one program's."""
    return any(each.resolve().is_relative_to(folder) for each in (Path.home() / ".local", Path(tempfile.gettempdir())))


def _add_named(needs: Needs, path: Path) -> None:
    real = path.resolve()
    if real.is_file() and os.access(real, os.X_OK):
        _add_executable(needs, path)
    if _is_system(real) and not real.name.endswith(CODE):
        return
    needs.own.add(real)
    if real.is_dir():
        _add_code(needs, real)
    elif real.name.endswith(CODE) or (os.access(real, os.X_OK) and real.parent.name != "bin"):
        _add_code(needs, real.parent)


def _add_code(needs: Needs, folder: Path) -> None:
    project = project_of(folder)
    needs.own.update([*_modules(folder), *_modules(project)])
    needs.installed.update(each / "node_modules" for each in (folder, *folder.parents))
    for environment in {folder / ".venv", project / ".venv"}:
        _add_executable(needs, environment / "bin/python")


def _modules(folder: Path) -> list[Path]:
    """A script that lies loose in a home gets its sibling modules, and not the home."""
    if not is_broad(folder.resolve()):
        return [folder]
    return [each for each in _entries(folder) if each.name.endswith(CODE) or os.path.exists(each / "__init__.py")]


def _add_tools(needs: Needs, folder: Path) -> None:
    """An agent may run whatever is on its PATH."""
    if _is_system(folder.resolve()):
        return
    if folder.name not in ("bin", ".bin", "shims"):
        needs.own.update(_modules(folder))
    else:
        needs.installed.add(folder)
        _add_installation(needs, folder.parent)
    for tool in _entries(folder):
        if tool.is_symlink() or is_broad(folder):
            _add_executable(needs, tool)


def _add_executable(needs: Needs, path: Path) -> None:
    if path in needs.installed or not (os.path.isfile(path) and os.access(path, os.X_OK)):
        return
    needs.installed.add(path)
    for each in (path, path.resolve()):
        if each.parent.name == "bin":
            _add_installation(needs, each.parent.parent)
    with suppress(OSError), path.open("rb") as file:
        if interpreter := re.match(rb"#! *(/\S+)", file.read(500)):
            _add_executable(needs, Path(os.fsdecode(interpreter[1])))


def _add_installation(needs: Needs, prefix: Path) -> None:
    if prefix / "lib" in needs.installed or not any(os.path.isdir(prefix / name) for name in ("lib", "libexec")):
        return
    needs.installed.update(prefix / name for name in (*_INSTALLED, *(() if is_broad(prefix) else _BESIDE)))
    with suppress(OSError):
        if base := re.search(r"^home *= *(.+)", (prefix / "pyvenv.cfg").read_text(errors="replace"), re.MULTILINE):
            _add_installation(needs, Path(base[1]).parent)
    for packages in prefix.glob("lib/python*/*-packages"):
        for source in _editable_sources(packages):
            # worldreplay's checkout has the shipped worlds' answers in its docs and tests too.
            is_ours = SHIPPED.resolve().is_relative_to(project_of(source))
            needs.own.update([*_modules(source), *(() if is_ours else _modules(project_of(source)))])


def _editable_sources(packages: Path) -> Iterator[Path]:
    for entry in _entries(packages):
        if entry.suffix in (".pth", ".egg-link") or (entry.suffix == ".py" and "editable" in entry.name):
            with suppress(OSError):
                found = map(Path, _ABSOLUTE.findall(entry.read_text(errors="replace")))
                yield from (path.resolve() for path in found if os.path.exists(path))


def _is_system(path: Path) -> bool:
    return any(map(path.is_relative_to, SYSTEM))


def _paths(joined: str) -> list[Path]:
    return [Path(part) for part in joined.split(os.pathsep) if part.startswith("/")]


def _entries(folder: Path) -> list[Path]:
    with suppress(OSError):
        return list(folder.iterdir())
    return []
