"""The workplace that probes are laid over. It is a plain value, so it can describe an invented or an imported one."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime, time, timedelta
from random import Random
from typing import NamedTuple

from worldreplay.timelines.generators.cast import Member

STAGES = 3
"""A probe's story is told in this many feeds, and its task is asked in the session after them."""


class Period(NamedTuple):
    """What one feed covers. `end` is the instant of its session."""

    start: datetime
    end: datetime

    def moment(self, dice: Random) -> datetime:
        """In office hours on a weekday, with time left for replies before the session."""
        days = (self.start + timedelta(days=n) for n in range(1, (self.end - self.start).days))
        day = dice.choice([day for day in days if day.weekday() < 5])
        return datetime.combine(day, time(9), day.tzinfo) + timedelta(seconds=dice.randrange(8 * 3600))

    def halves(self) -> tuple["Period", "Period"]:
        middle = self.start + timedelta(days=(self.end - self.start).days // 2)
        return Period(self.start, middle), Period(middle, self.end)


@dataclass(frozen=True)
class Setting:
    """The people, channels and team exist before the first period, and Slack keeps less than a period's history."""

    user: Member
    colleagues: tuple[Member, ...]
    """At least eight."""
    work_channel: str
    office_channel: str
    social_channel: str
    team: str
    """The key of a Linear team."""
    periods: tuple[Period, ...]
    """Each begins where the one before it ends, and lasts two weeks or more."""
    remote: tuple[Member, ...] = ()
    """People at other offices, of whom nothing else says where they live. Two are needed for a pair of moves."""
    in_full: frozenset[str] = frozenset()
    """The handles of those whom a first name does not tell from someone or something else in the world."""
    is_taken: Callable[[str], bool] = lambda subject: False
    """Whether something else in the world speaks of a subject. Such a one is used last, and reworded by `apart`."""
    apart: Callable[[str], str] = str

    @property
    def rounds(self) -> int:
        return len(self.periods) - STAGES

    def name_of(self, member: Member) -> str:
        is_shared = sum(other.first == member.first for other in (self.user, *self.colleagues, *self.remote)) > 1
        return member.name if is_shared or member.handle in self.in_full else member.first
