"""A local repository's commits, branches and tags, with the time at which each can be said to have come."""

from collections.abc import Iterable, Iterator
from datetime import UTC, datetime
from pathlib import Path
from typing import NamedTuple

from dulwich import objects as real
from dulwich.errors import NotGitRepository, ObjectFormatException
from dulwich.refs import Ref
from dulwich.repo import Repo, UnsupportedExtension, UnsupportedVersion

from worldreplay.timelines.errors import InputError
from worldreplay.timelines.importers.git_objects import Parsed, parsed, read_object

_LAST_SECOND = int(datetime(2999, 1, 1, tzinfo=UTC).timestamp())
_DETACHED = "checked-out"


class Node(NamedTuple):
    """Sorted, nodes are in order of time, with parents before their children."""

    second: int
    """Its commit date, or its parents' latest if that is later, as it is after a wrong clock."""
    generation: int
    sha: real.ObjectID
    parents: tuple[real.ObjectID, ...]
    dated_earlier: bool


class Tagged(NamedTuple):
    name: str
    sha: real.ObjectID
    second: int


def open_repository(path: Path) -> Repo:
    try:
        repo = Repo(path)
    except (NotGitRepository, OSError):
        raise InputError(
            "this is not a git repository. Name the folder that holds .git, or a bare one.", path
        ) from None
    except (UnsupportedExtension, UnsupportedVersion, ValueError) as error:
        raise InputError(
            f"this repository's format cannot be read ({error}). Import a plain clone of it.", path
        ) from None
    if repo.object_format.name != "sha1":
        repo.close()
        raise InputError("only repositories with SHA-1 hashes can be imported.", path)
    return repo


def branches(repo: Repo) -> dict[str, real.ObjectID]:
    """The one that is checked out comes first. A fresh clone has most of its branches only under origin."""
    found = dict(sorted((_refs(repo, b"refs/remotes/origin") | _refs(repo, b"refs/heads")).items()))
    found.pop("HEAD", None)
    names, head = repo.refs.follow(Ref(b"HEAD"))
    usual = sorted(found, key=lambda name: name not in ("main", "master"))
    if head is None:
        return {name: found[name] for name in usual}
    if names[-1].startswith(b"refs/heads/"):
        first = names[-1].removeprefix(b"refs/heads/").decode(errors="replace")
    else:
        first = next((name for name in usual if found[name] == head), _DETACHED)
    return {first: head} | {name: found[name] for name in usual if name != first}


def tags(repo: Repo) -> Iterator[Tagged]:
    """Those that name commits. A lightweight one has no date, and gets 0."""
    for name, sha in sorted(_refs(repo, b"refs/tags").items()):
        (kind, content), second = read_object(repo.object_store, sha), 0
        while kind == b"tag" and (tag := parsed(content)).ids("object"):
            sha, second = tag.ids("object")[0], max(second, tag.identity("tagger").second)
            kind, content = read_object(repo.object_store, sha)
        if kind == b"commit":
            yield Tagged(name, sha, min(second, _LAST_SECOND))


def history(repo: Repo, tips: Iterable[real.ObjectID]) -> dict[real.ObjectID, Node]:
    """Every commit that the tips lead to. One at the edge of a shallow clone has no parents."""
    edge, waiting = repo.get_shallow(), list(tips)
    nodes: dict[real.ObjectID, Node] = {}
    begun: dict[real.ObjectID, tuple[int, tuple[real.ObjectID, ...]]] = {}
    while waiting:
        if (sha := waiting[-1]) in nodes:
            waiting.pop()
        elif sha in begun:
            dated, parents = begun.pop(sha)
            second = min(max([dated, 0, *(nodes[parent].second for parent in parents)]), _LAST_SECOND)
            generation = 1 + max((nodes[parent].generation for parent in parents), default=0)
            nodes[sha] = Node(second, generation, sha, parents, dated < second)
        else:
            found = commit(repo, sha)
            begun[sha] = found.identity("committer").second, () if sha in edge else found.parents
            waiting.extend(begun[sha][1])
    return nodes


def commit(repo: Repo, sha: real.ObjectID) -> Parsed:
    kind, content = read_object(repo.object_store, sha)
    if kind != b"commit" or not (found := parsed(content)).is_commit:
        raise ObjectFormatException(f"{sha.decode(errors='replace')} is no commit")
    return found


def _refs(repo: Repo, folder: bytes) -> dict[str, real.ObjectID]:
    return {name.decode(errors="replace"): sha for name, sha in repo.refs.as_dict(Ref(folder)).items()}
