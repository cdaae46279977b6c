"""Made-up people."""

from collections.abc import Collection, Iterable
from itertools import count
from random import Random
from typing import Literal, NamedTuple

from faker import Faker

Role = Literal["member", "guest", "bot"]

_ALSO_WORDS = frozenset(
    {"april", "august", "autumn", "bill", "chase", "dawn", "don", "drew", "faith", "grace", "grant", "guy", "hope"}
    | {"joy", "june", "mark", "max", "may", "miles", "pat", "ray", "rose", "sue", "summer", "will", "alexa", "chad"}
)
"""In a reply, the scorer could not tell these names from the words."""
_MOST_TRIES = 1000


class Member(NamedTuple):
    handle: str
    name: str
    email: str | None = None
    role: Role = "member"
    title: str | None = None

    @property
    def first(self) -> str:
        return self.name.split()[0]


class Casting:
    """No two of its people share any name, so that a first or last name alone is a right answer."""

    def __init__(self, dice: Random, taken: Collection[str] = ()) -> None:
        self._faker = Faker("en_US", use_weighting=False)
        self._faker.seed_instance(dice.getrandbits(64))
        self._taken = {word for name in taken for word in name.lower().split()} | _ALSO_WORDS

    def avoid(self, words: Iterable[str]) -> None:
        self._taken.update(word.lower() for word in words)

    def member(self, domain: str, role: Role = "member", title: str | None = None) -> Member:
        first, last = self._unused("first_name"), self._unused("last_name")
        return Member(first.lower(), f"{first} {last}", f"{first}.{last}@{domain}".lower(), role, title)

    def _unused(self, provider: str) -> str:
        """A large company can use up all that Faker has, and then they are joined into longer ones."""
        for tries in count():
            name = "".join(str(self._faker.format(provider)) for _ in range(1 + tries // _MOST_TRIES))
            name = name if tries < _MOST_TRIES else name.capitalize()
            if name.lower() not in self._taken:
                break
        self._taken.add(name.lower())
        return name
