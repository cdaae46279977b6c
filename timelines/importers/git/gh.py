"""Pull requests and issues as `gh pr list`, `gh issue list` or `gh api` prints them."""

import json
import re
from collections.abc import Iterator, Sequence
from datetime import UTC
from pathlib import Path
from typing import Any

from worldreplay.timelines.documents import json_errors
from worldreplay.timelines.errors import InputError
from worldreplay.timelines.importers.exports.accounts import Account, email_in
from worldreplay.timelines.importers.exports.fields import Json, object_at, objects_at, text_at
from worldreplay.timelines.importers.exports.tally import Tally
from worldreplay.timelines.text import read_text
from worldreplay.timelines.times import micros, parse_instant

_ONLY_IN_PULLS = {"headRefName", "baseRefName", "mergedAt", "isDraft", "reviews", "head", "pull_request"}
_HIGHEST_NUMBER = 999_999_999
_DEFAULT_LIMIT = 30
_VALUE = re.compile(r"\S")


def read_topics(paths: Sequence[Path], tally: Tally) -> list[Json]:
    """By number. Where two files have one topic, its fields are joined."""
    topics: dict[int, Json] = {}
    for path in paths:
        listed = list(_entries(path))
        if len(listed) == _DEFAULT_LIMIT:
            tally.notes.append(f"{path} lists {_DEFAULT_LIMIT}, where gh stops. Give it --state all --limit 10000.")
        for place, topic in enumerate(listed, 1):
            number = topic.get("number") if isinstance(topic, dict) else None
            if not isinstance(number, int) or not 0 < number <= _HIGHEST_NUMBER or not time_at(topic, "createdAt"):
                cause = f"entry {place} has no usable number and createdAt. List both in gh's --json."
                raise InputError(cause, path)
            topics[number] = topics.get(number, {}) | topic
    return [topics[number] for number in sorted(topics)]


def is_pull_request(topic: Json) -> bool:
    return bool(_ONLY_IN_PULLS & topic.keys()) or "/pull/" in text_at(topic, "url") or topic.get("state") == "MERGED"


def time_at(data: Json, key: str) -> int | None:
    """The REST API writes created_at for createdAt. Unset times are null, or in the year 1."""
    try:
        return micros(parse_instant(text_at(data, key, key.replace("At", "_at")), UTC))
    except ValueError:
        return None


def key_of(user: Json) -> str | None:
    login = text_at(user, "login").removeprefix("app/").removesuffix("[bot]")
    return f"github:{login.casefold()}" if login else None


def accounts_in(topics: list[Json], authors: list[Account]) -> Iterator[Account]:
    """GitHub gives no emails, but a pull request's commits tie logins to them, as do its stand-in addresses."""
    emails: dict[str | None, str | None] = {
        key_of({"login": author.username}): author.email
        for author in authors
        if (author.email or "").endswith("@users.noreply.github.com")
    }
    users: dict[str, Json] = {}
    for topic in topics:
        for author in (each for commit in objects_at(topic, "commits") for each in objects_at(commit, "authors")):
            emails.setdefault(key_of(author), email_in(text_at(author, "email")))
        remarks = [topic, *objects_at(topic, "comments"), *objects_at(topic, "reviews")]
        named = [*(object_at(each, "author", "user") for each in remarks), object_at(topic, "mergedBy", "merged_by")]
        for user in [*named, *objects_at(topic, "assignees")]:
            if key := key_of(user):
                users[key] = users.get(key, {}) | {name: value for name, value in user.items() if value}
    for key, user in users.items():
        login, username = text_at(user, "login"), key.partition(":")[2]
        bot = user.get("is_bot") or user.get("type") == "Bot" or login.startswith("app/")
        yield Account(key, text_at(user, "name") or username, emails.get(key), username, "bot" if bot else "member")


def _entries(path: Path) -> Iterator[Any]:
    """`gh api --paginate` prints one array after another, or with --slurp an array of them."""
    text, place, decode = read_text(path), 0, json.JSONDecoder().raw_decode
    if not _VALUE.search(text):
        raise InputError("the file is empty, as it is after gh has failed. Run gh again.", path)
    while found := _VALUE.search(text, place):
        with json_errors(path, "Did gh have --json?"):
            value, place = decode(text, found.start())
        for entry in value if isinstance(value, list) else [value]:
            yield from entry if isinstance(entry, list) else [entry]
