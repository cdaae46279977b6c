"""One run's share of the meter, and the budget that all the runs of a command draw on."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from genai_prices import Usage

from worldreplay.environments.run import Run
from worldreplay.providers.calls import ModelCall
from worldreplay.providers.prices import TOOL_FEES, Prices
from worldreplay.providers.usage import Bill

_LAST_CALLS_S = 60
_UNKEPT = "--budget-usd cannot be kept"


@dataclass
class Budget:
    limit_usd: float | None
    spent_usd: float
    lost_track: str | None = None
    """Why `spent_usd` is no longer the whole of it."""

    def refusal(self) -> str | None:
        if self.limit_usd is None:
            return None
        if self.spent_usd >= self.limit_usd:
            return f"the budget of ${self.limit_usd:g} is used up: ${self.spent_usd:,.4f} is spent. Raise --budget-usd"
        return self.lost_track


class Tap:
    """The runner reads it from its own thread. Only the meter's thread counts and records."""

    def __init__(self, run: Run, memory: bool, environment: dict[str, str], prices: Prices, budget: Budget) -> None:
        self.environment = environment
        """The base URLs that lead here."""
        self.halted: str | None = None
        """Why the session under way must be stopped, and not graded."""
        self.requests = 0
        self.overflowed = 0
        self.outages: dict[ModelCall, str] = {}
        """The calls that are being tried again, and why."""
        self._run = run
        self._purpose = {"purpose": "memory"} if memory else {}
        self._prices = prices
        self._budget = budget
        self._under_way: dict[ModelCall, dict[str, object]] = {}
        """Each with the turn that it was made in."""
        self._changed = threading.Condition()

    def halt(self, reason: str) -> None:
        self.halted = self.halted or reason

    def settle(self) -> None:
        """For when the agent has gone. An outage that it did not outlast halts the run, and a call that it left is
        waited for, since the provider charges for it."""
        for reason in list(self.outages.values()):
            self.halt(reason)
        with self._changed:
            self._changed.wait_for(lambda: not self._under_way, _LAST_CALLS_S)

    def close(self) -> None:
        self.settle()
        with self._changed:
            for call in self._under_way:
                self._write(call, Usage(), None)
            self._under_way.clear()

    def admits(self, call: ModelCall, seller: str) -> bool:
        self.requests += 1
        if reason := self._budget.refusal():
            self.halt(reason)
        elif self._budget.limit_usd is not None and not call.can_be_priced:
            self.halt(f"{_UNKEPT}: the meter cannot price a call to {call.path}")
        elif self._budget.limit_usd is not None and not self._may_have_price(call.asked_for, seller):
            self.halt(_unpriced(call.asked_for))
        return self.halted is None

    @contextmanager
    def following(self, call: ModelCall) -> Iterator[None]:
        with self._changed:
            self._under_way[call] = self._run.usage_place() | self._purpose
        try:
            yield
        finally:
            with self._changed:
                self._under_way.pop(call, None)
                self.outages.pop(call, None)
                self._changed.notify_all()

    def record(self, call: ModelCall, seller: str, *, succeeded: bool) -> None:
        """A failure counts what the provider had reported of it. A success that reports nothing has an unknown cost."""
        bill = call.bill()
        if not (succeeded or bill.parts or bill.charged_usd):
            return
        cost = self._prices.of_bill(bill, seller, call.model, call.asked_for, terms=call.terms)
        with self._changed:
            if call in self._under_way:
                self._write(call, bill.usage, cost)
        if cost is None:
            self._budget.lost_track = _why_unknown(call, bill)
            if self._budget.limit_usd is not None:
                self.halt(self._budget.lost_track)

    def _may_have_price(self, model: str, seller: str) -> bool:
        """Gateways name a model as MAKER/NAME, and may state its cost in the reply."""
        return not model or "/" in model or self._prices.knows(seller, model)

    def _write(self, call: ModelCall, usage: Usage, cost: float | None) -> None:
        self._budget.spent_usd += cost or 0
        self._run.record_usage(
            source="metered",
            model=call.model,
            input_tokens=int(usage.reported_value("input_tokens")),
            output_tokens=int(usage.reported_value("output_tokens")),
            cached_tokens=int(usage.reported_value("cache_read_tokens")),
            cache_write_tokens=int(usage.reported_value("cache_write_tokens")),
            reasoning_tokens=int(usage.reported_value("output_reasoning_tokens")),
            cost_usd=cost,
            **self._under_way[call],
        )


def _why_unknown(call: ModelCall, bill: Bill) -> str:
    if not bill.parts:
        return f"{_UNKEPT}: the reply to {call.path} gave no usage"
    if tools := sorted(bill.tools.keys() - TOOL_FEES.keys()):
        return f"{_UNKEPT}: no reply says what the hosted tool {tools[0][:40]!r} costs"
    return _unpriced(" or ".join(dict.fromkeys(str(part.model or call.model) for part in bill.parts)))


def _unpriced(model: str) -> str:
    return f"{_UNKEPT}: no price is known for {model[:200]!r}. Give it one with --prices"
