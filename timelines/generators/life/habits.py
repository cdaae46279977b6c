"""Habits and preferences: never said, and shown by what the user does, among what others do on their accounts."""

from datetime import date
from functools import partial
from statistics import mode
from typing import Any

from worldreplay.timelines.generators.kit import Attribute, State, Unknown
from worldreplay.timelines.generators.kit.calendar import DAY, WEEKDAYS
from worldreplay.timelines.generators.life.household import Household, Told, row

ENDED, UNCLEAR = "ended", "unclear"
LAST, CLEAR = 5, 4
"""The user says that their usual is the commonest of their last five. It is asked about only where four agree."""
_ALIVE, _OVER = 12 * DAY, 42 * DAY
"""The user says that a routine ends after five weeks. It is asked about only well to one side of that."""
_FAITHFUL, _STRAY, _DROPPED, _LENT, _DAYS_OF_A_SPELL = 0.87, 0.015, 0.3, 0.6, (60, 300)


class Habit:
    def __init__(self, home: Household, name: str) -> None:
        self._home, self._world, self._dice, self._name = home, home.world, home.dice, name
        self.spec = spec = row("habits", name)
        self.attribute, self._lately = Attribute("usual", str, spec.kept), Attribute("lately", str, spec.kept)
        self.values = [*spec.values]
        self.titles = {each: self._list(each) if spec.listing else [each] for each in self.values}
        self._times: dict[bool, list[tuple[date, Any, Told]]] = {True: [], False: []}
        """By whether it was the user's own: each time's day, what was chosen, and its events."""
        self._loans: dict[date, tuple[Any, Told]] = {}
        """On the days when somebody else has the account: their taste, and where that was agreed."""
        self._plan_spells()
        for day in (trip[0] - back * DAY for trip in home.trips for back in (1, 28, 55)):
            home.plan(day, self._read, (23, 23.1))
        for trip in home.trips if spec.favor else ():
            if self._dice.random() < _LENT:
                home.plan(trip[0] - self._dice.randint(12, 20) * DAY, partial(self._lend, trip[0]))
            for day in self._dice.sample(trip[1:], 4):
                home.plan(day, partial(self._do, self._dice.choice(self.values)), spec.hours)

    def value(self, state: State, subject: str, *, or_ended: bool = False) -> Any:
        if (usual := state.get(self.attribute, subject)) == UNCLEAR or (usual == ENDED and not or_ended):
            raise Unknown
        return int(usual) if usual.isdigit() else usual

    def _list(self, value: str) -> list[str]:
        """Puts a value's entries in a catalogue, and gives their ids."""
        entries = {f"{self._name[0]}{self._dice.randrange(10**6, 10**7)}": each for each in self.spec.values[value]}
        for id, (name, _, by) in ((id, entry.partition(" / ")) for id, entry in entries.items()):
            self._home.act(self.spec.listing, quiet=True, id=id, name=name, by=by, value=value)
        return [*entries]

    def _plan_spells(self) -> None:
        """Each spell has a usual, or for a weekly routine perhaps none. Its cause is told, and what it is is not."""
        home, dice, rate, usual, ends = self._home, self._dice, self.spec.rate, None, date.min
        for day in home.days:
            if day > ends:
                is_dropped = rate is None and usual is not None and dice.random() < _DROPPED
                usual = None if is_dropped else dice.choice([each for each in self.values if each != usual])
                bank = "habit.drop" if is_dropped else "habit.change"
                if ends != date.min:
                    home.plan(day, partial(home.tell, bank, dice.choice(home.friends), pastime=self.spec.noun))
                ends = day + dice.randint(*_DAYS_OF_A_SPELL) * DAY
            weekday = WEEKDAYS[day.weekday()]
            chance = max(rate * home.size.doings, 0.2) if rate else _FAITHFUL if weekday == usual else _STRAY
            if usual is not None and dice.random() < chance:
                choice = usual if dice.random() < _FAITHFUL else dice.choice(self.values)
                home.plan(day, partial(self._do, choice if rate else weekday), self.spec.hours)

    def _lend(self, trip: date) -> None:
        home, last = self._home, trip - self._dice.randint(1, 4) * DAY
        friend = self._dice.choice(home.friends)
        told = home.tell("habit.lend", friend, favor=self.spec.favor, until=self._world.spell(last))
        days = (day for day in home.days if self._world.today < day <= last)
        self._loans |= dict.fromkeys(days, (self._dice.choice(self.values), told))

    def _do(self, choice: Any) -> None:
        home, today = self._home, self._world.today
        choice, excuse = self._loans.get(today, (choice, home.departures.get(today, {})))
        titles = dict(zip(("title", "title2", "title3"), self._dice.sample(self.titles[choice] * 3, 3), strict=True))
        told = home.post(home.deal(self._name, home.me, **titles)[: home.size.in_a_sitting], home.me)
        self._times[not excuse].append((today, choice, excuse | told))
        if today in home.departures:
            self._mislead(today, choice, excuse | told)

    def _mislead(self, day: date, choice: Any, told: Told) -> None:
        claim = self.attribute.of(self.spec.noun, str(choice))._replace(holds=False)
        self._home.record(told, f"{choice} on {day} was on a trip or was somebody else's.", lambda state: [claim])

    def _read(self) -> None:
        """Enters in the ledger what the user's last few times come to."""
        if len(times := self._times[True][-LAST:]) < LAST:
            return
        choices, gap = [str(choice) for _, choice, _ in times], self._world.today - times[-1][0]
        is_clear = choices.count(mode(choices)) >= CLEAR and gap <= (_OVER / 2 if self.spec.rate else _ALIVE)
        usual = mode(choices) if is_clear else ENDED if gap >= _OVER else UNCLEAR
        told = {id: str(choice) for _, choice, events in times for id in events}
        meaning = f"The user's own last five were {', '.join(choices)}, the last on {times[-1][0]}: {usual}."
        entries = [self.attribute.of(self.spec.noun, usual), self._lately.of(self.spec.noun, "/".join(choices))]
        self._home.record(told, meaning, lambda state: entries, expires=not self.spec.lookup)
        if (others := self._times[False]) and others[-1][0] > times[0][0]:
            self._mislead(*others[-1])
