"""A fact that is settled, changed and mistaken in Slack.

Each move is a list of scenes in the phrase bank of the topic's kind, and a kind makes only the moves that it has
words for. In a scene `{new}` is the value being settled, `{old}` the one before it, and `{rival}` one that is false.
"""

import re
from collections.abc import Callable, Sequence
from datetime import datetime, timedelta
from typing import Any

from worldreplay.timelines.generators.work.chronicle import Chronicle, Happening
from worldreplay.timelines.generators.work.stories.pacing import after_a_lull
from worldreplay.timelines.generators.work.talk import thread
from worldreplay.timelines.generators.work.topics import Claim, Topic, cite
from worldreplay.timelines.generators.work.workdays import DAY, days_after, spoken, workday

LONGEST_ROUND = timedelta(days=48)

_RIVAL = re.compile(r"\{rival\}|^rival: ", re.I | re.M)
_CHANGES = ("change", "change", "change", "change", "scheduled", "cover", "withdrawn")


class Debate:
    def __init__(
        self, chronicle: Chronicle, topic: Topic, channel: str, values: Callable[[datetime], Sequence[Any]]
    ) -> None:
        """`values` gives what the fact might be at some moment, the likeliest first."""
        self.topic = topic
        self._chronicle, self._channel, self._values = chronicle, channel, values
        self._dice = chronicle.dice
        self._moves = chronicle.phrases.data(topic.kind)

    def begin(self, at: datetime, *, slowly: bool = False) -> datetime:
        """Settles the first value. Like `round`, it returns when the next may come."""
        if "floated" in self._moves and (slowly or self._dice.random() < 0.2):
            self.play("floated", at, {})
            self.topic.is_openly_undecided = True
            at = days_after(at, self._dice, *((55, 75) if slowly else (10, 30)))
        self.settle("set", at)
        return days_after(at, self._dice, 4, 20)

    def run(self, at: datetime, until: datetime) -> None:
        while at < until:
            at = self.round(at)

    def round(self, at: datetime) -> datetime:
        """One change, and the confusion that follows it."""
        current = self.topic.holding(at)
        changes = [move for move in _CHANGES if move in self._moves]
        move = self._dice.choice(changes) if current and current.value else "set"
        at = self.confuse(self.settle(move, at))
        return days_after(at, self._dice, 20, 45) if move == "withdrawn" else after_a_lull(self._chronicle, at)

    def settle(self, move: str, at: datetime, under: Happening | None = None) -> datetime:
        """Returns when the move has run its course."""
        standing, later = self.topic.holding(at), workday(at + self._dice.randint(8, 20) * DAY)
        claims = {"old": standing} if standing and standing.value else {}
        claims["new"] = new = self.topic.hold(None if move == "withdrawn" else self._unused(at))
        if move == "scheduled":
            new.start = later
        elif move == "cover":
            new.until = later + DAY - timedelta(seconds=1)
        said = self.play(move, at, claims, under, day=spoken(later))
        if new.value is None:
            new.evidence += said
        return later + DAY if move in ("scheduled", "cover") else at

    def confuse(self, at: datetime, moves: Sequence[str] = ("outdated", "doubt")) -> datetime:
        """Somebody repeats a value that was replaced, or brings up one that never held."""
        for move in self._dice.sample(moves, min(len(moves), self._dice.choice((0, 1, 1, 1, 1, 2)))):
            at = days_after(at, self._dice, 1, 7)
            current, old = self.topic.holding(at), self.topic.replaced(at)
            if move == "outdated" and old:
                self.play(move, at, {"old": old})
            elif "doubt" in self._moves and current and current.value:
                self.play("doubt", at, {})
        return at

    def play(
        self, move: str, at: datetime, claims: dict[str, Claim], under: Happening | None = None, **slots: object
    ) -> list[Happening]:
        chronicle, topic = self._chronicle, self.topic
        scene: str = chronicle.phrases.deal(f"{topic.kind}.{move}")
        if _RIVAL.search(scene) and "rival" not in claims:
            claims = {**claims, "rival": topic.plant(self._unused(at))}
        named = {role: claim.value for role, claim in claims.items() if topic.is_personal and claim.value}
        lasting = [claim for claim in topic.history if not claim.until]
        involved = [claim.value for claim in (*lasting[-2:], *topic.history[-1:])]
        bystanders = chronicle.colleagues(topic.team, at, besides=[*named.values(), *involved])
        cast = {"head": chronicle.setting.head, "lead": topic.team.lead, **dict(zip("ab", bystanders, strict=False))}
        said = thread(chronicle, self._channel, at, scene, cast | named, topic.slots_with(claims) | slots, under)
        for line, post in said:
            cite(post, line.template, claims, line.role)
        return [post for _, post in said]

    def _unused(self, at: datetime) -> Any:
        """Never a value that has held, so that going back to the first one heard is no way to be right."""
        held = [claim.value for claim in self.topic.history]
        return next(value for value in self._values(at) if value not in held)


def shuffled(chronicle: Chronicle, values: Sequence[Any]) -> Callable[[datetime], Sequence[Any]]:
    return lambda _: chronicle.dice.sample(values, len(values))


def among_colleagues(chronicle: Chronicle, topic: Topic, channel: str) -> Debate:
    topic.spell = chronicle.setting.first_names.__getitem__
    return Debate(chronicle, topic, channel, lambda at: chronicle.colleagues(topic.team, at))
