"""Tools that read files, and that commit them straight to a branch."""

import re
from collections.abc import Mapping

from worldreplay.environments.errors import ToolError
from worldreplay.environments.signatures import Arguments
from worldreplay.environments.view import View
from worldreplay.servers.github import pulls, replies
from worldreplay.servers.github.parameters import Fields, Owner, RepoName, branch_of, code_repository, failing_to
from worldreplay.servers.github.records import PullRequest, app
from worldreplay.servers.github.replies import Reply
from worldreplay.servers.repositories import commits, refs, revisions
from worldreplay.servers.repositories.objects import Repo, checked_path
from worldreplay.servers.repositories.pages import Passage, TextPage, text_page
from worldreplay.servers.repositories.records import FOLDER, SUBMODULE, Branch, Commit, Tree, TreeEntry

_PULL_HEAD = re.compile(r"(?:refs/)?pull/([0-9]{1,9})/head")
_TYPES = {FOLDER: "dir", SUBMODULE: "submodule", 0o120000: "symlink"}
_MOST_ENTRIES = 1_000


class NewFile(Arguments):
    path: str
    content: str


@app.read
def get_file_contents(
    view: View,
    owner: Owner,
    repo: RepoName,
    path: str = "/",
    ref: str | None = None,
    sha: str | None = None,
    fields: Fields = None,
    page: TextPage = 1,
) -> str | list[Reply]:
    """Get a file's text and blob SHA, or list a directory.

    Args:
        ref: A branch, a tag or refs/pull/NUMBER/head, if not the default branch.
        sha: A commit's hash. It goes before ref.
        fields: For a directory, give only these fields of each entry.
    """
    with failing_to("get file contents"):
        store = code_repository(view, repo)
        commit, path = _revision(store, sha or ref or "HEAD"), path.removeprefix("./").strip("/")
        path = "" if path == "." else path
        if not (entry := store.entry_at(commit.tree, path)):
            raise ToolError(
                f"404 Not Found. The path does not point to a file or directory.{_alike(store, commit, path)}"
            )
    if entry.mode == FOLDER:
        return _directory(store, path, entry, fields, page)
    if (blob := store.blob(entry)).binary:
        return f"successfully downloaded binary file (SHA: {entry.sha})\n[{len(blob.data)} bytes, which are not text]"
    text = Passage(blob.data.decode(errors="replace"), store.holders(path, entry))
    return text_page(view, [Passage(f"successfully downloaded text file (SHA: {entry.sha})\n"), text], page)


@app.write
def create_or_update_file(
    view: View, owner: Owner, repo: RepoName, path: str, content: str, message: str, branch: str, sha: str | None = None
) -> Reply:
    """Commit one file's whole new text to a branch.

    Args:
        sha: To replace a file, its current blob SHA, which get_file_contents gives.
    """
    with failing_to("create/update file"):
        store, path = code_repository(view, repo), checked_path(path)
        target = branch_of(store, branch)
    old = store.entry_at(refs.tip(store, target).tree, path)
    if old and old.mode == FOLDER:
        raise ToolError(f"Path {path} is a directory, not a file. This tool only works with files.")
    mend = f"Call get_file_contents with ref={target.name!r}, and pass the SHA that it gives as sha."
    if old and not sha:
        raise ToolError(f"File already exists at {path}. You must provide the current file's SHA when updating. {mend}")
    if old and sha != old.sha:
        raise ToolError(f"SHA mismatch: provided SHA {sha} is stale. Current file SHA is {old.sha}. {mend}")
    with failing_to("create/update file"):
        made = _commit(store, target, {path: content}, message)
    new = store.file_at(made.tree, path)
    file = {"name": path.rpartition("/")[2], "path": path, "sha": new and new.sha, "size": len(content.encode())}
    return {"content": file, "commit": _brief(view, made)}


@app.write
def push_files(view: View, owner: Owner, repo: RepoName, branch: str, files: list[NewFile], message: str) -> Reply:
    """Commit several files' whole new texts together. A branch that is new starts from the default one."""
    with failing_to("push files"):
        store = code_repository(view, repo)
        if not files:
            raise ToolError("files is empty. Give each file's path and content.")
        start = refs.tip(store, refs.default_branch(store))
        target = refs.find_branch(store, branch) or refs.create_ref(store, Branch, branch, start)
        made = _commit(store, target, {file.path: file.content for file in files}, message)
    return {"ref": f"refs/heads/{target.name}", "object": {"type": "commit", "sha": made.key}}


@app.write
def delete_file(view: View, owner: Owner, repo: RepoName, path: str, message: str, branch: str) -> Reply:
    """Commit a file's deletion to a branch."""
    with failing_to("delete file"):
        store = code_repository(view, repo)
        target = branch_of(store, branch)
        if not store.file_at(refs.tip(store, target).tree, checked_path(path)):
            raise ToolError(f"404 Not Found. {target.name} has no file {path!r}.")
        return {"commit": _brief(view, _commit(store, target, {path: None}, message)), "content": None}


def _revision(store: Repo, name: str) -> Commit:
    number = _PULL_HEAD.fullmatch(name)
    pull = store.view.get(PullRequest, f"{store.name}#{number[1]}") if number else None
    compared = pulls.comparison(store.view, pull) if pull else None
    return compared.head if compared else revisions.resolve(store, name)


def _alike(store: Repo, commit: Commit, path: str) -> str:
    name = path.rpartition("/")[2].casefold()
    found = [other for other, _ in store.files(commit.tree) if other.rpartition("/")[2].casefold() == name]
    return f" Files of that name: {', '.join(found[:3])}" if found else ""


def _directory(store: Repo, path: str, folder: TreeEntry, fields: list[str] | None, page: int) -> list[Reply]:
    def row(item: tuple[str, TreeEntry]) -> Reply:
        name, entry = item
        if tree:
            store.view.show(tree, name)
        size = 0 if entry.mode in (FOLDER, SUBMODULE) else len(store.blob(entry).data)
        place = {"name": name, "path": f"{path}/{name}".lstrip("/")}
        return {"type": _TYPES.get(entry.mode, "file"), "size": size, **place, "sha": entry.sha}

    tree = store.view.get(Tree, store.key(folder.sha))
    entries = list(store.entries(folder.sha).items())[(page - 1) * _MOST_ENTRIES : page * _MOST_ENTRIES]
    return replies.listed(store.view, entries, row, fields)


def _commit(store: Repo, branch: Branch, files: Mapping[str, str | None], message: str) -> Commit:
    parent = refs.tip(store, branch)
    return commits.commit(store, branch.name, [parent], store.text_edits(parent.tree, files), message)


def _brief(view: View, made: Commit) -> Reply:
    address = replies.url(view, made.repo, "commit", made.key)
    return {"sha": made.key, "message": made.message.rstrip("\n"), "html_url": address}
