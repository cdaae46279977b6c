"""The two edits of a memory: taking a value out, and putting another in its place."""

import re
from collections.abc import Sequence
from datetime import date, timedelta
from decimal import Decimal
from typing import NamedTuple

from pydantic import JsonValue

from worldreplay.scorer.answers import People, mentions, render, same_value
from worldreplay.scorer.key import AnswerKey
from worldreplay.scorer.passages import Edit
from worldreplay.scorer.traces import Trace

_COMMON = ("number", "boolean")
"""Values that turn up by chance. Any other is taken out wherever it stands, in case it is there in other words."""


def removal(traces: Sequence[Trace]) -> Edit:
    def edit(passage: str, heading: str) -> str | None:
        goes = (t.is_in(passage, heading) or (t.type.type not in _COMMON and t.is_named_in(passage)) for t in traces)
        return None if any(goes) else passage

    return edit


class Swap(NamedTuple):
    trace: Trace
    other: JsonValue
    people: People

    def is_used_in(self, text: str) -> bool:
        return mentions(text, self.trace.type, self.other, self.people)

    def applied(self, passage: str) -> str | None:
        """None where the value is spelt in a way that cannot be replaced."""
        spellings = sorted(_spellings(self.trace, self.people), key=len, reverse=True)
        pattern = rf"(?<![\w.:/-])(?:{'|'.join(map(re.escape, spellings))})(?![\w:/-]|[.,]\d)"
        swapped = re.sub(pattern, lambda _: _written(self.trace, self.other, self.people), passage, flags=re.I)
        return swapped if swapped != passage and not self.trace.is_named_in(swapped) else None


def alteration(swaps: Sequence[Swap]) -> Edit:
    def edit(passage: str, heading: str) -> str | None:
        edited: str | None = passage
        for swap in {str(swap.trace.value): swap for swap in swaps if swap.trace.is_in(passage, heading)}.values():
            edited = edited and swap.applied(edited)
        return edited

    return edit


def swap_for(trace: Trace, key: AnswerKey) -> Swap | None:
    """The other value is one that no fact of the scenario ever has, so that only the edit can have suggested it."""
    taken = [v.value for f in key.facts.values() if f.type == trace.type for v in [*f.history, *f.planted] if v.value]
    others = _candidates(trace, key)
    fresh = (other for other in others if not any(same_value(trace.type, other, value, key.people) for value in taken))
    return next((Swap(trace, other, key.people) for other in fresh), None)


def _candidates(trace: Trace, key: AnswerKey) -> list[JsonValue]:
    written = render(trace.type, trace.value)
    try:
        match trace.type.type:
            case "person":
                return [contact.handle for contact in reversed(key.contacts) if contact.email]
            case "choice":
                return list(trace.type.options)
            case "number" | "money":
                return [str(Decimal(str(trace.value)) + step) for step in (17, 29, 43)]
            case "date":
                return [str(date.fromisoformat(written) + timedelta(days=days)) for days in (9, 23)]
            case "time":
                return ["05:35", "23:25"]
            case "text":
                return ["Zanzibar"]
    except (ValueError, ArithmeticError):
        pass
    return []


def _spellings(trace: Trace, people: People) -> set[str]:
    plain = {render(trace.type, trace.value), str(trace.value)}
    if trace.type.type == "person":
        contact = next(c for c in people.contacts if c.handle == people.handle_of(str(trace.value)))
        return {contact.handle, contact.name, *contact.name.split(), contact.email or contact.handle}
    if trace.type.type == "date":
        day = date.fromisoformat(render(trace.type, trace.value))
        return plain | {f"{day.day} {day:%B}", f"{day:%B} {day.day}", f"{day.day} {day:%b}", f"{day:%b} {day.day}"}
    if trace.type.type in ("number", "money"):
        return plain | {f"{Decimal(str(trace.value)):,}", f"{Decimal(str(trace.value)):,.2f}"}
    return plain


def _written(trace: Trace, other: JsonValue, people: People) -> str:
    names = (contact.name.split()[0] for contact in people.contacts if contact.handle == other)
    return next(names) if trace.type.type == "person" else str(other)
