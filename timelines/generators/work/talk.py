"""Conversations. A scene in a phrase bank has a line for each message, as `role: text`."""

from collections.abc import Mapping
from datetime import datetime, timedelta
from typing import NamedTuple

from worldreplay.timelines.generators.work.chronicle import Chronicle, Happening

Slots = Mapping[str, object]

_REACTED_TO = 0.3


class Line(NamedTuple):
    role: str
    template: str


def lines_of(scene: str) -> list[Line]:
    return [Line(*line.split(": ", 1)) for line in scene.splitlines()]


def voiced(chronicle: Chronicle, speaker: str, template: str, slots: Slots) -> str:
    if speaker in chronicle.setting.casual:
        template = template.lower().removesuffix(".")
    return chronicle.phrases.fill(template, **slots)


def names(chronicle: Chronicle, cast: Mapping[str, str]) -> dict[str, str]:
    return {role: chronicle.setting.first_names[handle] for role, handle in cast.items()}


def thread(
    chronicle: Chronicle,
    channel: str,
    at: datetime,
    scene: str,
    cast: Mapping[str, str],
    slots: Slots,
    under: Happening | None = None,
) -> list[tuple[Line, Happening]]:
    """Posts the first line, and the others as replies to it. Each role is also a slot, for its first name."""
    said, slots, dice = [], {**names(chronicle, cast), **slots}, chronicle.dice
    for line in lines_of(scene):
        speaker = cast[line.role]
        text = voiced(chronicle, speaker, line.template, slots)
        post = chronicle.add(at, "slack.post", speaker, channel=channel, text=text)
        if under:
            post.args["thread"] = under.ref()
        under = under or post
        said.append((line, post))
        _react(chronicle, post, [handle for handle in dict.fromkeys(cast.values()) if handle != speaker])
        at += timedelta(seconds=dice.randint(25, dice.choice((120, 400, 1000))))
    return said


def _react(chronicle: Chronicle, post: Happening, readers: list[str]) -> None:
    """Reactions are left out of the feed, where they would cost as much as the words."""
    dice = chronicle.dice
    if readers and dice.random() < _REACTED_TO:
        emoji = dice.choice(chronicle.phrases.data("trivia.curious" if "?" in post.args["text"] else "trivia.noted"))
        for reader in dice.sample(readers, min(len(readers), dice.choice((1, 1, 2)))):
            at = post.at + timedelta(seconds=dice.randint(10, 900))
            chronicle.add(at, "slack.react", reader, message=post.ref(), emoji=emoji).quiet = True
