"""What the user tells the agent about how to file their tickets. No app ever holds it."""

from collections.abc import Iterator

from worldreplay.timelines.generators.work.chronicle import REMARK, Chronicle
from worldreplay.timelines.generators.work.topics import Claim, Topic, cite

_SCALES = {
    "priority": {1: "Urgent", 2: "High", 3: "Medium", 4: "Low"},
    "estimate": {2: "2 points", 3: "3 points", 5: "5 points", 8: "8 points", 13: "13 points"},
}


def standing(chronicle: Chronicle, count: int) -> Iterator[Topic]:
    dice, setting = chronicle.dice, chronicle.setting
    for index in range(count):
        category, field = chronicle.phrases.deal("instruction.categories"), list(_SCALES)[index % len(_SCALES)]
        slots = {"category": category["name"], "such": category["such"], "field": field}
        team = dice.choice(setting.teams)
        topic = Topic("instruction", category["name"], team, {"type": "number"}, slots, _SCALES[field].__getitem__)
        topic.titles = category["titles"]
        first, second, third = dice.sample(list(_SCALES[field]), 3)
        session = dice.randrange(1 + len(setting.sessions) // 2 * index // count)
        for move, value in (("set", first), ("change", second), ("doubt", third)):
            if session >= len(setting.sessions) - 1:
                break
            claims: dict[str, Claim] = {"old": topic.history[-1]} if topic.history else {}
            claims |= {"rival": topic.plant(value)} if move == "doubt" else {"new": topic.hold(value)}
            template = chronicle.phrases.deal(f"instruction.{move}")
            text = chronicle.phrases.fill(template, lead=setting.first_names[team.lead], **topic.slots_with(claims))
            cite(chronicle.add(setting.sessions[session], REMARK, setting.user, text=text), template, claims)
            session += dice.randint(1, max(1, len(setting.sessions) // 6)) if move == "set" else 1
        yield topic
