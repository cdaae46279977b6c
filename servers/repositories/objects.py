"""One repository's blobs, trees and commits."""

from base64 import b64encode
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from dulwich import objects as real

from worldreplay.environments.errors import SimulatorFault, ToolError
from worldreplay.environments.store import R
from worldreplay.environments.view import View
from worldreplay.servers.repositories.records import FOLDER, REGULAR, SUBMODULE, Blob, Commit, Reuse, Tree, TreeEntry

EMPTY_TREE = real.Tree().id.decode()

_DEEPEST = 100


class Content(NamedTuple):
    """A file that is not stored yet."""

    data: bytes
    mode: int = REGULAR


Edits = Mapping[str, TreeEntry | Content | None]
"""Paths, with what each is to hold. None deletes."""


def checked_path(path: str) -> str:
    """The path as a tree spells it."""
    plain = path.removeprefix("./").lstrip("/")
    names = plain.split("/")
    if "\0" in plain or len(names) > _DEEPEST or any(name.lower() in ("", ".", "..", ".git") for name in names):
        raise ToolError(f"{path!r} is not a valid path. Give a file's path from the root, such as src/app.py.")
    return plain


class Repo:
    """A repository, as one view has it."""

    def __init__(self, view: View, name: str) -> None:
        self.view = view
        self.name = name

    def key(self, name: str) -> str:
        return f"{self.name}:{name}"

    def commit(self, sha: str) -> Commit:
        return self._stored(Commit, sha)

    def blob(self, entry: TreeEntry) -> Blob:
        if entry.mode == SUBMODULE:
            return Blob(key=self.key(entry.sha), text=f"Subproject commit {entry.sha}\n")
        return self._stored(Blob, self.key(entry.sha))

    def holders(self, path: str, entry: TreeEntry | None) -> list[Blob | Reuse]:
        """The records that a reply gives when it gives this file."""
        if entry is None or entry.mode == SUBMODULE:
            return []
        blob = self.blob(entry)
        return [blob, *self.view.find(Reuse, f"{blob.key}:{path}")]

    def entries(self, tree: str) -> dict[str, TreeEntry]:
        listed = () if tree == EMPTY_TREE else self._stored(Tree, self.key(tree)).entries
        return {name: TreeEntry(mode, sha) for name, mode, sha in listed}

    def parent_tree(self, commit: Commit) -> str:
        return self.commit(commit.parents[0]).tree if commit.parents else EMPTY_TREE

    def entry_at(self, tree: str, path: str) -> TreeEntry | None:
        entry: TreeEntry | None = TreeEntry(FOLDER, tree)
        for name in filter(None, path.split("/")):
            entry = self.entries(entry.sha).get(name) if entry and entry.mode == FOLDER else None
        return entry

    def file_at(self, tree: str, path: str) -> TreeEntry | None:
        entry = self.entry_at(tree, path)
        return None if entry is None or entry.mode == FOLDER else entry

    def files(self, tree: str, prefix: str = "") -> Iterator[tuple[str, TreeEntry]]:
        for name, entry in self.entries(tree).items():
            if entry.mode == FOLDER:
                yield from self.files(entry.sha, f"{prefix}{name}/")
            else:
                yield prefix + name, entry

    def text_edits(self, tree: str, files: Mapping[str, str | None]) -> dict[str, Content | None]:
        """The edits that give files these texts. A file that is there keeps its mode."""
        edits: dict[str, Content | None] = {}
        for given, text in files.items():
            path = checked_path(given)
            old = self.file_at(tree, path)
            mode = old.mode if old and old.mode != SUBMODULE else REGULAR
            edits[path] = None if text is None else Content(text.encode(), mode)
        return edits

    def store(self, file: TreeEntry | Content, old: TreeEntry | None = None) -> TreeEntry:
        """`old` is what the file held before. A blob that was redacted is stored again."""
        if isinstance(file, TreeEntry):
            return file
        sha = real.Blob.from_string(file.data).id.decode()
        if (held := self.view.get(Blob, self.key(sha))) is None or held.data != file.data:
            text = _as_text(file.data)
            encoded = b64encode(file.data).decode() if text is None else ""
            before = self.view.get(Blob, self.key(old.sha)) if old and not self.view.scripted else None
            replaces = (before.replaces or before.key) if before else ""
            self.view.put(Blob, self.key(sha), text=text or "", base64=encoded, replaces=replaces)
        return TreeEntry(file.mode, sha)

    def edited(self, tree: str, edits: Edits, prefix: str = "") -> str:
        """Store the tree that the edits make of `tree`, and return its hash."""
        entries = self.entries(tree)
        files: dict[str, TreeEntry | Content] = {}
        folders: dict[str, dict[str, TreeEntry | Content | None]] = {}
        for path, file in edits.items():
            name, _, rest = path.partition("/")
            if rest:
                folders.setdefault(name, {})[rest] = file
            elif file:
                files[name] = file
            elif name in entries and entries[name].mode != FOLDER:
                del entries[name]
        for name, inner in folders.items():
            self._edit_folder(entries, name, inner, prefix)
        for name, file in files.items():
            if name in entries and entries[name].mode == FOLDER:
                raise ToolError(f"{prefix + name!r} is a directory, so it cannot also be a file.")
            entries[name] = self.store(file, entries.get(name))
        return self._store_tree(entries)

    def _edit_folder(self, entries: dict[str, TreeEntry], name: str, edits: Edits, prefix: str) -> None:
        old = entries.pop(name, TreeEntry(FOLDER, EMPTY_TREE))
        if old.mode != FOLDER:
            if any(edits.values()):
                raise ToolError(f"{prefix + name!r} is a file, so it cannot also be a directory.")
            entries[name] = old
        elif (sha := self.edited(old.sha, edits, f"{prefix}{name}/")) != EMPTY_TREE:
            entries[name] = TreeEntry(FOLDER, sha)

    def _store_tree(self, entries: Mapping[str, TreeEntry]) -> str:
        tree = real.Tree()
        for name, entry in entries.items():
            tree.add(name.encode(), entry.mode, real.ObjectID(entry.sha.encode()))
        sha = tree.id.decode()
        held = self.view.get(Tree, self.key(sha))
        if entries and (held is None or held.version < 0):  # An agent's may have been redacted.
            ordered = tuple((item.path.decode(), item.mode, item.sha.decode()) for item in tree.iteritems())
            self.view.put(Tree, self.key(sha), entries=ordered)
        return sha

    def _stored(self, kind: type[R], key: str) -> R:
        if record := self.view.get(kind, key):
            return record
        raise SimulatorFault(f"{kind.kind} {key} is missing from {self.name}")


def _as_text(data: bytes) -> str | None:
    try:
        return None if b"\0" in data else data.decode()
    except UnicodeDecodeError:
        return None
