"""The local clones that `--repo` names, each as it stood at the commit or the branch that an instance gives."""

import re
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import suppress
from datetime import datetime
from pathlib import Path

from dulwich.objects import ObjectID
from dulwich.refs import Ref
from dulwich.repo import Repo

from worldreplay.timelines.errors import InputError, suggest
from worldreplay.timelines.events import Event
from worldreplay.timelines.importers import git_graph
from worldreplay.timelines.importers.git_history import GitHistory
from worldreplay.timelines.importers.memtrack.configs import Repository, short_name

_MOST_COMMITS = 500
"""Along first parents. Some instances name projects with tens of thousands."""


def find_clones(paths: Sequence[Path]) -> dict[Path, set[str]]:
    """Each clone, with what it may be called: its folder's name, and its origin's."""
    clones = {}
    for path in paths:
        inside = sorted(filter(_is_clone, path.iterdir())) if path.is_dir() and not _is_clone(path) else []
        for clone in inside or [path]:
            with git_graph.open_repository(clone) as source:
                clones[clone] = {short_name(clone.resolve().name).casefold()}
                with suppress(KeyError):
                    origin = source.get_config().get((b"remote", b"origin"), b"url").decode(errors="replace")
                    clones[clone].add(short_name(origin).casefold())
    return clones


def clone_for(repository: Repository, clones: dict[Path, set[str]]) -> Path | None:
    return next((path for name in repository.names for path in clones if name.casefold() in clones[path]), None)


def clone_events(clone: Path, repository: Repository, repo: str, warnings: list[str]) -> Iterator[Event]:
    """One branch and nothing after its tip, since a later commit may hold the very fix that a question is about."""
    with git_graph.open_repository(clone) as source, tempfile.TemporaryDirectory(prefix="worldreplay-") as folder:
        branch, tip = _tip(source, repository, clone)
        with Repo.init_bare(folder, default_branch=branch.encode()) as narrowed:
            narrowed.object_store.add_alternate_path(str(Path(source.object_store.path).resolve()))
            narrowed.update_shallow(source.get_shallow(), None)
            narrowed.refs[Ref(b"refs/heads/" + branch.encode())] = tip
        try:
            history = GitHistory(Path(folder), repo, since=_horizon(source, tip))
            yield from history.events()
        except InputError as error:
            raise InputError(error.cause, clone) from None
        warnings += history.warnings


def _is_clone(path: Path) -> bool:
    return (path / ".git").exists() or ((path / "HEAD").is_file() and (path / "objects").is_dir())


def _tip(source: Repo, repository: Repository, clone: Path) -> tuple[str, ObjectID]:
    branches = git_graph.branches(source)
    if not branches:
        raise InputError("this repository has no commit yet. Clone the one that the config names.", clone)
    branch = repository.branch if repository.branch in branches else next(iter(branches))
    if repository.commit:
        return branch, _pinned(source, repository.commit.strip().lower(), clone)
    if repository.branch not in (None, branch):
        cause = f"the config names the branch {repository.branch!r}, which this clone lacks. Fetch it."
        raise InputError(cause + suggest(repository.branch or "", branches), clone)
    return branch, branches[branch]


def _pinned(source: Repo, start: str, clone: Path) -> ObjectID:
    alike = source.object_store.iter_prefix(start.encode()) if re.fullmatch("[0-9a-f]{4,40}", start) else ()
    found = {sha for sha in alike if source.object_store[sha].type_name == b"commit"}
    if len(found) != 1:
        cause = f"the config pins the commit {start}, and this clone has {'several such' if found else 'none'}."
        raise InputError(f"{cause} Clone the repository whole, with no --depth.", clone)
    return found.pop()


def _horizon(source: Repo, tip: ObjectID) -> datetime | None:
    edge = source.get_shallow()
    for _ in range(_MOST_COMMITS):
        commit = git_graph.commit(source, tip)
        if tip in edge or not commit.parents or commit.parents[0] not in source.object_store:
            return None
        tip = commit.parents[0]
    return commit.identity("committer").at
