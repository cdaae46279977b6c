"""Ids for what happens once and is never replaced, such as a payment or a workout."""

from itertools import count

from worldreplay.environments.records import Record
from worldreplay.environments.view import View


def receipt_id(view: View, kind: type[Record], prefix: str, wanted: str | None = None) -> str:
    """The id that an event asks for, with a number after it if it is taken; or else a new one."""
    key = wanted or f"{prefix}{view.new_id(kind.kind)}"
    candidates = (key if number == 1 else f"{key}-{number}" for number in count(1))
    return next(candidate for candidate in candidates if view.get(kind, candidate, expired=True) is None)
