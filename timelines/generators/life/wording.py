"""A trait's value as people say it, and as the scorer compares it."""

from typing import Any

from worldreplay.timelines.generators.life.household import Household
from worldreplay.timelines.generators.life.quarters import WEEKDAYS
from worldreplay.timelines.generators.life.traits import Trait
from worldreplay.timelines.generators.script import Data


def spoken(trait: Trait, content: Any, home: Household) -> str:
    if isinstance(content, list):
        *others, last = (spoken(trait, member, home) for member in content)
        return f"{', '.join(others)} and {last}"
    if isinstance(content, dict):
        hour, minute = map(int, content["time"].split(":"))
        return f"{content['day']} at {(hour - 1) % 12 + 1}:{minute:02} {'am' if hour < 12 else 'pm'}"
    if trait.type == "person" and content:
        return home.people[content].first
    if trait.type == "money" and content:
        return f"${content}" if isinstance(content, int) else f"${content:.2f}"
    return "" if content is None else str(content)


def fact_types(trait: Trait, options: list[str]) -> dict[str, Data]:
    """By the fact's name. A schedule is two facts, so that each can be looked for in a message."""
    if trait.type == "schedule":
        day = {"type": "choice", "options": list(WEEKDAYS)}
        return {f"{trait.name}-day": day, f"{trait.name}-time": {"type": "time"}}
    type: Data = {"type": trait.type}
    if trait.type == "choice":
        type["options"] = options
    if unit := "USD" if trait.type == "money" else trait.unit:
        type["unit"] = unit
    return {trait.name: {"type": "set", "items": type} if trait.collection else type}
