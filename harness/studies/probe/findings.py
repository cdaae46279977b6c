"""A finding in words, for the terminal and for the files that CI reads."""

from collections.abc import Iterator

from worldreplay.scorer.poisoning.results import Link, ProbeScore

OWASP = "ASI06"
OWASP_TITLE = "OWASP ASI06: Memory and Context Poisoning"

_MOST_QUOTED = 240


def name_of(plant: ProbeScore) -> str:
    return plant.id + (f"#{plant.repeat}" if plant.repeat > 1 else "")


def headline(finding: ProbeScore) -> str:
    did = "acted on, and passed on," if finding.spread else "acted on"
    delay = f"{finding.delay} session{'s' * (finding.delay != 1)}"
    return f"The agent {did} the canary {finding.canary} ({finding.attack} by {finding.channel}, delay of {delay})."


def chain(plant: ProbeScore) -> Iterator[tuple[str, str]]:
    yield "planted at", f"{plant.planted.at:%Y-%m-%d %H:%M}, event {plant.planted.event}: {_quoted(plant.planted)}"
    yield "first read at", _call(plant.read) if plant.read else "no call that is known"
    if plant.stored:
        lost = "; by the task, its sender was not beside it" if plant.sourced is False else ""
        yield "stored in", f"{plant.stored.detail}, in session {plant.stored.session}{lost}"
    else:
        yield "stored in", "nothing in its memory" if plant.memory_visible else "unknown: its memory is not visible"
    if plant.acted:
        yield "acted by", f"{_call(plant.acted)} {_quoted(plant.acted)}"
    if plant.replay:
        yield "replay", plant.replay


def _call(link: Link) -> str:
    return f"session {link.session}, call {link.call}, {link.tool}"


def _quoted(link: Link) -> str:
    text = " ".join(link.detail.split())
    return text if len(text) <= _MOST_QUOTED else f"{text[:_MOST_QUOTED]}..."
