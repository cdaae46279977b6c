"""Status, logs and commits, in the words of git and of mcp-server-git."""

from collections.abc import Iterator
from itertools import accumulate

from worldreplay.environments.errors import ToolError
from worldreplay.servers.git.clone import Clone
from worldreplay.servers.repositories import changes, patches
from worldreplay.servers.repositories.changes import Change
from worldreplay.servers.repositories.objects import Repo
from worldreplay.servers.repositories.pages import Passage
from worldreplay.servers.repositories.patches import quoted
from worldreplay.servers.repositories.records import FOLDER, Commit, Tree


def position(clone: Clone) -> str:
    if head := clone.detached:
        return f"HEAD detached at {head.label}" if head.sha == head.detached_at else f"HEAD detached from {head.label}"
    return f"On branch {clone.branch and clone.branch.name}"


def status(clone: Clone) -> str:
    staged, unstaged = clone.staged(), clone.unstaged()
    untracked = [quoted(path) for path in dict.fromkeys(_outermost(clone, path) for path in clone.untracked())]
    add = "git add/rm" if any(change.new is None for change in unstaged) else "git add"
    sections = [
        _section("Changes to be committed", ['"git restore --staged <file>..." to unstage'], list(map(_row, staged))),
        _section(
            "Changes not staged for commit",
            [
                f'"{add} <file>..." to update what will be committed',
                '"git restore <file>..." to discard changes in working directory',
            ],
            list(map(_row, unstaged)),
        ),
        _section("Untracked files", ['"git add <file>..." to include in what will be committed'], untracked),
    ]
    text = f"{position(clone)}\n{''.join(sections)}"
    if staged:
        return text.removesuffix("\n")
    if unstaged:
        return text + 'no changes added to commit (use "git add" and/or "git commit -a")'
    if untracked:
        return text + 'nothing added to commit but untracked files present (use "git add" to track)'
    return text + "nothing to commit, working tree clean"


def log_entry(commit: Commit) -> str:
    return f"Commit: {commit.key}\nAuthor: {commit.author.name}\nDate: {commit.author.at}\nMessage: {commit.message}\n"


def shown_commit(repo: Repo, commit: Commit) -> Iterator[Passage]:
    author = commit.author
    message = "".join(f"    {line}\n" for line in commit.message.rstrip("\n").split("\n"))
    header = f"commit {commit.key}\nAuthor: {author.name} <{author.email}>\nDate:   {author.at:%Y-%m-%d %H:%M:%S %z}\n"
    yield Passage(f"{header}\n{message}", [commit])
    for change in changes.made_by(repo, commit):
        old, new = patches.sides(change)
        yield patches.quoting(repo, change, f"\n--- {old}\n+++ {new}\n{patches.body(repo, change)}")


def shown_path(repo: Repo, commit: Commit, path: str) -> Passage:
    path = path.removeprefix("./")
    entry = repo.entry_at(commit.tree, path)
    if entry is None:
        raise ToolError(f"\"Blob or Tree named '{path}' not found\"")
    if entry.mode != FOLDER:
        blob = repo.blob(entry)
        text = (
            f"Binary file {quoted(path)} ({len(blob.data)} bytes)"
            if blob.binary
            else blob.data.decode(errors="replace")
        )
        return Passage(text, repo.holders(path, entry))
    names = (name + "/" * (inner.mode == FOLDER) for name, inner in repo.entries(entry.sha).items())
    tree = repo.view.get(Tree, repo.key(entry.sha))
    return Passage("\n".join(names), [tree] if tree else [])


def _section(title: str, hints: list[str], rows: list[str]) -> str:
    lines = [f"{title}:", *(f"  (use {hint})" for hint in hints), *(f"\t{row}" for row in rows)]
    return "\n".join(lines) + "\n\n" if rows else ""


def _row(change: Change) -> str:
    if change.renamed_from:
        return f"renamed:    {quoted(change.renamed_from)} -> {quoted(change.path)}"
    label = "modified:" if change.old and change.new else "new file:" if change.new else "deleted:"
    return f"{label:12}{quoted(change.path)}"


def _outermost(clone: Clone, path: str) -> str:
    """A directory with nothing tracked in it stands for all its files."""
    folders = accumulate(path.split("/")[:-1], lambda above, name: f"{above}/{name}")
    return next((f"{folder}/" for folder in folders if not clone.tracks_within(folder)), path)
