"""Numbers for what an agent adds to a series that the timeline goes on with, such as a team's issues.

The next number in line is the timeline's, and texts and answers rest on that. The first number that the timeline never
uses would tell how much is still to come. So an agent's first number leaps ahead, by a distance that the past alone
decides, and its others follow that one.
"""

from collections.abc import Callable, Iterable

from worldreplay.environments.store import FIRST_AGENT_SERIAL
from worldreplay.environments.view import View, digest

HIGHEST_NUMBER = 999_999_999
"""Of those that an event can give."""

_LEAST_LEAP = 1000


def agents_number(view: View, series: str, so_far: Iterable[int], is_scripted: Callable[[int], bool]) -> int:
    """Only where the timeline outgrows the leap does it bear on the number, which then leaps again."""
    highest = max(so_far, default=0)
    number = _leap(series, highest) if view.serial(series) == FIRST_AGENT_SERIAL else highest + 1
    while is_scripted(number):
        number = _leap(series, number)
    return number


def _leap(series: str, start: int) -> int:
    return 2 * start + _LEAST_LEAP + int(digest(series), 16) % _LEAST_LEAP
