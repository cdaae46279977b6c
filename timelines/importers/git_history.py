"""A local git repository as timeline events. Its commits, merges, branches and tags keep their hashes."""

import heapq
import re
import zlib
from collections.abc import Callable, Generator, Iterator
from contextlib import contextmanager
from datetime import UTC, datetime
from pathlib import Path
from typing import Any, NamedTuple
from unicodedata import normalize

from dulwich import objects as real
from dulwich.errors import ApplyDeltaError, ChecksumMismatch, FileFormatException
from dulwich.repo import Repo

from worldreplay.timelines.errors import InputError
from worldreplay.timelines.events import Event
from worldreplay.timelines.importers import git_graph
from worldreplay.timelines.importers.git_files import LARGEST_FILE, Content, File, Files, as_content, cleaned
from worldreplay.timelines.importers.git_graph import Node
from worldreplay.timelines.importers.git_objects import Parsed
from worldreplay.timelines.progress import tracked
from worldreplay.timelines.times import iso

_BATCH_BYTES = 4 << 20
"""With the largest file and JSON's escapes, this keeps an event well within the longest line of a timeline."""


class Author(NamedTuple):
    name: str
    email: str


class GitHistory:
    """The history of a work tree, a bare repository or a shallow clone. Only the commit graph is held in memory.

    A commit comes at its commit date. Git does not record when a branch moved, so each branch moves along its first
    parents, and a commit of a branch that is gone is served once it has been merged.
    """

    def __init__(
        self, path: Path, repo: str | None = None, since: datetime | None = None, until: datetime | None = None
    ) -> None:
        self.path = path
        self.repo = repo or _name_of(path)
        self.warnings: list[str] = []
        """One sentence for each kind of thing that was left out or moved. It is complete once `events` has ended."""
        self._since = since.timestamp() if since else 0
        self._until = until.timestamp() if until else float("inf")
        with self._opened() as source:
            self._tips = self._servable(git_graph.branches(source))
            if not self._tips:
                raise InputError("this repository has no commit yet, so there is nothing to import.", path)
            self._tags = [tag for tag in git_graph.tags(source) if _is_servable(tag.name)]
            self._nodes = git_graph.history(source, [*self._tips.values(), *(tag.sha for tag in self._tags)])
        self.default_branch = next(iter(self._tips))
        self._kept, self._branch_of = self._selection()
        self.commits = len(self._kept)
        """How many are imported."""
        self._warn_of_dates()

    def authors(self) -> list[Author]:
        """Who wrote the imported commits, in order of their first."""
        with self._opened() as source:
            return list(dict.fromkeys(_author(git_graph.commit(source, sha)) for sha in self._kept))

    def events(
        self, actor_of: Callable[[Author], str | None] = lambda author: None, clean: Callable[[str], str] = str
    ) -> Iterator[Event]:
        """Lazily, in order of time. Keep that order among events of one instant, and add the actors before them.

        `actor_of` gives an author's handle. `clean` rewrites each commit's text and each text file, as to remove
        secrets, and the commits keep their real hashes all the same.
        """
        with self._opened() as source:
            files = Files(source, clean)
            nodes = tracked(self._kept.values(), "Reading commits")
            commits = (event for node in nodes for event in self._commit(source, node, files, actor_of, clean))
            yield from heapq.merge(commits, self._refs(), key=lambda event: event.at)
        if count := files.skipped["large"]:
            self._warn(
                f"{count} file versions of over {LARGEST_FILE >> 20} MB were each replaced by a line that says so."
            )
        if count := files.skipped["paths"]:
            self._warn(f"{count} changes were left out, to paths that git would not check out.")

    def _selection(self) -> tuple[dict[real.ObjectID, Node], dict[real.ObjectID, str]]:
        """The commits to import, in order, and the branch that moves to each."""
        kept = {sha for sha, node in self._nodes.items() if self._since <= node.second <= self._until}
        kept |= {parent for sha in kept for parent in self._nodes[sha].parents}
        branch_of: dict[real.ObjectID, str] = {}
        for name, tip in self._tips.items():
            for node in self._first_parents(tip):
                if node.sha in branch_of:
                    break
                branch_of[node.sha] = name
                if node.second < self._since:
                    if name == self.default_branch and node.second <= self._until:
                        kept.add(node.sha)
                    break
        return {node.sha: node for node in sorted(self._nodes[sha] for sha in kept)}, branch_of

    def _first_parents(self, sha: real.ObjectID) -> Iterator[Node]:
        yield (node := self._nodes[sha])
        while node.parents:
            yield (node := self._nodes[node.parents[0]])

    def _commit(
        self,
        source: Repo,
        node: Node,
        files: Files,
        actor_of: Callable[[Author], str | None],
        clean: Callable[[str], str],
    ) -> Iterator[Event]:
        commit = git_graph.commit(source, node.sha)
        whole = all(parent in self._kept for parent in node.parents) and len(node.parents) == len(commit.parents)
        base = git_graph.commit(source, node.parents[0]).tree if whole and node.parents else None
        raw = cleaned(commit.raw, clean)
        args = {
            "raw": as_content(raw),
            "sha": raw != commit.raw and node.sha.decode(),
            "branch": self._branch_of.get(node.sha),
            "default_branch": node.sha == next(iter(self._kept)) and self.default_branch,
            "shallow": not whole,
        }
        spelt = yield from self._contents(node, files.changed(base, commit.tree))
        quiet = node.sha not in self._branch_of or node.second < self._since
        event = self._event("import_commit", node.second, {k: v for k, v in args.items() if v} | {"files": spelt})
        yield event.model_copy(update={"actor": actor_of(_author(commit)), "quiet": quiet})

    def _contents(self, node: Node, changed: Iterator[File | str]) -> Generator[Event, None, dict[str, Content | None]]:
        """Returns a commit's `files`. Where they are too large for one event, yields events that store them first."""
        spelt: dict[str, Content | None] = {}
        batch: list[File] = []
        size = 0
        for file in changed:
            if isinstance(file, str):
                spelt[file] = None
                continue
            spelt[file.path] = file.spelt()
            if file.content is not None:
                batch.append(file)
                size += len(str(file.content))
            if size > _BATCH_BYTES:
                yield self._event("import_blobs", node.second, {"blobs": [each.content for each in batch]})
                spelt |= {each.path: each.spelt(whole=False) for each in batch}
                batch, size = [], 0
        return spelt

    def _refs(self) -> list[Event]:
        """Tags, and the branches that have no commit of their own."""
        named = [("tag", *tag) for tag in self._tags]
        named += [("branch", name, sha, 0) for name, sha in self._tips.items() if self._branch_of.get(sha) != name]
        dated = [(max(second, self._nodes[sha].second), kind, name, sha) for kind, name, sha, second in named]
        return [
            self._event("import_ref", second, {"kind": kind, "name": name, "commit": sha.decode()})
            for second, kind, name, sha in sorted(dated)
            if sha in self._kept and second <= self._until
        ]

    def _event(self, op: str, second: int, args: dict[str, Any]) -> Event:
        at = datetime.fromtimestamp(max(second, int(self._since)), UTC)
        return Event(at=iso(at), app="git", op=op, quiet=True, args={"repo": self.repo, **args})

    def _servable(self, tips: dict[str, real.ObjectID]) -> dict[str, real.ObjectID]:
        """A local branch and one of origin's can clash, as `fix` does with `fix/a`."""
        kept: dict[str, real.ObjectID] = {}
        for name, sha in tips.items():
            if _is_servable(name) and not any(name.startswith(f"{o}/") or o.startswith(f"{name}/") for o in kept):
                kept[name] = sha
            else:
                self._warn(f"The branch {name!r} was left out, since its name cannot be served.")
        return kept

    def _warn_of_dates(self) -> None:
        if moved := sum(node.dated_earlier for node in self._kept.values()):
            self._warn(f"{moved} commits are dated before a parent, and appear when that parent does.")
        if outside := len(self._nodes) - len(self._kept):
            self._warn(f"{outside} commits outside the chosen dates were left out, with the names that point at them.")
        if cut := sum(any(parent not in self._kept for parent in node.parents) for node in self._kept.values()):
            self._warn(
                f"History starts from {cut} earlier commits which, as in a shallow clone, seem to add every file."
            )

    def _warn(self, sentence: str) -> None:
        if (line := f"{self.repo}: {sentence}") not in self.warnings:
            self.warnings.append(line)

    @contextmanager
    def _opened(self) -> Iterator[Repo]:
        with git_graph.open_repository(self.path) as source:
            try:
                yield source
            except KeyError as error:
                if not isinstance(error.args[0], bytes):
                    raise
                cause = (
                    f"the object {error.args[0].decode()} is missing, as in a partial clone. Clone with no --filter."
                )
                raise InputError(cause, self.path) from None
            except (ApplyDeltaError, ChecksumMismatch, FileFormatException, zlib.error) as error:
                raise InputError(f"the repository is damaged ({error}). Check it with git fsck.", self.path) from None


def _name_of(path: Path) -> str:
    folder = path.resolve()
    name = (folder.parent if folder.name == ".git" else folder).name.removesuffix(".git")
    return re.sub(r"[^\w.-]+", "-", normalize("NFC", name)).strip(".")[:100] or "repository"


def _is_servable(name: str) -> bool:
    return name not in ("HEAD", "@") and not name.startswith(("-", "refs/"))


def _author(commit: Parsed) -> Author:
    name, email, _ = commit.identity("author")
    return Author(name, email)
