"""Attributes: what people tell each other has changed, mostly by reference to how things stood."""

from collections.abc import Iterator
from contextlib import suppress
from datetime import date
from functools import partial
from typing import Any, NamedTuple

from worldreplay.timelines.generators.kit import QUIET, Attribute, Data, Effects, Entry, Happening, Line, State, Unknown
from worldreplay.timelines.generators.kit.calendar import DAY, WEEKDAYS
from worldreplay.timelines.generators.life.household import Household, Told, row, table
from worldreplay.timelines.generators.life.milestones import PLAN, Milestone

_AGREED, _TAKEN_BACK, _MENTIONS = 0.55, 0.08, 0.3
"""Of proposals, of changes, and for each change."""
_OPENING_DAYS, _SETTLING_DAYS = 20, 70
_LOAN: Attribute[Any] = Attribute("loan", str, "history")


class Change(NamedTuple):
    """`it` and `other` are subjects. `it` has the `old` value, and has borrowed the `thing`."""

    it: str
    other: str
    old: Any
    value: Any
    step: int
    thing: str


class Topic:
    def __init__(self, home: Household, milestones: list[Milestone], name: str) -> None:
        self._home, self._world, self._dice, self._milestones = home, home.world, home.dice, milestones
        self.spec = spec = row("topics", name)
        self.attribute = _LOAN if name == _LOAN.name else Attribute(name, int if spec.span else str, spec.kept)
        people = spec.type == "person" and getattr(home, spec.circle)
        self.values: list[Any] = people or spec.values or [*range(*spec.span)]
        written = home.friends if isinstance(spec.subjects, str) else [*spec.subjects, *home.life.get(name, [])]
        self._called = {each.split(" / ")[0]: each.split(" / ") for each in written}
        self.subjects = self._dice.sample([*self._called], min(len(written), home.size.subjects))
        if spec.subjects == "people":
            self.subjects = [home.me, *self.subjects[: 3 + home.size.friends // 4]]
        home.pools[name] = self.values if spec.subjects == "people" else [*self._called]
        for subject in self.subjects[:-1] if spec.empty is None else ():  # The last is only ever guessed at.
            home.plan(self._dice.choice(home.days[:_OPENING_DAYS]), partial(self._open, subject))
        for subject in self.subjects[1::12] if spec.empty is None else ():  # These test retention.
            home.plan(home.days[_SETTLING_DAYS], partial(self._hold, [subject], home.days[-1]))
        for kind, form in spec.forms.items():
            for day in home.some(home.days, form["rate"] * home.size.changes * home.world.setting.request.scale):
                home.plan(day, partial(self._change, kind, table("defaults")["forms"] | form))
                if spec.kept != "in_apps" and self._dice.random() < _MENTIONS:
                    home.plan(self._dice.choice(home.days), self._mention)

    def value(self, state: State, subject: str, on: date | None = None) -> Any:
        if (value := state.find(self.attribute, subject, self.spec.empty, on)) is None:
            raise Unknown
        return value

    def _open(self, subject: str) -> None:
        who, value = self._talker(subject if self.spec.subjects == "people" else "mate"), self._dice.choice(self.values)
        self._hold([subject])
        told = self._home.post(self._deal("start", who, it=subject, value=value), who)
        self._record(told, lambda state: [self.attribute.of(subject, value)])

    def _change(self, kind: str, form: Data) -> None:
        """Nothing comes of a try that finds its subjects busy, or that would leave one as it was."""
        dice, state, empty = self._dice, self._world.state, self.spec.empty
        free = [each for each in self.subjects if self._world.is_free(f"{self.attribute.name} {each}")]
        known = {each: state.find(self.attribute, each, empty) for each in dice.sample(free, min(len(free), 5))}
        fit = [each for each, had in known.items() if form["was"] in ("any", "empty" if had == empty else "held")]
        if not fit:
            return
        it = dice.choice(fit)
        others = [each for each in known if each != it and known[each] != empty] or [it]
        lent = state.having(_LOAN, it) if form["as_borrower"] else []
        things = [each for each in lent if self._world.is_free(f"loan {each}")] or [""]
        change = Change._make([it, *map(dice.choice, (others, [known[it]], self.values, self.spec.steps, things))])
        who = self._talker(str(getattr(change, form["by"], form["by"])), *change)
        with suppress(Unknown):
            entries = list(self._effects(form, change, state))
            is_overpaid = any(isinstance(each.value, int) and each.value < 0 for each in entries)
            are_changes = (each.subject in free and each.value != self.value(state, each.subject) for each in entries)
            if not is_overpaid and all(are_changes):
                self._hold([each.subject for each in entries])
                self._agree_for_later(change, who) if kind == "once" else self._settle(kind, form, change, who)

    def _effects(self, form: Data, change: Change, state: State) -> Iterator[Entry]:
        it = state.get(_LOAN, change.thing) if form["as_borrower"] else change.it
        value = self.spec.empty if form["to"] == "empty" else change.value
        if form["to"] in ("other", "swap"):
            value = self.value(state, change.other)
        elif (step := {"more": change.step, "less": -change.step}.get(form["to"])) and not self.spec.values:
            value = self.value(state, it) + step
        elif step and (scale := self.spec.values):
            if not 0 <= (place := scale.index(self.value(state, it)) + step) < len(scale):
                raise Unknown
            value = scale[place]
        old = self.value(state, it) if form.get("old_is_unnamed") else change.old
        for subject in state.having(self.attribute, old) if form["all"] else [it]:
            yield self.attribute.of(subject, value)
        if form["to"] == "swap":
            yield self.attribute.of(change.other, self.value(state, it))

    def _settle(self, kind: str, form: Data, change: Change, who: str) -> None:
        """A scene that ends in a question is a proposal, which the other accepts or turns down."""
        home, lines = self._home, self._deal(kind, who, **change._asdict(), double=2 * change.step)
        is_proposal = lines[-1].text.endswith("?") and not lines[-1].aside
        holds = not is_proposal or self._dice.random() < _AGREED
        if is_proposal:
            lines.append(Line("A" if lines[-1].role == "B" else "B", home.say("yes" if holds else "no")))
        told = home.post(lines, who, quiet=kind == QUIET)
        if form["all"] and self._world.spell(change.old).lower() not in " ".join(told.values()).lower():
            form = form | {"old_is_unnamed": True}  # As in "whoever had the drill", which takes evidence of its own.
        happening = self._record(told, partial(self._effects, form, change), holds=holds, tags=[kind])
        is_simple = not (form["all"] or form["as_borrower"] or form["to"] == "swap" or self.spec.kept == "in_apps")
        day = self._world.today + self._dice.randint(1, 4) * DAY
        if holds and is_simple and day in home.days and self._dice.random() < _TAKEN_BACK:
            self._hold([change.it], day)
            home.plan(day, partial(self._take_back, happening, who, change.it))

    def _agree_for_later(self, change: Change, who: str) -> None:
        if awaited := [each for each in self._milestones if self._world.today in each.days[:-7]]:
            milestone, entry = self._dice.choice(awaited), self.attribute.of(change.it, change.value)
            self._hold([change.it], milestone.days[-1])
            told = self._home.post(self._deal("once", who, **change._asdict(), milestone=milestone.words), who)
            key = f"{self.attribute.name} of {change.it}, on {milestone.name}"
            entries = [PLAN.of(key, str(change.value)), entry._replace(holds=False)]
            meaning = f"Agreed for once {milestone.words}: {_outcome([entry])}."
            milestone.plans[key] = entry, self._home.record(told, meaning, lambda state: entries)

    def _take_back(self, change: Happening, who: str, it: str) -> None:
        told = self._home.post(self._deal("undo", who, it=it, day=WEEKDAYS[change.at.weekday()]), who)
        self._record(told, lambda s: [self.attribute.of(it, self.value(s, it, change.at.date() - DAY))], after=change)

    def _mention(self) -> None:
        """Somebody goes by what they once heard, which may be out of date or may not."""
        it = self._dice.choice(self.subjects)
        had = [each for each in self._world.state.history(self.attribute, it)[-4:] if each != self.spec.empty]
        who = self._talker("anyone", it, value := self._dice.choice([*had, self._dice.choice(self.values)]))
        told = self._home.post(self._deal("mention", who, it=it, value=value), who)
        self._record(told, lambda state: [self.attribute.of(it, value)], holds=False)

    def _talker(self, wanted: str, *named: object) -> str:
        """Whom the user talks to. Nobody is spoken of to their face as a third person."""
        if wanted in self._world.names and wanted != self._home.me:
            return wanted
        others = [who for who in getattr(self._home, self.spec.circle) if who not in named]
        return self._home.mate if wanted == "mate" else str(self._dice.choice(others))

    def _hold(self, subjects: list[str], through: date | None = None) -> None:
        self._world.hold(*(f"{self.attribute.name} {each}" for each in subjects), through=through)

    def _deal(self, bank: str, who: str, /, **values: Any) -> list[Line]:
        """A thing goes by any of its names. Where `it` is a person, they are `S`, and `T` is whom they talk to."""
        dice, names, is_mine = self._dice, self._world.names, values["it"] == self._home.me
        slots = {slot: dice.choice(words) for slot, words in self.spec.slots.items()}
        slots |= {slot: names.get(each) or dice.choice(self._called.get(each, [each])) for slot, each in values.items()}
        for owner, slot in (("it", "whose"), ("other", "theirs")):
            slots[slot] = "your" if values.get(owner) in (self._home.me, who) else f"{slots.get(owner)}'s"
        roles = dict(zip("ST", "AB" if is_mine else "BA", strict=True))
        lines = self._home.deal(f"{self.spec.scenes}.{bank}", who, **slots, page=values["it"].split()[0])
        return [line._replace(role=roles.get(line.role, line.role)) for line in lines]

    def _record(self, told: Told, effects: Effects, *, holds: bool = True, **more: Any) -> Happening:
        def entries(state: State) -> list[Entry]:
            return [entry._replace(holds=holds) for entry in effects(state)]

        meaning = f"{'Now' if holds else 'Only suggested or supposed'}, {_outcome(entries(self._world.state))}."
        return self._home.record(told, meaning, entries, expires=self.spec.kept != "in_apps", **more)


def _outcome(entries: list[Entry]) -> str:
    return "; ".join(f"{each.attribute.name} of {each.subject}: {each.value}" for each in entries)
