"""From a revision, such as `main~2` or a short hash, to its commit."""

import re

from worldreplay.environments.errors import ToolError
from worldreplay.servers.repositories import refs
from worldreplay.servers.repositories.objects import Repo
from worldreplay.servers.repositories.records import SHORTEST_HASH, Branch, Commit, Tag, Unreached

_STEP = re.compile(r"\^\{(?:commit)?\}|([~^])([0-9]{0,9})")
_REVISION = re.compile(rf"([^~^]+)((?:{_STEP.pattern})*)")
_HASH = re.compile(rf"[0-9a-f]{{{SHORTEST_HASH},40}}")


def resolve(repo: Repo, revision: str, head: Commit | None = None) -> Commit:
    """HEAD means `head`, or else the default branch."""
    parsed = _REVISION.fullmatch(revision)
    commit = parsed and _named(repo, parsed[1], head)
    if not parsed or not commit:
        raise ToolError(f"Ref '{parsed[1] if parsed else revision}' did not resolve to an object")
    for sign, digits in _STEP.findall(parsed[2]):
        count = int(digits or 1) if sign else 0
        steps, which = (count, 0) if sign == "~" else (min(count, 1), count - 1)
        for _ in range(steps):
            if which >= len(commit.parents):
                cause = f"not enough parent commits to reach '{sign}{count}'"
                raise ToolError(f"Invalid revision spec '{revision}' - {cause}")
            commit = repo.commit(commit.parents[which])
    return commit


def resolve_for_event(repo: Repo, revision: str) -> Commit:
    """For ops: a revision, or the id of the event that made a commit."""
    try:
        return resolve(repo, revision)
    except ToolError as unresolved:
        try:
            commit = repo.view.ref(Commit, revision)
        except ToolError as error:
            raise ToolError(f"{unresolved} in {repo.name}, and {error}") from None
    if commit.repo != repo.name:
        raise ToolError(f"{revision!r} is a commit of {commit.repo}, not of {repo.name}.")
    return commit


def _named(repo: Repo, name: str, head: Commit | None) -> Commit | None:
    if name in ("HEAD", "@"):
        return head or refs.tip(repo, refs.default_branch(repo))
    short = name.removeprefix("refs/")
    for kind, folder in ((Tag, "tags/"), (Branch, "heads/")):
        for spelling in (name, short.removeprefix(folder) if short.startswith(folder) else name):
            if ref := repo.view.get(kind, repo.key(spelling)):
                return refs.tip(repo, ref)
    return _hashed(repo, name.lower()) if _HASH.fullmatch(name.lower()) else None


def _hashed(repo: Repo, start: str) -> Commit | None:
    alike = repo.view.find(Commit, repo.key(start[:SHORTEST_HASH]))
    found = [commit for commit in alike if commit.key.startswith(start) and not repo.view.get(Unreached, commit.key)]
    if len(found) > 1:
        raise ToolError(f"short object ID {start} is ambiguous. Give more of the hash.")
    return found[0] if found else None
