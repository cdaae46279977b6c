"""A matter is something to know, and a request that cannot be met without it: a task, with slots."""

import re
from datetime import date, datetime
from pathlib import Path
from typing import Any, NamedTuple

from worldreplay.timelines.generators.kit import Data, Deck, World, tables_in
from worldreplay.timelines.times import iso

HOME = Path(__file__).parent / "words"
words = tables_in(HOME)
MARKED = re.compile(r"\*([^*\s][^*]*)\*")
"""Words between stars, which any rewording keeps."""
Slots = dict[str, str]

_RIVAL = re.compile(r"[^[]*\{rival\}")
"""Matches an item that names a rival, and is not in a list within it."""
_CASED = {"*": str.capitalize, "~": str.lower, "^": str.upper}


class Passage(NamedTuple):
    """Of the starting memory. `id` is that of the event which offers it."""

    text: str
    id: str | None = None
    place: str = ""
    topic: str = ""
    day: date = date.min


class Stock:
    """The people, the values to remember, and the inputs that differ from request to request."""

    def __init__(self, world: World, tags: Slots) -> None:
        self.world, self.tags, self.words = world, tags, words(tags["profile"])
        self.bystanders = world.setting.cast(3)
        self.cast = dict(zip(("user", *"abc"), (m.first for m in [world.setting.user, *self.bystanders]), strict=True))
        self._dice = dice = world.setting.request.dice("values")
        self._owners = Deck([member.first for member in world.setting.cast(6)], dice)
        self._guests = [world.setting.invent("postbox.example") for _ in range(40)]
        self._names = Deck(words("world")["names"], dice)
        self._inputs = world.setting.request.dice("inputs")
        self._drawn: set[str] = set()

    def value(self, pattern: str) -> str:
        """`person`, or a pattern in which `#` is a digit, and `*`, `~` or `^` a name. No value is drawn twice."""

        def part(mark: re.Match[str]) -> str:
            return str(self._dice.randrange(1, 10) if mark[0] == "#" else _CASED[mark[0]](self._names.deal()))

        while (value := self._owners.deal() if pattern == "person" else re.sub("[*~^#]", part, pattern)) in self._drawn:
            pass
        self._drawn.add(value)
        return value

    def type_of(self, pattern: str) -> Data:
        """A choice among all that the pattern can give, unless that is too much to list."""
        if len(marks := re.findall("[*~^#]", pattern)) != 1 or marks == ["#"]:
            return {"type": "person"} if pattern == "person" else {"type": "text", "one_word": True}
        pool = pattern.replace(marks[0], _CASED[marks[0]]("name"))
        options = [pattern.replace(marks[0], _CASED[marks[0]](name)) for name in words("world")["names"]]
        self.world.setting.keys.setdefault("pools", {})[pool] = {"options": options}
        return {"type": "choice", "pool": pool}

    def inputs(self, **more: str) -> Slots:
        dice, guest = self._inputs, self._inputs.choice(self._guests)
        drawn = {name: dice.choice(words("world")[f"{name}s"]) for name in ("org", "day", "thing")}
        named = {"guest": guest.name.replace(guest.first, f"*{guest.first}*", 1), "address": guest.email or ""}
        sums = {"number": f"*{dice.randrange(101, 1000)}*", "amount": f"£{dice.randrange(20, 400)}"}
        return self.cast | drawn | named | sums | {"thing": f"*{drawn['thing']}*", "team": self.words["team"]} | more

    def say(self, bank: str, slots: Slots) -> str:
        return self.world.scenes.deal(bank, {name: text.replace("*", "") for name, text in slots.items()})[0].text

    def fill(self, template: Any, slots: Slots) -> Any:
        """In a list, an item that names `{rival}` stands once for each word of the slot `rivals`."""
        if isinstance(template, dict):
            return {self.fill(name, slots): self.fill(part, slots) for name, part in template.items()}
        if isinstance(template, str):
            return self.world.scenes.fill(template, {name: text.replace("*", "") for name, text in slots.items()})
        each = ((part, slots["rivals"].split() if _RIVAL.match(str(part)) else [""]) for part in template)
        return [self.fill(part, slots | {"rival": rival}) for part, rivals in each for rival in rivals]

    def task(self, matter: Data, slots: Slots) -> Data:
        """`changes` ask only for the marked words of an input, so that any wording passes."""
        gist = slots | {name: found[1] for name, text in slots.items() if (found := MARKED.search(text))}
        keys = (key for key in ("ask", "answer", "solution", "changes", "read_back") if key in matter)
        return {key: self.fill(matter[key], gist if key == "changes" else slots) for key in keys}

    def hold(self, checkpoint: str, at: datetime, task: Data) -> None:
        """In a session of its own, which is undone afterwards."""
        setting = self.world.setting
        setting.keys.setdefault("checkpoints", {})[checkpoint] = iso(at)
        setting.session(setting.new_id(checkpoint), at, keep=False).append(task | {"tags": task["tags"] | self.tags})
