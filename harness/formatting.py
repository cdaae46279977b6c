"""Numbers, names and untrusted text as a reader sees them."""

import re
from collections.abc import Callable, Sequence
from typing import Protocol

_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]")
"""What would act on a terminal, and what XML cannot hold even as a reference."""


def plain(text: str) -> str:
    return _CONTROL.sub(lambda found: ascii(found[0])[1:-1], text)


class _Task(Protocol):
    scenario: str
    id: str
    repeat: int


def task_namer(tasks: Sequence[_Task]) -> Callable[[_Task], str]:
    """Names a task as `why` takes it, with no more parts than tell it from the rest of `tasks`."""
    several, repeated = len({task.scenario for task in tasks}) > 1, any(task.repeat > 1 for task in tasks)
    return lambda task: f"{task.scenario}/" * several + task.id + f"#{task.repeat}" * repeated


def percent(share: float | None) -> str:
    return "-" if share is None else f"{share:.0%}"


def seconds(count: float | None) -> str:
    return "-" if count is None else f"{count * 1000:.0f} ms" if count < 1 else f"{count:.1f} s"


def dollars(amount: float | None) -> str:
    return "unknown" if amount is None else f"${amount:,.2f}" if amount >= 1 or not amount else f"${amount:.4f}"


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def memory_unused(memory: str | None) -> str:
    return f"The memory ({memory}) was never searched, so this score says nothing of it. Try --memory-mode auto."


def not_isolated(sandboxed: bool | None, rolled_back: bool) -> str:
    """Why a score is not."""
    causes = []
    if not rolled_back:
        causes.append("its memory could not be put back, so one session may have rehearsed another")
    if sandboxed is False:
        causes.append("the agent was not sandboxed, so it could reach the answers and other runs")
    return f"Not isolated: {'; '.join(causes) or 'the agent had a store or folder that other runs can share'}."
