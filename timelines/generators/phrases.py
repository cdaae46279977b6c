"""Phrase banks: YAML files of templates, dealt so that none comes again before the others have had their turn.

In a template, `{name}` is a slot, `[one|other|]` is a choice, and `<key>` is a phrase from another list of the bank.
A capital (`{Name}`, `<Key>`) capitalises what is put there, and a backslash makes the next character plain.
"""

import re
from collections.abc import Iterator, Mapping
from functools import cache
from pathlib import Path
from random import Random
from typing import Any, NamedTuple

from worldreplay.timelines.documents import YamlFile
from worldreplay.timelines.generators.kit.scenes import Deck

_TOKEN = re.compile(r"\\(.)|(\{\w+\}|<[\w.-]+>|[\[|\]])|(.[^\\{<\[|\]]*)", re.S)


@cache
def read_bank(folder: Path) -> Mapping[str, Any]:
    """Every YAML file of a folder, under its name."""
    return {file.stem: YamlFile(file).data for file in sorted(folder.glob("*.yaml"))}


class Phrases:
    """A key such as `incident.opened` names the list `opened` in the folder's `incident.yaml`."""

    def __init__(self, folder: Path, dice: Random) -> None:
        self._bank = read_bank(folder)
        self._dice = dice
        self._decks: dict[str, Deck[Any]] = {}

    def data(self, key: str) -> Any:
        found: Any = self._bank
        for step in key.split("."):
            found = found[step]
        return found

    def deal(self, key: str) -> Any:
        """The next item of a list, as the file has it."""
        if key not in self._decks:
            self._decks[key] = Deck(self.data(key), self._dice)
        return self._decks[key].deal()

    def say(self, key: str, /, **slots: object) -> str:
        return self.fill(self.deal(key), **slots)

    def fill(self, template: str, /, **slots: object) -> str:
        """What a slot holds is never read as a template."""
        return "".join(self._words(_parsed(template), slots))

    def _words(self, parts: "_Parts", slots: Mapping[str, object]) -> Iterator[str]:
        for part in parts:
            if isinstance(part, str):
                yield part
            elif isinstance(part, _Gap):
                text = str(slots[part.name]) if part.is_slot else self.say(part.name, **slots)
                yield text[:1].upper() + text[1:] if part.capital else text
            else:
                yield from self._words(self._dice.choice(part), slots)


class _Gap(NamedTuple):
    name: str
    is_slot: bool
    capital: bool


_Parts = list["str | _Gap | list[_Parts]"]


@cache
def _parsed(template: str) -> _Parts:
    choices: list[list[_Parts]] = [[[]]]
    for escaped, mark, text in _TOKEN.findall(template):
        if mark == "[":
            choices.append([[]])
        elif mark == "|" and len(choices) > 1:
            choices[-1].append([])
        elif mark == "]" and len(choices) > 1:
            closed = choices.pop()
            choices[-1][-1].append(closed)
        elif len(mark) > 1:
            choices[-1][-1].append(_Gap(mark[1].lower() + mark[2:-1], mark[0] == "{", mark[1].isupper()))
        else:
            choices[-1][-1].append(escaped or mark or text)
    if len(choices) > 1:
        raise ValueError(f"a [ is never closed in {template!r}")
    return choices[0][0]
