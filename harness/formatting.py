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


def span(interval: tuple[float, float] | None, word: Callable[[float], str] = percent) -> str:
    return " to ".join(map(word, interval or ()))


def size(count: float) -> str:
    unit, scale = ("MB", 1e6) if count >= 1e6 else ("KB", 1e3) if count >= 1e3 else ("B", 1)
    return f"{count / scale:,.{int(count < 10 * scale)}f}".removesuffix(".0") + f" {unit}"


def clipped(text: str, most: int) -> str:
    """On one line."""
    line = " ".join(text[: most * 4].split())
    return line if len(line) <= most and len(text) <= most * 4 else line[: most - 1].rstrip() + "…"
