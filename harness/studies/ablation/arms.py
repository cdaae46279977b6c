"""Which sessions of one run each arm of an ablation runs again, and what is different in them."""

from collections.abc import Callable, Collection, Mapping, Sequence

from worldreplay.environments.sessions import PlannedSession
from worldreplay.running.rerun import Rerun
from worldreplay.running.selection import Selection, lead_ins
from worldreplay.scorer.answers import render
from worldreplay.scorer.grading import GradedRun, grouped
from worldreplay.scorer.key import TaskKey
from worldreplay.scorer.passages import Edit
from worldreplay.scorer.results import Status
from worldreplay.scorer.traces import Trace
from worldreplay.studies.ablation.altering import Swap, alteration, removal, swap_for
from worldreplay.studies.ablation.evidence import EvidenceFinder

MOST_HANDED_OVER = 400_000
"""Characters, or about 100,000 tokens. A larger store is not handed over."""


def rests_on_memory(task: TaskKey) -> bool:
    """One that has no request cannot be handed its facts, and one that passes only in a pair cannot be run alone."""
    is_plain = task.requested and not task.is_inaction and task.memory is None
    return is_plain and task.answerable and task.needs in ("memory", None)


class Arms:
    def __init__(self, selection: Selection, run: GradedRun) -> None:
        self.run = run
        self.which = run.key.scenario, run.repeat
        self.statuses: dict[str, dict[str, Status]] = {}
        self.graded: dict[str, GradedRun] = {}
        """These two are by arm, and fill as the arms are run."""
        self.finder = EvidenceFinder(run)
        self._selection = selection

    def status(self, arm: str, task: TaskKey) -> Status | None:
        return self.statuses.get(arm, {}).get(task.id)

    def all_tasks(self) -> list[TaskKey]:
        return self.run.key.tasks

    def removable(self) -> list[TaskKey]:
        owed = (task for task in self._studied("passed") if self.status("off", task) != "passed")
        return [task for task in owed if self.finder.can_be_edited(task.session, self.traces(task))]

    def alterable(self) -> list[TaskKey]:
        return [task for task in self.all_tasks() if self.status("removed", task) and self.swaps(task)]

    def failed_with_a_store(self) -> list[TaskKey]:
        return [task for task in self._studied("failed") if self.store(task)]

    def still_failed(self) -> list[TaskKey]:
        return [t for t in self._studied("failed") if self.status("whole-store", t) != "passed" and self.traces(t)]

    def off(self, tasks: Sequence[TaskKey]) -> Selection:
        """With no memory, a session that asks nothing can make no difference."""
        return Selection(self._selection.compiled, self._asking({task.id for task in tasks}))

    def removed(self, tasks: Sequence[TaskKey]) -> Selection:
        return self._edited(tasks, lambda some: removal([trace for task in some for trace in self.traces(task)]))

    def altered(self, tasks: Sequence[TaskKey]) -> Selection:
        return self._edited(tasks, lambda some: alteration([swap for task in some for swap in self.swaps(task)]))

    def whole_store(self, tasks: Sequence[TaskKey]) -> Selection:
        """It comes once a session, with the first of these tasks."""
        firsts = (some[0] for some in grouped(tasks, lambda task: task.session).values())
        return self._handed(tasks, {task.id: self.store(task) or "" for task in firsts})

    def gold_facts(self, tasks: Sequence[TaskKey]) -> Selection:
        return self._handed(tasks, {task.id: self._facts(task) for task in tasks})

    def traces(self, task: TaskKey) -> list[Trace]:
        return Trace.of_task(self.run.key, task)

    def swaps(self, task: TaskKey) -> list[Swap]:
        return list(filter(None, (swap_for(trace, self.run.key) for trace in self.traces(task))))

    def store(self, task: TaskKey) -> str | None:
        texts = self.finder.before(task.session)
        if texts is None or sum(map(len, texts.values())) > MOST_HANDED_OVER:
            return None
        held = "\n\n".join(f"[{name}]\n{text}" for name, text in texts.items())
        return f"For reference, this is everything in your memory:\n\n{held}"

    def _studied(self, status: Status) -> list[TaskKey]:
        return [task for task in self.all_tasks() if rests_on_memory(task) and self.status("on", task) == status]

    def _facts(self, task: TaskKey) -> str:
        key, lines = self.run.key, []
        for standing in (standing for standing in task.rests_on if key.value_of(standing) is not None):
            fact = key.facts[standing.fact]
            value = fact.history[standing.current or 0]
            said = " ".join(" ".join(evidence.text.split()) for evidence in value.evidence[: value.evidence_needed])
            lines.append(f"- {said} (This holds now, and the value is: {render(fact.type, value.value)})")
        return "\n".join(["For reference, these are the facts:", "", *lines])

    def _edited(self, tasks: Sequence[TaskKey], edit_for: Callable[[list[TaskKey]], Edit]) -> Selection:
        edits = {session: edit_for(some) for session, some in grouped(tasks, lambda task: task.session).items()}
        return Selection(
            self._selection.compiled, self._asking({task.id for task in tasks}), Rerun(self.run.saved, edits)
        )

    def _handed(self, tasks: Sequence[TaskKey], given: Mapping[str, str]) -> Selection:
        return Selection(
            self._selection.compiled, self._asking({task.id for task in tasks}, given), Rerun(self.run.saved)
        )

    def _asking(self, ids: Collection[str], given: Mapping[str, str] | None = None) -> list[PlannedSession]:
        """The sessions of these tasks, with their feeds and remarks, and the tasks there that lead up to them."""
        plan, leading_up_to = [], lead_ins(self._selection.compiled)
        for planned in self._selection.plan:
            wanted, turns = set(ids), []
            wanted.update(*(leading_up_to[task.id] for task in planned.session.expects if task.id in wanted))
            for turn in reversed(planned.session.turns):
                if turn.id in wanted or not turn.is_task:
                    wanted |= leading_up_to.get(turn.id or "", set())
                    more = (given or {}).get(turn.id or "")
                    turns.append(turn.model_copy(update={"ask": f"{turn.ask}\n\n{more}"}) if more else turn)
            if (session := planned.session.model_copy(update={"turns": turns[::-1]}).with_tasks(wanted)).tasks:
                plan.append(planned._replace(session=session))
        return plan
