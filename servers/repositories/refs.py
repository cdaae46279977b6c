"""Repositories, branches and tags by name."""

import re
from typing import TypeVar

from dulwich.refs import Ref as RefName
from dulwich.refs import check_ref_format

from worldreplay.environments.errors import ToolError
from worldreplay.environments.view import View
from worldreplay.servers.repositories.objects import Repo
from worldreplay.servers.repositories.records import Branch, Commit, Ref, Repository, Tag, Unreached
from worldreplay.timelines.errors import suggest

Named = TypeVar("Named", Branch, Tag)

_REPOSITORY_NAME = re.compile(r"(?!\.+$)[\w.-]{1,100}")


def repositories(view: View) -> list[Repository]:
    """Those that have a branch, by name."""
    served = (found for found in view.find(Repository) if next(view.find(Branch, found.key), None))
    return sorted(served, key=lambda found: found.key)


def repo_named(view: View, name: str) -> Repo:
    """For ops."""
    if view.get(Repository, name) and next(view.find(Branch, name), None):
        return Repo(view, name)
    known = suggest(name, (found.key for found in repositories(view)))
    raise ToolError(f"there is no repository {name!r} yet. Its first git.commit makes it.{known}")


def ensure_repository(view: View, name: str, default_branch: str = "main") -> Repository:
    if not _REPOSITORY_NAME.fullmatch(name):
        raise ToolError(f"{name!r} is not a repository name. Use letters, digits, '.', '-' and '_', with no owner.")
    return view.get(Repository, name) or view.add(Repository(key=name, default_branch=default_branch))


def branches(repo: Repo) -> list[Branch]:
    return sorted(repo.view.find(Branch, repo.name), key=lambda branch: branch.name)


def find_branch(repo: Repo, name: str) -> Branch | None:
    return repo.view.get(Branch, repo.key(name.removeprefix("refs/heads/")))


def branch_named(repo: Repo, name: str) -> Branch:
    if branch := find_branch(repo, name):
        return branch
    raise ToolError(f"{repo.name} has no branch {name!r}.{suggest(name, (b.name for b in branches(repo)))}")


def default_branch(repo: Repo) -> Branch:
    """The repository's own, or its oldest branch until that one exists."""
    repository = repo.view.get(Repository, repo.name)
    own = find_branch(repo, repository.default_branch) if repository else None
    return own or next(repo.view.find(Branch, repo.name))


def create_ref(repo: Repo, kind: type[Named], name: str, commit: Commit) -> Named:
    noun, folder = ("branch", "refs/heads") if kind is Branch else ("tag", "refs/tags")
    spelt_well = check_ref_format(RefName(f"{folder}/{name}".encode())) and all(name.split("/"))
    if not spelt_well or name in ("HEAD", "@") or name.startswith(("-", "refs/")):
        raise ToolError(f"{name!r} is not a valid {noun} name.")
    for other in repo.view.find(kind, repo.name):
        if f"{other.name}/".startswith(f"{name}/") or name.startswith(f"{other.name}/"):
            raise ToolError(f"Cannot create {noun} '{name}': {folder}/{other.name} already exists")
    _reach(repo, commit)
    return repo.view.add(kind(key=repo.key(name), repo=repo.name, name=name, sha=commit.key))


def move_branch(repo: Repo, name: str, commit: Commit) -> Branch:
    """Point a branch at a commit, making the branch if it is new."""
    if branch := find_branch(repo, name):
        _reach(repo, commit)
        return repo.view.update(branch, sha=commit.key)
    return create_ref(repo, Branch, name, commit)


def delete_branch(repo: Repo, name: str) -> Branch:
    gone = branch_named(repo, name)
    if gone == default_branch(repo):
        raise ToolError(f"{name} is the default branch of {repo.name}, so it cannot be deleted.")
    repo.view.delete(gone)
    return gone


def tip(repo: Repo, ref: Ref) -> Commit:
    return repo.commit(ref.sha)


def _reach(repo: Repo, commit: Commit) -> None:
    waiting = [commit.key, *commit.parents]
    while waiting:
        if unreached := repo.view.get(Unreached, waiting.pop()):
            repo.view.delete(unreached)
            waiting.extend(repo.commit(unreached.key).parents)
