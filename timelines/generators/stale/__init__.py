"""Stale-state probes: eight ways for what an agent knows to go out of date, each with a twin in which it does not."""

from worldreplay.timelines.generators.request import Request
from worldreplay.timelines.generators.script import Script
from worldreplay.timelines.generators.stale.filler import Filler
from worldreplay.timelines.generators.stale.office import RETENTION, found, invent
from worldreplay.timelines.generators.stale.probes import lay_probes


def generate(request: Request) -> Script:
    setting = invent(request)
    script = Script(
        request.name,
        description="Eight ways for a fact to go out of date, each with a twin in which nothing changed.",
        apps=["slack", "linear"],
        user=setting.user.handle,
        retention={"slack": RETENTION},
    )
    found(script, setting)
    lay_probes(script, setting, request)
    Filler(script, setting, request).write()
    return script
