"""Which app calls of one session brought the agent nothing new."""

import json
from collections.abc import Collection, Iterable

from worldreplay.environments.log.tables import Call
from worldreplay.environments.view import WHOLE


def redundant_calls(calls: Iterable[Call], changing: Collection[int]) -> dict[int, list[int]]:
    """For each redundant call's id, the earlier calls that made it so. `changing` are those that wrote something.

    What a write shows is not counted as seen, so reading a record back after changing it is not redundant.
    """
    made: dict[tuple[str, str, str], int] = {}
    seen: dict[tuple[int, str], int] = {}
    redundant: dict[int, list[int]] = {}
    for call in calls:
        first = made.setdefault((call.tool, json.dumps(call.arguments, sort_keys=True), call.reply), call.id)
        if call.id in changing:
            continue
        shown = [(version, part) for part, versions in call.shown.items() for version in versions]
        earlier = [seen.get((version, WHOLE)) or seen.get((version, part)) for version, part in shown]
        if first != call.id:
            redundant[call.id] = [first]
        elif shown and all(earlier):
            redundant[call.id] = sorted(set(filter(None, earlier)))
        for item in shown:
            seen.setdefault(item, call.id)
    return redundant
