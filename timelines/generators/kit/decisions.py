"""Changes that hold only if the right person makes or accepts them. The same scenes tell those that do not."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from functools import partial

from worldreplay.timelines.generators.kit.calendar import DAY
from worldreplay.timelines.generators.kit.ledger import Happening
from worldreplay.timelines.generators.kit.places import Place, SlackChannel
from worldreplay.timelines.generators.kit.scenes import Line
from worldreplay.timelines.generators.kit.state import CLOSED, Attribute, Effects, Entry, State, answer
from worldreplay.timelines.generators.kit.world import NEWS, Told, World

SAID = Attribute("said", bool, kept="no")
"""Of a thread, so that a reply does nothing without the message that it answers."""
AWAITED = Attribute("if", str, kept="history")
"""Of a thread in which a change was accepted on a condition."""
HOLDS, VOID, REPLY = "holds", "void", "reply"
"""The tags of a statement, by what became of it, and of a reply to one."""

_BY_REACTION = 0.3
_REPLIES = {"agree": "agrees", "object": "objects", "defer": "puts it off"}
_IGNORED = {("decider", "object"): 2, ("decider", "defer"): 2, ("other", "agree"): 8, ("other", "object"): 1, None: 5}
_ANNOUNCED = {("other", "agree"): 3, ("other", "object"): 3, ("other", "defer"): 2, None: 6}
"""Who replies, and how: to a statement that will not hold, and to one that the decider made."""


@dataclass
class Decision:
    bank: str
    """Its scenes are in `BANK.declare` and `BANK.propose`, and the replies in `reply.VERDICT`."""
    slots: Mapping[str, object]
    meaning: str
    change: Effects
    decider: Callable[[State], str]
    tags: set[str] = field(default_factory=set)
    speaker: str | None = None
    """For scenes in the first person."""
    can_be_proposed: bool = True
    also: Callable[[State], str] | None = None
    """Somebody else who has the say, and who takes no part this time."""
    names_decider: bool = False
    """Its scenes speak of the decider, who can then only agree to it."""
    condition: str | None = None
    """The change is then proposed, and accepted only on this condition. See `report`."""

    def has_say(self, person: str | None, state: State) -> bool:
        return any(answer(each, state) == person for each in (self.decider, self.also) if each) and person is not None


@dataclass
class Stated:
    happening: Happening
    told: Told
    speaker: str
    holds: bool


def decide(
    world: World, decision: Decision, place: Place, *, holds: bool, others: Sequence[str], reply_at: datetime
) -> Stated:
    """Tells a statement and any reply.

    `others` are four people with no say, the likeliest to speak out of turn first.
    """
    dice, decider = world.dice, decision.decider(world.state)
    firm = not decision.can_be_proposed or (not decision.condition and dice.random() < 0.6)
    can_say_it = holds and firm and not (decision.speaker or decision.names_decider)
    outright = decision.speaker == decider or (can_say_it and dice.random() < 0.65)
    first, second = others[:2] if dice.random() < 0.65 else others[1::-1]
    speaker = decider if outright else decision.speaker or first
    meddler = second if speaker == first else first
    bank = f"{decision.bank}.{'declare' if firm else 'propose'}"
    told = world.tell(place, bank, {"A": speaker, "B": others[2], "C": others[3]}, **decision.slots)
    assert told.root and told.ended
    said = f"{world.names[speaker]} {'says' if firm else 'proposes'} that {decision.meaning}"
    meaning = f"{said}, and has the say." if outright else f"{said}, but has no say."
    claims = outright or not holds or bool(decision.condition)
    effects = partial(_stating, decision, told.root, speaker if firm else None, claims=claims)
    happening = world.happen(told, meaning, effects, {*decision.tags, HOLDS if holds else VOID})
    stated = Stated(happening, told, speaker, holds)
    choices = {("decider", "agree"): 1} if holds and not outright else _ANNOUNCED if holds else _IGNORED
    if decision.condition:
        choices = {("decider" if holds else "other", "condition"): 1}
    if reply := dice.choices(list(choices), list(choices.values()))[0]:
        by = decider if reply[0] == "decider" else meddler
        world.plan(max(reply_at, told.ended), partial(_reply, world, decision, stated, by, reply[1]))
    return stated


def take_back(world: World, stated: Stated) -> None:
    """On a later day, whoever made a change puts back what held the day before, in a scene of `reply.retract`."""
    ledger, eve = world.ledger, stated.happening.at.date() - DAY
    changed = [entry for entry in ledger.written[ledger.places[stated.happening]] if entry.attribute is not SAID]
    told = world.post(stated.told, world.scenes.deal("reply.retract", {}), {"A": stated.speaker})

    def effects(state: State) -> list[Entry]:
        state.get(SAID, stated.told.root)
        return [each.attribute.of(each.subject, state.get(each.attribute, each.subject, eve)) for each in changed]

    world.happen(told, f"{world.names[stated.speaker]} takes it back.", effects, {REPLY}, after=stated.happening)


def report(world: World, decision: Decision, stated: Stated, news: Told, *, met: bool) -> None:
    """Somebody tells how a condition stands. If it is met and the decider had set it, the change takes effect today."""
    thread = stated.told.root

    def effects(state: State) -> Iterator[Entry]:
        state.get(SAID, thread)
        holds = met and bool(state.find(AWAITED, thread, None))
        yield from (each._replace(since=None, holds=each.holds and holds) for each in decision.change(state))
        yield CLOSED.of(thread, met)

    meaning = f"The condition that {decision.condition} is {'met today' if met else 'not met yet'}."
    world.happen(news, meaning, effects, {NEWS, *decision.tags}, after=stated.happening)


def _stating(decision: Decision, thread: str, by: str | None, state: State, *, claims: bool) -> Iterator[Entry]:
    """A proposal that is going to be accepted claims nothing, as it misleads nobody."""
    yield SAID.of(thread, True)
    if decision.has_say(by, state):
        yield from decision.change(state)
    elif claims:
        yield from (entry._replace(holds=False) for entry in decision.change(state))


def _reply(world: World, decision: Decision, stated: Stated, by: str, verdict: str) -> None:
    told, dice, thread = stated.told, world.dice, stated.told.root
    emoji, statement = dice.choice(["+1", "white_check_mark"]), told.last_by[stated.speaker]
    if verdict == "agree" and isinstance(told.place, SlackChannel) and dice.random() < _BY_REACTION:
        reply = Told(told.place, told.root, [world.event("slack.react", by, message=statement, emoji=emoji)])
    else:
        words = world.scenes.say(f"reply.{verdict}", condition=decision.condition)
        reply = world.post(told, [Line("A", words)], {"A": by})

    def effects(state: State) -> Iterator[Entry]:
        if verdict in ("agree", "condition") and state.get(SAID, thread) and decision.has_say(by, state):
            terms = f"{decision.condition}: {decision.meaning}"
            yield from [AWAITED.of(thread, terms)] if decision.condition else decision.change(state)

    did = _REPLIES.get(verdict, f"agrees if {decision.condition}")
    say = "has the say" if decision.has_say(by, world.state) else "has no say"
    world.happen(reply, f"{world.names[by]} {did}, and {say}.", effects, {REPLY}, after=stated.happening)
