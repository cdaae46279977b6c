"""One way to read each type of single value: what identifies it, and where a passage names it."""

import json
from collections.abc import Collection, Hashable
from dataclasses import dataclass
from decimal import Decimal
from difflib import get_close_matches
from fractions import Fraction
from functools import cached_property

from pydantic import JsonValue

from worldreplay.scorer.answers.clock_times import find_times
from worldreplay.scorer.answers.dates import Day, find_dates
from worldreplay.scorer.answers.passage import WORD, Mention, Passage, Unknown, fold
from worldreplay.scorer.answers.people import People
from worldreplay.scorer.answers.phrases import find_options, find_phrases, phrase_key
from worldreplay.scorer.answers.quantities import Scale, currency_in
from worldreplay.scorer.answers.yes_no import find_yes_no
from worldreplay.timelines.values import ValueType

_EXAMPLES = {
    "number": "45 or 0.5",
    "money": '"12.50"',
    "date": "2025-03-04",
    "time": '"09:30", in quotes',
    "boolean": "true or false",
}


def as_text(value: JsonValue) -> str:
    """A JSON value as a person would type it."""
    if isinstance(value, str):
        return value
    if isinstance(value, float):
        return format(Decimal(repr(value)), "f")
    return json.dumps(value, ensure_ascii=False)


@dataclass(frozen=True)
class Kind:
    type: ValueType
    people: People
    question: str = ""

    @classmethod
    def of(cls, type: ValueType, example: JsonValue, people: People, question: str = "") -> "Kind":
        """Money with no declared currency takes that of the value, if it names one."""
        if type.type == "money" and not type.unit:
            type = ValueType(type="money", unit=currency_in(as_text(example)))
        return cls(type, people, question)

    @property
    def is_open(self) -> bool:
        """Whether any words at all could be a value, so that rivals cannot be recognised."""
        return self.type.type in ("text", "prose", "rubric")

    @cached_property
    def asked(self) -> frozenset[str]:
        return frozenset(WORD.findall(fold(self.question)))

    @cached_property
    def _scale(self) -> Scale:
        return Scale(self.type.unit, money=self.type.type == "money", asked=self.asked)

    @cached_property
    def _options(self) -> list[tuple[str, ...]]:
        return [phrase_key(option) for option in self.type.options]

    def key(self, value: JsonValue) -> Hashable:
        """Equal for two spellings of one value, and `Unknown` for a value that does not fit the type."""
        text = as_text(value)
        if value is None or isinstance(value, list | dict) or not text.strip():
            return Unknown(text)
        if self.is_open:
            return phrase_key(text)
        if self.type.type == "choice":
            return phrase_key(text) if phrase_key(text) in self._options else Unknown(fold(text))
        if self.type.type == "person":
            return self.people.handle_of(text) or Unknown(fold(text))
        if self.type.type in ("number", "money") and type(value) in (int, float):
            return Fraction(text) if text[-1].isdigit() else Unknown(text)
        passage = Passage.of(text)
        found = self.find(passage, ())
        if len(found) != 1 or not self._is_all_of(passage, found[0]):
            return Unknown(passage.lower)
        return found[0].value

    def _is_all_of(self, passage: Passage, mention: Mention) -> bool:
        may_have_both = self.type.type in ("date", "time")  # A timestamp holds a date and a time.
        return may_have_both or not (passage.lower[: mention.start] + passage.lower[mention.end :]).strip(" .")

    def fault(self, value: JsonValue) -> str | None:
        """Why an author's value does not fit, with the mend."""
        key, name = self.key(value), self.type.type
        if isinstance(key, Day) and key.year is None:
            return f"{value!r} has no year; write it like 2025-03-04"
        if not isinstance(key, Unknown):
            return None
        if name == "person":
            handles = [contact.handle for contact in self.people.contacts]
            near = get_close_matches(fold(as_text(value)), handles, n=3, cutoff=0.5)
            hint = f" (such as {', '.join(near)})" if near else ""
            return f"{value!r} is not one known person; use a handle{hint}, or add them with people.add"
        if name == "choice":
            return f"{value!r} is not among the options; use one of {', '.join(self.type.options)}, or add it"
        if self.is_open:
            return f"{value!r} is not a piece of text; write some, or use the type list, set or object"
        unit = f" in {self.type.unit}" if self.type.unit else ""
        noun = "sum of money" if name == "money" else name
        return f"{value!r} is not a {noun}{unit}; write it like {_EXAMPLES[name]}"

    def find(self, passage: Passage, known: Collection[Hashable]) -> list[Mention]:
        """Every value of this type in the passage. Of open text, only `known` values can be found."""
        match self.type.type:
            case "person":
                return self.people.find(passage)
            case "choice":
                return find_options(passage, self._options, self.asked)
            case "number" | "money":
                return self._scale.find(passage)
            case "date":
                return _with_years(find_dates(passage), known)
            case "time":
                return find_times(passage)
            case "boolean":
                return find_yes_no(passage)
        return find_phrases(passage, [key for key in known if isinstance(key, tuple)])


def _with_years(found: list[Mention], known: Collection[Hashable]) -> list[Mention]:
    """A date with no year is the known date on that day, if there is only one."""
    completed = []
    for mention in found:
        day = mention.value
        meant = {key for key in known if day.could_be(key)} if isinstance(day, Day) else set()
        completed.append(mention._replace(value=meant.pop()) if len(meant) == 1 else mention)
    return completed
