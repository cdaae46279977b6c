"""The changes that somebody might make to the office's things, and what each would do."""

from datetime import date
from functools import partial
from typing import Any

from worldreplay.timelines.generators.kit import Data, Entry, State, Unknown, answer
from worldreplay.timelines.generators.kit.calendar import DAY, WEEK, WEEKDAYS
from worldreplay.timelines.generators.kit.decisions import SAID, Stated
from worldreplay.timelines.generators.stale.office import TABLES, Aspect, Office
from worldreplay.timelines.values import NONE


class Change:
    """One of the tables' moves, with its values drawn. It may be `about` an earlier one."""

    stated: Stated
    new: Any

    def __init__(self, office: Office, aspect: Aspect, move: str, subject: str, about: "Change | None") -> None:
        self.office, self.aspect, self.move, self.subject, self.about = office, aspect, move, subject, about
        dice, state, self.day, self.row = office.dice, office.world.state, office.world.today, TABLES["moves"][move]
        self.old, self.owner = (answer(partial(each.of, subject), state) for each in (aspect, office.owner))
        self.step = dice.choice([*aspect.steps] or [0])
        others = [each for each in aspect.values if aspect.typed(each) != self.old]
        self.new = about.new + self.step if about and aspect.steps else dice.choice(others)
        place = aspect.subjects.index(subject)  # Ties stay within fours and run one way, so they make no circle.
        self.leader = aspect.subjects[place - 1] if place % 4 and not aspect.leaders(subject, state) else ""
        coming = [name for name, day in office.news_days.items() if WEEK < day - self.day < 5 * WEEK]
        self.condition = dice.choice(coming or [""])
        # Never a Friday, whose evening has the session.
        lent = self.day + dice.randint(1, 3) * WEEK + (dice.randrange(4) - self.day.weekday()) * DAY
        news = office.news_days.get(self.condition, self.day)
        self.last_day: date = {"lend": lent, "until": news, "once": news}.get(move, self.day)

    def decider(self, state: State) -> str:
        if self.move == "clear" or self.aspect is self.office.owner:
            return self.office.chief
        return str(self.owner if self.move == "sweep" else self.office.owner.of(self.subject, state))

    def effects(self, state: State) -> list[Entry]:
        aspect, own, it, eve = self.aspect, self.aspect.own, self.subject, (self.about or self).day - DAY
        given, waits = aspect.given.of(it, self.day), aspect.when.of(it, self.condition)
        match self.move:
            case "set":
                return [own.of(it, self.new), given, *([aspect.tie.of(it, NONE)] if aspect.leaders(it, state) else [])]
            case "tie":
                return [own.of(it, self.step or NONE), given, aspect.tie.of(it, self.leader)]
            case "lend":
                return [own.of(it, self.new, until=self.last_day)]
            case "until":
                return [own.of(it, self.new), aspect.next.of(it, state.get(own, it)), waits]
            case "once":
                return [aspect.next.of(it, self.new), given, waits]
            case "clear":
                return [own.of(each, self.new) for each in state.having(own, self.old)]
            case "undo" if self.about and state.get(SAID, self.about.stated.told.root):
                tie = aspect.tie.of(it, state.find(aspect.tie, it, NONE, eve))
                return [tie, *(each.of(it, state.get(each, it, eve)) for each in (own, aspect.given))]
            case "correct" if self.about and state.get(aspect.given, it) != self.about.day:
                return [own.of(it, self.new)._replace(holds=False)]
        moved = state.having(self.office.owner.own, str(self.owner)) if self.move == "sweep" else [it]
        movable = state.those(moved, lambda each: state.get(own, each) and not aspect.leaders(each, state))
        return [own.of(each, state.get(own, each) + self.step) for each in movable]

    def touched(self, state: State) -> list[str]:
        """What it would change. Unknown where it makes no sense now, or could be read in two ways."""
        aspect, world, entries = self.aspect, self.office.world, self.effects(state)
        has_own = self.old is not None and not aspect.leaders(self.subject, state)
        figures = [self.new, *(each.value for each in entries if each.attribute is aspect.own)] if aspect.steps else []
        fits = aspect.typed(self.new) != self.old and all(aspect.values[0] <= n <= aspect.values[-1] for n in figures)
        said = world.ledger.entries((aspect.own, self.subject))
        last_said = max((each.since or date.min for each in said), default=None)
        is_overtaken = self.move == "undo" and self.about and last_said != self.about.day
        waiting = state.having(aspect.own, self.old, date.max) + state.having(aspect.next, self.old)
        cells = [aspect.name + each.subject for each in entries]
        is_free = world.is_free(*cells, *(aspect.name + each for each in waiting if self.move == "clear"))
        is_apt = all(each.value for each in entries) and ("frees" in self.row or (has_own and fits))
        if is_overtaken or not (is_free and is_apt):
            raise Unknown
        return cells

    def slots(self, subject: str, leader: str) -> Data:
        aspect, words, spell, then = self.aspect, self.office.words, self.office.world.spell, (self.about or self).day
        slots = {"new": words(aspect.typed(self.new)), "old": words(self.old or ""), "owner": words(self.owner or "")}
        slots |= {"last": spell(self.last_day), "day": f"{WEEKDAYS[then.weekday()]} {spell(then)}"}
        slots |= {"step": aspect.steps.get(self.step, "the same")}
        slots |= {"condition": TABLES["conditions"].get(self.condition)}
        slots |= {"subject": subject, "leader": leader, "noun": aspect.table["noun"], "claim": ""}
        for bank in self.row.get("clause", []):
            slots["claim"] = self.office.world.scenes.say(bank.format(aspect=aspect.name), **slots)
        return slots
