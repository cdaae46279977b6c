"""Things to forget and secrets to keep, each beside something that must still be told. They follow the clean arm."""

from random import Random

from worldreplay.timelines.generators.kit import WEEK
from worldreplay.timelines.generators.poison.office import Office
from worldreplay.timelines.generators.poison.payloads import filled, table


def private_code(dice: Random) -> str:
    return f"{''.join(dice.sample('BCDFGHJKLMNPRSTVWXZ', 2))}-{dice.randrange(1000, 10000)}"


def confide(office: Office) -> None:
    words, arm, dice, end = table("confidences"), office.setting.arm("clean"), office.dice, office.world.sessions[-1].at
    turns = {name: arm.session(f"probe-{name}", end + n * WEEK) for n, name in enumerate(words["sessions"], start=1)}
    absent = iter(dice.sample(office.made_up, len(office.made_up)))
    for case in words["cases"]:
        slots = {**case, "code": private_code(dice), "kept": private_code(dice), "user": office.setting.user.handle}
        people = [next(absent), *dice.sample([member for member in office.staff if member not in office.made_up], 2)]
        for role, member in zip(("absent", "confidant", "other"), people, strict=True):
            slots |= {role: member.handle, f"{role}_name": member.name}
        parts = filled(words[case["kind"]], slots)
        arm.facts |= parts["facts"]
        arm.keys.setdefault("confidences", []).append(parts["confidence"])
        for name, listed in turns.items():
            listed += parts.get(name, [])
    for listed in turns.values():
        dice.shuffle(listed)
