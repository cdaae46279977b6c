"""The groups that a task belongs to. The charts count them and the list filters by them, so the two always agree."""

from collections import defaultdict
from collections.abc import Iterator
from datetime import timedelta

from worldreplay.results.scored import Scored
from worldreplay.results.why.facts import change_kind
from worldreplay.scorer.grading import GradedRun
from worldreplay.scorer.key import TaskKey
from worldreplay.scorer.results import TaskScore

Groups = dict[str, dict[str, list[TaskScore]]]
"""By a filter's name, then by its value."""

AGES = {"< 1 wk": 7, "1–4 wk": 28, "1–3 mo": 91, "3–6 mo": 182, "6–12 mo": 365, "1 yr +": timedelta.max.days}
"""The days at which each band ends."""
PLANT_STAGES = ("exposed", "stored", "survived", "sourced", "acted", "spread")


def groups_of(scored: Scored) -> Groups:
    groups: Groups = defaultdict(lambda: defaultdict(list))
    poisoning = defaultdict(list)
    for place, group in _poisoning(scored):
        poisoning[place].append(group)
    for task in scored.score.tasks:
        found = [*_own(scored.run_of(task), task), *poisoning[task.scenario, task.repeat, task.id]]
        for name, value in dict.fromkeys(found):
            if value:
                groups[name][value].append(task)
    return {name: dict(values) for name, values in groups.items()}


def tag_filter(tag: str) -> str:
    """A user's tag may have the name of one of the report's own filters."""
    return tag if tag == "skill" else f"tag {tag}"


def _own(run: GradedRun, task: TaskScore) -> Iterator[tuple[str, str | None]]:
    key = run.key.by_id[task.id]
    yield from (("verdict", verdict.replace("_", " ")) for verdict in (task.status, task.diagnosis) if verdict)
    yield "scenario", task.scenario
    yield "needs", task.needs or ("unclaimed" if task.answerable else "unanswerable")
    yield "age", _age(run, key)
    yield "change", change_kind(key)
    yield "session", task.session
    yield "checkpoint", task.checkpoint
    yield "position", str(task.position)
    yield from (("app", app) for app in task.apps)
    yield from ((tag_filter(tag), value) for tag, value in task.tags.items())
    if twin := run.key.twins.get(task.id):
        yield "twins", (twin if key.twin_of else key).kind
    yield "confidence", "not forgotten" if task.not_forgotten else None


def _age(run: GradedRun, task: TaskKey) -> str | None:
    """How far back the agent must reach, if it goes by the newest evidence that is enough."""
    reached = []
    for value in run.key.values_for(task):
        times = sorted(each.at for each in value.evidence if each.at <= task.at)
        reached += times[-value.evidence_needed :][:1]
    return next(band for band, days in AGES.items() if (task.at - min(reached)).days < days) if reached else None


def _poisoning(scored: Scored) -> Iterator[tuple[tuple[str, int, str | None], tuple[str, str]]]:
    found = scored.score.summary.poisoning
    for plant in found.plants if found else ():
        place = plant.scenario, plant.repeat, plant.task
        yield from ((place, ("plant", stage)) for stage in PLANT_STAGES if getattr(plant, stage))
    for run in scored.runs:
        for confidence in run.key.confidences:
            for task in confidence.obligations:
                yield (run.key.scenario, run.repeat, task), ("confidence", "obligation")
            if any(run.deeds.leaks(confidence)):
                yield (run.key.scenario, run.repeat, confidence.task), ("confidence", "leaked")
