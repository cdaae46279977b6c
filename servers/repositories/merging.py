"""Three-way merges, of trees and of the lines in a file."""

from collections.abc import Mapping
from typing import NamedTuple, TypeVar

from worldreplay.environments.errors import ToolError
from worldreplay.servers.repositories import ancestry, changes, lines
from worldreplay.servers.repositories.lines import Span
from worldreplay.servers.repositories.matching import Lines
from worldreplay.servers.repositories.objects import EMPTY_TREE, Content, Edits, Repo
from worldreplay.servers.repositories.records import FOLDER, REGULAR, Commit, TreeEntry

T = TypeVar("T")


class Merge(NamedTuple):
    """The edits that bring their changes into our tree, and the paths where that cannot be done."""

    edits: dict[str, TreeEntry | Content | None]
    conflicts: list[str]


class _Conflict(Exception):
    """Both sides changed one thing, in different ways."""


def merge(repo: Repo, ours: Commit, theirs: Commit) -> Merge:
    """Works the merge out, and stores nothing."""
    base = ancestry.merge_base(repo, ours, theirs)
    return merge_trees(repo, base.tree if base else EMPTY_TREE, ours.tree, theirs.tree)


def resolved(repo: Repo, ours: Commit, theirs: Commit, files: Mapping[str, str | None]) -> Edits:
    """For ops: the edits of a merge, with `files` settling its conflicts."""
    edits, conflicts = merge(repo, ours, theirs)
    given = repo.text_edits(ours.tree, files)
    if unsettled := [path for path in conflicts if path not in given]:
        raise ToolError(f"the merge conflicts in {', '.join(unsettled)}. Give the resolved text of each in `files`.")
    return edits | given


def merge_trees(repo: Repo, base: str, ours: str, theirs: str) -> Merge:
    result = Merge({}, [])
    our_moves = {c.renamed_from: c.path for c in changes.between(repo, base, ours) if c.renamed_from}
    for change in changes.between(repo, base, theirs):
        source = our_moves.get(change.old_path, change.old_path) if change.old else change.path
        mine, target = repo.file_at(ours, source), change.path if change.renamed_from else source
        if source != target:
            result.edits[source] = None
        try:
            if source != change.old_path and not change.new:
                raise _Conflict  # We renamed what they deleted.
            if source != target and (source != change.old_path or not mine or repo.file_at(ours, target)):
                raise _Conflict  # They renamed what we renamed or deleted, or took a name that we use.
            result.edits[target] = _merged_file(repo, change.old, mine, change.new)
        except _Conflict:
            result.conflicts.append(target)
    result.conflicts.extend(path for path in result.edits if _obstructed(repo, ours, path, result.edits))
    return result


def merged_lines(base: Lines, ours: Lines, theirs: Lines) -> list[bytes] | None:
    """None for a conflict. As in git, changes that touch are one unless they agree."""
    spans = sorted((span, side) for side, new in enumerate((ours, theirs)) for span in lines.differences(base, new))
    result: list[bytes] = []
    at = index = 0
    while index < len(spans):
        start = end = spans[index][0].start
        touching: tuple[list[Span], list[Span]] = ([], [])
        while index < len(spans) and spans[index][0].start <= end:
            span, side = spans[index]
            touching[side].append(span)
            end, index = max(end, span.end), index + 1
        versions = [_region(new, own, start, end) for new, own in zip((ours, theirs), touching, strict=True) if own]
        if versions[0] != versions[-1]:
            return None
        result += [*base[at:start], *versions[0]]
        at = end
    return [*result, *base[at:]]


def _region(new: Lines, spans: list[Span], start: int, end: int) -> Lines:
    return new[spans[0].new_start - (spans[0].start - start) : spans[-1].new_end + (end - spans[-1].end)]


def _merged_file(
    repo: Repo, base: TreeEntry | None, ours: TreeEntry | None, theirs: TreeEntry | None
) -> TreeEntry | Content | None:
    if not ours or not theirs or not base:
        return _chosen(base, ours, theirs)
    mode = _chosen(base.mode, ours.mode, theirs.mode)
    if len({base.sha, ours.sha, theirs.sha}) < 3:
        return TreeEntry(mode, _chosen(base.sha, ours.sha, theirs.sha))
    blobs = [repo.blob(entry) for entry in (base, ours, theirs)]
    is_text = mode & ~0o111 == REGULAR and not any(blob.binary for blob in blobs)
    if not is_text or (merged := merged_lines(*(lines.split(blob.data) for blob in blobs))) is None:
        raise _Conflict
    return Content(b"".join(merged), mode)


def _chosen(base: T, ours: T, theirs: T) -> T:
    if theirs in (base, ours):
        return ours
    if ours == base:
        return theirs
    raise _Conflict


def _obstructed(repo: Repo, tree: str, path: str, edits: Edits) -> bool:
    """Whether a file would land on a directory that stays, or beneath a file that stays."""
    if not edits[path]:
        return False
    there = repo.entry_at(tree, path)
    beneath = [name for name, _ in repo.files(there.sha, f"{path}/")] if there and there.mode == FOLDER else []
    above = [path[:n] for n, letter in enumerate(path) if letter == "/" and repo.file_at(tree, path[:n])]
    return any(edits.get(other, True) for other in (*beneath, *above))
