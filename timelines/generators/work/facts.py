"""What is true in a company, and who has the say over it."""

from datetime import date, timedelta

from worldreplay.timelines.generators.kit import Attribute, State
from worldreplay.timelines.values import NONE

NOTICE = timedelta(days=10)
"""A launch date is left alone once it is this near."""
LAPSE = timedelta(days=90)
"""For how long a change waits for its condition."""

OWNER = Attribute("owner", str, "history")  # Of an area.

RUNNER = Attribute("runner", str, "history")  # Of a project, as are the next four.
LAUNCH = Attribute("launch", date)
VENDOR = Attribute("vendor", str)
BUDGET = Attribute("budget", int)
SIGNED_OFF = Attribute("signed", bool)

AMOUNT = Attribute("sum", int)  # Of an invoice.
CHARGED_TO = Attribute("to", str)

BARRED = Attribute("barred", bool)  # Of a vendor.

DEPUTY = Attribute("deputy", str)  # Of a person, for the days of a leave.
FIRST_DAY = Attribute("joined", date)

HIT = Attribute("hit", str)  # Of an incident: an area.
BEGAN = Attribute("began", date)

DAYS = Attribute("days", int)  # Of one of the user's standing rules.

ASSIGNEE = Attribute("assignee", str, "in_apps")  # Of a ticket.
VALUE = Attribute("value", int, "in_apps")  # Of a constant.
TOUCHES = Attribute("touches", str, "in_apps")  # Of a pull request: an area.


def acting_for(person: str, state: State, on: date | None = None) -> str:
    """Their deputy while they are on leave, and otherwise themself."""
    deputy = state.find(DEPUTY, person, NONE, on)
    return person if deputy == NONE else deputy


def spent(project: str, state: State) -> int:
    return sum(state.get(AMOUNT, invoice) for invoice in state.having(CHARGED_TO, project))


def left(project: str, state: State) -> int:
    return state.get(BUDGET, project) - spent(project, state)
