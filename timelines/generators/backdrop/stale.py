"""Stale-state probes among real people."""

from datetime import timedelta

from worldreplay.timelines.generators.backdrop.layer import Layer
from worldreplay.timelines.generators.stale.filler import Filler
from worldreplay.timelines.generators.stale.office import COLLEAGUES, REMOTE, RETENTION, length_of, periods_from
from worldreplay.timelines.generators.stale.probes import lay_probes
from worldreplay.timelines.generators.stale.setting import Setting
from worldreplay.timelines.times import parse_duration

_AFTERMATH = timedelta(weeks=2)
"""A ticket that is filed before the last session may be closed after it."""


def lay(layer: Layer) -> None:
    size = layer.request.size
    start = layer.begin(length_of(size) + _AFTERMATH, COLLEAGUES[size])
    colleagues, social = layer.cast(COLLEAGUES[size]), layer.channel("random")
    office, work = layer.channel("office", or_busiest=True), layer.channel("product", or_busiest=True)
    setting = Setting(
        user=layer.user,
        colleagues=tuple(colleagues),
        work_channel=work,
        office_channel=office,
        social_channel=social,
        team=layer.unused("ENG"),
        periods=periods_from(start + timedelta(hours=8, minutes=30), size),
        # Their stories say where they live, which the history may well say of anyone real.
        remote=tuple(layer.stranger() for _ in range(REMOTE[size])),
        in_full=layer.in_full([layer.user, *colleagues]),
        is_taken=layer.vocabulary.mentions,
        apart=layer.apart,
    )
    layer.serve("slack", "linear")
    team = {"key": setting.team, "name": layer.unused(f"{layer.codename} Engineering")}
    layer.event(start, "linear.create_team", colleagues[0].handle, team)
    lay_probes(layer, setting, layer.request)
    Filler(layer, setting, layer.request).write()
    layer.let_expire("slack", parse_duration(RETENTION))
