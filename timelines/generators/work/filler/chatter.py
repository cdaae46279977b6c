"""Talk in Slack."""

from datetime import datetime

from worldreplay.timelines.generators.work.chronicle import Chronicle
from worldreplay.timelines.generators.work.company import SOCIAL
from worldreplay.timelines.generators.work.setting import Area, Team
from worldreplay.timelines.generators.work.talk import lines_of, names, thread, voiced
from worldreplay.timelines.generators.work.workdays import minutes_after

_SHARES = {"engineering": 43, "trade": 23, "office": 13, "social": 14, "direct": 7}
"""In proportion to the scenes that each has, so that all come round again about as late."""


def chat(chronicle: Chronicle, at: datetime) -> None:
    setting, dice = chronicle.setting, chronicle.dice
    (kind,) = dice.choices(list(_SHARES), list(_SHARES.values()))
    team, area = dice.choice(setting.areas)
    cast, slots = cast_of(chronicle, team, at), slots_of(chronicle, team, area)
    if kind in ("office", "social"):
        cast |= dict(zip("abc", dice.sample(setting.staff, 3), strict=True))
    scene = chronicle.phrases.deal(f"trade.{team.key}" if kind == "trade" else f"{kind}.scenes")
    if kind == "direct":
        _direct(chronicle, at, scene, {"a": cast["a"], "b": cast["b"], "user": setting.user}, slots)
    else:
        channel = {"office": setting.general, "social": SOCIAL}.get(kind, team.channel)
        thread(chronicle, channel, at, scene, cast, slots)


def cast_of(chronicle: Chronicle, team: Team, at: datetime) -> dict[str, str]:
    members = dict(zip("abc", chronicle.colleagues(team, at), strict=False))
    return {**members, "lead": team.lead, "head": chronicle.setting.head}


def slots_of(chronicle: Chronicle, team: Team, area: Area) -> dict[str, object]:
    """A scene's small figures are drawn once, so that its speakers agree on them."""
    dice, deal = chronicle.dice, chronicle.phrases.deal
    figures = {"few": dice.randint(3, 9), "dozens": dice.randint(14, 95), "percent": f"{dice.randint(6, 38)}%"}
    things = {name: deal(f"trivia.{name}") for name in ("depot", "product", "weekday", "room", "library", "food")}
    return {**team.slots, **area.slots, **figures, **things}


def _direct(chronicle: Chronicle, at: datetime, scene: str, cast: dict[str, str], slots: dict[str, object]) -> None:
    for role, template in lines_of(scene):
        speaker, listener = cast[role], cast["a" if role == "user" else "user"]
        text = voiced(chronicle, speaker, template, names(chronicle, cast) | slots)
        chronicle.add(at, "slack.post", speaker, channel=f"@{listener}", text=text)
        at = minutes_after(at, chronicle.dice, 9)
