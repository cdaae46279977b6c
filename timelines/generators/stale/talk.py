"""What people say. The same scenes tell a change that holds and one that does not."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from contextlib import suppress
from datetime import date, datetime, time, timedelta
from functools import partial

from worldreplay.timelines.generators.kit import NEWS, Decision, Entry, State, Unknown, decide
from worldreplay.timelines.generators.kit.calendar import workdays_after
from worldreplay.timelines.generators.stale.changes import Change
from worldreplay.timelines.generators.stale.office import TABLES, Aspect, Office
from worldreplay.timelines.values import NONE

_TURNS, _TURN = 45, timedelta(minutes=12)
"""A day's threads take turns, so that the order of two changes is never in doubt."""
_HOLDING = 0.55


class Talk:
    def __init__(self, office: Office) -> None:
        self.office, self.world, self.dice, aspects = office, office.world, office.dice, office.aspects.values()
        self._opening = [(each, "set", subject) for each in aspects for subject in each.subjects]
        tied = [each for each in aspects if "tie" in each.table["moves"]]
        self._opening += [(each, "tie", each.subjects[place]) for each in tied for place in (1, 5, 2, 6)]
        self._moves = [(each, move, "") for each in aspects for move in Counter(each.table["moves"]).elements()]
        self._told: defaultdict[tuple[Aspect, date, str], list[Change]] = defaultdict(list)

    def plan(self) -> None:
        """Each thing first gets an owner, then its other aspects, and then some are tied."""
        dice, office = self.dice, self.office

        def at(day: date, turn: float) -> datetime:
            return (datetime.combine(day, time(8, 30), self.world.now.tzinfo) + turn * _TURN).replace(microsecond=0)

        for n, day in enumerate(office.days):
            threads = _TURNS if n * _TURNS < len(self._opening) else office.size["threads"]
            for turn in dice.sample(range(_TURNS), threads):
                self.world.plan(at(day, turn + dice.random() / 3), self._bring_up)
        for condition, day in office.news_days.items():
            for early in (0, dice.randint(1, 3), dice.randint(4, 9)):
                news = partial(self._news, condition, met=not early)
                self.world.plan(at(workdays_after(day, -early), dice.randrange(_TURNS) + 0.95), news)

    def _bring_up(self) -> None:
        aspect, move, first = self._opening.pop(0) if self._opening else self.dice.choice(self._moves)
        moves, today = TABLES["moves"][move].get("about"), self.world.today
        # "The change that I posted on that day" has to fit only one.
        for key in [key for key in self._told if (today - key[1]).days >= 30]:
            del self._told[key]
        lately = (told for (of, day, _), told in self._told.items() if of is aspect and (today - day).days > 2)
        fitting = [told[0] for told in lately if len(told) == 1 and told[0].move in moves] if moves else [None]
        for about in self.dice.choices(fitting, k=5) if fitting else ():
            subject = about.subject if about else first or self.dice.choice(aspect.subjects)
            with suppress(Unknown):
                self._tell(Change(self.office, aspect, move, subject, about), opens=bool(first))
                return

    def _tell(self, change: Change, *, opens: bool) -> None:
        office, world, dice, aspect, about = self.office, self.world, self.dice, change.aspect, change.about
        row, place, speaker = change.row, dice.choice(office.channels), about.stated.speaker if about else None
        words, leader = (dice.choice(office.names.get(each, [""])) for each in (change.subject, change.leader))
        words = change.subject if opens else words if row["names"] else aspect.table["topic"]
        bank, slots = dice.choice(row["scenes"]).format(aspect=aspect.name), change.slots(words, leader)
        people = [each for each in (office.chief, *office.staff) if each not in (change.new, change.old, speaker)]
        dice.shuffle(people)
        if change.move == "talk":
            world.tell(place, bank, dict(zip("ABC", people, strict=False)), **slots)
            return
        cells, decider = change.touched(world.state), change.decider(world.state)
        slots["it"] = change.slots("it", leader)["claim"]
        meaning = row["meaning"].format_map(change.slots(change.subject, change.leader))
        tags = {change.move} if words == change.subject else {change.move, NEWS}
        decision = Decision(bank, slots, meaning, change.effects, change.decider, tags, speaker, not about)
        # Whoever last had it, or was said to, is the likeliest to speak out of turn.
        owners = [each.value for each in world.ledger.entries((office.owner.own, change.subject))[-3:]]
        others = sorted((each for each in people if each != decider), key=lambda each: each not in owners)
        is_open = change.subject == aspect.subjects[-1] and aspect is not office.owner  # So that some are not known.
        holds = speaker == decider or (not (is_open and row["names"]) and (opens or dice.random() < _HOLDING))
        change.stated = decide(world, decision, place, holds=holds, others=others, reply_at=world.now + _TURN * 0.55)
        world.hold(*cells, through=workdays_after(change.last_day, 2 if change.last_day > change.day else 0))
        for each in filter(None, (change, about)):  # So an earlier one is not spoken of twice.
            self._told[aspect, each.day, each.stated.speaker].append(change)

    def _news(self, condition: str, *, met: bool) -> None:
        """Anybody tells that a condition is met, or nearly, in none of its words."""

        def effects(state: State) -> Iterator[Entry]:
            for each in self.office.aspects.values():
                for subject in state.having(each.when, condition):
                    # `next` is written again so that the kit does not take it for evidence of the other subjects.
                    values = dict.fromkeys((each.own, each.next), state.get(each.next, subject)) | {each.when: NONE}
                    yield from (cell.of(subject, value)._replace(holds=met) for cell, value in values.items())

        cast = dict(zip("ABC", self.dice.sample(self.office.staff, 3), strict=True))
        bank = f"{condition}.{'met' if met else 'nearly'}"
        told = self.world.tell(self.dice.choice(self.office.channels), bank, cast)
        meaning = f"It is {'now' if met else 'not yet'} so that {TABLES['conditions'][condition]}."
        self.world.happen(told, meaning, effects, {NEWS, "condition"})
