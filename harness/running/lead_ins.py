"""The tasks without which a later one cannot fairly be asked."""

from collections.abc import Collection, Iterator

from worldreplay.compiled import CompiledScenario
from worldreplay.timelines.scenario import Turn


def lead_ins(compiled: CompiledScenario) -> dict[str, set[str]]:
    """For each task, in order: the one that it follows up, and those earlier in which the user tells it a fact."""
    key = compiled.key
    found: dict[str, set[str]] = {}
    told_in: dict[str, str] = {}
    for turn in (turn for session in compiled.scenario.sessions for turn in session.turns):
        if turn.is_task and turn.id:
            facts = (key.facts[standing.fact] for standing in key.by_id[turn.id].rests_on)
            evidence = (e.id for fact in facts for value in [*fact.history, *fact.planted] for e in value.evidence)
            found[turn.id] = set(filter(None, [turn.follows, *map(told_in.get, evidence)]))
            told_in |= dict.fromkeys(_said_in(turn), turn.id)
    return found


def with_lead_ins(compiled: CompiledScenario, tasks: Collection[str]) -> set[str]:
    wanted = set(tasks)
    for task, earlier in reversed(lead_ins(compiled).items()):
        if task in wanted:
            wanted |= earlier
    return wanted


def _said_in(turn: Turn) -> Iterator[str]:
    replies = [*turn.replies, *(turn.reactions.replies if turn.reactions else ())]
    return filter(None, [turn.id, *(reply.id for reply in replies)])
