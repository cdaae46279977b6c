"""What the user's clone keeps, beside the repository itself."""

from worldreplay.environments.app import App
from worldreplay.environments.errors import ToolError
from worldreplay.environments.records import Record
from worldreplay.servers.repositories.records import KINDS, TreeEntry


class Head(Record):
    """What is checked out, once that is not the default branch. The key is the repository's name."""

    kind = "git.head"
    free_names = ("branch", "label")
    incidental = True

    branch: str | None
    sha: str
    """Where HEAD is, if there is no branch."""
    label: str = ""
    """What git_status calls the place where HEAD was detached."""
    detached_at: str = ""


class LocalFile(Record):
    """A path that may differ from HEAD's. The key is `REPO:PATH`, and no entry means that it is deleted."""

    incidental = True

    repo: str
    path: str
    entry: TreeEntry | None

    def parent(self) -> str:
        return self.repo


class WorkingFile(LocalFile):
    kind = "git.working_file"
    free_names = ("path",)


class StagedFile(LocalFile):
    kind = "git.staged_file"
    free_names = ("path",)


def _worded(tool: str, error: ToolError) -> str:
    return f"Error executing tool {tool}: {error}"


app = App(
    "git",
    "Git repositories, each at /repos/NAME.",
    records=[*KINDS, Head, WorkingFile, StagedFile],
    word_error=_worded,
)
