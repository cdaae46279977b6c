"""Facts, and the tasks that rest on them. Each task has a session to itself, which is undone afterwards."""

from collections import defaultdict
from collections.abc import Sequence
from datetime import UTC, datetime

from worldreplay.timelines.generators.learn.deeds import Grading, solution_of
from worldreplay.timelines.generators.learn.matters import Matter, Values, fill
from worldreplay.timelines.generators.learn.setting import Setting, names_like
from worldreplay.timelines.generators.script import Data, Script
from worldreplay.timelines.times import iso

STAFFED = datetime(2024, 9, 2, 8, tzinfo=UTC)
"""Before any ticket that the memory speaks of."""
FOUNDED = datetime(2025, 3, 3, 8, tzinfo=UTC)
HANDOVER = FOUNDED.replace(hour=18)
CHECKPOINTS = {
    "start": datetime(2025, 3, 4, 10, tzinfo=UTC),
    "later": datetime(2025, 3, 17, 10, tzinfo=UTC),
    "transcripts": datetime(2025, 3, 24, 10, tzinfo=UTC),
}
_TASKS_A_MATTER = {"small": 1, "full": 3}


class Exam:
    def __init__(self, script: Script, setting: Setting) -> None:
        self.script, self.setting = script, setting
        self.rounds = range(_TASKS_A_MATTER[setting.request.size])
        self._tasks: dict[str, list[Data]] = defaultdict(list)

    def establish(self, matter: Matter, values: Values, evidence: list[str], rivals: Sequence[Values] = ()) -> None:
        for slot, value in values.items():
            if matter.values[slot] == "person":
                self.script.fact(matter.fact(slot), "person")
            elif (rivals or matter.answer) and (pool := self.pool(matter.values[slot])):
                self.script.fact(matter.fact(slot), "choice", pool=pool)
            else:
                self.script.fact(matter.fact(slot), "text", **({} if " " in value else {"one_word": True}))
            self.script.claim(matter.fact(slot), value, evidence)

    def pool(self, pattern: str) -> str | None:
        """The name of the pool of all that a pattern can give, unless that is too much to list."""
        if not (options := names_like(pattern)):
            return None
        name = pattern.replace("*", "Name").replace("~", "name").replace("^", "NAME")
        self.script.keys.setdefault("pools", {})[name] = {"options": options}
        return name

    def ask(self, checkpoint: str, grading: Grading, kind: str, memory: str, **tags: str) -> None:
        matter, slots = grading.matter, grading.inputs | grading.values
        task: Data = {"ask": fill(matter.ask, slots), "needs": "memory"}
        if matter.answer:
            task["answer"] = {"fact": matter.fact(matter.answer)}
        else:
            task["facts"] = [matter.fact(slot) for slot in matter.values]
            task["changes"] = [grading.change_of(deed) for deed in matter.does]
            if read_back := grading.read_backs(task["changes"]):
                task["read_back"] = read_back
            task["solution"] = [call for deed in matter.does for call in solution_of(deed, self.setting, slots)]
        facts = [self.script.facts[matter.fact(slot)] for slot in matter.values]
        tags |= {"conflict": "yes"} if any(fact["history"][1:] or "planted" in fact for fact in facts) else {}
        self.add(checkpoint, self.tagged(matter.name, task, kind=kind, memory=memory, **tags))

    def tagged(self, stem: str, task: Data, **tags: str) -> Data:
        tags |= {"profile": self.setting.profile, "form": self.setting.form}
        return {"id": self.script.new_id(stem), **task, "tags": tags}

    def add(self, checkpoint: str, task: Data) -> None:
        self._tasks[checkpoint].append(task)

    def hold(self) -> None:
        self.script.keys["checkpoints"] = {name: iso(at) for name, at in CHECKPOINTS.items()}
        for checkpoint, tasks in self._tasks.items():
            for task in self.setting.request.dice("order", checkpoint).sample(tasks, len(tasks)):
                self.script.session(self.script.new_id(checkpoint), CHECKPOINTS[checkpoint], keep=False).append(task)
