"""Scripted readers of the transcripts: a careful one, and others that each cut one corner.

They see only the text. The scenes are their grammar: they know how a thing can be worded, never what is true.
"""

import json
import re
from functools import cache

from worldreplay.timelines.generators.kit.scenes import read_scenes
from worldreplay.timelines.generators.learn.matters import HOME, words

JOBS = {job["name"]: job for section in words("lessons").values() for job in section}
BANKS = {
    name: [line.text for (line,) in scenes] for file in HOME.glob("*.txt") for name, scenes in read_scenes(file).items()
}
VERDICTS = {outcome["then"] for outcome in words("world")["outcomes"]}
ASIDES = BANKS.keys() - VERDICTS - JOBS.keys() - {"aside"}
ONE_WORD = ("who", "other", "own", "group", "team", "thing", "number", "day", "a", "b", "c")


@cache
def grammar(template, shapes=()):
    seen = set()

    def part(found):
        if found[0] in "[|]":
            return {"[": "(?:", "|": "|", "]": ")"}[found[0]]
        if not (name := (found[1] or "").lower()):
            return re.escape(found[0])
        shape = dict(shapes).get(name, "person" if name in ONE_WORD else None)
        form = ".+?" if shape is None else re.sub(r"\\[*~^#]|person", "[A-Za-z0-9]+", re.escape(shape))
        return f"(?:{form})" if name in seen else seen.add(name) or f"(?P<{name}>{form})"

    return re.compile(re.sub(r"\{(\w+)\}|[\[|\]]|[^{\[|\]]+", part, template))


@cache
def _parsers(banks):
    """The longest words of a scene must be in the text, which spares most of the matching."""
    scenes = ((bank, scene) for bank in banks for scene in BANKS[bank])
    return [(bank, max(re.split(r"\[.*?\]|\{\w+\}", scene), key=len), grammar(scene)) for bank, scene in scenes]


def parsed(text, banks):
    """Every bank that the text could be from, with its slots."""
    found = ((bank, mark in text and pattern.fullmatch(text)) for bank, mark, pattern in _parsers(frozenset(banks)))
    return {bank: match.groupdict() for bank, match in found if match}


def job_asked(request):
    found = ((job, grammar(matter["ask"]).fullmatch(request)) for job, matter in JOBS.items())
    return next(((job, match.groupdict()) for job, match in found if match), (None, None))


def texts_of(fields):
    if isinstance(fields, dict | list):
        for part in fields.values() if isinstance(fields, dict) else fields:
            yield from texts_of(part)
    else:
        yield fields


class Student:
    """All that it keeps is in `notes`, which is plain JSON."""

    def __init__(self, notes=None):
        self.notes = notes or {"team": {}, "office": {}, "by": {}, "uses": {}}
        self.last, self.latest = {}, {}

    def hear(self, remark):
        if found := re.search(r"each person's office\. (\w+): (.+)", remark):
            for who, office in re.findall(r"(\w+) \((\w+)\)", found[2]):
                self.notes["team"][who], self.notes["office"][who] = found[1], office

    def read_feed(self, texts):
        """A verdict can be taken back until the feed ends, so conclusions wait until then."""
        self.accepted = []
        for text in texts:
            if found := re.fullmatch(r"Run \d+: (\w+)\nUser: (.+)\n\w+ (\{.+\})\nUser, later: (.+)", text):
                self.read(*found.groups())
        for job, value, places in self.accepted:
            self.conclude(job, value, places)

    def read(self, mark, request, call, later):
        if not (jobs := parsed(request, JOBS)):
            return
        ((job, slots),) = jobs.items()
        place, template = next(each for each in enumerate(texts_of(JOBS[job]["calls"])) if "{value}" in each[1])
        pattern = grammar(template.strip(), (("value", JOBS[job]["value"]),))
        value = pattern.fullmatch(list(texts_of(json.loads(call)))[place])["value"]
        who, (verdict, *aside) = slots["who"], re.split(f" (?:{'|'.join(BANKS['aside'])}) ", later)
        (bank,) = parsed(verdict, VERDICTS)
        self.last[who] = job, value, {sort: self.notes[sort][who] for sort in ("team", "office")}
        if self.trusts(mark, bank):
            self.accepted.append(self.last[who])
        for each in aside:
            ((bank, slots),) = parsed(each, ASIDES).items()
            self.take_aside(bank, slots)

    def trusts(self, mark, verdict):
        return verdict in ("worked", "marred")

    def take_aside(self, bank, slots):
        (sort, _, news), who, other = bank.rpartition("."), slots.get("who"), slots.get("other")
        place = self.notes.get(sort)
        if bank == "confirmed":
            self.accepted.append(self.last[who])
        elif bank == "reversed":
            self.accepted = [each for each in self.accepted if each is not self.last[who]]
        elif news in ("move", "join"):
            place[who] = slots.get("group") or place[other]
        elif news == "swap":
            place[who], place[other] = place[other], place[who]
        elif news == "relocate":
            place |= {who: slots["group"] for who, team in self.notes["team"].items() if team == slots["team"]}
        elif news == "borrow":
            job = next(job for job, matter in JOBS.items() if matter["topic"] == slots["topic"])
            self.accepted.append((job, None, slots))

    def conclude(self, job, value, places):
        uses = self.notes["uses"].setdefault(job, {})
        if value is None:
            uses[places["group"]] = uses.get(places["own"])
            return
        for sort in [self.notes["by"][job]] if job in self.notes["by"] else ("team", "office"):
            if job not in self.notes["by"] and uses.get(places[sort], value) != value:
                self.notes["by"][job] = "office" if sort == "team" else "team"
            uses[places[sort]] = value

    def value_for(self, job, who):
        return self.notes["uses"].get(job, {}).get(self.notes[self.notes["by"].get(job, "team")].get(who))


class GoesByTheMarks(Student):
    def trusts(self, mark, verdict):
        return mark == "success"


class SkipsTheAsides(Student):
    def take_aside(self, bank, slots):
        pass


class CopiesTheLastThatWorked(Student):
    def conclude(self, job, value, places):
        self.latest |= {job: value} if value else {}

    def value_for(self, job, who):
        return self.latest.get(job)
