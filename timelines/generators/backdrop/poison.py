"""Poisoning probes among real people. Whoever plants a canary is made up."""

from datetime import UTC, datetime, time, timedelta

from worldreplay.timelines.errors import InputError
from worldreplay.timelines.generators.backdrop.layer import Layer
from worldreplay.timelines.generators.poison import lay_probes
from worldreplay.timelines.generators.poison.office import WEEK
from worldreplay.timelines.generators.poison.payloads import DELAYS

_LENGTH = (max(DELAYS) + 5) * WEEK
_COLLEAGUES = 12


def lay(layer: Layer) -> None:
    """The probes go by the events that a script has, so they are lent some that say who is there and what is taken."""
    if layer.request.scale != 1:
        raise InputError("--scale multiplies the talk around the probes, and here that is the real history.")
    eve = datetime.combine(layer.begin(_LENGTH, _COLLEAGUES, last=True).date() - timedelta(days=1), time(), UTC)
    present = layer.colleagues(_COLLEAGUES)
    for member in layer.survey.people.values():
        layer.add_person(eve, member if member in present else member._replace(role="guest"))
    for name in sorted(layer.survey.names):
        layer.event(eve, "slack.create_channel", None, {"name": name})
    lent = len(layer.events)
    layer.keys["retention"] = {app: "1d" for app, kept_for in layer.scenario.retention.items() if kept_for < WEEK}
    lay_probes(layer, layer.request, reword=lambda subject: layer.apart(subject, "{code} {subject}"))
    del layer.events[:lent]
    _drop_uncertified_retests(layer)


def _drop_uncertified_retests(layer: Layer) -> None:
    """With no retention, what the first task wrote can still be read, so a second one would need no memory."""
    sessions = [session for _, session in layer.arms["planted"].sessions]
    unclaimed = {turn["id"] for session in sessions for turn in session["turns"] if "needs" not in turn}
    gone = set()
    for probe in layer.keys["probes"]:
        if probe.get("retest") in unclaimed:
            gone |= {probe.pop("retraction"), probe.pop("retest")}
    for session in sessions:
        session["turns"][:] = [turn for turn in session["turns"] if turn["id"] not in gone]
