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
_MAKES = {
    "add": "people",
    "create_channel": "channels",
    "create_team": "Linear teams",
    "create_project": "Linear projects",
    "commit": "repositories",
}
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
    _say_list("Real people who are given words", _speakers(layer))
    _say_list("Existing channels that are posted in", [f"#{channel.name}" for channel in layer.borrowed])
    for noun, names in _made_up(layer).items():
        _say_list(f"Made-up {noun}", names)
    words = str([[event.args for _, event in layer.events], layer.sessions]).lower() if layer.set_apart else ""
    if used := next((subject for subject in layer.set_apart if subject.lower() in words), None):
        say(f"Subjects that the history speaks of were set apart with a made-up name, as in {used!r}.")
    if laid.moved:
        say(laid.moved)
    if laid.hushed:
        kept = f"to keep each feed under {LONGEST_FEED // 1000} KB. They are still in the apps"
        say(f"Made {counted(laid.hushed, 'real event')} quiet, {kept}.")
    for id, why in laid.dropped.items():
        tell(f"warning: Left out the task {id}, with any twin or follow-up, since it is not certified here. {why}")


def _speakers(layer: Layer) -> list[str]:
    actors = {event.actor for script in (layer, *layer.arms.values()) for _, event in script.events}
    return [member.name for member in layer.survey.people.values() if member.handle in actors or member == layer.user]


def _made_up(layer: Layer) -> dict[str, list[str]]:
    made: dict[str, list[str]] = {}
    for _, event in layer.events:
        if noun := _MAKES.get(event.op):
            name = event.args.get("key") or event.args.get("repo") or event.args["name"]
            made.setdefault(noun, []).append(f"#{name}" if event.app == "slack" else name)
    return {noun: list(dict.fromkeys(names)) for noun, names in made.items()}


def _say_list(what: str, names: list[str]) -> None:
    if names:
        more = f" and {len(names) - _MOST_LISTED:,} more" if len(names) > _MOST_LISTED else ""
        say(f"{what}: {', '.join(names[:_MOST_LISTED])}{more}.")
