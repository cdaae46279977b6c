"""The directory of people, and how they are named in text."""

import re
from collections import defaultdict
from collections.abc import Iterable

from pydantic import BaseModel, ConfigDict

from worldreplay.timelines.spellings.passage import Mention, Passage, Unknown, fold

_ALSO_WORDS = frozenset(
    """admin agent amber an april art assistant august baker bell best bill black bob bot brown carol chance
    chase chip cook dawn day dean do drew earl faith field ford frank gene grace grant gray green guy hall he hill
    holly hope hunter iris ivy jack jan joy june king lane lily long love mark mason max may me miles nick page
    park pat penny price ray read rich rob rose ruby sky so stone sue summer sun support team user ward west
    white will wood you young""".split()  # noqa: SIM905
)
_MONTHS = frozenset({"jan", "april", "may", "june", "august"})
_TOKEN = re.compile(r"\w+(?:[-.+]\w+)*+(?:@\w+(?:[-.]\w+)*+)?")
_NAME_GOES_ON = re.compile(r"\w|[-.+@]\w")
_AS_A_VERB = re.compile(r" (?:i|you|he|she|it|we|they|the|an?|this|that|them|my|your|be|have|not|as)\b")
_BEFORE_A_MONTH = re.compile(r"(?:\b(?:in|since|until|of|last|early|late|during)|\d|\d(?:st|nd|rd|th)) $")
_OPENS_A_SLOT = re.compile(r"(?:^|[^\w ] ?|\b(?:is|was|it's|to|by|or|and|not) )$")
_CLOSES_A_SLOT = re.compile(r"$| ?[^\w ]| (?:or|and|is|has|was|now)\b")


class Contact(BaseModel):
    """One person in the directory."""

    model_config = ConfigDict(frozen=True)

    handle: str
    name: str
    email: str | None = None


class People:
    """Everyone who can be named in an answer."""

    def __init__(self, contacts: Iterable[Contact] = ()) -> None:
        self.contacts = tuple(contacts)
        self._handles = {contact.handle for contact in self.contacts}
        self._owners: dict[str, set[str]] = {}
        self._names: dict[str, set[str]] = defaultdict(set)
        for spellings in (_name_parts, _full_names, _addresses):  # A surer spelling overrides a looser one.
            owners = defaultdict(set)
            for contact in self.contacts:
                for spelling in filter(None, spellings(contact)):
                    owners[spelling].add(contact.handle)
                    self._names[contact.handle].add(spelling)
            self._owners |= owners
        self._by_first_token: dict[str, list[str]] = defaultdict(list)
        for spelling in sorted(self._owners, key=lambda spelling: (-len(spelling), spelling)):
            if first := _TOKEN.match(spelling):
                self._by_first_token[first[0]].append(spelling)

    def handle_of(self, text: str) -> str | None:
        """Whom a handle, @handle, email, full name, or unambiguous first or last name stands for."""
        if text in self._handles:
            return text
        owners = self._owners.get(fold(text).removeprefix("@"), set())
        return min(owners) if len(owners) == 1 else None

    def is_named(self, passage: Passage, handle: str) -> bool:
        is_possible = any(spelling in passage.lower for spelling in self._names.get(handle, ()))
        return is_possible and any(mention.value == handle for mention in self.find(passage))

    def find(self, passage: Passage) -> list[Mention]:
        """Everyone the passage names. The value of each mention is a handle, or `Unknown`."""
        found: list[Mention] = []
        for token in _TOKEN.finditer(passage.lower):
            if token[0] not in self._by_first_token and "@" not in token[0]:
                continue
            if (not found or token.start() >= found[-1].end) and (mention := self._at(passage, token)):
                found.append(mention)
        return _settle_shared_names(found, self._owners)

    def _at(self, passage: Passage, token: re.Match[str]) -> Mention | None:
        start = token.start()
        for spelling in self._by_first_token.get(token[0], ()):
            end = start + len(spelling)
            if not passage.lower.startswith(spelling, start) or _NAME_GOES_ON.match(passage.lower, end):
                continue
            tagged = passage.before(start, 1) == "@"
            if not tagged and spelling in _ALSO_WORDS and not _used_as_a_name(passage, start, end):
                return None
            owners = self._owners[spelling]
            return Mention(start - tagged, end, min(owners) if len(owners) == 1 else Unknown(spelling))
        return Mention(start, token.end(), Unknown(token[0])) if "@" in token[0] else None


def _name_parts(contact: Contact) -> list[str]:
    parts = fold(contact.name).split()
    return parts[:1] + parts[-1:]


def _full_names(contact: Contact) -> list[str]:
    parts = fold(contact.name).split()
    if len(parts) < 2:
        return []
    first, last = parts[0], parts[-1]
    return [" ".join(parts), f"{first} {last}", f"{first} {last[0]}", f"{first[0]}. {last}"]


def _addresses(contact: Contact) -> list[str]:
    return [fold(contact.handle), fold(contact.email or "")]


def _used_as_a_name(passage: Passage, start: int, end: int) -> bool:
    """Tells `ask Will` from `it will`, `Mark it done` and `since May`."""
    before = passage.before(start)
    dated = _BEFORE_A_MONTH.search(before) or passage.word_after(end)[:1].isdigit()
    if passage.lower[start:end] in _MONTHS and dated:
        return False
    if passage.cased[start].isupper():
        return bool(passage.word_before(start)) or not _AS_A_VERB.match(passage.lower, end)
    return bool(_OPENS_A_SLOT.search(before) and _CLOSES_A_SLOT.match(passage.lower, end))


def _settle_shared_names(found: list[Mention], owners: dict[str, set[str]]) -> list[Mention]:
    """After `Sam Okafor`, a bare `Sam` is that Sam."""
    named = {mention.value for mention in found}
    settled = []
    for mention in found:
        meant = owners.get(mention.value.text, set()) & named if isinstance(mention.value, Unknown) else set()
        settled.append(mention._replace(value=min(meant)) if len(meant) == 1 else mention)
    return settled
