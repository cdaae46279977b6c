"""What a repository keeps. The git and github apps both declare these kinds."""

from base64 import b64decode
from datetime import datetime
from typing import NamedTuple

from pydantic import JsonValue

from worldreplay.environments.records import Frozen, Record
from worldreplay.environments.view import View

REGULAR = 0o100644
FOLDER = 0o040000
SUBMODULE = 0o160000
SHORTEST_HASH = 4

_BINARY_PROBE = 8_000


class TreeEntry(NamedTuple):
    """What a tree holds under one name."""

    mode: int
    sha: str


class Repository(Record):
    """The key is its name."""

    kind = "git.repository"
    incidental = True

    default_branch: str = "main"


class Blob(Record):
    """The key is `REPO:HASH`. What is not UTF-8 text is kept in `base64`."""

    kind = "git.blob"
    free_text = ("text",)
    incidental = True

    text: str = ""
    base64: str = ""
    replaces: str = ""
    """For an agent's blob, the key of the scripted one that the file had."""

    def based_on(self) -> tuple[type[Record], str]:
        return Blob, self.replaces or self.key

    @property
    def data(self) -> bytes:
        return b64decode(self.base64) if self.base64 else self.text.encode()

    @property
    def binary(self) -> bool:
        return b"\0" in self.data[:_BINARY_PROBE]


class Reuse(Record):
    """An event gave a file content that the repository already had, as a revert does.

    It made no blob, so this record stands for it: whoever is shown that file has seen what the event said.
    """

    kind = "git.reuse"
    incidental = True

    blob: str
    path: str
    text: str
    """The blob's, so that this record spells out whatever that does."""

    def parent(self) -> str:
        return f"{self.blob}:{self.path}"


class Tree(Record):
    """The key is `REPO:HASH`. The entries are names, modes and hashes, in git's order."""

    kind = "git.tree"
    free_names = ("entries",)
    incidental = True

    entries: tuple[tuple[str, int, str], ...] = ()


class Stamp(Frozen):
    """Who wrote or made a commit, and when, in their own zone."""

    name: str
    email: str
    at: datetime
    handle: str | None = None


class Commit(Record):
    """The key is its hash."""

    kind = "git.commit"
    free_text = ("message",)
    free_names = ("branch", "changed")
    graded_by = ("repo", "branch", "message", "files")

    repo: str
    branch: str | None
    """The branch that it was made on."""
    tree: str
    parents: tuple[str, ...]
    generation: int
    """One more than its parents' highest. Unlike dates, it always falls towards the root."""
    author: Stamp
    committer: Stamp
    message: str
    changed: tuple[tuple[str, str | None], ...] = ()
    """For grading an agent's commit: each path that it changed, with the new blob's hash."""

    def parent(self) -> str:
        return f"{self.repo}:{self.key[:SHORTEST_HASH]}"

    def graded(self, view: View) -> dict[str, JsonValue]:
        blobs = {path: view.get(Blob, f"{self.repo}:{sha}") for path, sha in self.changed}
        files: dict[str, JsonValue] = {path: (b.text or b.base64) if b else None for path, b in blobs.items()}
        return {"repo": self.repo, "branch": self.branch, "message": self.message.rstrip("\n"), "files": files}


class Unreached(Record):
    """An imported commit that no branch has led to yet, and that is therefore not served. The key is its hash."""

    kind = "git.unreached"
    incidental = True


class Ref(Record):
    """A name for a commit. The key is `REPO:NAME`."""

    graded_by = ("repo", "name")

    repo: str
    name: str
    sha: str

    def parent(self) -> str:
        return self.repo


class Branch(Ref):
    kind = "git.branch"
    free_names = ("name",)


class Tag(Ref):
    kind = "git.tag"


KINDS = (Repository, Blob, Reuse, Tree, Commit, Unreached, Branch, Tag)
