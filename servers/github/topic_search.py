"""Which issues or pull requests a search finds."""

from collections.abc import Callable
from datetime import datetime

from worldreplay.environments.errors import ToolError
from worldreplay.environments.view import View
from worldreplay.servers.github import queries, topics
from worldreplay.servers.github.queries import Test
from worldreplay.servers.github.records import Comment, Issue, PullRequest, Review, Topic

_People = Callable[[View, Topic], list[str]]

_PEOPLE: dict[str, _People] = {
    "author": lambda view, topic: [topic.author],
    "assignee": lambda view, topic: list(topic.assignees),
    "commenter": lambda view, topic: [comment.author for comment in view.find(Comment, topic.key)],
    "reviewed-by": lambda view, topic: [review.author for review in view.find(Review, topic.key)],
    "review-requested": lambda view, topic: list(getattr(topic, "reviewers", ())),
    "involves": lambda view, topic: [
        h for role in ("author", "assignee", "commenter") for h in _PEOPLE[role](view, topic)
    ],
}
_TIMES: dict[str, Callable[[View, Topic], datetime | None]] = {
    "created": lambda view, topic: topic.created_at,
    "updated": topics.last_activity,
    "closed": lambda view, topic: topic.closing.at if topic.closing else None,
    "merged": lambda view, topic: topic.closing.at if topic.closing and topic.closing.merged else None,
}
_STATES: dict[str, Test[Topic]] = {
    "open": lambda topic: topic.closing is None,
    "closed": lambda topic: topic.closing is not None,
    "merged": lambda topic: topic.state == "merged",
    "unmerged": lambda topic: topic.state != "merged",
    "draft": lambda topic: getattr(topic, "draft", False),
    "issue": lambda topic: isinstance(topic, Issue),
    "pr": lambda topic: isinstance(topic, PullRequest),
    "pull-request": lambda topic: isinstance(topic, PullRequest),
}


def search(view: View, kind: type[topics.T], text: str, repo: str | None) -> list[topics.T]:
    tests = _qualifiers(view)
    query = queries.parse(text, tests)
    places = ",".join(queries.values(query, "in")).lower() or "title,body,comments"
    tests[""] = lambda words: _mentioning(view, kind, words, places)
    return list(filter(queries.matcher(query, tests), view.find(kind, repo)))


def _qualifiers(view: View) -> dict[str, Callable[[str], Test[Topic]]]:
    def person(role: _People) -> Callable[[str], Test[Topic]]:
        def test(login: str) -> Test[Topic]:
            wanted = (view.user if login == "@me" else login.removeprefix("@")).casefold()
            return lambda topic: wanted in map(str.casefold, role(view, topic))

        return test

    def dated(time: Callable[[View, Topic], datetime | None]) -> Callable[[str], Test[Topic]]:
        def test(value: str) -> Test[Topic]:
            within = queries.period(view, value)
            return lambda topic: within(time(view, topic))

        return test

    return {
        **{name: person(role) for name, role in _PEOPLE.items()},
        **{name: dated(time) for name, time in _TIMES.items()},
        **dict.fromkeys(("is", "state", "type"), _state),
        **dict.fromkeys(("org", "user", "in", "sort"), queries.anything),
        "repo": lambda name: lambda topic: queries.names_repository(name, topic.repo),
        "label": lambda names: lambda topic: any(n.casefold() in names.casefold().split(",") for n in topic.labels),
        "no": lambda field: lambda topic: not getattr(topic, f"{field}s", None),
        "head": lambda name: lambda topic: isinstance(topic, PullRequest) and topic.head.startswith(name),
        "base": lambda name: lambda topic: isinstance(topic, PullRequest) and topic.base == name,
        "draft": lambda flag: lambda topic: _STATES["draft"](topic) == (flag == "true"),
        "review": lambda verdict: lambda topic: verdict in _verdicts(view, topic),
    }


def _state(name: str) -> Test[Topic]:
    if test := _STATES.get(name.lower()):
        return test
    raise ToolError(f"422 Validation Failed. is:{name} is not known. Use one of {', '.join(_STATES)}.")


def _verdicts(view: View, topic: Topic) -> set[str]:
    """Each reviewer's last word."""
    reviews = view.find(Review, topic.key, expired=True)
    return set({each.author: each.verdict for each in reviews if each.verdict != "commented"}.values()) or {"none"}


def _mentioning(view: View, kind: type[Topic], words: str, places: str) -> Test[Topic]:
    def is_in_place(topic: Topic) -> bool:
        """The index joins title and body, so telling them apart goes by the words as typed."""
        fields = [text for name, text in (("title", topic.title), ("body", topic.body)) if name in places]
        return len(fields) == 2 or any(words.rstrip("*").casefold() in text.casefold() for text in fields)

    keys = {topic.key for topic in view.search(kind, [words]) if is_in_place(topic)}
    if "comments" in places:
        keys |= {remark.on for remarks in (Comment, Review) for remark in view.search(remarks, [words])}
    return lambda topic: topic.key in keys or words.removeprefix("#") == str(topic.number)
