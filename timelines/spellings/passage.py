"""Text with the differences that carry no meaning taken out, and the places in it where values stand."""

import re
import unicodedata
from collections.abc import Hashable, Iterable
from dataclasses import dataclass
from typing import NamedTuple

_PLAIN = str.maketrans(
    dict(zip("‘’ʼ“”„«»‐‑‒–−øØłŁđĐıς", '\'\'\'"""""-----oOlLdDiσ', strict=True))
    | {"ß": "ss", "æ": "ae", "Æ": "Ae", "œ": "oe", "Œ": "Oe", "→": "->", "≥": ">=", "≤": "<=", "≠": "!="}
)
_ACCENTS_AND_INVISIBLES = re.compile("[\u0300-\u036f\u00ad\u200b-\u200f\u2060\ufe0f\ufeff]")
_EMPHASIS = re.compile(r"[*`]|(?<!\w)_{1,3}(?=[^\W_])|(?<=[^\W_])_{1,3}(?!\w)")
_STAR_BULLET = re.compile(r"^ ?[*•] ", re.MULTILINE)
_SPACES = re.compile(r"[^\S\n]{2,}|[^\S\n ]")
_WORD_BEFORE = re.compile(r"(?<![\w'])([\w']+) $")
_WORD_AFTER = re.compile(r" (\w{1,40})")


@dataclass(frozen=True)
class Passage:
    """The same text twice, with and without its capitals. A position in one holds in the other."""

    cased: str
    lower: str

    @classmethod
    def of(cls, text: str) -> "Passage":
        if not text.isascii():
            text = _ACCENTS_AND_INVISIBLES.sub("", unicodedata.normalize("NFKD", text))
            text = unicodedata.normalize("NFC", text).translate(_PLAIN)
        text = _STAR_BULLET.sub("- ", _SPACES.sub(" ", text.replace("\r\n", "\n")))
        text = _EMPHASIS.sub("", text).strip()
        return cls(text, text.lower().replace("ς", "σ"))

    def before(self, position: int, reach: int = 40) -> str:
        return self.lower[max(0, position - reach) : position]

    def word_before(self, position: int) -> str:
        """The word that only a space parts from this position, with its capitals; else nothing."""
        found = _WORD_BEFORE.search(self.cased, max(0, position - 40), position)
        return found[1] if found and found.end(1) + 1 == position else ""

    def word_after(self, position: int) -> str:
        found = _WORD_AFTER.match(self.cased, position)
        return found[1] if found else ""


class Mention(NamedTuple):
    """A value, and where it stands in a passage."""

    start: int
    end: int
    value: Hashable
    counts: str = ""
    """What a number is a number of, if not of the unit that was asked for: the `nights` of `3 nights`."""
    could_be: tuple[Hashable, ...] = ()
    """Its other readings: `3:30` could be 15:30."""


@dataclass(frozen=True)
class Unknown:
    """A value of the right kind that equals no other: a stranger's address, an ambiguous date."""

    text: str


def fold(text: str) -> str:
    return " ".join(Passage.of(text).lower.split())


def longest_first(found: Iterable[Mention]) -> list[Mention]:
    """In order of place, and where two overlap, the one that starts first or else runs longer."""
    kept: list[Mention] = []
    for mention in sorted(found, key=lambda mention: (mention.start, -mention.end)):
        if not kept or mention.start >= kept[-1].end:
            kept.append(mention)
    return kept


def blank(text: str, found: Iterable[Mention], filler: str) -> str:
    """The text with each mention overwritten, so that positions stay as they were."""
    parts, done = [], 0
    for mention in found:
        parts += [text[done : mention.start], filler * (mention.end - mention.start)]
        done = mention.end
    return "".join([*parts, text[done:]])
