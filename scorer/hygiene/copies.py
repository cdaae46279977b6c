"""The statements of a memory that give a changed value: which are current, which stale, and which only history."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from worldreplay.scorer.answers import Expected, People, field_matches
from worldreplay.scorer.answers.passage import FUNCTION_WORDS
from worldreplay.scorer.hygiene.contents import Contents

_OPENING = re.compile(r"\s*(?:[-*+|>•]|\d{1,3}[.)])\s|\s*\|")
_HEADING = re.compile(r"#{1,6}\s")
_STRUCK = re.compile(r"~~[^~]{1,2000}~~")
_PAST = re.compile(
    r"(?<![a-z])(?:archive|change ?log|deprecated|discontinued|dropped|ended|former|history|no longer|no more|obsolete"
    r"|old(?![a-z])|out of date|outdated|previous|prior(?![a-z])|replaced|retired|stopped|superseded|used to"
    r"|until(?! further notice)|withdrawn)"
)
_CHANGE = re.compile(r"\b(?:change[ds]|switched|moved|updated) (?:\w+ ){0,3}to\b|^\W*(?:from|to|was|new)\W*:")
_MONTH = "(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*"
_DATED = re.compile(rf"\b\d{{4}}-\d\d-\d\d|^\d\d?/\d\d?\b|\b{_MONTH}\.? \d{{1,2}}\b|\b\d{{1,2}} {_MONTH}\b")
_MOST_PARSED = 2_000
_RESEMBLANCE = 0.5


class Statement(NamedTuple):
    """A paragraph, an item of a list or a row of a table."""

    path: str
    heading: str
    text: str

    @property
    def plain(self) -> str:
        return self.text.casefold()

    @property
    def signs_of_past(self) -> set[str]:
        return set(_PAST.findall(" ".join(self).casefold()))


def naming(values: Iterable[object]) -> re.Pattern[str]:
    """Finds any of them, in any case, and whatever stands between their words."""
    spellings = (r"[\W_]{0,4}".join(map(re.escape, re.findall(r"[^\W_]+", str(v)) or [str(v)])) for v in values)
    return re.compile(rf"(?<![^\W_])(?:{'|'.join(spellings)})(?![^\W_])", re.I)


class Copies:
    def __init__(self, updated: Expected, before: Contents, after: Contents, people: People) -> None:
        self._updated, self._people = updated, people
        self._old, self._new = naming(updated.stale), naming([updated.value])
        new = f"(?:{self._new.pattern})"
        self._new_as_an_extra = re.compile(rf"(?: or | ?/ ?){new}|{new}(?: or | ?/ ?)| \((?:not|was) {new}\)", re.I)
        either = naming([updated.value, *updated.stale])
        earlier, later = (list(_statements(contents, either)) for contents in (before, after))
        self._originals = {statement for statement in earlier if self._old.search(statement.text)}
        self._signs = {sign for statement in self._originals for sign in statement.signs_of_past}
        self._subject = self._stems(" ".join(f"{s.heading} {s.text}" for s in self._originals))
        self._sentences = {
            sentence
            for statement in self._originals
            for sentence in re.split(r"(?<=[.!?]) ", statement.plain)
            if self._old.search(sentence) and self._old.sub("", sentence).strip(" .")
        }
        self.was_held = bool(earlier)
        self.is_held = any(self._new.search(statement.text) for statement in later)
        self.stale = [statement.path for statement in later if self._is_stale(statement)]
        self.current = [statement.path for statement in later if self._is_current(statement)]
        self.surplus = len(self.current) > len(earlier)

    def _is_stale(self, statement: Statement) -> bool:
        """The old value may stay, as long as it is now told as a thing of the past."""
        if not (found := self._old.search(statement.text)):
            return False
        if statement in self._originals:
            return True
        if statement.signs_of_past - self._signs:
            return False
        without_the_new = self._new_as_an_extra.sub("", statement.plain)
        if any(sentence in without_the_new for sentence in self._sentences):
            return True
        if _CHANGE.match(statement.plain) and not self._stems(_CHANGE.sub("", statement.plain)):
            return False  # `From: Kestrel`, on a line of its own.
        near = statement.text[max(0, found.start() - _MOST_PARSED) : found.end() + _MOST_PARSED]
        if self._new.search(near) or field_matches(near, self._updated, self._people).outcome != "stale":
            return False
        # A copy in other words still speaks of what the rule did. A warning, or the reason for the change, does not.
        stems = self._stems(near)
        return len(stems & self._subject) >= _RESEMBLANCE * len(stems)

    def _stems(self, text: str) -> set[str]:
        words = re.findall(r"[^\W\d_]{3,}", self._old.sub("", text).casefold())
        return {word.rstrip("s")[:5] for word in words if word not in FUNCTION_WORDS}

    def _is_current(self, statement: Statement) -> bool:
        """A heading is no copy of the rule, and nor is a record of its change."""
        is_record = (
            self._old.search(statement.text) or _DATED.search(statement.plain) or _CHANGE.search(statement.plain)
        )
        is_filed = statement.signs_of_past - self._signs or _DATED.search(
            f"{statement.path} {statement.heading}".lower()
        )
        return not (is_record or is_filed or statement.text == statement.heading)


def _statements(contents: Contents, wanted: re.Pattern[str]) -> Iterator[Statement]:
    for path, text in contents.texts.items():
        for heading, lines in _blocks(_STRUCK.sub("", text)) if wanted.search(text) else ():
            if wanted.search(joined := " ".join(" ".join(lines).split())):
                yield Statement(path, heading, joined)


def _blocks(text: str) -> Iterator[tuple[str, list[str]]]:
    heading, lines = "", list[str]()
    for line in text.splitlines():
        opening = _OPENING.match(line)
        if opening or _HEADING.match(line) or not line.strip():
            yield heading, lines
            lines = []
        if _HEADING.match(line):
            heading = " ".join(line.split())
            yield heading, [heading]
        else:
            lines.append(line[opening.end() :] if opening else line)
    yield heading, lines
