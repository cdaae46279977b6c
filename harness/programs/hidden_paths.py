"""Where answers lie, which no flag opens to a sandboxed program."""

import os
import tempfile
from collections.abc import Collection, Iterable, Iterator
from contextlib import suppress
from pathlib import Path

from platformdirs import user_data_path

from worldreplay.environments.cache import cache_folder
from worldreplay.environments.log.folder import MANIFEST
from worldreplay.programs.folder import SCRATCH
from worldreplay.programs.readable_paths import SYSTEM, Needs, is_broad
from worldreplay.timelines.loading import FILE_NAMES, SHIPPED

_NOT_SEARCHED = {".git", "__pycache__", "node_modules", "site-packages"}


def find_answers(known: Iterable[Path], scenarios: Iterable[Path], needs: Needs, opened: set[Path]) -> set[Path]:
    """`known` are hidden as they are. Other runs and scenarios are looked for in its own and the `opened` folders."""
    hidden = {path.resolve() for path in (*known, SHIPPED, cache_folder(), user_data_path("worldreplay"))}
    documents = {path.resolve() for path in scenarios}
    for folder, names in _folders(needs.own | opened):
        if MANIFEST in names and any(name.endswith(".db") for name in names):
            hidden.add(folder)
        documents.update(folder / name for name in FILE_NAMES if name in names and _is_scenario(folder / name))
    for document in documents:
        hidden.update(_files_of(document, needs.own))
    for libraries in (path for path in needs.installed if path.name == "lib"):
        hidden.update(path.resolve() for path in libraries.glob("python*/*-packages/worldreplay/timelines/shipped"))
    committed = {folder for path in (*documents, SHIPPED.resolve()) for folder in path.parents}
    return hidden | {folder / ".git" for folder in committed if os.path.lexists(folder / ".git")}


def scratch_folders() -> set[Path]:
    """Those of all runs under way, and the name that stands for any that begins later."""
    temporary = Path(tempfile.gettempdir()).resolve()
    return {temporary / SCRATCH, *temporary.glob(f"{SCRATCH}*")}


def _files_of(document: Path, own: Collection[Path]) -> list[Path]:
    """A scenario's whole folder, unless the program lives there too."""
    folder = document.parent
    if is_broad(folder) or (folder / "__init__.py").exists() or any(path.is_relative_to(folder) for path in own):
        named = document.read_text(errors="replace") if document.is_file() else ""
        timelines = (path for path in folder.glob("*.jsonl") if path.name in named or path.stem == "timeline")
        return [document, *(path.resolve() for path in timelines)]
    return [folder]


def _is_scenario(path: Path) -> bool:
    with suppress(OSError):
        return b"timeline" in (content := path.read_bytes()) or b"sessions" in content
    return False


def _folders(roots: Collection[Path]) -> Iterator[tuple[Path, set[str]]]:
    """Each folder under them, with the names in it. Installed libraries are left out."""
    pending, seen = [str(root) for root in roots], {str(folder) for folder in SYSTEM}
    while pending:
        if (folder := pending.pop()) in seen:
            continue
        seen.add(folder)
        try:
            entries = list(os.scandir(folder))
        except OSError:
            continue
        if not (names := {entry.name for entry in entries}) & {"pyvenv.cfg", "conda-meta"}:
            yield Path(folder), names
            inner = (entry for entry in entries if entry.is_dir(follow_symlinks=False))
            pending += [e.path for e in inner if e.name not in _NOT_SEARCHED and not e.name.startswith(SCRATCH)]
