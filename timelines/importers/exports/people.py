"""Deciding which accounts are one person, and when each person first appears."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import count

from worldreplay.timelines.errors import InputError, suggest
from worldreplay.timelines.events import Event
from worldreplay.timelines.importers.exports.accounts import Account, digest, folded, name_from
from worldreplay.timelines.importers.exports.mapping import PeopleMap
from worldreplay.timelines.importers.exports.redaction import Pseudonyms
from worldreplay.timelines.importers.exports.tally import Tally

SOMEONE = Account("unknown:someone", "Someone", username="someone", role="bot")
"""The actor of what an export dates but credits to nobody."""

_HANDLE = re.compile(r"\w+(?:[.-]\w+)*")


@dataclass
class Member:
    """A person of the scenario."""

    event: Event
    """Their `people.add`."""
    accounts: list[Account] = field(default_factory=list)
    """Those of this export, as it gives them."""
    first_seen: int | None = None
    is_new: bool = False

    def detail(self, name: str) -> str:
        return str(self.event.args.get(name) or "")


class People:
    def __init__(
        self,
        added: Iterable[Event],
        linked: dict[str, str],
        tally: Tally,
        mapping: PeopleMap | None,
        pseudonyms: Pseudonyms | None,
    ) -> None:
        """`linked` gives the handle of each account that was ever imported, by its digest, and is kept up to date."""
        self.members: dict[str, Member] = {}
        self.activity: Counter[str] = Counter()
        """How much each handle wrote."""
        self._linked, self._tally, self._mapping, self._pseudonyms = linked, tally, mapping, pseudonyms
        self._handles: dict[str, str] = {}
        self._called: defaultdict[tuple[str, str], dict[str, Member]] = defaultdict(dict)
        for event in added:
            self._index(Member(event))
        self._merging = bool(self.members)

    def __contains__(self, key: str) -> bool:
        return key in self._handles

    def enrol(self, accounts: Iterable[Account]) -> None:
        """Give each account its person. Those in the mapping file come last, since it may name any of the others."""
        listed = [account for account in accounts if account.key not in self]
        if self._pseudonyms:
            self._pseudonyms.learn(listed)
        wishes = [(account, self._mapping.who_is(account) if self._mapping else None) for account in listed]
        for account, wish in sorted(wishes, key=lambda pair: _turn(*pair)):
            shown = self._pseudonyms.account(account) if self._pseudonyms else account
            member = self._mapped(account, shown, wish) if wish else self._matched(account, shown)
            member.accounts.append(account)
            self._handles[account.key] = self._linked[digest(account.key)] = member.detail("handle")

    def handle(self, key: str, at: int | None = None) -> str:
        """The handle of an enrolled account. With `at`, its person exists by then."""
        if key == SOMEONE.key and key not in self:
            member = self._before(SOMEONE) or self._add(SOMEONE)
            self._handles[key] = self._linked[digest(key)] = member.detail("handle")
        return self.seen(self._handles[key], at)

    def seen(self, handle: str, at: int | None) -> str:
        member = self.members[handle]
        if at is not None and (member.first_seen is None or at < member.first_seen):
            member.first_seen = at
        return handle

    def user(self, name: str) -> Member:
        found = self._named(name)
        if len(found) != 1:
            handles = [member.detail("handle") for member in found] or list(self.members)
            cause = "is more than one person. Give a handle." if found else "is nobody's handle, email or name."
            raise InputError(f"--user: {name!r} {cause}{suggest(name, handles)}")
        return found[0]

    def busiest(self) -> Member:
        humans = [member for member in self.members.values() if member.detail("role") != "bot"]
        candidates = humans or list(self.members.values()) or [self.members[self.handle(SOMEONE.key)]]
        return max(candidates, key=lambda member: self.activity[member.detail("handle")])

    def _matched(self, account: Account, shown: Account) -> Member:
        if member := self._before(account):
            return member
        if member := self._only("email", shown.email or "", account):
            return self._completed(member, shown)
        name = folded(shown.name)
        namesake = self._only("name", name, account)
        # A lone first name is too weak, but one repository's "maya" at two addresses is one person.
        if namesake and (" " in name or not name.isascii() or namesake.accounts or shown.role == "bot"):
            if not namesake.is_new:
                self._tally.remark("Matched by name alone", f"{account.label} as {namesake.detail('handle')}")
            return self._completed(namesake, shown)
        if self._merging and shown.role != "bot":
            self._tally.remark("Matched nobody in the scenario, so added (--people says who is who)", account.label)
        return self._add(shown)

    def _mapped(self, account: Account, shown: Account, wish: str) -> Member:
        assert self._mapping
        found, before = self._named(wish), self._before(account)
        if before and not any(before is member for member in found):
            cause = f"{account.label} was imported as {before.detail('handle')}. To change that, import afresh."
            raise self._mapping.error(account, cause)
        if before or len(found) == 1:
            return before or self._completed(found[0], shown)
        if not found and folded(wish) in account.spellings() and not _HANDLE.fullmatch(wish):
            return self._add(shown)
        if found or not _HANDLE.fullmatch(wish):
            cause = "is more than one person. Give a handle." if found else "is nobody's handle, email or name."
            raise self._mapping.error(account, f"{wish!r} {cause}{suggest(wish, self.members)}")
        if self._merging:
            self._tally.remark("Handles in the mapping file that nobody had, so they are new people", wish)
        return self._add(shown._replace(username=wish))

    def _before(self, account: Account) -> Member | None:
        return self.members.get(self._linked.get(digest(account.key), ""))

    def _only(self, detail: str, value: str, account: Account) -> Member | None:
        """The one person with this email or name. An app that gives ids has already told its namesakes apart."""
        found = list(self._called.get((detail, folded(value)), {}).values())
        if detail == "name" and account.role != "bot" and account.app != "git":
            found = [member for member in found if all(other.app != account.app for other in member.accounts)]
        return found[0] if len(found) == 1 else None

    def _named(self, name: str) -> list[Member]:
        wanted = folded(name).removeprefix("@")
        forms = [wanted]
        if self._pseudonyms:
            forms += [folded(self._pseudonyms.name(wanted)), self._pseudonyms.swaps.get(digest(wanted), wanted)]
        for detail in ("handle", "email", "name"):
            for form in forms:
                if found := self._called.get((detail, form)):
                    return list(found.values())
        return [member for member in self.members.values() if any(wanted in a.spellings() for a in member.accounts)]

    def _completed(self, member: Member, shown: Account) -> Member:
        """A name that an import guessed from an address gives way to a full one."""
        name, email = member.detail("name"), member.detail("email")
        guessed = email and name == name_from(email) and len(shown.name.split()) > len(name.split())
        if guessed and member.detail("handle") in self._linked.values():
            member.event.args["name"] = shown.name
        if member.is_new and shown.email and not email:
            member.event.args["email"] = shown.email
        for detail, value in (("name", shown.name), ("email", shown.email)):
            if value:
                self._called[detail, folded(value)][member.detail("handle")] = member
        return member

    def _add(self, shown: Account) -> Member:
        stem = folded(shown.username or (shown.email or "").partition("@")[0] or shown.name).replace(" ", ".")
        stem = "-".join(_HANDLE.findall(stem[:60])) or "person"
        options = (f"{stem}-{number}" if number > 1 else stem for number in count(1))
        handle = next(option for option in options if ("handle", option) not in self._called)
        role = None if shown.role == "member" else shown.role
        args = {
            "handle": handle,
            "name": shown.name or handle,
            "email": shown.email,
            "role": role,
            "title": shown.title,
        }
        event = Event(at="", app="people", op="add", args={name: value for name, value in args.items() if value})
        return self._index(Member(event, is_new=True))

    def _index(self, member: Member) -> Member:
        self.members[member.detail("handle")] = member
        for detail in ("handle", "email", "name"):
            if value := member.detail(detail):
                self._called[detail, folded(value)][member.detail("handle")] = member
        return member


def _turn(account: Account, wish: str | None) -> int:
    """An account that is mapped to itself is one that others may be mapped to."""
    return 0 if not wish else 1 if folded(wish) in account.spellings() else 2
