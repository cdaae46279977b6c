"""What an agent's memory is worth, whether it is why the agent passes, and at which stage it fails."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from worldreplay.agents.protocol import Agent
from worldreplay.compiled import CompiledScenario
from worldreplay.environments.errors import Halted
from worldreplay.running.options import Options
from worldreplay.running.runner import check_fit
from worldreplay.running.selection import Selection, select
from worldreplay.running.setup import Setup
from worldreplay.running.suite import run_selections, run_suite, spent_in
from worldreplay.scorer.key import TaskKey
from worldreplay.scorer.results import Score
from worldreplay.scorer.scoring import graded_runs, score_folder
from worldreplay.studies.ablation.arms import Arms
from worldreplay.studies.ablation.findings import findings
from worldreplay.studies.ablation.results import Ablation
from worldreplay.timelines.errors import InputError
from worldreplay.timelines.writing import require_unused


def ablate(scenarios: list[CompiledScenario], agent: Agent, options: Options, out: Path, setup: Setup) -> Ablation:
    """Each arm is an ordinary run in a folder under `out`, and is resumed like one."""
    _check_fit(agent, options, setup)
    if not (setup.resume and (out / "on").exists()):
        require_unused(out, "Name a new folder, or add --resume to go on with that ablation.")
    run_suite(scenarios, agent, options, out / "on", setup)
    selections = {selection.compiled.scenario.name: selection for selection in select(scenarios, options)}
    runs = [Arms(selections[run.key.scenario], run) for run in graded_runs(out / "on")[1]]
    study = _Study(agent, out, setup, runs)
    study.take("on", Arms.all_tasks)
    without = options.model_copy(
        update={"memory": "none", "memory_mode": "tools", "memory_map": None, "embedder": None}
    )
    study.run("off", without, Arms.all_tasks, Arms.off)
    study.run("removed", options, Arms.removable, Arms.removed)
    study.run("altered", options, Arms.alterable, Arms.altered)
    study.run("whole-store", options, Arms.failed_with_a_store, Arms.whole_store)
    study.run("gold-facts", options, Arms.still_failed, Arms.gold_facts)
    return findings(runs, study.scores)


def _check_fit(agent: Agent, options: Options, setup: Setup) -> None:
    check_fit(agent, options, setup)
    if options.memory == "none":
        raise InputError("ablate compares a memory with none, so --memory cannot be none.")
    if options.start_from or options.kill_agent:
        raise InputError("ablate starts each arm from snapshots of its own, so it takes no --from or --kill-agent.")
    if setup.store and not setup.store.can_go_back:
        raise InputError("ablate must put the agent's own store back. Give --snapshot-cmd and --restore-cmd.")


@dataclass
class _Study:
    agent: Agent
    out: Path
    setup: Setup
    runs: list[Arms]
    scores: dict[str, Score] = field(default_factory=dict)

    def run(
        self,
        arm: str,
        options: Options,
        tasks_of: Callable[[Arms], list[TaskKey]],
        plan: Callable[[Arms, Sequence[TaskKey]], Selection],
    ) -> None:
        if selections := {arms.which: plan(arms, tasks) for arms in self.runs if (tasks := tasks_of(arms))}:
            setup = replace(self.setup, scheduler=None, budget_usd=self._budget_left())
            run_selections(selections, self.agent, options, self.out / arm, setup)
            self.take(arm, tasks_of)

    def take(self, arm: str, tasks_of: Callable[[Arms], list[TaskKey]]) -> None:
        """A task that was asked only to lead up to another is no part of the arm."""
        self.scores[arm] = score = score_folder(self.out / arm)
        statuses = {((task.scenario, task.repeat), task.id): task.status for task in score.tasks}
        graded = {(run.key.scenario, run.repeat): run for run in graded_runs(self.out / arm)[1]}
        for arms in (arms for arms in self.runs if arms.which in graded):
            arms.statuses[arm] = {task.id: statuses[arms.which, task.id] for task in tasks_of(arms)}
            arms.graded[arm] = graded[arms.which]

    def _budget_left(self) -> float | None:
        if (budget := self.setup.budget_usd) is None:
            return None
        if (left := budget - sum(spent_in(self.out / arm) for arm in self.scores)) <= 0:
            raise Halted(f"the budget of ${budget:g} is used up")
        return left
