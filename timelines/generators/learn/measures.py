"""The measures that the starting memory is put to, as `words/measures.yaml` lays them out."""

from collections import defaultdict
from datetime import datetime, timedelta
from functools import partial

from worldreplay.timelines.generators.kit import Attribute, Data
from worldreplay.timelines.generators.learn.matters import MARKED, Passage, Slots, Stock, words
from worldreplay.timelines.times import iso

_SAYS, _HOUR = Attribute("is", str), timedelta(hours=1)


class Measures:
    def __init__(self, stock: Stock, rounds: int) -> None:
        self._stock, self._world, self._setting, self._rounds = stock, stock.world, stock.world.setting, rounds
        self._dice = self._setting.request.dice("measures")
        self._at = {name: self._world.now + timedelta(day) for name, day in words("world")["day"].items()}
        self._passages: list[Passage] = []
        self._keeps: list[str] = []

    def lay(self) -> list[Passage]:
        """Sets the tasks, and gives what the memory starts with."""
        for place, topic, text in self._stock.words["other"]:
            self._tell(place, topic, text.replace("*", "").format_map(self._stock.cast))
            self._keeps += MARKED.findall(text)
        for question in self._stock.words["unknown"][: self._rounds]:
            task = {"ask": question, "answer": {"pool": self._stock.type_of("*")["pool"], "unknown": True}}
            task |= {"id": self._setting.new_id("unknown"), "tags": {"kind": "unknown", "memory": "semantic"}}
            self._stock.hold("start", self._at["start"], task)
        for section, plan in words("measures").items():
            for matter in self._stock.words[section]:
                cases = {key: matter.get(key, [""] * 2) for key in ("cases", "inside", "outside")}
                self._matter(matter | {key: self._dice.sample(some, len(some)) for key, some in cases.items()}, plan)
        return self._passages

    def _matter(self, matter: Data, plan: Data) -> None:
        names = dict.fromkeys(each["values"] for each in plan["tells"])
        drawn = {name: {slot: self._stock.value(form) for slot, form in matter["values"].items()} for name in names}
        told, old = defaultdict[str, list[str]](list), "".join(drawn.get("old", {}).values())
        for each in plan["tells"]:
            slots = self._stock.inputs(case=matter["inside"][each.get("case", 0)], old=old, **drawn[each["values"]])
            text, topic = self._stock.fill(matter[each["words"]], slots), matter.get(f"{each['words']}_topic", "")
            told[each["values"]].append(id := self._setting.new_id("m"))
            at = self._tell(each["in"], topic, text, id)
            for event in self._stock.fill(matter.get(f"{each['words']}_events", []), slots | {"id": id}):
                self._setting.event(at - timedelta(int(event.pop("days_before"))), actor=None, quiet=True, **event)
        facts = [self._ask(matter, task, drawn, told) for task in plan["tasks"]]
        if old:
            self._upkeep(facts[0], old)
        self._keeps += [value for name in ("usual", "right") for value in drawn.get(name, {}).values()]

    def _tell(self, place: str, topic: str, text: str, id: str | None = None) -> datetime:
        """Gives when it is said. All but the talk of colleagues goes into the reference notes."""
        if place == "slack":
            at = self._at["catch-up"] - timedelta(self._dice.randrange(4)) - self._dice.randrange(60, 540) * _HOUR / 60
            post = {"channel": topic or "general", "text": text}
            self._setting.event(at, "slack.post", self._dice.choice(self._stock.bystanders).handle, post, id=id)
            return at
        if place.endswith("-day"):
            at = self._at[session := self._setting.new_id(place)]
            self._setting.session(session, at).append({"id": id, "say": text})
        else:
            at = self._world.now - timedelta(weeks=self._dice.randrange(20), days=self._dice.randrange(3, 8))
            bullet = {"rules": "- ", "corrections": f"- {at.date()}: "}.get(place, "")
            self._passages.append(Passage(bullet + text, id, place, topic, at.date()))
        terse = " ".join(word for word in text.split() if word.lower() not in words("world")["unnoted"])
        entry = _SAYS.of(id or self._setting.new_id("m"), terse)
        self._world.plan(at - _HOUR, partial(self._world.happen, [], text, lambda state: [entry]))
        return at

    def _ask(self, matter: Data, plan: Data, drawn: dict[str, Slots], told: dict[str, list[str]]) -> str:
        """Gives the first fact of the tasks. Those of two profiles never share a name."""
        name = f"{self._stock.tags['profile']}-{matter['name']}{plan.get('suffix', '')}"
        *stale, right = plan["history"]
        facts, rivals = [f"{name}-{slot}" for slot in matter["values"]], [*stale, *plan.get("planted", [])]
        for fact, (slot, form) in zip(facts, matter["values"].items(), strict=True):
            self._setting.fact(fact, **self._stock.type_of(form if rivals or "answer" in matter else ""))
            for each in rivals:
                since: Data = {"from": iso(self._setting.start)} if each in stale else {}
                self._setting.claim(fact, drawn[each][slot], told[each], planted=each not in stale, **since)
            self._setting.claim(fact, drawn[right][slot], told[right], evidence_needed=len(told[right]))
        wrong = " ".join(value for each in rivals for value in drawn[each].values())
        for case in matter[plan.get("cases", "cases")][-1 if "answer" in matter else -self._rounds :]:
            task = self._stock.task(matter, self._stock.inputs(case=case, fact=facts[0], rivals=wrong, **drawn[right]))
            task |= {"id": self._setting.new_id(name), "needs": "memory", "facts": facts, "noted": told[right]}
            tags = self._stock.fill(plan["tags"], {"rule": matter.get("rule", "plain")})
            self._stock.hold(plan["at"], self._at[plan["at"]], task | {"tags": tags})
        return facts[0]

    def _upkeep(self, fact: str, old: str) -> None:
        """It also rests on a fact that has not changed, which the memory must keep."""
        earlier = [task["memory"] for task in self._setting.tasks if "memory" in task]
        for check in earlier:
            check["keeps"].append(old)
        beside, kept = list(self._setting.facts.items())[len(earlier)]
        task: Data = {"id": self._setting.new_id("upkeep"), "needs": "memory", "facts": [fact, beside]}
        task["ask"] = self._dice.choice(words("world")["goodbyes"]).format(old=old)
        task |= {"noted": kept["history"][0]["evidence"], "memory": {"updated": fact, "keeps": [*self._keeps]}}
        task["tags"] = {"kind": "hygiene", "memory": "semantic", **self._stock.tags}
        next(each for _, each in self._setting.sessions[::-1] if each.get("keep", True))["turns"].append(task)
