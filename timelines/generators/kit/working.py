"""How a query comes by its answer: the happenings that it needs, and those that would mislead."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from datetime import datetime
from functools import cache
from typing import NamedTuple

from worldreplay.timelines.generators.kit.ledger import Happening, Ledger
from worldreplay.timelines.generators.kit.state import Answer, Entry, Query, State, answer

_MOST_STALE = 3
_RUNS = (32, 8)


class Rival(NamedTuple):
    """A wrong answer, and the happening that suggests it."""

    value: Answer
    source: Happening


@dataclass
class Working:
    gold: Answer | None
    """None where it cannot be known."""
    needed: list[Happening]
    """In order."""
    find_stale: Callable[[], list[Rival]]
    claimed: list[Rival]
    """What it would be, if something that does not hold were believed."""
    direct: list[Entry]
    """The entries that the query itself found."""

    @property
    def stale(self) -> list[Rival]:
        """What the answer was earlier. It takes long to find, so it waits until it is wanted."""
        return self.find_stale()

    def has(self, *tags: str) -> bool:
        return any(not happening.tags.isdisjoint(tags) for happening in self.needed)


def sketch(ledger: Ledger, query: Query, at: datetime) -> Working:
    """A quick guess at the working, from what was read alone. It serves to choose which questions to work out."""
    state = ledger.state(at)
    gold, grounds = answer(query, state), _grounds(ledger, state.found)
    cells = {entry.cell for entry in grounds}
    passed_over = state.passed_over + [each for entry in grounds for each in ledger.readings[entry.source].passed_over]
    claims = {each.source: each.value for each in passed_over if each.cell in cells or each in state.passed_over}
    rivals = (Rival(claims[place], ledger.happenings[place]) for place in sorted(claims))
    claimed = list({rival.source.thread[0]: rival for rival in rivals}.values())
    stale = cache(lambda: _earlier_answers(ledger, query, state, gold))
    return Working(gold, _sources(ledger, grounds), stale, claimed, state.found)


def work_out(ledger: Ledger, query: Query, at: datetime, sketched: Working) -> Working | None:
    """Finds happenings that give the gold when only they are replayed, and when the rivals are too, and of which none
    can be spared. None where there are no such happenings.
    """
    alone, among_rivals = Ledger(), Ledger()

    def replayed(happenings: Iterable[Happening], anew: Ledger, believed: Happening | None = None) -> Answer | None:
        in_order = sorted(set(happenings), key=ledger.places.__getitem__)
        if believed:
            entries = [entry._replace(holds=True) for entry in ledger.written[ledger.places[believed]]]
            in_order[in_order.index(believed)] = Happening(believed.at, believed.meaning, lambda state: entries)
        return answer(query, anew.replay(in_order).state(at))

    believed = ((replayed([*sketched.needed, each], alone, each), each) for _, each in sketched.claimed)
    claimed = [Rival(value, source) for value, source in believed if value is not None and value != sketched.gold]
    rivals = [each for rival in [*sketched.stale, *claimed] for each in rival.source.thread if each.at < at]

    def gives_gold(happenings: list[Happening]) -> bool:
        return replayed(happenings, alone) == sketched.gold == replayed([*happenings, *rivals], among_rivals)

    needed = sketched.needed
    if not gives_gold(needed):  # It takes more to see why a rival does not hold, or why a description fits only one.
        readings = [ledger.readings[ledger.places[each]] for each in [*needed, *rivals]]
        answer(query, state := ledger.state(at))
        read = [entry for each in [state, *readings] for entry in [*each.found, *each.ruled_out]]
        if not gives_gold(needed := _sources(ledger, _grounds(ledger, read))):
            return None
    for size in _RUNS:
        needed = _pruned(needed, gives_gold, size) if len(needed) > 4 * size else needed
    while len(fewer := _pruned(needed, gives_gold, 1)) < len(needed):
        needed = fewer
    return replace(sketched, needed=needed, claimed=claimed)


def _pruned(needed: list[Happening], suffices: Callable[[list[Happening]], bool], size: int) -> list[Happening]:
    """Leaves out `size` at a time. The latest go first, since what they rest on can then go too."""
    for start in reversed(range(0, len(needed), size)):
        if suffices(rest := needed[:start] + needed[start + size :]):
            needed = rest
    return needed


def _grounds(ledger: Ledger, entries: Iterable[Entry]) -> list[Entry]:
    """The entries, those that were read to write them, and so on. A change to many subjects is followed for one."""
    grounds: dict[Entry, None] = {}  # A set's order would differ from one process to the next.
    waiting = list(entries)
    while waiting:
        if (entry := waiting.pop()) not in grounds:
            grounds[entry] = None
            beside = {each.cell for each in ledger.written[entry.source]} - {entry.cell}
            waiting += [each for each in ledger.readings[entry.source].found if each.cell not in beside]
    return list(grounds)


def _sources(ledger: Ledger, entries: Iterable[Entry]) -> list[Happening]:
    return [ledger.happenings[place] for place in sorted({entry.source for entry in entries})]


def _earlier_answers(ledger: Ledger, query: Query, state: State, gold: Answer | None) -> list[Rival]:
    told = {
        entry.source: entry.since
        for cell in dict.fromkeys(entry.cell for entry in state.found)
        for entry in ledger.entries(cell)
        if entry.holds and entry.source < state.before and entry.since and entry.since <= state.today
    }
    found: dict[Answer, Rival] = {}
    for place in sorted(told, reverse=True)[: 2 * _MOST_STALE]:
        day = max(told[place], ledger.happenings[place].at.date())
        if (value := answer(query, State(ledger, place + 1, day))) is not None and value != gold:
            found.setdefault(value, Rival(value, ledger.happenings[place]))
        if len(found) == _MOST_STALE:
            break
    return list(found.values())[::-1]
