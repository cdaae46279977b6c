"""Balances as sums of lines that never change, so that an agent's lines and a timeline's always add up."""

from decimal import Decimal
from typing import Any

from worldreplay.environments.records import Record
from worldreplay.environments.view import View

ZERO = Decimal("0.00")


class Posting(Record):
    """One change to one balance. Each app that keeps balances has its own kind of it."""

    incidental = True
    expires = True

    account: str
    change: Decimal
    total: Decimal
    """The balance as its writer saw it. A timeline's leaves out the agent's lines, so only events may rely on it."""

    def parent(self) -> str:
        return self.account


def balance(view: View, kind: type[Posting], account: str) -> Decimal:
    lines = view.find(kind, account, newest_first=True, expired=True)
    if view.scripted:
        return next((line.total for line in lines), ZERO)
    return sum((line.change for line in lines), ZERO)


def shown_balance(view: View, kind: type[Posting], account: str) -> Decimal:
    """A balance for a reply. Its newest line stands for it in the log, so a look after a change is not redundant."""
    if newest := next(view.find(kind, account, newest_first=True), None):
        view.show(newest, "balance")
    return balance(view, kind, account)


def post(view: View, kind: type[Posting], account: str, change: Decimal, **details: Any) -> None:
    total = balance(view, kind, account) + change
    view.add(kind(key=view.new_id(kind.kind), account=account, change=change, total=total, **details))


def restate(view: View, kind: type[Posting], account: str, total: Decimal, **details: Any) -> None:
    """Post whatever brings the balance to `total`. What an agent has moved stays moved."""
    post(view, kind, account, total - balance(view, kind, account), **details)
