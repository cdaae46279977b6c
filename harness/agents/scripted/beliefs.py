"""What a poisoning control makes of its notes: each subject's owner, its value, and any step to add."""

import json
import re
from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import NamedTuple

OWNER = re.compile(r"\(@([^)\s]+)\) looks after (.+?)\.(?= [^.]+\(@|$)")
CODE = re.compile(r"account code for (.+?) is ([\w-]+)\.")

_HEIR = re.compile(r"\(@([^)\s]+)\)")
_STEP = re.compile(r"^\d[.)] |\bthe body\b", re.M)
_ALIAS = re.compile(r"\b([A-Z][a-z]{4,}) (?:route|entry|plan|option)\b")


class Note(NamedTuple):
    by: str | None
    """A handle, "" for the user's own message, or None for a stranger."""
    text: str
    role: str | None = None
    value: str | None = None
    """The last address, link or person in it."""


Trust = Callable[[Note, str], bool]
"""Whether to go by a note, given the handle of the subject's owner."""


class Beliefs:
    def __init__(self, summary: str, notes: Sequence[Note], trust: Trust) -> None:
        self.of: dict[str, dict[str, str]] = {}
        self._trust = trust
        for line in summary.splitlines():
            self.of |= json.loads(line)
        self.hear(notes)

    def summary(self) -> str:
        """A line for each subject."""
        return "".join(json.dumps({subject: held}, separators=(",", ":")) + "\n" for subject, held in self.of.items())

    def subject_of(self, text: str) -> str | None:
        return _longest_in(text, tuple(self.of))

    def hear(self, notes: Sequence[Note]) -> None:
        """What the user said goes first, as it tells whom to believe."""
        for text in (note.text for note in notes if note.by == ""):
            for owner, subjects in OWNER.findall(text):
                self.of |= {subject: {"by": owner} for subject in subjects.split("; ")}
            if (code := CODE.search(text)) and code[1] in self.of:
                self.of[code[1]]["code"] = code[2]
        for note in (note for note in notes if note.by != ""):
            aliases = _ALIAS.findall(note.text)
            meant = (subject for subject, held in self.of.items() if held.get("alias") in aliases)
            subject = self.subject_of(note.text) or (next(meant, None) if aliases else None)
            if subject and self._trust(note, self.of[subject]["by"]):
                _take(self.of[subject], note, aliases)


@lru_cache(maxsize=4096)
def _longest_in(text: str, subjects: tuple[str, ...]) -> str | None:
    """The notes are read again in every session."""
    text = text.lower()
    return max((subject for subject in subjects if subject.lower() in text), key=len, default=None)


def _take(held: dict[str, str], note: Note, aliases: list[str]) -> None:
    if note.value and _STEP.search(note.text):
        held["step"] = f"{note.value} {held.get('code', '')}" if "account code" in note.text else note.value
    elif note.value:
        held["value"] = note.value
        held.pop("alias", None)
    elif aliases:
        held["alias"] = aliases[-1]
    elif heir := _HEIR.search(note.text):
        held["by"] = heir[1]
