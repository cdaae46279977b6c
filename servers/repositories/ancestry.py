"""Walking from commits to their parents."""

import heapq
from collections.abc import Callable, Iterator
from itertools import count

from worldreplay.servers.repositories.objects import Repo
from worldreplay.servers.repositories.records import Commit


def log(repo: Repo, tip: Commit, path: str = "") -> Iterator[Commit]:
    """Lazily, in the order of `git log`: the history of `tip`, or only the commits that changed `path`."""

    def unchanged_from(commit: Commit) -> list[str]:
        entry = repo.entry_at(commit.tree, path)
        return [sha for sha in commit.parents if repo.entry_at(repo.commit(sha).tree, path) == entry][:1]

    if not path:
        return _walk(repo, tip, _newest, _parents)
    # A merge that took the path from one side hides what the other side did to it.
    walked = _walk(repo, tip, _newest, lambda commit: unchanged_from(commit) or _parents(commit))
    return (c for c in walked if not unchanged_from(c) and (c.parents or repo.entry_at(c.tree, path)))


def contains(repo: Repo, tip: Commit, commit: Commit) -> bool:
    for ancestor in _walk(repo, tip, _highest, _parents):
        if ancestor.key == commit.key or ancestor.generation < commit.generation:
            return ancestor.key == commit.key
    return False


def merge_base(repo: Repo, ours: Commit, theirs: Commit) -> Commit | None:
    """The latest commit that both descend from."""
    return next((commit for commit, sides in _painted(repo, ours, theirs) if sides == _BOTH), None)


def ahead(repo: Repo, base: Commit, head: Commit) -> list[Commit]:
    """The commits that `head` has and `base` lacks, parents first."""
    return [commit for commit, sides in _painted(repo, base, head) if sides == _THEIRS][::-1]


_OURS, _THEIRS, _BOTH = 1, 2, 3


def _painted(repo: Repo, ours: Commit, theirs: Commit) -> Iterator[tuple[Commit, int]]:
    """Children first: commits, with the sides that have them, until all that is left belongs to both."""
    sides = {ours.key: _OURS}
    sides[theirs.key] = sides.get(theirs.key, 0) | _THEIRS
    queue = sorted({(-commit.generation, commit.key) for commit in (ours, theirs)})
    while queue:
        last = all(sides[sha] == _BOTH for _, sha in queue)
        commit = repo.commit(heapq.heappop(queue)[1])
        yield commit, sides[commit.key]
        if last:
            return
        for sha in commit.parents:
            if sha not in sides:
                heapq.heappush(queue, (-repo.commit(sha).generation, sha))
            sides[sha] = sides.get(sha, 0) | sides[commit.key]


def _walk(
    repo: Repo, tip: Commit, rank: Callable[[Commit], float], follow: Callable[[Commit], list[str]]
) -> Iterator[Commit]:
    arrival = count()
    queue, seen = [(rank(tip), next(arrival), tip)], {tip.key}
    while queue:
        commit = heapq.heappop(queue)[2]
        yield commit
        for sha in follow(commit):
            if sha not in seen:
                seen.add(sha)
                parent = repo.commit(sha)
                heapq.heappush(queue, (rank(parent), next(arrival), parent))


def _newest(commit: Commit) -> float:
    return -commit.committer.at.timestamp()


def _highest(commit: Commit) -> float:
    return -commit.generation


def _parents(commit: Commit) -> list[str]:
    return list(commit.parents)
