"""Which files differ between two trees, and which of them were renamed."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from worldreplay.servers.repositories.objects import EMPTY_TREE, Repo
from worldreplay.servers.repositories.records import FOLDER, Commit, TreeEntry

_CHUNK = re.compile(rb"[^\n]{0,63}\n|[^\n]{1,64}")
_LEAST_SIMILARITY = 50
_MOST_RENAME_PAIRS = 10_000


class Change(NamedTuple):
    """One file's change. `old` is None for a new file, and `new` for a deleted one."""

    path: str
    old: TreeEntry | None
    new: TreeEntry | None
    renamed_from: str | None = None
    similarity: int = 0

    @property
    def old_path(self) -> str:
        return self.renamed_from or self.path


def changed_files(repo: Repo, old_tree: str, new_tree: str, prefix: str = "") -> Iterator[Change]:
    if old_tree == new_tree:
        return
    before, after = repo.entries(old_tree), repo.entries(new_tree)
    for name in sorted(before | after):
        if before.get(name) != after.get(name):
            (old, old_folder), (new, new_folder) = _file_or_folder(before.get(name)), _file_or_folder(after.get(name))
            if old != new:
                yield Change(prefix + name, old, new)
            yield from changed_files(repo, old_folder, new_folder, f"{prefix}{name}/")


def between(repo: Repo, old_tree: str, new_tree: str) -> list[Change]:
    return with_renames(repo, changed_files(repo, old_tree, new_tree))


def made_by(repo: Repo, commit: Commit) -> list[Change]:
    return between(repo, repo.parent_tree(commit), commit.tree)


def with_renames(repo: Repo, changes: Iterable[Change]) -> list[Change]:
    """The changes by path, with each deleted file joined to the new file that is most like it."""
    by_path = {change.path: change for change in changes}
    gone = {path: change.old for path, change in by_path.items() if change.old and not change.new}
    come = {path: change.new for path, change in by_path.items() if change.new and not change.old}
    for find_pairs in (_identical, _similar):
        for similarity, source, target in sorted(find_pairs(repo, gone, come), key=_best_first):
            if source in gone and target in come:
                del by_path[source]
                by_path[target] = Change(target, gone.pop(source), come.pop(target), source, similarity)
    return [by_path[path] for path in sorted(by_path)]


def _file_or_folder(entry: TreeEntry | None) -> tuple[TreeEntry | None, str]:
    return (None, entry.sha) if entry and entry.mode == FOLDER else (entry, EMPTY_TREE)


def _best_first(pair: tuple[int, str, str]) -> tuple[int, bool]:
    similarity, source, target = pair
    return -similarity, source.rpartition("/")[2] != target.rpartition("/")[2]


def _identical(repo: Repo, gone: dict[str, TreeEntry], come: dict[str, TreeEntry]) -> list[tuple[int, str, str]]:
    sources: dict[str, list[str]] = {}
    for path, entry in gone.items():
        sources.setdefault(entry.sha, []).append(path)
    return [(100, source, target) for target, entry in come.items() for source in sources.get(entry.sha, ())]


def _similar(repo: Repo, gone: dict[str, TreeEntry], come: dict[str, TreeEntry]) -> Iterator[tuple[int, str, str]]:
    """As in git, similarity is the share of the larger file's bytes that lie in lines which both have."""
    if not 0 < len(gone) * len(come) <= _MOST_RENAME_PAIRS:
        return
    data = {path: repo.blob(entry).data for path, entry in (gone | come).items()}
    chunks = {path: Counter(_CHUNK.findall(content)) for path, content in data.items()}
    for source in gone:
        for target in come:
            shared = sum(len(chunk) * times for chunk, times in (chunks[source] & chunks[target]).items())
            similarity = 100 * shared // max(len(data[source]), len(data[target]), 1)
            if similarity >= _LEAST_SIMILARITY:
                yield similarity, source, target
