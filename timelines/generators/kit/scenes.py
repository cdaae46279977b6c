"""Scenes: written exchanges with slots, kept in text files.

`## name` starts a bank, a blank line ends a scene, and a line is `ROLE: text`. A line that starts with `~` is an aside,
which is no evidence. `{name}` is a slot, `{Name}` is the same with a capital, and `[one|other|]` is a choice.
"""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cache
from pathlib import Path
from random import Random
from typing import Generic, NamedTuple, TypeVar

from worldreplay.timelines.errors import InputError, suggest
from worldreplay.timelines.text import read_text

T = TypeVar("T")

LONG = 8
"""No line of this many words or more is said twice, for as long as its bank has another way to put it."""
_TRIES = 12
_LINE = re.compile(r"(~?)(\w+): (.+)")
_CHOICE = re.compile(r"\[([^\[\]]*)\]")
_SLOT = re.compile(r"\{(\w+)\}")


class Line(NamedTuple):
    role: str
    text: str
    aside: bool = False


Scene = tuple[Line, ...]


class Deck(Generic[T]):
    """Deals its items in a random order, and shuffles again when they run out."""

    def __init__(self, items: Sequence[T], dice: Random) -> None:
        self._items = items
        self._dice = dice
        self._left: list[T] = []

    def deal(self) -> T:
        if not self._left:
            self._left = self._dice.sample(self._items, len(self._items))
        return self._left.pop()


@cache
def read_scenes(path: Path) -> Mapping[str, list[Scene]]:
    banks: defaultdict[str, list[list[Line]]] = defaultdict(lambda: [[]])
    bank = None
    for number, text in enumerate(read_text(path).splitlines(), start=1):
        if text.startswith("## "):
            banks[bank := text[3:].strip()].append([])
        elif bank and (line := _LINE.fullmatch(text.strip())):
            banks[bank][-1].append(Line(line[2], line[3], aside=bool(line[1])))
        elif text.strip():
            raise InputError("expected `## BANK`, or under one `ROLE: text`.", path, number)
        elif bank:
            banks[bank].append([])
    return {name: [tuple(scene) for scene in scenes if scene] for name, scenes in banks.items()}


class Scenes:
    """Deals each bank's scenes so that none comes again before the others have had their turn."""

    def __init__(self, files: Iterable[Path], dice: Random) -> None:
        self._dice = dice
        self._said: set[int] = set()
        banks: defaultdict[str, list[Scene]] = defaultdict(list)
        for path in files:
            for name, scenes in read_scenes(path).items():
                banks[name] += scenes
        self._decks = {name: Deck(scenes, dice) for name, scenes in banks.items()}

    def deal(self, bank: str, slots: Mapping[str, object], voice: Callable[[Line], Line] | None = None) -> list[Line]:
        """`voice` puts a line as its speaker would."""
        if bank not in self._decks:
            raise InputError(f"no scene file has the bank {bank!r}.{suggest(bank, self._decks)}")
        for _ in range(_TRIES):
            lines = [line._replace(text=self.fill(line.text, slots)) for line in self._decks[bank].deal()]
            lines = [voice(line) for line in lines] if voice else lines
            if not any(self._is_repeat(line) and not line.aside for line in lines):
                break
        lines = [line for line in lines if not (line.aside and self._is_repeat(line))]
        self._said.update(_fingerprint(line.text) for line in lines)
        return lines

    def say(self, bank: str, /, **slots: object) -> str:
        """A scene of one line, which may have been said before."""
        return self.fill(self._decks[bank].deal()[0].text, slots)

    def _is_repeat(self, line: Line) -> bool:
        return len(line.text.split()) >= LONG and _fingerprint(line.text) in self._said

    def fill(self, text: str, slots: Mapping[str, object]) -> str:
        def slot(found: re.Match[str]) -> str:
            words = str(slots[found[1].lower()])
            return words[:1].upper() + words[1:] if found[1][0].isupper() else words

        while "[" in text and (chosen := _CHOICE.sub(lambda each: self._dice.choice(each[1].split("|")), text)) != text:
            text = chosen
        return _SLOT.sub(slot, re.sub(r" +(?=[ .,?!]( |$))| (?= )", "", text).strip())


def _fingerprint(text: str) -> int:
    return hash(text.lower().rstrip("."))
