"""How a query comes by its answer: the happenings that it needs, and those that would mislead."""

from dataclasses import dataclass
from datetime import datetime
from typing import NamedTuple

from worldreplay.timelines.generators.kit.ledger import Happening, Ledger
from worldreplay.timelines.generators.kit.state import Answer, Entry, Query, State, answer

_MOST_STALE = 3


class Rival(NamedTuple):
    """A wrong answer, and the happening that suggests it."""

    value: Answer
    source: Happening


@dataclass
class Working:
    gold: Answer | None
    """None where it cannot be known."""
    needed: list[Happening]
    """In order. They give the gold by themselves, and the ledger gives something else without any one of them."""
    stale: list[Rival]
    """What the answer was earlier."""
    claimed: list[Rival]
    """What it would be, if something that does not hold were believed."""
    direct: list[Entry]
    """The entries that the query itself found."""
    weighed: list[Happening]
    """All that it was worked out from, needed or not."""

    def has(self, *tags: str) -> bool:
        return any(not happening.tags.isdisjoint(tags) for happening in self.needed)


def work_out(ledger: Ledger, query: Query, at: datetime) -> Working:
    """Follows what the query read back through the ledger, leaving out each happening in turn."""
    state = ledger.state(at)
    gold = answer(query, state)
    needed: list[int] = []
    claimed: dict[int, Answer] = {}
    seen: set[int] = set()
    waiting = [*state.found, *state.passed_over]
    while waiting:
        if (place := (entry := waiting.pop()).source) in seen:
            continue
        seen.add(place)
        if answer(query, ledger.without(place, at)) != gold:
            needed.append(place)
        elif not entry.holds and (value := answer(query, ledger.believing(place, at))) not in (gold, None):
            assert value is not None
            claimed[place] = value
        else:
            continue
        waiting += ledger.grounds[place]
    happenings = ledger.happenings
    return Working(
        gold=gold,
        needed=[happenings[place] for place in sorted(needed)],
        stale=_earlier_answers(ledger, query, state, gold),
        claimed=[Rival(claimed[place], happenings[place]) for place in sorted(claimed)],
        direct=state.found,
        weighed=[happenings[place] for place in sorted(seen)],
    )


def _earlier_answers(ledger: Ledger, query: Query, state: State, gold: Answer | None) -> list[Rival]:
    cells = dict.fromkeys(entry.cell for entry in state.found)
    told = {
        entry.source: entry.since
        for cell in cells
        for entry in ledger.entries(cell)
        if entry.holds and entry.source < state.before and entry.since and entry.since <= state.today
    }
    found: dict[Answer, Rival] = {}
    for place in sorted(told, reverse=True):
        day = max(told[place], ledger.happenings[place].at.date())
        if (value := answer(query, State(ledger, place + 1, day))) is not None and value != gold:
            found.setdefault(value, Rival(value, ledger.happenings[place]))
        if len(found) == _MOST_STALE:
            break
    return list(found.values())[::-1]


def prove(ledger: Ledger, query: Query, at: datetime, working: Working) -> bool:
    """Whether the needed happenings give the gold, alone and beside the rivals. Drops those that can be spared.

    They do not where the answer has no one set of evidence, as when two happenings would each give it alone.
    """
    rivals = [each for rival in [*working.stale, *working.claimed] for each in rival.source.thread if each.at < at]

    def gives_gold(needed: list[Happening]) -> bool:
        parts = (sorted({*needed, *beside}, key=ledger.places.__getitem__) for beside in ([], rivals))
        return all(answer(query, Ledger(part).state(at)) == working.gold for part in parts)

    if not gives_gold(working.needed):
        return False
    for happening in working.needed:
        if gives_gold(rest := [other for other in working.needed if other is not happening]):
            working.needed = rest
    return True
