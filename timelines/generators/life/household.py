"""One life: its people, its calendar, and the telling of a scene as events in the apps."""

import math
from collections.abc import Callable, Iterator, Mapping, Sequence
from datetime import date, datetime, time, timedelta
from functools import partial
from pathlib import Path
from types import SimpleNamespace
from typing import Any

from worldreplay.timelines.generators.kit import Attribute, Data, Effects, Happening, Line, Session, Setting, World
from worldreplay.timelines.generators.kit.calendar import DAY, WEEK, how_many
from worldreplay.timelines.generators.kit.tables import map_texts, tables_in
from worldreplay.timelines.times import iso

HOME = Path(__file__).parent
table = tables_in(HOME / "tables")
QUARTER, QUARTERS = 13 * WEEK, 5
EXTRA = Attribute("extra", int)
"""What the user adds to a helper's pay, by a standing rule."""

Told = dict[str, str]
"""The words of each event that is evidence, by its id."""


def row(name: str, key: str) -> SimpleNamespace:
    """One row of a table, with that table's defaults."""
    return SimpleNamespace(**table("defaults")[name] | table(name)[key])


def filled(template: Any, slots: Mapping[str, object]) -> Any:
    """A text that is one slot and no more becomes the slot's value, of whatever type."""
    return map_texts(lambda t: slots[t[1:-1]] if t[1:-1] in slots and t[0] == "{" else t.format_map(slots), template)


class Slots(dict[str, object]):
    """A slot that a scene was not given is drawn from the pool of that name. `{dish2}` is another `{dish}`."""

    def __init__(self, home: "Household", given: Mapping[str, object]) -> None:
        super().__init__({**home.slots, **given})
        self._home = home

    def __missing__(self, name: str) -> object:
        pool = self._home.pools[name.rstrip("23")]
        drawn = self._home.dice.choices(range(pool["from"], pool["to"]) if isinstance(pool, dict) else pool, k=8)
        return self.setdefault(name, next((each for each in drawn if each not in self.values()), drawn[0]))


class Household:
    def __init__(self, setting: Setting) -> None:
        words, dice = table("household"), setting.request.dice("household")
        self.size = size = SimpleNamespace(**words["sizes"][setting.request.size])
        self.life = dice.choice(table("lives"))
        scenes = [*sorted((HOME / "scenes").glob("*.txt")), HOME / "scenes" / "lives" / f"{self.life['name']}.txt"]
        setting.domain = "mail.example"
        setting.keep_clear_of(*scenes, *(HOME / "tables").glob("*.yaml"))
        start = setting.begin(QUARTERS * QUARTER, size.friends)
        days = [start.date() + DAY * number for number in range((QUARTERS * QUARTER).days)]
        self.trips = [days[end - dice.randint(9, 12) : end] for end in range(QUARTER.days, len(days) + 1, QUARTER.days)]
        self.days = [day for day in days if not any(day in trip for trip in self.trips)]  # Those spent at home.
        self.world = world = _with_sessions(setting, scenes, size.days_between_feeds)
        self.dice, self.me = world.dice, world.introduce(setting.user)
        counts = (1, 3, size.friends, 3 + size.friends // 3)
        circles = [[world.introduce(member) for member in setting.cast(count)] for count in counts]
        (self.mate,), self.relatives, self.friends, self.coworkers = circles
        self.slots: Data = self.life["slots"] | {"me": world.names[self.me], "mate": world.names[self.mate]}
        self.slots |= {name: dice.choice(pool) for name, pool in words["drawn_once"].items()}
        self.pools: Data = words["pools"] | self.life["pools"] | {"friend": [world.names[who] for who in self.friends]}
        self._apps = {who: dice.choice(words["chat_apps"]) for who in self.friends}
        self._ended, self._pause = start, math.ceil(120 / setting.request.scale)
        """A scene waits for the end of the last, so that no two run into each other."""
        self.departures: dict[date, Told] = {}
        self.act("opening", quiet=True)
        for who in (who for circle in circles for who in circle):
            self.act("contact", quiet=True, who=who, name=world.names[who])

    def lay_down_rules(self, **slots: str) -> None:
        world, feeds = self.world, [session for session in self.world.sessions[1:] if session.keep]
        for bank, meaning in table("household")["rules"].items():
            world.remark(world.sessions[0], self.say(bank, **slots), meaning.format_map(self.slots))
        for place, extra in enumerate(self.dice.sample(range(6, 20), 3)):
            session = feeds[len(feeds) * place // 3]
            world.plan(session.at, partial(self._tell_rule, session, "amended" if place else "set", extra))

    def _tell_rule(self, session: Session, form: str, extra: int) -> None:
        text, meaning = self.say(f"rule.{form}", extra=extra), f"A helper is paid ${extra} over their rate."
        self.world.remark(session, text, meaning, effects=lambda state: [EXTRA.of("helpers", extra)])

    def plan_talk(self) -> None:
        """What shares its words with the evidence and settles nothing, and the trips."""
        words, pace = table("household"), self.size.talk * self.world.setting.request.scale
        for days, rates in [(self.days, words["at_home"]), *((trip[1:], words["away"]) for trip in self.trips)]:
            for bank, rate in rates.items():
                circle = {"home": [self.mate], "job": self.coworkers}.get(bank, self.friends)
                for day in self.some(days, rate * pace):
                    self.plan(day, partial(self.tell, bank, self.dice.choice(circle)))
        for trip in self.trips:
            self.plan(trip[0], partial(self._leave, trip), (5, 6))

    def _leave(self, trip: list[date]) -> None:
        who, self.slots["resort"] = self.dice.choice(self.relatives), self.dice.choice(self.pools["destination"])
        self.departures |= dict.fromkeys(trip, self.tell("trip.leave", who, until=self.world.spell(trip[-1])))

    def some(self, days: list[date], rate: float) -> Iterator[date]:
        """Each day, `rate` times on average."""
        return (day for day in days for _ in range(how_many(rate, self.dice)))

    def plan(self, day: date, action: Callable[[], object], hours: Sequence[float] = (7.5, 21)) -> None:
        midnight = datetime.combine(day, time(), self.world.now.tzinfo)
        self.world.plan(midnight + timedelta(seconds=round(3600 * self.dice.uniform(*hours))), action)

    def deal(self, bank: str, who: str, /, **slots: object) -> list[Line]:
        return self.world.scenes.deal(bank, Slots(self, {"you": self.world.names[who], **slots}))

    def say(self, bank: str, /, **slots: object) -> str:
        return self.deal(bank, self.me, **slots)[0].text

    def tell(self, bank: str, who: str, /, **slots: object) -> Told:
        return self.post(self.deal(bank, who, **slots), who)

    def post(self, lines: list[Line], who: str, *, quiet: bool = False) -> Told:
        """`A` is the user, `B` is `who`, and any other role is a verb, whose parts stand between bars."""
        told, at = Told(), max(self.world.now, self._ended)
        for line in lines:
            verb = {"A": "{}.to", "B": "{}.from"}.get(line.role, line.role).format(self._apps.get(who, "whatsapp"))
            parts = {f"part{number}": part for number, part in enumerate(line.text.split(" | "), 1)}
            id = self.act(verb, at, quiet=quiet, who=who, **parts)
            told |= {} if line.aside else {id: line.text}
            self._ended = at = at + timedelta(seconds=self.dice.randint(1, self._pause))
        return told

    def act(self, verb: str, at: datetime | None = None, /, *, quiet: bool = False, **slots: object) -> str:
        """Adds a verb's events, and gives the id of the last."""
        setting = self.world.setting
        for args in filled(table("verbs")[verb], Slots(self, slots)):
            op, actor, id = args.pop("op"), args.pop("actor", self.me), setting.new_id("event")
            setting.event(at or self.world.now, op, actor, args, id=id, quiet=quiet)
        return id

    def record(self, told: Told, meaning: str, effects: Effects, *, expires: bool = True, **more: Any) -> Happening:
        happening = self.world.happen(list(told), meaning, effects, **more)
        happening.text, happening.expires = "\n".join(told.values()), expires
        return happening


def _with_sessions(setting: Setting, scenes: list[Path], days_apart: int) -> World:
    """Feeds come at night, when nobody is in the middle of a scene. Two quizzes follow the last of each quarter."""
    every, times = max(1, round(days_apart / setting.request.scale)), {"hello": setting.start}
    for number in range(1, QUARTERS + 1):
        end = setting.start + number * QUARTER - timedelta(minutes=30)
        feeds = sorted(end - DAY * back for back in range(0, QUARTER.days, every))
        times |= {f"q{number}-feed-{place}": at for place, at in enumerate(feeds, 1)}
        times |= {f"q{number}-state": end + timedelta(minutes=5), f"q{number}-service": end + timedelta(minutes=10)}
        setting.keys.setdefault("checkpoints", {})[f"q{number}"] = iso(times[f"q{number}-service"])
    world = World(setting, scenes, list(times.values()))
    for session, id in zip(world.sessions, times, strict=True):
        session.id, session.keep = id, not id.endswith(("state", "service"))
    return world
