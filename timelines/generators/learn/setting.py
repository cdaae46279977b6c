"""Whom the agent works for, the values that it must remember, and the inputs that differ from task to task."""

import re
from collections.abc import Iterator, Sequence
from functools import cache

from worldreplay.timelines.errors import InputError, suggest
from worldreplay.timelines.generators.cast import Casting
from worldreplay.timelines.generators.kit.scenes import Deck
from worldreplay.timelines.generators.learn.matters import Matter, Values, words
from worldreplay.timelines.generators.request import Request

PROFILES = ("office", "support", "assistant", "coding")
FORMS = ("messy", "cleaned")

_COLLEAGUES = 9
_GUESTS = 24
_CASED = {"*": str.capitalize, "~": str.lower, "^": str.upper}


class Setting:
    """Nothing here depends on the form, so the two forms of a seed have the same tasks and answers."""

    def __init__(self, request: Request) -> None:
        self.request = request
        rounds, place = divmod(request.seed - 1, len(PROFILES))
        self.profile = _one_of(PROFILES, "profile", request.profile or PROFILES[place])
        self.form = _one_of(FORMS, "form", request.form or FORMS[rounds % len(FORMS)])
        self.words = words()[self.profile]
        casting = Casting(request.dice("cast"), _vocabulary())
        self.user, *self.colleagues = (casting.member(self.words["domain"]) for _ in range(1 + _COLLEAGUES))
        self._guests = [casting.member("postbox.example") for _ in range(_GUESTS)]
        self.cast = dict(zip(("user", "a", "b", "c"), (m.first for m in [self.user, *self.colleagues]), strict=False))
        """The slots that any template may use."""
        self.bystanders = self.colleagues[: len(self.cast) - 1]
        """No rule names them, so they have no say in any."""
        self._dice = request.dice("values")
        self._names = Deck(words()["world"]["names"], self._dice)
        self._owners = Deck([member.first for member in self.colleagues[len(self.bystanders) :]], self._dice)
        self._drawn: set[str] = set()
        self._ranks: dict[tuple[int, int], Deck[int]] = {}

    def draw(self, matter: Matter) -> Values:
        """No value is drawn twice."""
        return {slot: self._value(pattern) for slot, pattern in matter.values.items()}

    def draw_with_rivals(self, matter: Matter, rivals: int) -> list[Values]:
        """The right values come first. They take each place in the alphabet in turn, so that no place is a clue."""
        drawn = [self.draw(matter) for _ in range(1 + rivals)]
        ranks = self._ranks.setdefault((rivals, len(matter.values)), Deck(range(len(drawn)), self._dice))
        for slot in matter.values:
            right = sorted(values[slot] for values in drawn)[ranks.deal()]
            holder = next(values for values in drawn if values[slot] == right)
            holder[slot], drawn[0][slot] = drawn[0][slot], right
        return drawn

    def inputs(self, purpose: str, cases: Sequence[str] = ()) -> Iterator[Values]:
        dice, world = self.request.dice("inputs", purpose), words()["world"]
        orgs, things, guests = Deck(world["orgs"], dice), Deck(world["things"], dice), Deck(self._guests, dice)
        own = Deck(cases or [""], dice)
        while True:
            guest, thing = guests.deal(), things.deal()
            yield self.cast | {
                "case": own.deal(),
                "org": orgs.deal(),
                "guest": f"*{guest.first}* {guest.name.split()[1]}",
                "address": guest.email or "",
                "thing": f"*{thing}*",
                "THING": thing.upper(),
                "number": f"*{dice.randrange(101, 1000)}*",
                "amount": f"£{dice.randrange(4, 60) * 5}",
                "day": dice.choice(world["days"]),
            }

    def _value(self, pattern: str) -> str:
        if pattern == "person":
            return self._owners.deal()
        while (value := re.sub(r"[*~^#]", self._part, pattern)) in self._drawn:
            pass
        self._drawn.add(value)
        return value

    def _part(self, mark: re.Match[str]) -> str:
        return str(self._dice.randrange(1, 10) if mark[0] == "#" else _CASED[mark[0]](self._names.deal()))


def names_like(pattern: str) -> list[str]:
    """All that a pattern with one name and no digit can give. For any other, nothing."""
    marks = re.findall(r"[*~^#]", pattern)
    names = words()["world"]["names"] if len(marks) == 1 and marks != ["#"] else []
    return [pattern.replace(marks[0], _CASED[marks[0]](name)) for name in names]


def _one_of(names: Sequence[str], what: str, given: str) -> str:
    if given not in names:
        raise InputError(f"unknown {what} {given!r}.{suggest(given, names)}")
    return given


@cache
def _vocabulary() -> frozenset[str]:
    """Nobody is named with a word that a message might use for something else."""
    return frozenset(re.findall(r"[A-Za-z]+", str(words())))
