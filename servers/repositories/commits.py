"""Making commits. Every op and tool that commits comes here."""

import re
from collections.abc import Sequence
from datetime import timedelta, timezone

from dulwich import objects as real

from worldreplay.environments.errors import ToolError
from worldreplay.environments.view import View
from worldreplay.servers.repositories import changes, patches, refs
from worldreplay.servers.repositories.objects import EMPTY_TREE, Edits, Repo
from worldreplay.servers.repositories.records import Blob, Commit, Reuse, Stamp

_NOT_IN_IDENTITY = re.compile(r"[<>\n\0]")


def commit(
    repo: Repo, branch: str | None, parents: Sequence[Commit], edits: Edits, message: str, author: Stamp | None = None
) -> Commit:
    """Commit edits to the first parent's files, as the actor, and move the branch there."""
    if not message.strip() or "\0" in message:
        raise ToolError("a commit needs a message, with no NUL character in it.")
    view, base = repo.view, parents[0].tree if parents else EMPTY_TREE
    tree, committer = repo.edited(base, edits), stamp(view)
    changed = () if view.scripted else changes.changed_files(repo, base, tree)
    made = Commit(
        key="",
        repo=repo.name,
        branch=branch,
        tree=tree,
        parents=tuple(parent.key for parent in parents),
        generation=generation_after(parents),
        author=author or committer,
        committer=committer,
        message=message.rstrip() + "\n",
        changed=tuple((change.path, change.new.sha if change.new else None) for change in changed),
    )
    # The clock stands still, so the same commit on a second branch would have the first one's hash and go ungraded.
    while view.get(Commit, sha := _hash(made)):
        later = made.committer.model_copy(update={"at": made.committer.at + timedelta(seconds=1)})
        made = made.model_copy(update={"committer": later})
    made = view.add(made.model_copy(update={"key": sha}))
    if branch is not None:
        refs.move_branch(repo, branch, made)
    return made


def generation_after(parents: Sequence[Commit]) -> int:
    return 1 + max((parent.generation for parent in parents), default=0)


def stamp(view: View, handle: str | None = None) -> Stamp:
    """That person, or else the actor, now."""
    person = view.person(handle) if handle else view.actor
    offset = view.now.astimezone(view.zone).utcoffset() or timedelta()
    at = view.now.astimezone(timezone(offset - offset % timedelta(minutes=1))).replace(microsecond=0)
    name, email = (_NOT_IN_IDENTITY.sub("", text) for text in (person.name, person.email or ""))
    return Stamp(name=name, email=email or f"{person.key}@users.example", at=at, handle=person.key)


def note_reuses(store: Repo, made: Commit) -> None:
    """For an event's commit. A merge, like a revert, brings in contents that the repository already had."""
    for change in changes.made_by(store, made):
        blob = store.view.get(Blob, store.key(change.new.sha)) if change.new else None
        if blob and blob.created_at < made.created_at and change.similarity < 100:
            store.view.add(Reuse(key=f"{made.key}:{change.path}", blob=blob.key, path=change.path, text=blob.text))


def told(repo: Repo, made: Commit) -> str:
    """A commit as the feed tells it: its hash, message and diff."""
    diff = "".join(passage.text for passage in patches.diff(repo, changes.made_by(repo, made)))
    return f"{headline(made)}\n\n{diff}".rstrip("\n")


def headline(made: Commit) -> str:
    place = f"{made.branch} in {made.repo}" if made.branch else made.repo
    return f"{made.author.name} committed {made.key} to {place}: {made.message.rstrip()}"


def _hash(made: Commit) -> str:
    built = real.Commit()
    built.tree = real.ObjectID(made.tree.encode())
    built.parents = [real.ObjectID(sha.encode()) for sha in made.parents]
    built.author, built.author_time, built.author_timezone = _fields(made.author)
    built.committer, built.commit_time, built.commit_timezone = _fields(made.committer)
    built.message = made.message.encode()
    return built.id.decode()


def _fields(who: Stamp) -> tuple[bytes, int, int]:
    offset = who.at.utcoffset() or timedelta()
    return f"{who.name} <{who.email}>".encode(), int(who.at.timestamp()), int(offset.total_seconds())
