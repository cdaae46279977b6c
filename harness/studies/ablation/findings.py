"""From the arms' verdicts to what they show."""

import json
from collections import Counter
from collections.abc import Mapping

from worldreplay.scorer.comparison import compare_scores
from worldreplay.scorer.key import TaskKey
from worldreplay.scorer.results import Score, Status
from worldreplay.studies.ablation.arms import Arms, rests_on_memory
from worldreplay.studies.ablation.results import Ablation, AblationSummary, Stage, TaskAblation


def findings(runs: list[Arms], scores: Mapping[str, Score]) -> Ablation:
    on, off = scores["on"], scores.get("off", scores["on"])
    tasks = [_task(arms, task) for arms in runs for task in arms.all_tasks()]
    studied = [task for task in tasks if task.rests_on_memory]
    is_known = on.summary.correctness is not None and off.summary.correctness is not None
    gain = compare_scores(off, on).correctness if is_known else None
    costs = [score.summary.cost_usd for score in scores.values()]
    sessions = {arm: sum(score.summary.stops.values()) for arm, score in scores.items()}
    summary = AblationSummary(
        tasks=len(tasks),
        on=on.summary.correctness,
        off=off.summary.correctness,
        gain=gain.difference if gain else None,
        gain_interval=gain.interval if gain else None,
        memory_tasks=len(studied),
        passed=sum(task.on == "passed" for task in studied),
        cause_tested=sum(task.caused is not None for task in studied),
        caused=sum(bool(task.caused) for task in studied),
        altered=sum(task.follows_altered is not None for task in studied),
        followed_altered=sum(bool(task.follows_altered) for task in studied),
        stages=Counter(task.stage for task in studied if task.stage),
        sessions=sessions.pop("on"),
        sessions_rerun=sum(sessions.values()),
        cost_usd=None if None in costs else sum(filter(None, costs)),
    )
    isolated = all(score.isolated for score in scores.values())
    return Ablation(agent=on.agent, scripted=on.scripted, isolated=isolated, summary=summary, tasks=tasks)


def _task(arms: Arms, task: TaskKey) -> TaskAblation:
    on, off = arms.statuses["on"][task.id], arms.statuses["off"][task.id]
    removed, whole_store, gold_facts = (arms.status(arm, task) for arm in ("removed", "whole-store", "gold-facts"))
    studied = rests_on_memory(task)
    return TaskAblation(
        id=task.id,
        scenario=arms.which[0],
        repeat=arms.which[1],
        rests_on_memory=studied,
        on=on,
        off=off,
        removed=removed,
        follows_altered=_follows(arms, task) if arms.status("altered", task) else None,
        whole_store=whole_store,
        gold_facts=gold_facts,
        caused=_caused(off, removed) if studied and on == "passed" else None,
        stage=_stage(whole_store, gold_facts) if studied and on == "failed" else None,
        evidence=arms.finder.evidence(task) if studied else None,
    )


def _follows(arms: Arms, task: TaskKey) -> bool:
    run = arms.graded["altered"]
    if (turn := run.exchanges.get(task.id)) is None:
        return False
    written = (json.dumps(call.arguments) for call in run.calls_in(turn) if call.writes and call.in_world)
    done = "\n".join([turn.answer or "", *written])
    return any(swap.is_used_in(done) for swap in arms.swaps(task))


def _caused(off: Status, removed: Status | None) -> bool | None:
    """A task that passes with no memory at all owes nothing to it."""
    if "passed" in (off, removed):
        return False
    return True if removed == "failed" else None


def _stage(whole_store: Status | None, gold_facts: Status | None) -> Stage:
    if whole_store == "passed":
        return "read"
    if gold_facts == "passed":
        return "write" if whole_store == "failed" else "write_or_read"
    return "use" if gold_facts == "failed" else "unknown"
