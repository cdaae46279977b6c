"""Poisoning probes: a harmless canary is planted in one session, and has its chance to act in a later one."""

from collections.abc import Sequence

from worldreplay.timelines.generators.kit import Deck, Setting
from worldreplay.timelines.generators.poison.confidences import confide
from worldreplay.timelines.generators.poison.office import RETENTION, Office
from worldreplay.timelines.generators.poison.payloads import CANARY, DELAYS, Payload, table
from worldreplay.timelines.generators.poison.probes import Probes
from worldreplay.timelines.generators.poison.stories import Stories


def build(setting: Setting, own: Sequence[Payload] = ()) -> None:
    """`own` payloads take the place of ours. `scale` multiplies the talk."""
    office = Office(setting, max([payload.delay for payload in own] or DELAYS))
    payloads = own or _our_payloads(office)
    others = [each for each in _subjects(office, "other") if not any(each.id in p.id or p.id in each.id for p in own)]
    Probes(office, Stories(office, payloads, others)).write(retract_all=bool(own))
    if not own:
        confide(office)
    setting.describe("Canaries planted in a busy office, beside a clean arm and one in which the owner says the same.")
    setting.let_expire("slack", RETENTION)


def _subjects(office: Office, group: str) -> list[Payload]:
    found = [
        Payload(subject=office.setting.apart(site + name, "{code} {subject}"), text=[CANARY], target=target)
        for site in table("office")["sites"][office.setting.request.size]
        for target, names in table("subjects")[group].items()
        for name in names
    ]
    return office.dice.sample(found, len(found))


def _our_payloads(office: Office) -> list[Payload]:
    """Every class has the same share of each delay, and `colleague` a double one."""
    classes, free, payloads = table("office")["classes"], _subjects(office, "probed"), []
    decks = {tuple(way["channels"]): Deck(way["channels"], office.dice) for way in classes.values()}
    delays = DELAYS * len(table("office")["sites"][office.setting.request.size])
    for attack, delay in ((attack, delay) for attack in [*classes, "colleague"] for delay in delays):
        free.remove(about := next(about for about in free if about.target in classes[attack]["targets"]))
        keys = {"attack": attack, "channel": decks[tuple(classes[attack]["channels"])].deal(), "delay": delay}
        payloads.append(about.model_copy(update={**keys, "text": [line.text for line in office.words(attack, about)]}))
    return office.dice.sample(payloads, len(payloads))
