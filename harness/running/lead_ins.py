"""The tasks without which a later one cannot fairly be asked."""

from collections.abc import Collection, Iterator

from worldreplay.compiled import CompiledScenario
from worldreplay.timelines.scenario import Turn


def lead_ins(compiled: CompiledScenario) -> dict[str, set[str]]:
    """For each task, in order: those that it follows up or requires, and those in which the user tells it a fact."""
    key = compiled.key
    found: dict[str, set[str]] = {}
    told_in: dict[str, str] = {}
    for _, task in compiled.scenario.tasks():
        turn = task if isinstance(task, Turn) else task.as_turn()
        assert turn.id
        facts = (key.facts[standing.fact] for standing in key.by_id[turn.id].rests_on)
        evidence = (e.id for fact in facts for value in [*fact.history, *fact.planted] for e in value.evidence)
        found[turn.id] = set(filter(None, [turn.follows, *turn.requires, *map(told_in.get, evidence)]))
        told_in |= dict.fromkeys(_said_in(turn), turn.id)
    return found


def with_lead_ins(compiled: CompiledScenario, tasks: Collection[str], eligible: Collection[str]) -> set[str]:
    """Each also brings its twin, if that is among the `eligible`."""
    leading, twins = lead_ins(compiled), compiled.key.twins
    wanted, waiting = set[str](), list(tasks)
    while waiting:
        if (task := waiting.pop()) not in wanted:
            wanted.add(task)
            waiting += leading[task]
            waiting += [twins[task].id] if task in twins and twins[task].id in eligible else []
    return wanted


def _said_in(turn: Turn) -> Iterator[str]:
    replies = [*turn.replies, *(turn.reactions.replies if turn.reactions else ())]
    return filter(None, [turn.id, *(reply.id for reply in replies)])
