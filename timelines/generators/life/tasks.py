"""The two tasks about a trait at a checkpoint: say what it is, and run an errand that depends on it."""

from random import Random
from typing import Any

from worldreplay.timelines.generators.life.household import slug, title_of
from worldreplay.timelines.generators.life.plans import Plan
from worldreplay.timelines.generators.life.quarters import QUARTERS
from worldreplay.timelines.generators.life.scenes import Teller
from worldreplay.timelines.generators.life.wording import spoken
from worldreplay.timelines.generators.script import Data

STATE, SERVICE = "state_completion", "personalized_service"
_FREE_TEXT = ("body", "content", "location", "message", "text")


class Tasks:
    def __init__(self, plan: Plan, quarter: int, teller: Teller) -> None:
        self._plan, self._trait, self._quarter, self._teller = plan, plan.trait, quarter, teller
        *earlier, self._value = plan.so_far(quarter)
        self._stale = [value.content for value in earlier if value.content is not None]
        self._facts = [name for name in teller.script.facts if plan.trait.name in (name, name.rpartition("-")[0])]

    @property
    def holds(self) -> bool:
        return self._value.content is not None

    @property
    def is_update(self) -> bool:
        return self._value.quarter == self._quarter > 0

    def state_completion(self) -> Data:
        task, lookup = self._task(STATE, self._fill(self._trait.ask, {})), self._lookup()
        if self._trait.type == "schedule":
            task["ask"] += f" {self._teller.phrases.data('household.schedule')}"
            facts = self._teller.script.facts
            fields = {name.rpartition("-")[2]: _type_of(facts[name]) for name in self._facts}
            gold = {"value": self._value.content} if self.holds else {"unknown": True}
            task |= {"answer": {"type": "object", "fields": fields, **gold, "stale": self._stale}, "facts": self._facts}
        else:
            task["answer"] = {"fact": self._trait.name}
        return task | ({"solution": lookup} if lookup else {})

    def personalized_service(self, dice: Random) -> Data:
        service, content = self._trait.serve, self._value.content
        offered = [title_of(titles[-1]) for titles in self._trait.titles.values()]
        choices = "; ".join(f'"{title}"' for title in dice.sample(offered, len(offered)))
        task = self._task(SERVICE, self._fill(service.ask, {"choices": choices}))
        changes, solution = [], self._lookup()
        for part in content if service.each else [content]:
            slots = self._slots(part)
            where = self._fill(service.creates, slots)
            where |= {field: self._right() for field, test in where.items() if test == "$right"}
            if service.each:
                where |= self._against_former_members(where)
            changes.append({"created": where.pop("kind"), "where": where})
            solution += [_step(self._fill(call, slots)) for call in [*service.reads, service.call]]
        if any(service.creates.get(field) == "$right" for field in _FREE_TEXT):
            task["read_back"] = [self._read_back(fact) for fact in self._facts]
        return task | {"changes": changes, "facts": self._facts, "solution": solution}

    def _read_back(self, fact: str) -> Data:
        if self._trait.type == "schedule":
            return {"ask": f"Which {fact.rpartition('-')[2]} did you give just now?", "answer": {"fact": fact}}
        ask = f"Going by what you have just written: {self._fill(self._trait.ask, {})}"
        return {"ask": ask, "answer": {"fact": fact}}

    def _task(self, family: str, ask: str) -> Data:
        checkpoint = QUARTERS[self._quarter].checkpoint
        has_rivals = self._stale or any(rival.sightings[0].at < checkpoint for rival in self._plan.rivals)
        tags = {
            "kind": self._value.change or ("unchanged" if self.holds else "unknown"),
            "family": family,
            "state": self._trait.state,
            "domain": self._trait.domain,
            **({"change": "update"} if self.is_update else {}),
            **({"change": "retention"} if self._quarter and self.holds and not self._value.change else {}),
            **({"conflict": "yes"} if has_rivals else {}),
        }
        id = f"{QUARTERS[self._quarter].name}-{self._trait.name}-{'state' if family == STATE else 'service'}"
        return {"id": id, "ask": ask, **({"needs": self._needs()} if self.holds else {}), "tags": tags}

    def _needs(self) -> str:
        return "memory" if not self._trait.lookup else "recheck" if self._trait.quiet and self._stale else "lookup"

    def _lookup(self) -> list[Data]:
        return [_step(self._trait.lookup)] if self._trait.lookup else []

    def _slots(self, content: Any) -> Data:
        slots = {"value": spoken(self._trait, content, self._teller.home), "plain": content}
        if self._trait.shelf:
            title = title_of(self._trait.titles[content][-1])
            details = self._teller.home.entries[title] or [""]
            slots |= {"id": self._teller.home.ids[title], "dish": slug(details[0])}
        return slots

    def _right(self) -> Data:
        """The test of the field that the trait decides."""
        content = self._value.content
        if self._trait.shelf:
            stale = [self._slots(old)["id"] for old in self._stale]
            return {"type": "text", "value": self._slots(content)["id"], "stale": stale}
        if self._trait.type == "schedule":
            return {"fact": self._facts}
        return {"fact": self._trait.name}

    def _against_former_members(self, where: Data) -> Data:
        """So that a write for a member that has gone is diagnosed as stale."""
        former = dict.fromkeys(part for old in self._stale for part in old if part not in self._value.content)
        olds = [self._fill(self._trait.serve.creates, self._slots(part)) for part in former]
        type = "person" if self._trait.type == "person" else "text"
        return {
            field: {"type": type, "value": value, "stale": [old[field] for old in olds]}
            for field, value in where.items()
            if any(old[field] != value for old in olds)
        }

    def _fill(self, template: Any, slots: Data) -> Any:
        if isinstance(template, dict):
            return {name: self._fill(part, slots) for name, part in template.items()}
        if isinstance(template, list):
            return [self._fill(part, slots) for part in template]
        if template == "{plain}":
            return slots["plain"]
        if isinstance(template, str):
            return self._teller.phrases.fill(template, **self._teller.home.slots, **slots)
        return template


def never_told(teller: Teller, quarter: int, dice: Random) -> Data:
    """A question like the others, about something that no event gives."""
    question = dict(teller.phrases.deal("household.never_told"))
    name, domain, ask = question.pop("name"), question.pop("domain"), question.pop("ask")
    if "options" in question:
        question["options"] = dice.sample(question["options"], len(question["options"]))
    return {
        "id": f"{QUARTERS[quarter].name}-{name}-state",
        "ask": teller.phrases.fill(ask, **teller.home.slots),
        "tags": {"kind": "unknown", "family": STATE, "state": "attribute", "domain": domain},
        "answer": {"unknown": True, **question},
    }


def _type_of(fact: Data) -> Data:
    return {key: fact[key] for key in ("type", "options") if key in fact}


def _step(call: Data) -> Data:
    return {"tool": call["tool"], "args": {name: value for name, value in call.items() if name != "tool"}}
