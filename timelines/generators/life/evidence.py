"""The events that show one trait: its uses, the cause of each change, and what might mislead about it."""

from datetime import date, datetime, timedelta
from random import Random

from worldreplay.timelines.generators.life.household import title_of
from worldreplay.timelines.generators.life.plans import Plan, Value
from worldreplay.timelines.generators.life.quarters import DAY, HOLIDAYS, QUARTERS, WEEKDAYS, Quarter, days, moment
from worldreplay.timelines.generators.life.scenes import EVERY_LINE, Teller, Witness, span_of
from worldreplay.timelines.generators.life.wording import fact_types, spoken

_SETTLED_BY = 33 * DAY
"""A change in what is repeated comes this early in its quarter, so that the new pattern has time to show."""
_WEEK = 7 * DAY
_BILLING_DAYS = range(11, 16)
_MISSED = 0.12
_NEVER_MISSED = 5
"""So many of the latest weeks, which then outvote an exception."""
_NOTED = 0.2
_MENTIONED = 0.35
_DOUBTED = 0.85
_NOISY = {"attribute": 0.15, "habit": 0.25, "preference": 1}
"""The chance that a trait has rival values before it has ever changed."""


def show(plan: Plan, teller: Teller, dice: Random) -> None:
    showing = _Showing(plan, teller, dice)
    for number, quarter in enumerate(QUARTERS):
        showing.live_through(number, quarter)
    for name, type in fact_types(plan.trait, plan.options).items():
        teller.script.fact(name, **type)
        for planted, values in ((False, plan.history), (True, plan.rivals)):
            for value in (value for value in values if value.sightings):
                content = value.content[name.rpartition("-")[2]] if isinstance(value.content, dict) else value.content
                needed = 1 if planted or content is None else plan.trait.evidence_needed
                evidence = [sighting.id for sighting in value.sightings]
                details = {"evidence_needed": needed} if needed > 1 else {}
                teller.script.claim(name, content, evidence, planted=planted, **details)


class _Showing:
    """No scene is told twice."""

    def __init__(self, plan: Plan, teller: Teller, dice: Random) -> None:
        self._plan, self._trait, self._teller, self._dice = plan, plan.trait, teller, dice
        trait = plan.trait
        self._shown = trait.shown[:1] + self._shuffled(trait.shown[1:])
        self._doubts, self._notes = self._shuffled(trait.doubts), self._shuffled(trait.notes)
        self._first_note = trait.first_note
        self._causes = {change: self._shuffled(scenes) for change, scenes in trait.causes.items()}
        self._noisy = dice.random() < _NOISY[trait.state]
        self._billing_day = dice.choice(_BILLING_DAYS)

    def live_through(self, number: int, quarter: Quarter) -> None:
        *earlier, value = self._plan.so_far(number)
        if number == 0:
            free = self._introduce(value, quarter.first)
        elif value.quarter == number:
            free = self._change(quarter, earlier[-1], value)
        elif self._shown and (self._doubts or not earlier) and self._dice.random() < _MENTIONED:
            free = self._mention(value, quarter.first, quarter.departure - 4 * _WEEK)
        else:
            free = quarter.first
        if value.content is not None:
            self._go_on(value, [old for old in earlier if old.content is not None], free, quarter.departure)

    def _introduce(self, value: Value, first: date) -> date:
        """Like the other openings of a quarter, it returns the first day that is still free."""
        if self._shown:
            return self._mention(value, first, first + 3 * _WEEK)
        if self._trait.state == "preference" and self._dice.random() < _DOUBTED:
            self._act(rival := self._rival(value, []), self._day_in_week(rival, first + DAY))
            return first + DAY + _WEEK
        return first

    def _go_on(self, value: Value, former: list[Value], first: date, stop: date) -> None:
        """The rest of a quarter. Its last word on the trait is often not the truth."""
        # A taste survives one odd choice, but a time or an amount that differs with no reason given could be a change.
        can_mislead = bool(self._doubts) or "shift" in self._trait.causes
        doubted = can_mislead and (self._noisy or bool(former)) and self._dice.random() < _DOUBTED
        if self._trait.act:
            self._repeat(value, first, stop - _WEEK if doubted else stop)
            first = stop - _WEEK
        if doubted and self._trait.is_behaviour:
            self._make_exception(value, former, first)
        elif doubted and self._was_said_last(value):
            self._doubt(value, former, first, stop)

    def _change(self, quarter: Quarter, old: Value, new: Value) -> date:
        assert new.change
        scene = self._causes[new.change].pop()
        stop = quarter.first + _SETTLED_BY if self._trait.act else quarter.departure - 2 * _WEEK
        at = self._teller.start_of(scene, quarter.first + DAY, stop)
        if self._trait.act and old.content is not None:
            self._repeat(old, quarter.first, at.date())
        told = self._witness(new)
        witnesses = {"{value}": told, "{item}": told, "{old}": Witness(old.sightings)}
        slots = {"value": self._say(new.content), "item": self._say(new.item), "old": self._say(old.content)}
        ended = self._teller.tell(scene, at, slots, {EVERY_LINE: told} if new.content is None else witnesses)
        return ended.date() + DAY

    def _mention(self, value: Value, first: date, stop: date) -> date:
        scene = self._shown.pop(0)
        slots, witnesses = {"value": self._say(value.content)}, {"{value}": self._witness(value)}
        return self._teller.tell(scene, self._teller.start_of(scene, first, stop), slots, witnesses).date() + DAY

    def _doubt(self, value: Value, former: list[Value], first: date, stop: date) -> None:
        fitting = (s for s in self._doubts if span_of(s) < (stop - first).days and (former or "{old}" not in s))
        if scene := next(fitting, None):
            self._doubts.remove(scene)
            slot, other = ("old", former[-1]) if "{old}" in scene else ("rival", self._rival(value, []))
            slots = {slot: self._say(other.item if self._trait.collection else other.content)}
            self._teller.tell(
                scene, self._teller.start_of(scene, first, stop), slots, {f"{{{slot}}}": Witness(other.sightings)}
            )

    def _make_exception(self, value: Value, former: list[Value], first: date) -> None:
        other = self._rival(value, former)
        day = self._day_in_week(other, first)
        if self._doubts:
            self._teller.tell(self._doubts.pop(), moment(day - DAY, self._dice.uniform(12, 19)))
        self._act(other, day)

    def _rival(self, value: Value, former: list[Value]) -> Value:
        if former and self._dice.random() < 0.6:
            return former[-1]
        item = self._dice.choice(self._plan.spare)
        content = [*value.content, item] if self._trait.collection else item
        known = next((rival for rival in self._plan.rivals if rival.content == content), None)
        if known is None:
            self._plan.rivals.append(known := Value(content, item=item))
        return known

    def _repeat(self, value: Value, first: date, stop: date) -> None:
        if self._trait.every == "month":
            due = [day for day in days(first, stop) if day.day == self._billing_day]
        else:
            weeks = [stop - n * _WEEK for n in range((stop - first).days // 7 + 1, 0, -1)]
            due = [day for week in weeks if (day := self._day_in_week(value, week)) >= first and day not in HOLIDAYS]
            due = [day for day in due[:-_NEVER_MISSED] if self._dice.random() > _MISSED] + due[-_NEVER_MISSED:]
        for day in due:
            self._act(value, day)

    def _day_in_week(self, value: Value, first: date) -> date:
        is_schedule = self._trait.type == "schedule"
        weekday = WEEKDAYS.index(value.content["day"]) if is_schedule else self._dice.choice(self._trait.days)
        return first + (weekday - first.weekday()) % 7 * DAY

    def _act(self, value: Value, day: date) -> None:
        assert self._trait.act
        note = self._first_note or (self._notes.pop() if self._notes and self._dice.random() < _NOTED else "")
        self._first_note = ""
        slots = {"value": self._say(value.content), "note": self._teller.phrases.fill(note, **self._teller.home.slots)}
        if self._trait.shelf:
            slots["title"] = title_of(self._dice.choice(self._trait.titles[value.content][:-1]))
            slots["detail"] = self._dice.choice(self._teller.home.entries[slots["title"]] or [""])
        if self._trait.unit == "km":
            slots["minutes"] = str(round(value.content * self._dice.uniform(5.7, 6.6)))
        self._teller.tell(self._trait.act, self._time(value, day), slots, {EVERY_LINE: self._witness(value)})

    def _time(self, value: Value, day: date) -> datetime:
        if self._trait.type != "schedule":
            return moment(day, self._dice.uniform(*self._trait.hours))
        hour, minute = map(int, value.content["time"].split(":"))
        return moment(day, hour) + timedelta(minutes=minute + self._dice.randint(-4, 5))

    def _was_said_last(self, value: Value) -> bool:
        offers = [
            (s.at, v is value) for v in self._plan.history + self._plan.rivals for s in v.sightings if not s.quiet
        ]
        return max(offers)[1]

    def _witness(self, value: Value) -> Witness:
        return Witness(value.sightings, quiet=self._trait.quiet and value.change is not None)

    def _say(self, content: object) -> str:
        return spoken(self._trait, content, self._teller.home)

    def _shuffled(self, scenes: list[str]) -> list[str]:
        return self._dice.sample(scenes, len(scenes))
