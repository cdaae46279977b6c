"""What can happen to a repository in a timeline."""

from worldreplay.environments.app import Told
from worldreplay.environments.errors import ToolError
from worldreplay.environments.view import View
from worldreplay.servers.editors import editor_of
from worldreplay.servers.git.clone import Clone
from worldreplay.servers.git.records import WorkingFile, app
from worldreplay.servers.repositories import ancestry, commits, merging, patches, refs, revisions
from worldreplay.servers.repositories.changes import Change
from worldreplay.servers.repositories.objects import EMPTY_TREE, Edits, Repo
from worldreplay.servers.repositories.records import Branch, Tag

Files = dict[str, str | None]


@app.op
def commit(view: View, repo: str, message: str, files: Files, branch: str | None = None) -> Told:
    """The actor commits. A repository or branch that is new is made, and a new branch starts from the default one.

    Args:
        files: Each path with its whole new text, or null to delete it. Empty for a commit that changes nothing.
        branch: If not the default branch, which is main unless the repository was imported.
    """
    default = refs.ensure_repository(view, repo).default_branch
    store, branch = Repo(view, repo), branch or default
    start = refs.find_branch(store, branch) or (refs.default_branch(store) if refs.branches(store) else None)
    parents = [refs.tip(store, start)] if start else []
    tree = parents[0].tree if parents else EMPTY_TREE
    edits = store.text_edits(tree, files)
    _require_present([path for path, file in edits.items() if not file and not store.file_at(tree, path)], branch)
    made = commits.commit(store, branch, parents, edits, message)
    commits.note_reuses(store, made)
    if view.actor.key == view.user:
        _clear_working_files(store, edits)
    return Told(commits.told(store, made), made)


@app.op
def branch(view: View, repo: str, name: str, start: str = "HEAD") -> Told:
    """The actor makes a branch.

    Args:
        start: A branch, tag or hash, or the id of a commit's event. HEAD is the default branch.
    """
    store = refs.repo_named(view, repo)
    made = refs.create_ref(store, Branch, name, revisions.resolve_for_event(store, start))
    return Told(f"{view.actor.name} created the branch {name} in {repo}, at {made.sha}.", made)


@app.op
def delete_branch(view: View, repo: str, name: str) -> Told:
    """The actor deletes a branch. Its commits can still be read by their hashes."""
    gone = refs.delete_branch(refs.repo_named(view, repo), name)
    return Told(f"{view.actor.name} deleted the branch {name} in {repo}, which was at {gone.sha}.", gone)


@app.op
def tag(view: View, repo: str, name: str, revision: str = "HEAD") -> Told:
    """The actor tags a commit.

    Args:
        revision: A branch, tag or hash, or the id of a commit's event. HEAD is the default branch.
    """
    store = refs.repo_named(view, repo)
    made = refs.create_ref(store, Tag, name, revisions.resolve_for_event(store, revision))
    return Told(f"{view.actor.name} tagged {made.sha} in {repo} as {name}.", made)


@app.op
def merge(
    view: View, repo: str, branch: str, into: str | None = None, message: str | None = None, files: Files | None = None
) -> Told:
    """The actor, or else the author of its last commit, merges one branch into another with a merge commit.

    Args:
        into: If not the default branch.
        files: The resolved text of each file that conflicts, or null to delete it.
    """
    store = refs.repo_named(view, repo)
    target = refs.branch_named(store, into) if into else refs.default_branch(store)
    ours, theirs = refs.tip(store, target), refs.tip(store, refs.branch_named(store, branch))
    if ancestry.contains(store, ours, theirs):
        raise ToolError(f"{target.name} already has every commit of {branch}, so there is nothing to merge.")
    editor_of(view, theirs.author.handle or view.user)
    message = message or f"Merge branch '{branch}'" + f" into {into}" * (target != refs.default_branch(store))
    edits = merging.resolved(store, ours, theirs, files or {})
    made = commits.commit(store, target.name, [ours, theirs], edits, message)
    commits.note_reuses(store, made)
    return Told(commits.told(store, made), made)


@app.op
def edit_files(view: View, repo: str, files: Files) -> Told:
    """The user changes files in their working tree and does not commit, so that an agent can stage and commit them.

    The changes stay until the agent commits them, or the user commits those paths.

    Args:
        files: Each path with its whole new text, or null to delete it.
    """
    store = refs.repo_named(view, repo)
    clone = Clone(view, repo)
    edits = store.text_edits(clone.head.tree, files)
    if not edits:
        raise ToolError("`files` is empty. Give each path with its new text.")
    earlier = {file.path: file.entry for file in view.find(WorkingFile, repo)}
    store.edited(clone.head.tree, earlier | edits)  # Refuses a path that is both a file and a directory.
    old = {path: earlier.get(path, store.file_at(clone.head.tree, path)) for path in edits}
    _require_present([path for path, file in edits.items() if not file and not old[path]], "the working tree")
    written = [clone.write(path, store.store(file) if file else None) for path, file in edits.items()]
    made = [Change(file.path, old[file.path], file.entry) for file in written if file.entry != old[file.path]]
    diff = "".join(passage.text for passage in patches.diff(store, made))
    return Told(f"{view.actor.name} left uncommitted changes in {clone.root}:\n\n{diff}".rstrip("\n"), written[0])


def _require_present(missing: list[str], place: str) -> None:
    if missing:
        raise ToolError(f"there is no file {missing[0]!r} in {place} to delete.")


def _clear_working_files(store: Repo, edits: Edits) -> None:
    for path in edits:
        if file := store.view.get(WorkingFile, store.key(path)):
            store.view.delete(file)
