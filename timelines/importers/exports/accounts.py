"""A person as one export knows them."""

import re
import unicodedata
from hashlib import sha256
from typing import Literal, NamedTuple

_EMAIL = re.compile(r"[^\s@<>]+@[^\s@<>]+")


class Account(NamedTuple):
    key: str
    """The app and its own id for them, such as `slack:U024BE7LH`."""
    name: str
    email: str | None = None
    username: str = ""
    role: Literal["member", "guest", "bot"] = "member"
    title: str = ""
    aliases: tuple[str, ...] = ()
    """Other names that they go by."""

    @property
    def app(self) -> str:
        return self.key.partition(":")[0]

    @property
    def label(self) -> str:
        return f"{self.name} <{self.email}>" if self.email else f"{self.name} ({self.key.partition(':')[2]})"

    def spellings(self) -> list[str]:
        """What a user may call it by, folded, the most exact first."""
        names = (self.key, self.key.partition(":")[2], self.label, self.email, self.username, self.name, *self.aliases)
        return [folded(name) for name in names if name]


def email_in(text: str) -> str | None:
    return text.strip() if _EMAIL.fullmatch(text.strip()) else None


def name_from(email: str) -> str:
    """The best guess where an export gives no more than an address."""
    local = email.partition("@")[0].partition("+")[0]
    return " ".join(word.capitalize() for word in re.split(r"[._-]+", local)).strip() or email


def folded(name: str) -> str:
    """Without case, Latin accents or extra spaces."""
    bare = re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFKD", name))
    return " ".join(unicodedata.normalize("NFC", bare).casefold().split())


def digest(text: str) -> str:
    return sha256(text.encode(errors="replace")).hexdigest()[:20]
