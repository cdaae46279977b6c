"""A commit's files, as the git app's import ops take them."""

from base64 import b64encode
from collections import Counter
from collections.abc import Callable, Iterator
from typing import NamedTuple

from dulwich import objects as real
from dulwich.diff_tree import tree_changes
from dulwich.repo import Repo

LARGEST_FILE = 1 << 20

_REGULAR = 0o100644
_DEEPEST = 100

Content = str | dict[str, str]


class File(NamedTuple):
    path: str
    mode: int
    sha: str
    """The blob that it becomes, which is not the real one if its content was cleaned or left out."""
    content: Content | None
    """None where an earlier event gave it."""

    def spelt(self, *, whole: bool = True) -> Content:
        content = self.content if whole and self.content is not None else {"sha": self.sha}
        if self.mode == _REGULAR:
            return content
        return {**({"text": content} if isinstance(content, str) else content), "mode": f"{self.mode:o}"}


class Files:
    """Gives each blob's content once."""

    def __init__(self, repo: Repo, clean: Callable[[str], str]) -> None:
        self.skipped: Counter[str] = Counter()
        self._store = repo.object_store
        self._clean = clean
        self._given: dict[bytes, str] = {}

    def changed(self, old_tree: real.ObjectID | None, new_tree: real.ObjectID) -> Iterator[File | str]:
        """Each file that is new or different, and the path of each that is gone."""
        for change in tree_changes(self._store, old_tree, new_tree, change_type_same=True):
            entry = change.new or change.old
            path = entry.path.decode(errors="replace") if entry else ""
            names = path.lower().split("/")
            if len(names) > _DEEPEST or {"", ".", "..", ".git"}.intersection(names):
                self.skipped["paths"] += 1
            else:
                yield self._file(path, change.new) if change.new else path

    def _file(self, path: str, entry: real.TreeEntry) -> File:
        if real.S_ISGITLINK(entry.mode):
            return File(path, entry.mode, entry.sha.decode(), None)
        if entry.sha in self._given:
            return File(path, entry.mode, self._given[entry.sha], None)
        data = self._store.get_raw(entry.sha)[1]
        if len(data) > LARGEST_FILE:
            self.skipped["large"] += 1
            data = f"[Left out of the import: blob {entry.sha.decode()}, of {len(data)} bytes.]\n".encode()
        data = cleaned(data, self._clean)
        self._given[entry.sha] = real.Blob.from_string(data).id.decode()
        return File(path, entry.mode, self._given[entry.sha], as_content(data))


def cleaned(data: bytes, clean: Callable[[str], str]) -> bytes:
    """Text in any encoding that extends ASCII is cleaned, and its other bytes stay. Binary data is left alone."""
    return data if b"\0" in data else clean(data.decode(errors="surrogateescape")).encode(errors="surrogateescape")


def as_content(data: bytes) -> Content:
    try:
        if b"\0" not in data:
            return data.decode()
    except UnicodeDecodeError:
        pass
    return {"base64": b64encode(data).decode()}
