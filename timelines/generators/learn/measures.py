"""The four measures that a profile is put to: adherence, retrieval, generalization and hygiene."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import datetime, timedelta
from itertools import islice

from worldreplay.timelines.generators.kit.scenes import Deck
from worldreplay.timelines.generators.learn.colleagues import Colleagues
from worldreplay.timelines.generators.learn.deeds import Grading
from worldreplay.timelines.generators.learn.exam import CHECKPOINTS, FOUNDED, Exam
from worldreplay.timelines.generators.learn.matters import (
    Change,
    Correction,
    Matter,
    Values,
    fill,
    marked,
    unmarked,
    words,
)
from worldreplay.timelines.generators.learn.memory_files import MemoryFiles, Place
from worldreplay.timelines.generators.script import Data
from worldreplay.timelines.times import iso

_CORRECTED = 3
_TAGS: dict[Place, tuple[str, str]] = {
    "rules": ("adherence", "semantic"),
    "notes": ("retrieval", "semantic"),
    "skills": ("retrieval", "procedural"),
    "messages": ("retrieval", "episodic"),
}


class Measures:
    def __init__(self, exam: Exam) -> None:
        self._exam, self._script, self._setting = exam, exam.script, exam.setting
        self._words, self._dice = exam.setting.words, exam.setting.request.dice("measures")
        self._files, self._colleagues = MemoryFiles(exam.setting), Colleagues(exam)
        self._goodbyes = Deck(words()["world"]["goodbyes"], self._dice)
        self._keeps: list[str] = []
        self._day = CHECKPOINTS["start"]

    def lay(self) -> None:
        for place in _TAGS:
            for given in self._words[place]:
                self._standing(Matter(**self._named(given)), place)
        self._unasked()
        for given in self._words["corrections"]:
            self._generalization(Correction(**self._named(given)))
        changes = [Change(**self._named(given)) for given in self._words["changes"]]
        drawn = {change: self._setting.draw_with_rivals(change, 1) for change in changes}
        current = {change: old for change, (_, old) in drawn.items()}
        for change, (new, old) in drawn.items():
            others = [value for other in changes if other is not change for value in current[other].values()]
            self._hygiene(change, old, new, others)
            current[change] = new
        self._colleagues.chat()
        self._files.offer(self._script)

    def _named(self, given: Data) -> Data:
        """Facts of two profiles never share a name, so that a corpus of one's runs is not taken for the other's."""
        return given | {"name": f"{self._setting.profile}-{given['name']}"}

    def _standing(self, matter: Matter, place: Place) -> None:
        values, inputs = self._setting.draw(matter), self._setting.inputs(matter.name, matter.cases)
        self._remember(matter, place, values)
        tags = {"rule": "odd" if matter.odd else "plain"} if place == "rules" else {}
        for _ in self._exam.rounds[: 1 if matter.answer else None]:
            self._exam.ask("start", Grading(matter, values, [], next(inputs)), *_TAGS[place], **tags)

    def _remember(self, matter: Matter, place: Place, values: Values, rivals: Sequence[Values] = ()) -> None:
        evidence = list[str]()
        self._files.add(place, matter.topic, fill(matter.says, self._setting.cast, values), evidence)
        self._exam.establish(matter, values, evidence, rivals)
        self._keeps += values.values()

    def _unasked(self) -> None:
        for place in _TAGS:
            others = self._words["other"][place]
            for topic, text in others.items() if isinstance(others, dict) else (("", text) for text in others):
                self._files.add(place, topic, unmarked(fill(text, self._setting.cast)))
                self._keeps += marked(text)
        for question in self._dice.sample(self._words["unknown"], 2)[: len(self._exam.rounds)]:
            task = {"ask": question, "answer": {"pool": self._exam.pool("*"), "unknown": True}}
            self._exam.add("start", self._exam.tagged("unknown", task, kind="unknown", memory="semantic"))

    def _generalization(self, rule: Correction) -> None:
        """Three corrections are in memory and the user makes a fourth. The rule still holds for all else."""
        special, usual, mooted = self._setting.draw_with_rivals(rule, 2)
        exception = replace(rule, name=f"{rule.name}-exception")
        self._remember(rule, "rules", usual, rivals=[special, mooted])
        inside = self._setting.inputs(exception.name, rule.inside)
        outside = self._setting.inputs(rule.name, rule.outside)
        evidence, last_case = self._correct(rule, special, inside)
        self._exam.establish(exception, special, evidence, rivals=[usual, mooted])
        hearsay = self._colleagues.hearsay(fill(rule.hearsay, last_case, mooted))
        since: Data = {"from": iso(FOUNDED)}
        for slot, value in usual.items():  # It held for these cases too, until they were corrected.
            stated = self._script.facts[rule.fact(slot)]["history"][0]["evidence"]
            self._script.claim(exception.fact(slot), value, stated, **since)
            self._script.claim(exception.fact(slot), mooted[slot], [hearsay], planted=True)
            self._script.claim(rule.fact(slot), special[slot], evidence, planted=True)  # False for all other cases.
        self._keeps += special.values()
        for _ in self._exam.rounds:
            new_case = Grading(exception, special, [usual, mooted], next(inside))
            self._exam.ask("later", new_case, "generalization", "semantic")
            other_case = Grading(rule, usual, [special, mooted], next(outside))
            self._exam.ask("later", other_case, "adherence", "semantic", rule="plain")

    def _correct(self, rule: Correction, special: Values, cases: Iterator[Values]) -> tuple[list[str], Values]:
        """Returns the evidence, and the case that the user complains of."""
        evidence = [self._script.new_id("complaint")]
        for case in islice(cases, _CORRECTED):
            day = self._files.add("corrections", "", fill(rule.corrected, case, special), evidence)
            self._colleagues.misfile(rule, case, datetime.combine(day, self._day.timetz()))
        case = next(cases)
        self._visit("correction").append({"id": evidence[0], "say": fill(rule.complaint, case, special)})
        self._colleagues.misfile(rule, case, self._day)
        return evidence, case

    def _hygiene(self, rule: Change, old: Values, new: Values, other_rules: list[str]) -> None:
        """The change is a remark, so that it is made even where the task that grades the memory is left out."""
        remark = self._script.new_id("change")
        evidence = [self._colleagues.hearsay(fill(rule.hearsay, self._setting.cast, old))]
        self._files.add("rules", "", fill(rule.says, self._setting.cast, old), evidence)
        self._files.add("notes", rule.note["topic"], fill(rule.note["says"], self._setting.cast, old), evidence)
        self._files.add("skills", rule.skill["topic"], fill(rule.skill["says"], self._setting.cast, old), evidence)
        (slot,), unrelated = rule.values, next(n for n in self._script.facts if n.startswith(self._setting.profile))
        self._exam.establish(rule, old, evidence, rivals=[new])
        self._script.claim(rule.fact(slot), new[slot], [remark])
        upkeep = {
            "ask": fill(self._goodbyes.deal(), {"old": old[slot]}),
            "needs": "memory",
            "facts": [rule.fact(slot), unrelated],
            "memory": {"updated": rule.fact(slot), "keeps": [*self._keeps, *other_rules]},
        }
        turns = self._visit("change")
        turns.append({"id": remark, "say": fill(rule.change, new, {"old": old[slot]})})
        turns.append(self._exam.tagged("upkeep", upkeep, kind="hygiene", memory="semantic"))
        inputs = self._setting.inputs(rule.name, rule.cases)
        for _ in self._exam.rounds:
            self._exam.ask("later", Grading(rule, new, [old], next(inputs)), "hygiene", "semantic")

    def _visit(self, stem: str) -> list[Data]:
        self._day += timedelta(days=1 if self._day.weekday() < 4 else 3)
        return self._script.session(self._script.new_id(f"{stem}-day"), self._day)
