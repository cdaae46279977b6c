"""The ops that bring in a real repository, with its hashes."""

from base64 import b64decode
from hashlib import sha1
from itertools import islice
from typing import Annotated, Literal

from pydantic import Field

from worldreplay.environments.app import Told
from worldreplay.environments.errors import ToolError
from worldreplay.environments.signatures import Arguments
from worldreplay.environments.view import View
from worldreplay.servers.git.records import app
from worldreplay.servers.repositories import changes, commits, patches, refs
from worldreplay.servers.repositories.objects import EMPTY_TREE, Content, Repo, checked_path
from worldreplay.servers.repositories.records import SUBMODULE, Blob, Branch, Commit, Stamp, Tag, TreeEntry, Unreached
from worldreplay.timelines.importers.git_objects import parsed

_MOST_TOLD_BYTES = 20_000
_MOST_TOLD_FILES = 50

Hash = Annotated[str, Field(pattern="^[0-9a-f]{40}$")]


class ImportedFile(Arguments):
    """A file with a mode of its own, or one that is not text."""

    text: str | None = None
    base64: str | None = None
    sha: Hash | None = None
    """In place of content: a blob that the repository already has, or a submodule's commit."""
    mode: str = Field("100644", pattern="^(100[0-7]{3}|120000|160000)$")


@app.op
def import_commit(
    view: View,
    repo: str,
    raw: str | ImportedFile,
    files: dict[str, str | ImportedFile | None],
    branch: str | None = None,
    shallow: bool = False,
    default_branch: str | None = None,
    sha: Hash | None = None,
) -> Told:
    """Add a commit exactly as a real repository has it, so that it keeps its hash. Importers write this op.

    Args:
        raw: What `git cat-file commit` prints, or `{base64}` of it.
        files: How its files differ from its first parent's: text, null, or `{text | base64 | sha, mode}`.
        branch: The branch to move to it. With none, it is not served until a branch leads to it.
        shallow: Whether its parents are left out, as at the edge of a shallow clone. `files` then lists every file.
        default_branch: The repository's default branch from now on. A new repository's is otherwise `branch`.
        sha: Its real hash, where `raw` has been altered, as to remove a secret.
    """
    repository = refs.ensure_repository(view, repo, branch or "main")
    view.update(repository, default_branch=default_branch or repository.default_branch)
    store, data = Repo(view, repo), _data(raw)
    sha = sha or sha1(b"commit %d\0%s" % (len(data), data), usedforsecurity=False).hexdigest()
    if known := view.get(Commit, sha):
        raise ToolError(f"commit {sha} is already in the repository {known.repo}.")
    made = _commit(store, sha, data, files, branch, shallow)
    view.add(made)
    if branch:
        refs.move_branch(store, branch, made)
    else:
        view.add(Unreached(key=sha))
    return Told(_told(store, made), made)


@app.op
def import_blobs(view: View, repo: str, blobs: list[str | ImportedFile]) -> Told:
    """Store contents that an import_commit will name by `sha`, where they are too large for one event."""
    refs.ensure_repository(view, repo)
    for blob in blobs:
        Repo(view, repo).store(Content(_data(blob)))
    return Told(f"{len(blobs)} files were uploaded to {repo}.")


@app.op
def import_ref(view: View, repo: str, kind: Literal["branch", "tag"], name: str, commit: Hash) -> Told:
    """Add a real repository's branch or tag, at an imported commit. Git does not record who made it."""
    store = Repo(view, repo)
    target = _imported(store, commit, "the commit", "Import it first.")
    made = refs.create_ref(store, Tag, name, target) if kind == "tag" else refs.create_ref(store, Branch, name, target)
    return Told(f"The {kind} {name} in {repo} is at {commit}.", made)


def _commit(
    store: Repo, sha: str, data: bytes, files: dict[str, str | ImportedFile | None], branch: str | None, shallow: bool
) -> Commit:
    """The record of a raw commit. Its files are stored on the way."""
    if not (raw := parsed(data)).is_commit:
        raise ToolError("`raw` is not a commit. It needs tree, author and committer lines, as git cat-file prints.")
    parents = [] if shallow else [_parent(store, parent.decode()) for parent in raw.parents]
    edits = {checked_path(path): None if file is None else _file(store, file) for path, file in files.items()}
    actor = store.view.acting
    return Commit(
        key=sha,
        repo=store.name,
        branch=branch,
        tree=store.edited(parents[0].tree if parents else EMPTY_TREE, edits),
        parents=tuple(parent.key for parent in parents),
        generation=commits.generation_after(parents),
        author=Stamp(**raw.identity("author")._asdict(), handle=actor and actor.key),
        committer=Stamp(**raw.identity("committer")._asdict()),
        message=raw.message,
    )


def _data(file: str | ImportedFile) -> bytes:
    if isinstance(file, str):
        return file.encode()
    if (file.text is None) == (file.base64 is None):
        raise ToolError("give content as either `text` or `base64`.")
    try:
        return b64decode(file.base64, validate=True) if file.base64 else (file.text or "").encode()
    except ValueError:
        raise ToolError("`base64` is not valid base64.") from None


def _file(store: Repo, file: str | ImportedFile) -> TreeEntry:
    if isinstance(file, str):
        return store.store(Content(file.encode()))
    mode = int(file.mode, 8)
    if file.sha and (mode == SUBMODULE or store.view.get(Blob, store.key(file.sha))):
        return TreeEntry(mode, file.sha)
    if file.sha or mode == SUBMODULE:
        raise ToolError("`sha` must name a blob that the repository already has, and a submodule needs one.")
    return store.store(Content(_data(file), mode))


def _parent(store: Repo, sha: str) -> Commit:
    return _imported(store, sha, "its parent", "Import parents first, or set `shallow`.")


def _imported(store: Repo, sha: str, noun: str, mend: str) -> Commit:
    commit = store.view.get(Commit, sha)
    if commit and commit.repo == store.name:
        return commit
    raise ToolError(f"{noun} {sha} is not in {store.name}. {mend}")


def _told(store: Repo, made: Commit) -> str:
    """Real commits can be huge, and git_show has the rest for as long as the world lasts."""
    changed = list(islice(changes.changed_files(store, store.parent_tree(made), made.tree), _MOST_TOLD_FILES + 1))
    if len(changed) <= _MOST_TOLD_FILES:
        diff = "".join(passage.text for passage in patches.diff(store, changes.with_renames(store, changed)))
        if len(diff) <= _MOST_TOLD_BYTES:
            return f"{commits.headline(made)}\n\n{diff}".rstrip("\n")
    paths = ", ".join(change.path for change in changed[:_MOST_TOLD_FILES])
    more = " and more" * (len(changed) > _MOST_TOLD_FILES)
    return f"{commits.headline(made)}\n\nIt changes {paths}{more}. The diff is too long to give here."
