"""What the ops share: finding what an event names, and telling the feed of it."""

from typing import Annotated

from pydantic import Field

from worldreplay.environments.errors import ToolError
from worldreplay.environments.view import View
from worldreplay.servers.github.records import Issue, PullRequest, Topic
from worldreplay.servers.numbering import HIGHEST_NUMBER
from worldreplay.servers.repositories import refs
from worldreplay.servers.repositories.objects import Repo
from worldreplay.servers.repositories.records import Repository

Number = Annotated[
    int | None,
    Field(ge=1, le=HIGHEST_NUMBER, description="Without one, a repository's issues and pull requests count from 1."),
]

_TOLD_FIELDS = ("title", "base", "draft", "labels", "assignees", "reviewers", "body")


def repo_named(view: View, name: str) -> Repo:
    """Unlike git, GitHub knows a repository that has no commit yet."""
    return Repo(view, name) if view.get(Repository, name) else refs.repo_named(view, name)


def topic_named(view: View, name: str) -> Topic:
    try:
        return view.ref(PullRequest, name)
    except ToolError as no_pull_request:
        try:
            return view.ref(Issue, name)
        except ToolError:
            raise ToolError(f"{no_pull_request} An issue, or REPO#NUMBER, would do too.") from None


def someone(view: View) -> str:
    """For a closing, where an event with no actor means that it is not known who did it."""
    return view.acting.name if view.acting else "Someone"


def named(topic: Topic) -> str:
    return f'{"issue" if isinstance(topic, Issue) else "pull request"} {topic.key} "{topic.title}"'


def details(topic: Topic) -> str:
    """What is set on a new issue or pull request, to follow the sentence that announces it."""
    lists = {name: getattr(topic, name, ()) for name in ("labels", "assignees", "reviewers")}
    told = "".join(f" {name.capitalize()}: {_spelt(value)}." for name, value in lists.items() if value)
    return f"{told}\n\n{topic.body}".rstrip()


def edits(before: Topic, after: Topic) -> str:
    changed = [name for name in _TOLD_FIELDS if getattr(before, name, None) != getattr(after, name, None)]
    return "; ".join(f"{name} set to {_spelt(getattr(after, name))}" for name in changed) or "nothing changed"


def _spelt(value: str | bool | tuple[str, ...]) -> str:
    if isinstance(value, bool):
        return str(value).lower()
    return (", ".join(value) if isinstance(value, tuple) else value) or "nothing"
