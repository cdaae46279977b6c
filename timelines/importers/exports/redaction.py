"""Swapping names, emails and phone numbers for made-up ones, the same each time."""

import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import count
from random import Random

from faker.providers.lorem.en_US import Provider as Words
from faker.providers.person.en_US import Provider as Names

from worldreplay.timelines.importers.exports.accounts import Account, digest, folded

_UNSPACED = "\u3040-\u30ff\u3400-\u9fff\uac00-\ud7af"
"""Scripts in which no space sets a name apart."""
_WORD = rf"[{_UNSPACED}]+|[^\W\d_{_UNSPACED}](?:[^\W\d_{_UNSPACED}]|[\u0300-\u036f\u0900-\u0dff])*"
_PERSONAL = re.compile(
    rf"""
    (?P<mention>\0[^\0]*\0)
    | (?P<email>(?<![A-Za-z0-9.+-])[^\W{_UNSPACED}][\w.+'%-]{{0,63}}
        @(?!\dx\.)(?:[\w-]{{1,63}}\.){{1,8}}[A-Za-z]{{2,24}})
    | (?<![A-Za-z0-9./=\#_+-])(?P<phone>
        \+\d(?:[ .\u00a0/-]?\(?\d\)?){{7,14}}
        | (?:1[ .-])?(?:\(\d{{3}}\)\ ?|\d{{3}}[ .-])\d{{3}}[ .-]\d{{4}}
        | \(?0[1-9](?:\)?[ ./-]?\d){{8,10}}
        | (?<=tel:)\d{{7,15}}
    )(?![A-Za-z0-9]|[:.-]\d)
    | (?P<word>{_WORD})
    """,
    re.VERBOSE,
)
_DATE = re.compile(r"\d\d[./-]\d\d[./-](?:19|20)\d\d\b")
_ALSO_WORDS = "admin bot chase cook dev drew frank grant jack main mark master max park ray root rose sun user van wood"
_ORDINARY = {*Words.word_list, *_ALSO_WORDS.split()}
"""A name that is one of these is swapped only where it has a capital."""
_LONGEST_UNSPACED_NAME = 6


class Pseudonyms:
    """A stand-in is chosen by the order in which its original was met, so it says nothing about that original."""

    def __init__(self, swaps: dict[str, str]) -> None:
        self.swaps = swaps
        """By the digest of what each stands for."""
        self._taken = set(swaps.values())
        self._real: set[str] = set()
        self._first_names, self._last_names = _endless(list(Names.first_names)), _endless(list(Names.last_names))
        self._known = lru_cache(maxsize=100_000)(lambda word: swaps.get(digest(folded(word))))

    def learn(self, accounts: list[Account]) -> None:
        """Only the names of people who are met here are swapped in text."""
        people = (account for account in accounts if account.role != "bot")
        names = [_bare(name) for each in people for name in (each.name, each.username, *each.aliases)]
        self._real.update(folded(word) for name in names for word in re.findall(_WORD, name))
        for name in names:
            words = re.findall(_WORD, name)
            for place, word in enumerate(words):
                self._choose(folded(word), self._last_names if place else self._first_names)
            if len(words) > 1 and re.fullmatch(f"[{_UNSPACED}]+", joined := "".join(words)):
                self._choose(folded(joined), self._first_names)
        self._known.cache_clear()

    def account(self, real: Account) -> Account:
        if real.role == "bot":
            return real._replace(name=self.text(real.name), email=real.email and self._email(real.email))
        name, username = self.name(_bare(real.name)), self.name(_bare(real.username))
        email = real.email and self._email(real.email, re.sub(r"\W+", ".", name.lower()).strip("."))
        return real._replace(name=name, username=username, email=email, title=self.text(real.title))

    def name(self, name: str) -> str:
        return re.sub(_WORD, lambda word: self._known(word[0]) or word[0], name)

    def text(self, text: str) -> str:
        """What lies between two NULs is left alone."""
        return _PERSONAL.sub(self._swapped, text)

    def _swapped(self, found: re.Match[str]) -> str:
        real = found[0]
        match found.lastgroup:
            case "email":
                return self._email(real)
            case "phone" if not _DATE.match(real):
                return self._phone(real)
            case "word" if re.match(f"[{_UNSPACED}]", real):
                return "".join(self._within(real))
            case "word" if len(real) > 1 and (swap := self._known(real)):
                ordinary = (real.lower() in _ORDINARY or len(real) == 2) and not real.istitle()
                if ordinary and found.string[found.start() - 1 : found.start()] != "@":
                    return real
                return swap.lower() if real.islower() else swap
        return real

    def _within(self, run: str) -> Iterator[str]:
        start = 0
        while start < len(run):
            parts = (run[start : start + length] for length in range(_LONGEST_UNSPACED_NAME, 1, -1))
            name = next((part for part in parts if len(part) > 1 and self._known(part)), None)
            yield (name and self._known(name)) or run[start]
            start += len(name) if name else 1

    def _email(self, real: str, local: str = "") -> str:
        local = local or "person"
        numbers = count(len(self.swaps))
        options = (f"{local}{next(numbers) if again or local == 'person' else ''}@example.com" for again in count())
        return self._choose(real.casefold(), options)

    def _phone(self, real: str) -> str:
        """By its last nine digits, which stay the same with or without a country's code."""
        options = (f"+1 {200 + number // 100} 555 01{number % 100:02}" for number in count(len(self.swaps)))
        return self._choose("+" + re.sub(r"\D", "", real)[-9:], options)

    def _choose(self, real: str, options: Iterator[str]) -> str:
        if (key := digest(real)) not in self.swaps:
            self.swaps[key] = next(each for each in options if each not in self._taken and self._unlike_any(each))
            self._taken.add(self.swaps[key])
        return self.swaps[key]

    def _unlike_any(self, option: str) -> bool:
        word = option.lower()
        return word not in self._real and word not in _ORDINARY and digest(word) not in self.swaps


def _bare(name: str) -> str:
    """Without what people add to a display name, as in "Maya (back on Monday)"."""
    return " ".join(re.sub(r"\([^()]*\)|\[[^\[\]]*\]| [|–-] .*", " ", name).split()) or name


def _endless(names: list[str]) -> Iterator[str]:
    """Once the list is used up, its names are joined in pairs."""
    random = Random(0)
    yield from random.sample(sorted(names), len(names))
    while True:
        yield random.choice(names) + random.choice(names).lower()
