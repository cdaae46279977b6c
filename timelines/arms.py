"""A scenario's arms: variants that an agent goes through in separate runs, and is set the same tasks in."""

from typing import Any, NamedTuple

from pydantic import TypeAdapter, ValidationError

from worldreplay.timelines.documents import YamlFile
from worldreplay.timelines.errors import Location, explain, suggest
from worldreplay.timelines.values import Strict

SEPARATOR = ":"
"""Between a scenario's name or path and one of its arms."""

_GRADING = ("needs", "answer", "changes", "allow", "facts", "solution")


class Arm(Strict):
    """How one arm differs from the rest of the file. Its parts are checked once they are in their places."""

    timeline: str | list[Any] | None = None
    facts: dict[str, Any] = {}
    """In place of those with the same names."""
    tasks: dict[str, dict[str, Any]] = {}
    """By a task's id, the keys that say what is right in this arm."""
    sessions: list[Any] = []
    """After the scenario's own."""
    confidences: list[Any] = []


class Variant(NamedTuple):
    """A whole scenario, as plain data."""

    data: dict[str, Any]
    arm: str | None = None
    moved: dict[Location, Location] = {}
    """For each part that came from the arm, where the file has it."""


def without_arm(name: str, arm: str | None) -> str:
    return name.removesuffix(f"{SEPARATOR}{arm}") if arm else name


def variants(document: YamlFile, data: dict[str, Any]) -> list[Variant]:
    shared = {key: value for key, value in data.items() if key != "arms"}
    given = data.get("arms", {})
    try:
        named = {name: arm or {} for name, arm in given.items()} if isinstance(given, dict) else given
        arms = TypeAdapter(dict[str, Arm]).validate_python(named) if named else {}
    except ValidationError as error:
        location, cause = explain(error, Arm.model_fields)
        raise document.error(("arms", *location), cause if location else f"arms: {cause}") from None
    return [_variant(document, shared, name, arm) for name, arm in arms.items()] or [Variant(shared)]


def _variant(document: YamlFile, shared: dict[str, Any], name: str, arm: Arm) -> Variant:
    data, home = dict(shared), ("arms", name)
    if not name.isidentifier():
        raise document.error(home, f"an arm's name is one word, not {name!r}.")
    moved: dict[Location, Location] = {("facts", fact): (*home, "facts", fact) for fact in arm.facts}
    if arm.timeline is not None:
        data["timeline"], moved["timeline",] = arm.timeline, (*home, "timeline")
    if isinstance(data.setdefault("facts", {}), dict):
        data["facts"] = data["facts"] | arm.facts
    if isinstance(data.setdefault("sessions", []), list):
        data["sessions"] = _regraded(document, data["sessions"], arm, home, moved)
    for key, more in (("sessions", arm.sessions), ("confidences", arm.confidences)):
        if isinstance(own := data.get(key, []), list):
            data[key] = [*own, *more]
            moved |= {(key, len(own) + index): (*home, key, index) for index in range(len(more))}
    return Variant(data, name, moved)


def _regraded(
    document: YamlFile, sessions: list[Any], arm: Arm, home: Location, moved: dict[Location, Location]
) -> list[Any]:
    """What is malformed passes through, for the scenario's schema to reject."""
    result, ids = list(sessions), set()
    for s, session in enumerate(sessions):
        if isinstance(session, dict) and isinstance(session.get("turns"), list):
            result[s] = session | {"turns": list(session["turns"])}
            for t, turn in enumerate(session["turns"]):
                if isinstance(turn, dict) and "ask" in turn:
                    ids.add(id := str(turn.get("id")))
                    result[s]["turns"][t] = turn | (keys := arm.tasks.get(id, {}))
                    moved |= {("sessions", s, "turns", t, key): (*home, "tasks", id, key) for key in keys}
    for id, keys in arm.tasks.items():
        if id not in ids:
            raise document.error((*home, "tasks", id), f"no task has the id {id!r}.{suggest(id, ids)}")
        if others := sorted(keys.keys() - set(_GRADING)):
            cause = f"an arm changes only how a task is graded ({', '.join(_GRADING)}), so it has no `{others[0]}`."
            raise document.error((*home, "tasks", id, others[0]), cause)
    return result
