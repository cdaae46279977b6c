"""A folder of runs with its score, and what a reader must be told about it."""

import re
from collections.abc import Iterator
from functools import cached_property
from pathlib import Path
from typing import Literal

from worldreplay.formatting import counted, task_namer
from worldreplay.results.caveats import caveats
from worldreplay.scorer.grading import GradedRun
from worldreplay.scorer.judge import Judge, Judgements
from worldreplay.scorer.results import TaskScore
from worldreplay.scorer.scoring import graded_runs, score_runs
from worldreplay.timelines.errors import InputError, suggest

_NATURES = {"agent": "", "baseline": "scripted, no model", "control": "scripted control, no model"}
_READ_THE_KEY = ("oracle", "paste", "shotgun")


class Scored:
    def __init__(self, folder: Path, judge: Judge | None = None) -> None:
        self.folder = folder
        self.manifest, self.runs = graded_runs(folder)
        self.score = score_runs(self.manifest, self.runs, Judgements(folder, judge))
        self.scenarios = list(dict.fromkeys(run.key.scenario for run in self.runs))
        self.families = list(dict.fromkeys(run.key.family for run in self.runs))
        """The scenarios, with the arms of one counted once."""
        self.repeats = max((run.repeat for run in self.runs), default=1)
        self.name_of = task_namer(self.score.tasks)
        self.memory: str | None = self.score.provenance.memory_label if self.score.provenance else None
        self._runs = {(run.key.scenario, run.repeat): run for run in self.runs}

    @cached_property
    def role(self) -> Literal["agent", "baseline", "control"]:
        if not self.score.scripted:
            return "agent"
        from worldreplay.agents.scripted.catalog import AGENTS

        if self.score.summary.retrieval:
            return "baseline"
        built_in = AGENTS.get(self.score.agent)
        return "baseline" if built_in and built_in.role == "baseline" else "control"

    @property
    def description(self) -> str:
        return self.setup + (f" ({self.nature})" if self.nature else "")

    @property
    def setup(self) -> str:
        use = self.score.summary.memory
        budget = f", budget: {use.budget:,} bytes" if use else ""
        if found := self.score.summary.retrieval:
            budget += f", context: {found.context_bytes:,} bytes"
        return self.score.agent + (f", memory: {self.memory}" if self.memory else "") + budget

    @property
    def reads_the_key(self) -> bool:
        return self.role == "control" and self.score.agent in _READ_THE_KEY

    @property
    def nature(self) -> str:
        return "scripted control, reads the answer key" if self.reads_the_key else _NATURES[self.role]

    def caveats(self) -> Iterator[str]:
        return caveats(self.score)

    def run_of(self, task: TaskScore) -> GradedRun:
        return self._runs[task.scenario, task.repeat]

    def find(self, name: str) -> TaskScore:
        """`[SCENARIO/]ID[#REPEAT]`. An id may itself hold those signs. With no repeat it is the first that failed."""
        tasks = self.score.tasks
        found = [task for task in tasks if name in (task.id, f"{task.scenario}/{task.id}")]
        if not found and (parts := re.fullmatch(r"(.+)#([0-9]{1,9})", name, re.DOTALL)):
            tries = [task for task in tasks if parts[1] in (task.id, f"{task.scenario}/{task.id}")]
            found = [task for task in tries if task.repeat == int(parts[2])]
            if tries and not found:
                raise InputError(f"this run has {counted(self.repeats, 'repeat')}, so none is {parts[2]}.", self.folder)
        if not found:
            raise InputError(f"this run has no task {name!r}.{suggest(name, map(self.name_of, tasks))}", self.folder)
        if len({task.scenario for task in found}) > 1:
            cause = f"several scenarios have the task {name!r}. Name one, as in {self.name_of(found[0])!r}."
            raise InputError(cause, self.folder)
        return next((task for task in found if task.status == "failed"), found[0])
