"""The office: its people, and the aspects of the things that they look after."""

from datetime import date, timedelta
from pathlib import Path
from typing import Any

from worldreplay.timelines.generators.kit import Attribute, SlackChannel, State, Unknown, World, tables_in, workdays
from worldreplay.timelines.generators.script import Data
from worldreplay.timelines.values import NONE

HOME, RETENTION = Path(__file__).parent, timedelta(days=7)
TABLES: Data = tables_in(HOME)("tables")


class Aspect:
    """Such as a room. A subject has its `own`, or a `tie` to another's, with `own` as the gap if there are `steps`.

    It takes the `next` one `when` a condition is met. `given` is the day on which one was last stated outright.
    """

    def __init__(self, name: str, subjects: list[str], values: list[Any]) -> None:
        self.name, self.subjects, self.values, self.table = name, subjects, values, TABLES["aspects"][name]
        self.steps: dict[int, str] = dict(self.table.get("steps", []))
        self.own, self.next = (Attribute[Any](name + mark, type(values[0])) for mark in ("", ">"))
        self.tie, self.when = (Attribute(name + mark, str) for mark in "=?")
        self.given = Attribute("given", date, kept="no")

    def leaders(self, subject: str, state: State) -> list[str]:
        """What it is tied to, what that is tied to, and so on."""
        leader = state.find(self.tie, subject, NONE)
        return [] if leader == NONE else [leader, *self.leaders(leader, state)]

    def of(self, subject: str, state: State) -> Any:
        values = [state.get(self.own, each) for each in (subject, *self.leaders(subject, state))]
        if self.steps and not all(gap in self.steps for gap in values[:-1]):
            raise Unknown  # Somebody who believes a false tie takes a later value for the gap.
        return self.typed(sum(values) if self.steps else values[-1])

    def typed(self, value: Any) -> Any:
        if self.name == "start":
            return f"{value // 60:02}:{value % 60:02}"
        return date.fromordinal(value) if self.name == "deadline" else value


class Office:
    def __init__(self, world: World, size: Data) -> None:
        self.world, self.dice, self.size, setting = world, world.dice, size, world.setting
        self.chief, *self.staff = map(world.introduce, setting.cast(size["people"]))
        self.channels = [SlackChannel(setting.channel(name, or_busiest=True)) for name in ("office", "product")]
        self.team = setting.unused("OPS")
        world.event("linear.create_team", self.chief, key=self.team, name=setting.unused("Operations"))
        self.days = list(workdays(world.today, end := world.sessions[-1].at.date()))
        self.news_days = {name: self.dice.choice(self.days[10:]) for name in self.some("conditions")}
        self.pools: Data = {name: self.some(name) for name in ("rooms", "suppliers", "audiences")}
        setting.keys["pools"] = {name: {"options": sorted(options)} for name, options in self.pools.items()}
        later = workdays(end + timedelta(weeks=10), end + timedelta(weeks=30))
        self.pools |= {"staff": self.staff, "days": [day.toordinal() for day in later]}
        things = {sort: [*map(setting.apart, self.some(sort))] for sort in TABLES["sorts"]}
        # What a real history speaks of goes only by its new name, as a description would fit the real one too.
        self.names = {name: [name, *TABLES[sort].get(name, [])] for sort in things for name in things[sort]}
        self.aspects = {
            name: Aspect(name, [subject for sort in table["of"] for subject in things[sort]], self.values(table))
            for name, table in TABLES["aspects"].items()
        }
        self.owner, slots = self.aspects["owner"], {"chief": world.names[self.chief], "days": RETENTION.days}
        for bank, meaning in TABLES["rules"].items():
            world.remark(world.sessions[0], world.scenes.say(bank, **slots), meaning.format_map(slots))

    def some(self, sort: str) -> list[Any]:
        return self.dice.sample(list(TABLES[sort]), self.size[sort])

    def values(self, table: Data) -> list[Any]:
        return list(self.pools[table["among"]] if "among" in table else range(*table["range"]))

    def words(self, value: Any) -> str:
        spelled = self.world.spell(value)
        return f"{spelled} {value.year}" if isinstance(value, date) else "$" * isinstance(value, int) + spelled
