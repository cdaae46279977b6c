"""What `worldreplay generate --into` added, as a person reads it."""

import shlex
from collections.abc import Sequence
from pathlib import Path

from worldreplay.cli.terminal import say, tell
from worldreplay.formatting import counted
from worldreplay.timelines.generators.backdrop import Laid
from worldreplay.timelines.generators.backdrop.layer import Layer
from worldreplay.timelines.generators.backdrop.weaving import LONGEST_FEED

_MOST_LISTED = 12
_ATTRIBUTION = (
    "Made-up words are now attributed to the people of this history, who never said them. Before you share a "
    "scenario of real people, import with --redact and generate into that."
)


def say_laid(laid: Sequence[Laid], kind: str, into: Path, out: Path | None, *, suite: bool) -> None:
    if (layer := laid[0].layer) is None:
        say(f"{into} has this {kind} already, so nothing was changed.")
        return
    if suite:
        say(f"Wrote {counted(len(laid), 'scenario')} to {out}. The first is like this:")
    _say_added(layer, laid[0], f"a copy in {out}" if out else str(into))
    tell(f"warning: {_ATTRIBUTION}")
    tell(f"Next: worldreplay check {shlex.quote(str(out or into))}")


def _say_added(layer: Layer, laid: Laid, place: str) -> None:
    sessions = [(at, session) for at, session in layer.sessions if session["turns"] or session.get("feed")]
    tasks = layer.tasks
    derived = sum("derived" in turn.get("tags", {}) for turn in tasks)
    parts = [counted(len(layer.events), "event"), counted(len(sessions), "session"), counted(len(tasks), "task")]
    say(f"Added to {place}: {', '.join(parts)}, of which {derived:,} ask about the real record.")
    end = max(at for at, session in sessions if session.get("feed"))
    say(f"The story runs from {layer.start:%Y-%m-%d} to {end:%Y-%m-%d}.")
    _say_list("Real people who are given words", [member.name for member in layer.speakers()])
    _say_list("Existing channels that are posted in", [f"#{channel.name}" for channel in layer.borrowed])
    for noun, names in layer.made_up().items():
        _say_list(f"Made-up {noun}", names)
    if reworded := layer.reworded():
        say(f"Subjects that the history speaks of were set apart with a made-up name, as in {reworded[0]!r}.")
    if laid.moved:
        say(laid.moved)
    if laid.hushed:
        kept = f"to keep each feed under {LONGEST_FEED // 1000} KB. They are still in the apps"
        say(f"Made {counted(laid.hushed, 'real event')} quiet, {kept}.")
    for id, why in laid.dropped.items():
        tell(f"warning: Left out the task {id}, with any twin or follow-up, since it is not certified here. {why}")


def _say_list(what: str, names: list[str]) -> None:
    if names:
        more = f" and {len(names) - _MOST_LISTED:,} more" if len(names) > _MOST_LISTED else ""
        say(f"{what}: {', '.join(names[:_MOST_LISTED])}{more}.")
