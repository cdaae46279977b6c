"""The user's clone of a repository: HEAD, the index and the working tree.

The last two are kept as differences from HEAD, so they follow a branch as the timeline moves it.
"""

import posixpath
from collections.abc import Iterable, Mapping
from fnmatch import fnmatchcase

from worldreplay.environments.errors import ToolError
from worldreplay.environments.view import View
from worldreplay.servers.git.records import Head, LocalFile, StagedFile, WorkingFile
from worldreplay.servers.repositories import changes, commits, refs, revisions
from worldreplay.servers.repositories.changes import Change
from worldreplay.servers.repositories.objects import Repo
from worldreplay.servers.repositories.records import Branch, Commit, Repository, TreeEntry

ROOT = "/repos"

Files = Mapping[str, TreeEntry | None]


class Clone:
    def __init__(self, view: View, repo_path: str) -> None:
        name = posixpath.normpath(repo_path).removeprefix(f"{ROOT}/")
        if not view.get(Repository, name) or not next(view.find(Branch, name), None):
            known = ", ".join(f"{ROOT}/{found.key}" for found in refs.repositories(view))
            raise ToolError(f"'{repo_path}' is not a repository. Repositories: {known or 'none yet'}")
        self.view = view
        self.repo = Repo(view, name)
        self.root = f"{ROOT}/{name}"
        head = view.get(Head, name)
        self.detached = head if head and head.branch is None else None
        chosen = refs.find_branch(self.repo, head.branch) if head and head.branch else None
        self.branch = None if self.detached else chosen or refs.default_branch(self.repo)
        self.head = self.repo.commit((self.branch or self.detached or refs.default_branch(self.repo)).sha)
        self._index = {file.path: file.entry for file in view.find(StagedFile, name)}
        self._working = self._index | {file.path: file.entry for file in view.find(WorkingFile, name)}

    def resolve(self, revision: str) -> Commit:
        return revisions.resolve(self.repo, revision, self.head)

    def staged(self) -> list[Change]:
        return changes.with_renames(self.repo, self._differing({}, self._index))

    def unstaged(self) -> list[Change]:
        return [change for change in self._differing(self._index, self._working) if change.old]

    def untracked(self) -> list[str]:
        return [change.path for change in self._differing(self._index, self._working) if not change.old]

    def tracks_within(self, folder: str) -> bool:
        staged = any(entry and path.startswith(f"{folder}/") for path, entry in self._index.items())
        return staged or self.repo.entry_at(self.head.tree, folder) is not None

    def since(self, commit: Commit) -> list[Change]:
        """How the tracked files of the working tree differ from a commit."""
        found = {change.path: change for change in changes.changed_files(self.repo, commit.tree, self.head.tree)}
        for path, entry in self._working.items():
            tracked = self._file(self._index, path) is not None
            found[path] = Change(path, self.repo.file_at(commit.tree, path), entry if tracked else None)
        return changes.with_renames(self.repo, (change for change in found.values() if change.old != change.new))

    def stage(self, pathspecs: Iterable[str]) -> bool:
        """Returns whether the index changed."""
        paths = [path for pathspec in pathspecs for path in self._matching(pathspec)]
        fresh = [change for change in self._differing(self._index, self._working) if change.path in paths]
        for change in fresh:
            self._keep(StagedFile, change.path, change.new)
        return bool(fresh)

    def unstage(self) -> None:
        for file in list(self.view.find(StagedFile, self.repo.name)):
            self.view.delete(file)

    def write(self, path: str, entry: TreeEntry | None) -> WorkingFile:
        return self.view.put(WorkingFile, self.repo.key(path), repo=self.repo.name, path=path, entry=entry)

    def commit(self, message: str) -> Commit:
        if not self.staged():
            raise ToolError(
                "No changes staged for commit. Use git_add to stage changes first; "
                "git_status shows what is currently staged."
            )
        made = commits.commit(self.repo, self.branch.name if self.branch else None, [self.head], self._index, message)
        if self.detached:
            self.view.update(self.detached, sha=made.key)
        self._forget_what_is_in(made)
        self.unstage()
        return made

    def switch(self, branch: Branch | None, commit: Commit, label: str) -> None:
        """Local changes come along, unless the two commits differ in those files."""
        local = {change.path for files in (self._index, self._working) for change in self._differing({}, files)}
        differing = changes.changed_files(self.repo, self.head.tree, commit.tree)
        at_risk = [c.path for c in differing if c.path in local and self._file(self._working, c.path) != c.new]
        if at_risk:
            raise ToolError(
                "error: Your local changes to the following files would be overwritten by checkout:\n"
                + "".join(f"\t{path}\n" for path in at_risk)
                + "Please commit your changes before you switch branches.\nAborting"
            )
        self._forget_what_is_in(self.head)
        place = {"sha": commit.key, "label": label, "detached_at": commit.key}
        self.view.put(Head, self.repo.name, branch=branch.name if branch else None, **place)

    def _keep(self, kind: type[LocalFile], path: str, entry: TreeEntry | None) -> None:
        self.view.put(kind, self.repo.key(path), repo=self.repo.name, path=path, entry=entry)

    def _forget_what_is_in(self, commit: Commit) -> None:
        """Drop the local files that no longer differ, which would otherwise come back as changes later."""
        staged = {file.path: file for file in self.view.find(StagedFile, self.repo.name)}
        for path, file in list(staged.items()):
            if file.entry == self.repo.file_at(commit.tree, path):
                self.view.delete(staged.pop(path))
        for working in list(self.view.find(WorkingFile, self.repo.name)):
            if working.path not in staged and working.entry == self.repo.file_at(commit.tree, working.path):
                self.view.delete(working)

    def _file(self, files: Files, path: str) -> TreeEntry | None:
        return files[path] if path in files else self.repo.file_at(self.head.tree, path)

    def _differing(self, old: Files, new: Files) -> list[Change]:
        pairs = (Change(path, self._file(old, path), self._file(new, path)) for path in sorted({*old, *new}))
        return [change for change in pairs if change.old != change.new]

    def _matching(self, pathspec: str) -> list[str]:
        full = posixpath.normpath(posixpath.join(self.root, pathspec))
        if not f"{full}/".startswith(f"{self.root}/"):
            raise ToolError(f"Path '{pathspec}' is outside the repository '{self.root}'")
        pattern = full.removeprefix(self.root).lstrip("/")

        def matches(path: str) -> bool:
            return pattern in ("", path) or path.startswith(f"{pattern}/") or fnmatchcase(path, pattern)

        found = list(filter(matches, self._working))
        if not pathspec or not (found or any(matches(path) for path, _ in self.repo.files(self.head.tree))):
            raise ToolError(f"fatal: pathspec '{pathspec}' did not match any files")
        return found
