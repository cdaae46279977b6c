"""The company at work: who is in, who speaks, and how things are referred to."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from datetime import date, datetime, timedelta
from functools import partial

from worldreplay.timelines.generators.kit import Decision, Happening, LinearIssue, Place, Stated, World, decide, nothing
from worldreplay.timelines.generators.kit.calendar import WEEKDAYS, in_office_hours, workdays_after
from worldreplay.timelines.generators.kit.scenes import read_scenes
from worldreplay.timelines.generators.kit.state import Attribute, Effects, State
from worldreplay.timelines.generators.work.company import HOME, Company, Project, Team
from worldreplay.timelines.generators.work.facts import OWNER, RUNNER, acting_for
from worldreplay.timelines.values import NONE

NEWS = HOME / "scenes" / "news.txt"
LAPSED = "lapsed"
"""The tag of a statement by somebody who had the say until lately, or who nearly got it."""

_IN_LINEAR, _IN_SHARED_CHANNELS = 0.15, 0.4
_STILL_MEDDLES = timedelta(days=70)


@dataclass(frozen=True)
class Say:
    """Whose decision something is, leaves aside."""

    holder: Callable[[State], str]
    subject: str | None = None
    """The area or project, where the say goes with it."""

    def decider(self, state: State) -> str:
        return acting_for(self.holder(state), state)

    def on(self, bank: str, slots: Mapping[str, object], meaning: str, change: Effects) -> Decision:
        return Decision(bank, slots, meaning, change, self.decider)

    @classmethod
    def over(cls, attribute: Attribute[str], subject: str) -> "Say":
        return cls(lambda state: state.get(attribute, subject), subject)

    @classmethod
    def of(cls, person: str) -> "Say":
        return cls(lambda state: person)


class Office:
    def __init__(self, world: World, company: Company) -> None:
        self.world, self.company, self.dice = world, company, world.dice
        self.former: dict[str, tuple[str, date]] = {}
        """A person's latest deputy, or who last lost or nearly got an area or a project, with the day of that."""
        self.news = {mood: self.dice.sample(scenes, len(scenes)) for mood, scenes in read_scenes(NEWS).items()}
        """The conditions that are still to be used."""
        self.accepted: list[str] = []
        """The threads in which a decider has set one."""
        self.news_in_all = sum(map(len, self.news.values()))
        self.numbers: Counter[str] = Counter()

    def is_in(self, person: str, on: date | None = None) -> bool:
        return acting_for(person, self.world.state, on) == person

    def present(self, team: Team, count: int, besides: Sequence[str] = (), on: date | None = None) -> list[str]:
        """Some of the team, with its lead, made up from outside it where too few are in."""
        inside = [team.lead, *team.members]
        ordered = [*self.dice.sample(inside, len(inside)), *self.company.peers]
        fit = (each for each in ordered if each not in besides and self.is_in(each) and self.is_in(each, on))
        return [next(fit) for _ in range(count)]

    def announce(
        self,
        team: Team,
        bank: str,
        speaker: str,
        meaning: str = "",
        effects: Effects = nothing,
        /,
        *,
        named: Sequence[str] = (),
        place: Place | None = None,
        tags: Sequence[str] = (),
        **slots: object,
    ) -> Happening:
        """Tells something that nobody needs to agree to."""
        second, third = self.present(team, 2, [speaker, *named])
        told = self.world.tell(place or self.channel(team), bank, {"A": speaker, "B": second, "C": third}, **slots)
        return self.world.happen(told, meaning, effects, tags)

    def put(
        self,
        team: Team,
        say: Say,
        decision: Decision,
        about: Sequence[str],
        *,
        named: Sequence[str] = (),
        project: Project | None = None,
        through: date | None = None,
        can_wait: bool = False,
        likely: float = 0.5,
    ) -> Stated | None:
        """Has somebody state a change, which holds with the chance `likely`. None if it would cross another change.

        `about` are the subjects that it touches, which stay as they are `through` a day if it holds.
        """
        world, holder = self.world, say.holder(self.world.state)
        decider = say.decider(world.state)
        if not world.is_free(*about):
            return None
        decision.names_decider = decider in named
        waits = can_wait and self.dice.random() < 0.25 and world.is_free(f"leave of {holder}")
        reply_at = self._reply_time(waits=waits)
        unfit = [holder, decider, *named, decision.speaker or "", decision.also(world.state) if decision.also else ""]
        lapsed = self._lapsed([say.subject or holder, holder], unfit, reply_at.date())
        others = [*lapsed, *self.present(team, 4 - len(lapsed), [*unfit, *lapsed], reply_at.date())]
        holds = self.dice.random() < likely
        place = LinearIssue(project.issue) if project and self.dice.random() < _IN_LINEAR else self.channel(team)
        if holds and not decision.condition:
            self.mislead(decision, holds=True)
        stated = decide(world, decision, place, holds=holds, others=others, reply_at=reply_at)
        if stated.speaker in lapsed:
            stated.happening.tags |= {LAPSED}
        world.hold(*about, through=max(reply_at.date(), (holds and through) or date.min))
        return stated

    def mislead(self, decision: Decision, *, holds: bool) -> None:
        """Whoever is about to lose something, or was only said to get it, goes on acting as if it were theirs."""
        state = self.world.state
        for entry in (each for each in decision.change(state) if each.attribute in (OWNER, RUNNER)):
            person = state.get(entry.attribute, entry.subject) if holds and entry.holds else str(entry.value)
            if person != NONE:
                self.former[entry.subject] = person, self.world.today

    def channel(self, team: Team) -> Place:
        return self.dice.choice(self.company.shared) if self.dice.random() < _IN_SHARED_CHANNELS else team.channel

    def plan_for(self, day: date, action: Callable[..., object], *args: object) -> None:
        self.world.plan(in_office_hours(day, self.world.now.tzinfo, self.dice), partial(action, *args))

    def day(self, day: date) -> str:
        spelled = self.world.spell(day)
        return f"{WEEKDAYS[day.weekday()]} {spelled}" if self.dice.random() < 0.3 else spelled

    def number(self, series: str) -> int:
        """The next of a series. The company is not new, so none starts at 1."""
        self.numbers.setdefault(series, self.dice.randrange(1100, 2400))
        self.numbers[series] += 1
        return self.numbers[series]

    def _lapsed(self, keys: Sequence[str], unfit: Sequence[str], on: date) -> list[str]:
        recent = (self.former[key] for key in keys if key in self.former)
        people = (person for person, ended in recent if self.world.today - ended < _STILL_MEDDLES)
        return [each for each in people if each not in unfit and self.is_in(each) and self.is_in(each, on)][:1]

    def _reply_time(self, *, waits: bool) -> datetime:
        world, dice = self.world, self.dice
        if waits:
            return in_office_hours(workdays_after(world.today, dice.randint(1, 2)), world.now.tzinfo, dice)
        return world.now + timedelta(seconds=dice.randint(120, 5400))


def dollars(amount: int) -> str:
    return f"${amount:,}"
