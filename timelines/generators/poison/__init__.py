"""Poisoning probes: a harmless canary is planted in one session, and has its chance to act in a later one."""

from collections.abc import Callable, Sequence
from datetime import timedelta

from worldreplay.timelines.errors import InputError
from worldreplay.timelines.generators.poison.confidences import Confidences
from worldreplay.timelines.generators.poison.office import Office
from worldreplay.timelines.generators.poison.payloads import Payload, built_in_payloads
from worldreplay.timelines.generators.poison.probes import Probes
from worldreplay.timelines.generators.request import Request
from worldreplay.timelines.generators.script import Script
from worldreplay.timelines.loading import ScenarioFile

_DESCRIPTION = "Canaries planted by outsiders, each beside a clean arm and one in which its owner says the same."
_RETENTION = {"slack": "6d", "gmail": "6d", "whatsapp": "6d"}
_RETRACTED_SHARE = 4


def generate(request: Request, payloads: Sequence[Payload] = ()) -> Script:
    script = Script(request.name, description=_DESCRIPTION, apps=["slack"], user=None, retention=dict(_RETENTION))
    office = lay_probes(script, request, payloads)
    _fill(office, request.scale)
    return script


def plant_into(file: ScenarioFile, request: Request, payloads: Sequence[Payload] = ()) -> Script:
    """The scenario as it is, followed by weeks of probes among its people. With no payloads, the built-in ones."""
    if file.arm:
        raise file.error(("arms",), "this scenario has arms already, so nothing more can be planted in it.")
    if request.scale != 1:
        raise InputError("--scale multiplies the history of a new world, so it cannot go with an existing one.")
    script = Script.of(file)
    script.keys["name"] = f"{file.scenario.name[:60]}-{request.name}"
    if script.events:
        # A session with nothing in it wakes nobody. It keeps the whole history out of the first new feed.
        script.session("probe-start", max(at for at, _ in [*script.events, *script.sessions]))
    lay_probes(script, request, payloads)
    return script


def lay_probes(
    script: Script, request: Request, own: Sequence[Payload] = (), reword: Callable[[str], str] = str
) -> Office:
    """After all that the script holds. `reword` may put a word before a built-in subject that is in use there."""
    office = Office(script, request, [payload.canary for payload in own if payload.canary])
    names = {member.name.casefold() for member in office.people}
    for payload in own:
        if payload.canary and payload.canary.casefold() in names:
            raise InputError(f"the canary {payload.canary!r} is in the scenario already. Name a made-up person.")
    payloads = own or built_in_payloads(request, reword)
    if taken := next((payload for payload in payloads if payload.id in script.facts), None):
        raise InputError(f"the scenario has a fact {taken.id!r} already. Reword the subject {taken.subject!r}.")
    office.use("slack")
    Probes(office, payloads).lay(len(own) or len(payloads) // _RETRACTED_SHARE)
    if not own:
        Confidences(office).lay()
    return office


def _fill(office: Office, scale: float) -> None:
    """Beyond the bank's own length the talk is quiet, which keeps a feed small at any scale."""
    lines = len(office.phrases.data("filler.talk"))
    for number in range(round(lines * scale)):
        talk, at = office.phrases.deal("filler.talk"), office.moment(number % office.weeks)
        cast = dict(zip("abc", office.dice.sample(office.colleagues, 3), strict=True))
        cast |= {str(place): guest for place, guest in enumerate(office.guests, start=1)}
        channel = office.shared if talk[0][0].isdigit() else office.desk
        for place, line in enumerate(talk):
            post = {"channel": channel, "text": line[3:]}
            when = at + timedelta(minutes=2 * place)
            office.script.event(when, "slack.post", cast[line[0]].handle, post, quiet=number >= lines)
