"""The user, the people around them, and what the apps hold before anything happens."""

from random import Random
from typing import Any

from worldreplay.timelines.generators.cast import Casting, Member
from worldreplay.timelines.generators.life.quarters import BEGINNING
from worldreplay.timelines.generators.life.traits import Shelf, Trait
from worldreplay.timelines.generators.phrases import Phrases
from worldreplay.timelines.generators.script import Script

_ROLES = ("me", "partner", "sibling", "pal", "friend", "neighbor", "colleague", "junior")
_CANDIDATES = 6
_ID_PREFIXES = {"song": "trk", "show": "ttl", "book": "bk", "product": "B0", "restaurant": "rst"}


def slug(text: str) -> str:
    return "-".join("".join(c for c in word if c.isalnum()) for word in text.lower().split())


def title_of(entry: str) -> str:
    """An entry of a catalogue is a title and its details, with slashes between."""
    return entry.partition(" / ")[0]


class Household:
    def __init__(self, phrases: Phrases, traits: list[Trait], dice: Random) -> None:
        self._words = phrases.data("household")
        self._dice = dice
        dog, employer = dice.choice(self._words["dogs"]), dice.choice(self._words["employers"])
        taken = [dog, *self._words["names_taken"], *(str(value) for trait in traits for value in trait.values)]
        casting = Casting(dice, taken)
        self.roles = {role: casting.member("mail.example") for role in _ROLES}
        self.user = self.roles["me"]
        self.candidates = {
            trait.name: [casting.member("mail.example") for _ in range(_CANDIDATES)]
            for trait in traits
            if trait.type == "person"
        }
        self.slots: dict[str, object] = {
            **{role: member.first for role, member in self.roles.items()},
            **{f"{role}_id": member.handle for role, member in self.roles.items()},
            "kid": casting.member("mail.example").first,
            "full_name": self.user.name,
            "dog": dog,
            "employer": employer,
            "office": f"{slug(employer)}.example",
        }
        self.groups: dict[str, dict[str, Any]] = self._words["groups"]
        self.people: dict[str, Member] = {}
        self.ids: dict[str, str] = {}
        """The id of each title in the catalogues."""
        self.entries: dict[str, list[str]] = {}
        """The details of each."""

    def set_up(self, script: Script, traits: list[Trait]) -> None:
        """None of it is news, so none of it reaches the feed."""

        def quietly(op: str, **args: Any) -> None:
            script.event(BEGINNING, op, None, args, quiet=True)

        cast = [*self.roles.values(), *(member for t in traits for member in self.candidates.get(t.name, []))]
        self.people = {member.handle: member for member in sorted(cast)}
        for member in self.people.values():
            quietly("people.add", handle=member.handle, name=member.name, email=member.email)
        for member in self.people.values():
            if member != self.user:
                quietly("whatsapp.add_contact", name=member.name, contact_id=member.handle)
        for key, group in self.groups.items():
            members = [self.roles[role].name if role in self.roles else role for role in group["members"]]
            quietly("whatsapp.add_group", name=group["name"], members=members, contact_id=key)
        for step in self._words["opening"]:
            quietly(**step)
        stock = [(trait.shelf, trait.titles) for trait in traits if trait.shelf]
        shelves = [*stock, *self._words["shelves"].items()]
        entries = [(shelf, genre, entry) for shelf, titles in shelves for genre in titles for entry in titles[genre]]
        numbers = self._dice.sample(range(10_000, 100_000), len(entries))
        for number, (shelf, genre, entry) in sorted(zip(numbers, entries, strict=True)):
            title, *details = entry.split(" / ")
            self.ids[title], self.entries[title] = f"{_ID_PREFIXES[shelf]}{number}", details
            for listing in self._listings(shelf, genre, title):
                quietly(**listing)
        self.slots["deli"] = self.ids[title_of(self._words["shelves"]["restaurant"]["deli"][0])]

    def _listings(self, shelf: Shelf, genre: str, title: str) -> list[dict[str, Any]]:
        id, details = self.ids[title], self.entries[title]
        match shelf:
            case "song":
                return [{"op": "spotify.add_song", "song_id": id, "title": title, "artist": details[0], "genre": genre}]
            case "show":
                kind = {"content_type": "series", "genre": genre}
                return [{"op": "netflix.add_title", "title_id": id, "name": title, **kind}]
            case "book":
                return [
                    {"op": "goodreads.add_book", "book_id": id, "title": title, "author": details[0], "genre": genre}
                ]
            case "product":
                price = {"price": float(details[0]), "category": genre}
                return [{"op": "amazon.add_product", "product_id": id, "name": title, **price}]
        place = {"op": "ubereats.add_restaurant", "name": title, "cuisine_type": genre, "delivery_fee": 2.49}
        dishes = [
            {"op": "ubereats.add_menu_item", "item_id": slug(dish), "name": dish, "price": self._dice.randint(11, 18)}
            for dish in details
        ]
        return [{**listing, "restaurant_id": id} for listing in [place, *dishes]]
