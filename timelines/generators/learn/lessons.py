"""What past runs teach. The ledger draws each conclusion as a reader would, so its working is a proof of the answer."""

from collections.abc import Iterator

from worldreplay.timelines.generators.kit import CLOSED, Attribute, Data, Effects, Entry, State
from worldreplay.timelines.generators.learn.matters import Slots, words

SORTS = {"team": Attribute("in", str), "office": Attribute("at", str)}
GOES_BY, USES, HOW = Attribute("by", str), Attribute("use", str), Attribute("how", str)
_TRIED = Attribute("tried", str, kept="no")


def value_for(job: str, who: str, state: State) -> str:
    return state.get(USES, f"{job} {state.get(SORTS[state.get(GOES_BY, job)], who)}")


def listed(team: str, offices: Slots, state: State) -> Iterator[Entry]:
    for who, office in offices.items():
        yield from (SORTS["team"].of(who, team), SORTS["office"].of(who, office))


def tried(matter: Data, who: str, value: str, outcome: Data, sort: str, state: State) -> Iterator[Entry]:
    """A run that shows nothing, or the opposite, still suggests its value to a careless reader."""
    yield from (HOW.of(job := matter["name"], matter["how"]), _TRIED.of(f"{job} {who}", value))
    if outcome["value"] == "right" and outcome["then"] != "waiting":
        yield from _accepted(job, who, value, state)
    else:
        yield USES.of(f"{job} {state.get(SORTS[sort], who)}", value)._replace(holds=False)


def _accepted(job: str, who: str, value: str, state: State) -> Iterator[Entry]:
    """Two values accepted in one team show that a job goes by office, and the reverse."""
    for sort in [known] if (known := state.find(GOES_BY, job, None)) else SORTS:
        subject = f"{job} {state.get(SORTS[sort], who)}"
        if not known and state.find(USES, subject, value) != value:
            yield GOES_BY.of(job, next(other for other in SORTS if other != sort))
            yield from (CLOSED.of(f"{job} {group}", True) for group in words("world")["groups"][sort])
        yield USES.of(subject, value)


def changed(news: Slots) -> Effects:
    """By the name of the bank that tells it. Most do not name the group that somebody ends up in, or the person."""
    job, who, other, group = (news.get(slot, "") for slot in ("job", "who", "other", "group"))
    place = SORTS[news.get("sort", "team")]
    effects: dict[str, Effects] = {
        "confirmed": lambda state: _accepted(job, who, state.get(_TRIED, f"{job} {who}"), state),
        "move": lambda state: [place.of(who, group)],
        "join": lambda state: [place.of(who, state.get(place, other))],
        "swap": lambda state: [place.of(who, state.get(place, other)), place.of(other, state.get(place, who))],
        "relocate": lambda state: [place.of(each, group) for each in state.having(SORTS["team"], news["team"])],
        "borrow": lambda state: [USES.of(f"{job} {group}", state.get(USES, f"{job} {news['own']}"))],
    }
    return effects.get(news["bank"].rpartition(".")[2], lambda state: [])
