"""From scored tasks and logged calls to the summary."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from statistics import fmean

from worldreplay.environments.log.tables import Call, Usage
from worldreplay.scorer.crashes import crashes
from worldreplay.scorer.footprint import footprint
from worldreplay.scorer.funnel import poisoning
from worldreplay.scorer.grading import GradedRun, grouped
from worldreplay.scorer.memory_budget import memory_use
from worldreplay.scorer.results import DIAGNOSES, Calls, Group, Spend, Summary, TaskScore
from worldreplay.scorer.staleness import staleness
from worldreplay.scorer.statistics import mean_interval, pass_k, percentile
from worldreplay.timelines.arms import without_arm


def summarise(
    runs: Sequence[GradedRun],
    tasks: list[TaskScore],
    judge_usage: Iterable[Usage] = (),
    *,
    scripted: bool = False,
    acts: bool = True,
) -> Summary:
    """`acts` is false for a run of `retrieve`, in which no agent did anything."""
    calls = [call for run in runs for call in run.calls]
    tool_calls = sum(call.in_world for call in calls)
    redundant = sum(len(run.redundant) for run in runs)
    usage = [row for run in runs for row in run.saved.usage if run.is_own(row.attempt)]
    attempts = (attempt for run in runs for attempt in run.attempts.values() if run.is_own(attempt.id))
    whole, known = _group(tasks), sum(task.score or 0 for task in tasks)
    unscored = sum(task.status == "not_scored" for task in tasks)
    efficient = [task for task in tasks if acts and task.shows_efficiency]
    latencies = [task.latency_s for task in tasks if task.latency_s is not None]
    diagnoses = Counter(task.diagnosis for task in tasks)
    return Summary(
        **whole.model_dump(),
        not_scored=unscored,
        judged=sum(task.judged for task in tasks),
        malformed=diagnoses["malformed"],
        unsettled=diagnoses["unsettled"],
        passed_on_read_back=sum(task.read_back and task.status == "passed" for task in tasks),
        correctness_bounds=(known / len(tasks), (known + unscored) / len(tasks)) if tasks else None,
        correctness_interval=None if unscored else mean_interval(clustered(tasks, lambda task: task.score or 0)),
        efficiency=fmean(map(efficiency, efficient)) if efficient else None,
        efficiency_tasks=len(efficient),
        efficiency_interval=mean_interval(clustered(efficient, efficiency)),
        redundancy=redundant / tool_calls if tool_calls else None,
        tool_calls=tool_calls,
        redundant_calls=redundant,
        cost_usd=_total_cost(usage, scripted),
        latency_p50_s=percentile(latencies, 0.5) if latencies else None,
        latency_p95_s=percentile(latencies, 0.95) if latencies else None,
        simulator_share=sum(task.simulator_s or 0 for task in tasks) / sum(latencies) if any(latencies) else None,
        pass_k={} if unscored else _pass_k(tasks),
        diagnoses={name: diagnoses[name] for name in DIAGNOSES if diagnoses[name]},
        stops=Counter(attempt.stop or "interrupted" for attempt in attempts),
        by_checkpoint=_breakdown(tasks, lambda task: [task.checkpoint]),
        by_needs=_breakdown(tasks, lambda task: [task.needs or ("unclaimed" if task.answerable else "unanswerable")]),
        by_app=_breakdown(tasks, lambda task: task.apps),
        by_position=_breakdown(sorted(tasks, key=lambda task: task.position), lambda task: [str(task.position)]),
        by_tag={tag: _by_tag(tasks, tag) for tag in sorted({tag for task in tasks for tag in task.tags})},
        calls=_calls(calls),
        cost=_spending([*usage, *judge_usage]),
        staleness=staleness(runs, tasks) if acts else None,
        poisoning=poisoning(runs, tasks) if acts else None,
        footprint=footprint(
            [(run.key.scenario, run.repeat, run.memory) for run in runs if run.saved.notes["sessions"]]
        ),
        memory=memory_use(runs),
        crashes=crashes(runs),
    )


def efficiency(task: TaskScore) -> float:
    return min(1.0, (task.reference_calls + 1) / (task.tool_calls + 1))


def clustered(tasks: Sequence[TaskScore], value: Callable[[TaskScore], float]) -> list[list[float]]:
    """Tasks of one scenario go together, and within a single scenario so do the tasks on one fact, in any arm."""

    def family(task: TaskScore) -> str:
        return without_arm(task.scenario, task.arm)

    several = len(set(map(family, tasks))) > 1
    clusters = grouped(tasks, lambda task: family(task) if several else (tuple(task.facts[:1]) or task.id))
    return [[value(task) for task in cluster] for cluster in clusters.values()]


def _group(tasks: list[TaskScore]) -> Group:
    scores = [task.score for task in tasks if task.score is not None]
    correctness = fmean(scores) if tasks and len(scores) == len(tasks) else None
    return Group(tasks=len(tasks), passed=sum(task.status == "passed" for task in tasks), correctness=correctness)


def _breakdown(tasks: list[TaskScore], labels: Callable[[TaskScore], list[str]]) -> dict[str, Group]:
    pairs = grouped(((label, task) for task in tasks for label in labels(task)), lambda pair: pair[0])
    return {label: _group([task for _, task in members]) for label, members in pairs.items()}


def _by_tag(tasks: list[TaskScore], tag: str) -> dict[str, Group]:
    return _breakdown(tasks, lambda task: [task.tags[tag]] if tag in task.tags else [])


def _pass_k(tasks: list[TaskScore]) -> dict[int, float]:
    repeats = grouped(tasks, lambda task: (task.scenario, task.id)).values()
    counts = [(sum(task.status == "passed" for task in tries), len(tries)) for tries in repeats]
    most = min((tries for _, tries in counts), default=0)
    return {k: fmean(pass_k(passes, tries, k) for passes, tries in counts) for k in range(1, most + 1)}


def _calls(calls: list[Call]) -> Calls:
    to_apps = [call for call in calls if call.in_world]
    to_memory = [call for call in calls if call.app == "memory"]
    return Calls(
        by_app=dict(Counter(call.app or "unknown" for call in to_apps).most_common()),
        by_tool=dict(Counter(call.tool for call in to_apps).most_common()),
        errors=sum(call.outcome == "error" for call in to_apps),
        session=sum(call.app == "session" for call in calls),
        memory_reads=sum(not call.writes for call in to_memory),
        memory_writes=sum(call.writes for call in to_memory),
        output_bytes=sum(len(call.reply.encode()) for call in calls),
    )


def _total_cost(usage: list[Usage], scripted: bool) -> float | None:
    """What its memory spent is not the whole, where the agent may have a model that nobody saw."""
    is_agent_seen = scripted or any(row.purpose in ("feed", "tasks") for row in usage)
    return _dollars([row for row in usage if row.purpose != "user"]) if is_agent_seen else None


def _dollars(usage: list[Usage]) -> float | None:
    costs = [row.cost_usd for row in usage if row.cost_usd is not None]
    return round(sum(costs), 10) if usage and len(costs) == len(usage) else None


def _total(counts: list[int | None]) -> int | None:
    return None if None in counts else sum(filter(None, counts))


def _spending(usage: list[Usage]) -> list[Spend]:
    return [
        Spend(
            purpose=purpose,
            source=source,
            input_tokens=sum(row.input_tokens for row in rows),
            output_tokens=sum(row.output_tokens for row in rows),
            cached_tokens=_total([row.cached_tokens for row in rows]),
            reasoning_tokens=_total([row.reasoning_tokens for row in rows]),
            cost_usd=_dollars(rows),
        )
        for (purpose, source), rows in grouped(usage, lambda row: (row.purpose, row.source)).items()
    ]
