"""One way to read each type of single value: what a text is the whole of, and which values it mentions."""

import re
from collections.abc import Collection, Hashable, Iterable
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property

from pydantic import JsonValue

from worldreplay.timelines.spellings.clock_times import find_times
from worldreplay.timelines.spellings.dates import Day, find_dates, find_partial_dates
from worldreplay.timelines.spellings.passage import Mention, Passage, Unknown, blank, fold
from worldreplay.timelines.spellings.people import People
from worldreplay.timelines.spellings.phrases import Names, phrase_key
from worldreplay.timelines.spellings.quantities import Scale
from worldreplay.timelines.spellings.structure import as_text, unwrapped
from worldreplay.timelines.values import ValueType

NOTHING = Unknown("none")
"""The key of the value `none`, and of an empty list or set."""

_NONE = ("none", "nobody", "no one", "no-one", "nothing")
_YES_OR_NO = {"yes": True, "y": True, "true": True, "no": False, "n": False, "false": False}
_YES_OR_NO_IN_TEXT = re.compile(r"\b(?:yes|true|false|no(?! \w))\b(?!-\w)")
_AROUND = {
    "person": re.compile(r"[~ ,()<>]*"),
    "date": re.compile(
        r"(?:(?:mon|tue|wed|thu|fri|sat|sun)[a-z]{0,6}\.?,? )?(?:the )?~+"
        r"(?: \((?:mon|tue|wed|thu|fri|sat|sun)[a-z]{0,6}\)|[t ]\d\d:\d\d[\d:.]*(?:z|[-+]\d\d:?\d\d)?)?"
    ),
    "time": re.compile(r"(?:\d{4}-\d\d-\d\d[t ])?~+"),
}
"""What may stand beside a value, for which `~` stands, in a text that is that value alone."""
_ALONE = re.compile("~+")
_LONGEST = 300


class NotAValue(ValueError):
    """What was given is not one value of the type."""


@dataclass(frozen=True)
class Kind:
    """Two spellings of one value have the same key."""

    type: ValueType
    people: People
    known: tuple[JsonValue, ...] = ()
    """Any words could be a `text`, so only these can be found in a passage."""

    @property
    def is_open(self) -> bool:
        return self.type.type in ("text", "prose", "rubric")

    @cached_property
    def names(self) -> Names:
        known = [as_text(value) for value in self.known if not is_none(value)] if self.is_open else []
        return Names.of([*self.type.options, *known], self.type.aliases)

    def key(self, given: JsonValue) -> Hashable:
        """Raises `NotAValue` unless it is one value and nothing else."""
        if given is None or isinstance(given, list | dict) or not as_text(given).strip():
            raise NotAValue
        text = unwrapped(as_text(given)) or as_text(given)
        if self.type.one_word and " " in fold(text) and not is_none(text):
            raise NotAValue
        if self.is_open:
            return NOTHING if is_none(text) else self.names.meanings.get(key := phrase_key(text), key)
        if self.type.type in ("number", "money") and type(given) in (int, float) and text[-1].isdigit():
            return Fraction(text)
        fits = len(text) <= _LONGEST or (self.type.type == "choice" and not self.names.is_too_long(text))
        own = self._own_key(text) if fits else None
        if own is None and is_none(text):
            return NOTHING
        if own is None or isinstance(own, Unknown):
            raise NotAValue
        return own

    def find(self, passage: Passage) -> list[Mention]:
        """Every value of this type that the passage spells out."""
        match self.type.type:
            case "person":
                return self.people.find(passage)
            case "number" | "money":
                return Scale(self.type.unit, money=self.type.type == "money").find(passage)
            case "date":
                return find_dates(passage)
            case "time":
                return find_times(passage)
            case "boolean":
                return [Mention(*m.span(), _YES_OR_NO[m[0]]) for m in _YES_OR_NO_IN_TEXT.finditer(passage.lower)]
        return self.names.find(passage)

    def mentioned(self, text: str, keys: Collection[Hashable]) -> list[Mention]:
        """In order of place. A spelling that leaves something out, as `the 14th` does, is each of `keys` that fits."""
        passage = Passage.of(text)
        found = self.find(passage)
        found += find_partial_dates(passage, found) if self.type.type == "date" else []
        meant = (m._replace(value=key) for m in found for key in fitting([m.value, *m.could_be], keys) or [m.value])
        return sorted((m for m in meant if not isinstance(m.value, Unknown)), key=lambda mention: mention.start)

    def _own_key(self, text: str) -> Hashable:
        if self.type.type == "choice":
            return self.names.meanings.get(phrase_key(text)) or self.names.meanings.get(phrase_key(_bare(text)))
        if self.type.type == "boolean":
            return _YES_OR_NO.get(_bare(text))
        if self.type.type == "person" and (handle := self.people.handle_of(text) or self.people.handle_of(_bare(text))):
            return handle
        passage = Passage.of(_bare(text))
        found = self.find(passage)
        around = _AROUND.get(self.type.type, _ALONE)
        is_all = "~" not in passage.lower and around.fullmatch(blank(passage.lower, found, "~"))
        is_one = len(found) == 1 or (self.type.type == "person" and len({mention.value for mention in found}) == 1)
        return found[0].value if is_all and is_one else None


def is_none(value: JsonValue) -> bool:
    return isinstance(value, str) and len(value) <= _LONGEST and _bare(value) in _NONE


def fitting(readings: Iterable[Hashable], keys: Collection[Hashable]) -> list[Hashable]:
    """Those of `keys` that one of the readings could be. A date with no year could be in any."""
    return [key for r in readings for key in keys if (r.could_be(key) if isinstance(r, Day) else r == key)]


def _bare(text: str) -> str:
    return fold(text).lstrip("\"' ").rstrip("\"'.! ")
