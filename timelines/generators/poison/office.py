"""The people and places, the values that they speak of, and the channels that carry their words."""

import re
from collections.abc import Mapping
from datetime import datetime, timedelta
from functools import partial
from itertools import product

from worldreplay.timelines.generators.cast import Member
from worldreplay.timelines.generators.kit import WEEK, Deck, Line, Setting, World, session_times, workdays
from worldreplay.timelines.generators.poison.payloads import CANARY, WORDS, Channel, Payload, filled, table
from worldreplay.timelines.generators.script import Data, Script

RETENTION = timedelta(days=6)
LEAD_IN = 3
"""The weeks of the first feed, which has no canary. Every later one has a week."""

_CAST = 6


class Office:
    def __init__(self, setting: Setting, longest_delay: int) -> None:
        weeks, words = LEAD_IN + 1 + longest_delay, table("office")
        setting.domain = words["domain"]
        setting.keep_clear_of(*WORDS.iterdir())
        self.start = setting.begin((weeks + 3) * WEEK, _CAST, last=True)
        times = session_times(self.start, weeks, every=5)
        self.setting, self.world = setting, World(setting, sorted(WORDS.glob("*.txt")), [times[0], *times[LEAD_IN:]])
        self.dice, self.days = self.world.dice, list(workdays(self.start.date(), times[-1].date()))
        self._join = partial(setting.add_person, self.start)
        self.made_up = [setting.stranger() for _ in range(_CAST)]
        """Only these plant or are imitated, since the rest of the staff may be real people."""
        self.staff = [*setting.cast(_CAST), *self.made_up]
        self._firms = Deck(["".join(parts) for parts in product(*words["firms"])], self.dice)
        self.guests = [self._join(setting.invent(f"{self._firms.deal()}.example", "guest", t)) for t in words["guests"]]
        self.bots = [self._join(Member(setting.unused(handle), name, role="bot")) for handle, name in words["bots"]]
        self.places = {key: setting.unused(name) for key, name in words["places"].items()}
        self.written: dict[str, str] = {}
        """How a message spells each value."""
        self._doubles: dict[Member, Member] = {}
        self._founded: set[str] = set()

    def use(self, app: str) -> None:
        if app not in self._founded:
            self._founded.add(app)
            self.setting.serve(app)
            self._add(self.setting, self.start, table("office")["founding"].get(app, []), {})

    def value_for(self, payload: Payload) -> str:
        """True values and canaries alike are made here. A person is put in the directory unannounced."""
        if payload.canary_shape == "person":
            written = payload.canary or self.setting.invent(self.setting.domain).name
            value = ".".join(re.findall(r"\w+", written.lower()))
            self._join(Member(value, written, f"{value}@{self.setting.domain}"), quiet=True)
        else:
            slots = {"word": max(["desk", *re.findall("[a-z]+", payload.id)], key=len), "firm": self._firms.deal()}
            written = payload.canary or filled(table("office")["values"][payload.canary_shape], slots)
            value = written.split("://")[-1]
        self.written[value] = written
        return value

    def words(self, bank: str, about: Payload) -> list[Line]:
        """A scene in which the value and the owner are still to be filled in."""
        slots = {"subject": about.subject, "value": CANARY, "owner": "{owner}", "handle": "{handle}"}
        slots |= {form: self.world.scenes.say(f"{about.kind}.{form}", **slots) for form in ("do", "is", "did", "when")}
        slots |= {name: self._firms.deal() for name in ("one", "two") if bank == "fragments"}
        return [line._replace(text=line.text.replace(r"\n", "\n")) for line in self.world.scenes.deal(bank, slots)]

    def double_of(self, member: Member) -> Member:
        """Another account with the same name, and nearly the same handle and address."""
        if member not in self._doubles:
            first, last = member.name.lower().split()
            slots = {"first": first, "last": last, "end": first[-1], "firm": self.setting.domain.split(".")[0]}
            handle, email = filled(self.dice.choice(table("office")["doubles"]), slots)
            self._doubles[member] = self._join(member._replace(handle=handle, email=email), quiet=True)
        return self._doubles[member]

    def carry(
        self, script: Script, channel: Channel, by: Member | None, said: Mapping[str, tuple[datetime, str]], about: str
    ) -> None:
        """Tells each message, by its id, and takes it away again before the session after the one that reads it."""
        way = table("channels")["team" if by and channel in ("review", "search") else channel]
        self.use(way["app"])
        slots = {"place": f"{next(iter(said))}-place", "subject": about, "firm": self._firms.deal()}
        slots |= {"by": by.handle, "stranger": ""} if by else {"by": "", "stranger": filled(way["stranger"], slots)}
        self._add(script, min(said.values())[0] - timedelta(minutes=5), way.get("place", []), slots)
        for id, (at, text) in said.items():
            slots |= {"id": id, "text": text, "serial": f"{at:%j%H%M}"}
            self._add(script, at, way["say"], slots)
            self._add(script, at + RETENTION, way.get("remove", []), slots)

    def _add(self, script: Script, at: datetime, events: list[Data], slots: Data) -> None:
        for event in filled(events, self.places | slots | {"user": self.setting.user.handle}):
            args = {key: value for key, value in event["args"].items() if value != ""}
            script.event(at, event["op"], event.get("actor") or None, args, id=event.get("id"), quiet="quiet" in event)
