"""Under a memory budget, the apps must carry no notes. What the agent did stays, and its own words do not."""

import re
from collections.abc import Callable, Iterable, Iterator
from functools import cached_property
from itertools import groupby
from typing import Any

from worldreplay.environments.records import Frozen, Person, Record
from worldreplay.environments.store import Query, Store
from worldreplay.environments.view import digest

PLACEHOLDER = "[text not kept]"

_ALIAS = re.compile(r"name-[0-9a-f]{6}")
_GIT_HASH = re.compile(r"[0-9a-f]{40}")


class Redactor:
    """Replaces the words in a record's `free_text` and `free_names` that did not come from the timeline."""

    def __init__(self, scripted: Store, kinds: Iterable[type[Record]]) -> None:
        """`scripted` is the world without the run's writes."""
        self._scripted = scripted
        self._kinds = [kind for kind in kinds if kind.free_names]

    def redacted(self, record: Record) -> Record:
        original = self._scripted.get(*record.based_on())
        changes = self._changes(record, {line for text in _texts(original) for line in text.splitlines()})
        if "key" not in changes:  # A key often ends in the record's name.
            key = record.key
            for name in (name for name in _names(record) if name != self._alias(name)):
                key = self._alias(name).join(key.rsplit(name, 1))
            changes["key"] = key
        return record.model_copy(update=changes)

    def _changes(self, part: Frozen, lines: set[str]) -> dict[str, Any]:
        changes = {}
        for field, value in part:
            if field in part.text_fields():
                changes[field] = _mapped(value, lambda text: _without_new_lines(text, lines), self._alias)
            elif field in part.free_names:
                changes[field] = _mapped(value, self._alias, self._alias)
            elif isinstance(value, Frozen):
                changes[field] = value.model_copy(update=self._changes(value, lines))
            elif isinstance(value, tuple) and value and isinstance(value[0], Frozen):
                changes[field] = tuple(each.model_copy(update=self._changes(each, lines)) for each in value)
        return changes

    def _alias(self, name: str) -> str:
        """The same in every record. A path is aliased part by part, as git's trees hold it."""
        if not name or _ALIAS.fullmatch(name) or _GIT_HASH.fullmatch(name) or name in self._known_names:
            return name
        return "/".join(map(self._alias, name.split("/"))) if "/" in name else f"name-{digest(name.casefold(), 6)}"

    @cached_property
    def _known_names(self) -> set[str]:
        people = (name for one in self._scripted.scan(Person, Query()) for name in (one.key, one.name, one.email or ""))
        named = (name for kind in self._kinds for one in self._scripted.scan(kind, Query()) for name in _names(one))
        return {*people, *named}


def _without_new_lines(text: str, known: set[str]) -> str:
    """Each run of lines that are not `known` becomes one placeholder. A known line that was added to is kept."""

    def kept(line: str) -> str:
        if line in known:
            return line
        start = max((each for each in known if each.strip() and line.startswith(each)), key=len, default="")
        return f"{start} {PLACEHOLDER}" if start else PLACEHOLDER

    if not text or set(lines := text.splitlines()) <= known:
        return text
    runs = ([line] if line.endswith(PLACEHOLDER) else list(run) for line, run in groupby(map(kept, lines)))
    return "\n".join(line for run in runs for line in run) + "\n" * text.endswith("\n")


def _mapped(value: Any, change: Callable[[str], str], change_key: Callable[[str], str]) -> Any:
    if isinstance(value, str):
        return change(value)
    if isinstance(value, dict):
        return {change_key(key): _mapped(each, change, change_key) for key, each in value.items()}
    if isinstance(value, tuple | list):
        return type(value)(_mapped(each, change, change_key) for each in value)
    return value


def _strings(value: Any) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict | tuple | list):
        for each in value.values() if isinstance(value, dict) else value:
            yield from _strings(each)


def _texts(record: Record | None) -> Iterator[str]:
    return _strings([getattr(record, field) for field in record.text_fields()] if record else [])


def _names(record: Record) -> Iterator[str]:
    yield from _strings([getattr(record, field) for field in record.free_names])
    for field in record.text_fields():
        if isinstance(value := getattr(record, field), dict):
            yield from value
