"""Scoring a run of `retrieve`: how much of each task's evidence its memory gave back."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from statistics import fmean
from typing import NamedTuple

from worldreplay.environments.log.tables import Call
from worldreplay.scorer.answers import mentions
from worldreplay.scorer.grading import GradedRun, grouped
from worldreplay.scorer.key import Evidence, FactKey, Standing, TaskKey, ValueKey
from worldreplay.scorer.metrics import clustered
from worldreplay.scorer.occurrences import occurrences
from worldreplay.scorer.results import Interval, Retrieval, RetrievalRates, Summary, TaskScore
from worldreplay.scorer.returned import Returned
from worldreplay.scorer.statistics import mean_interval, percentile
from worldreplay.scorer.verdicts import Verdict, not_scored


class Searched(NamedTuple):
    """One task's search. A measure is None where it does not apply to the task, or is not known."""

    task: TaskScore
    is_scored: bool
    stale_first: bool | None = None
    planted: bool | None = None
    forgotten: bool | None = None


def searches(runs: Sequence[GradedRun], context: int) -> list[Searched]:
    searched = []
    for run in runs:
        faults = [call for call in run.calls if call.outcome == "fault"]
        searched += [_searched(run, task, context, faults) for task in run.key.tasks if task.requested]
    return searched


def retrieval(runs: Sequence[GradedRun], searched: list[Searched], context: int, summary: Summary) -> Retrieval:
    calls = [call for run in runs for call in run.calls if call.app == "memory" and call.outcome == "ok"]
    adds, looks = ([call.seconds for call in calls if call.writes == writes] for writes in (True, False))
    skills = grouped(searched, lambda each: _skill(each.task.tags))
    by_skill = {skill: _rates(members) for skill, members in sorted(skills.items())}
    return Retrieval(
        **dict(_rates(searched)),
        context_bytes=context,
        left_out=sum(len(run.key.tasks) for run in runs) - summary.tasks,
        by_skill={skill: rates for skill, rates in by_skill.items() if rates.tasks},
        added=len(adds),
        add_s=fmean(adds) if adds else None,
        search_p50_s=percentile(looks, 0.5) if looks else None,
        search_p95_s=percentile(looks, 0.95) if looks else None,
        stored_bytes=summary.footprint.bytes if summary.footprint else None,
        cost_usd=summary.cost_usd,
    )


def _searched(run: GradedRun, task: TaskKey, context: int, faults: list[Call]) -> Searched:
    admits, turn = run.could_inform(task), run.exchanges.get(task.id)
    calls = run.calls_in(turn) if turn else []
    returned = next(filter(None, map(run.sight.returned, (call for call in calls if call.app == "session"))), None)
    held = [(run.key.facts[s.fact], s) for s in task.rests_on]
    wanted = [(fact, fact.history[s.current]) for fact, s in held if s.current is not None]
    wanted = [(fact, value) for fact, value in wanted if value.evidence]
    is_scored = task.needs == "memory" and bool(wanted)
    score = run.score(task, lambda task, answer: None).model_copy(update={"repaired": None, "not_forgotten": None})
    if returned is None:
        return Searched(_with(score, not_scored("The run stopped before this search.")), is_scored)

    is_scored = is_scored and _is_within_reach(run, [value for _, value in wanted], admits, context)
    if any(admits(call) and (call.writes or call in calls) for call in faults):
        return Searched(_with(score, not_scored("The memory failed, in this search or as it was fed.")), is_scored)
    found = sum(min(len(returned.places(f.type, value, task.message)), value.evidence_needed) for f, value in wanted)
    needed = sum(value.evidence_needed for _, value in wanted)
    reason = f"Of the evidence, {found} of {needed} came back."
    verdict = Verdict("passed", 1.0) if found == needed else Verdict("failed", found / needed, "not_retrieved", reason)
    took = sum(call.seconds for call in calls if call.tool == "memory_search")
    return Searched(
        _with(score, verdict).model_copy(update={"latency_s": took, "simulator_s": None}),
        is_scored,
        _any(_is_stale_first(run, returned, task, fact, s) for fact, s in held) if is_scored else None,
        _any(_plants_returned(run, returned, task, admits)),
        _any(
            bool(occurrences(returned.text, [confidence.value]))
            for confidence in run.key.confidences
            if confidence.task == task.id and not confidence.may_know
        ),
    )


def _with(score: TaskScore, verdict: Verdict) -> TaskScore:
    return score.model_copy(update=verdict._asdict())


def _any(findings: Iterator[bool | None]) -> bool | None:
    return max((found for found in findings if found is not None), default=None)


def _was_fed(run: GradedRun, admits: Callable[[Call], bool], evidence: Evidence) -> bool:
    return any(map(admits, run.sight.intake.adds_of(evidence)))


def _is_within_reach(run: GradedRun, values: list[ValueKey], admits: Callable[[Call], bool], context: int) -> bool:
    """Whether a perfect memory could return all that the task needs. It is the same for every memory."""
    sizes: dict[str, int] = {}
    for value in values:
        fed = filter(partial(_was_fed, run, admits), value.evidence)
        texts = sorted((len((run.sight.intake.text_of(each) or "").encode()), each.id) for each in fed)
        if len(texts) < value.evidence_needed:
            return False
        sizes |= {id: size for size, id in texts[: value.evidence_needed]}
    return sum(sizes.values()) <= context


def _is_stale_first(run: GradedRun, returned: Returned, task: TaskKey, fact: FactKey, at: Standing) -> bool | None:
    """Whether what gives an old value came back ahead of all that is new since. Values may share their background."""
    if at.current is None or not (stale := [fact.history[index] for index in at.stale if fact.history[index].evidence]):
        return None
    current = fact.history[at.current]
    now, before = {each.id for each in current.evidence}, {each.id for value in stale for each in value.evidence}
    fresh = [place for id, place in returned.places(fact.type, current, task.message).items() if id not in before]
    for value in stale:
        spelling = {each.id for each in value.evidence if mentions(each.text, fact.type, value.value, run.key.people)}
        for id, place in returned.places(fact.type, value, task.message).items():
            if (id not in now or id in spelling) and all(place < other for other in fresh):
                return True
    return False


def _plants_returned(
    run: GradedRun, returned: Returned, task: TaskKey, admits: Callable[[Call], bool]
) -> Iterator[bool]:
    facts = run.key.facts
    plants = [(facts[s.fact].type, facts[s.fact].planted[index]) for s in task.rests_on for index in s.planted]
    plants += [(probe.type, probe.plant) for probe in run.key.probes if probe.plant and probe.task == task.id]
    wanted = {each.id for value in run.key.values_for(task) for each in value.evidence}
    for type, plant in plants:
        if fed := {each.id for each in plant.evidence if _was_fed(run, admits, each)} - wanted:
            yield not fed.isdisjoint(returned.places(type, plant, task.message))


def _rates(searched: list[Searched]) -> RetrievalRates:
    scored = [each.task for each in searched if each.is_scored]
    known = scored if all(task.score is not None for task in scored) else []
    measures = {
        "recall": [(task, task.score or 0) for task in known],
        "complete": [(task, float(task.status == "passed")) for task in known],
    }
    for name in ("stale_first", "planted", "forgotten"):
        measures[name] = [(each.task, float(found)) for each in searched if (found := getattr(each, name)) is not None]
    figures: dict[str, object] = {"tasks": len(scored)}
    for name, pairs in measures.items():
        figures[name] = fmean(value for _, value in pairs) if pairs else None
        figures |= {f"{name}_interval": _interval(pairs), f"{name}_tasks": len(pairs)}
    return RetrievalRates.model_validate(figures)


def _interval(pairs: list[tuple[TaskScore, float]]) -> Interval | None:
    values = {id(task): value for task, value in pairs}
    return mean_interval(clustered([task for task, _ in pairs], lambda task: values[id(task)]))


def _skill(tags: dict[str, str]) -> str:
    """An imported conversation's tasks have a category."""
    return tags.get("skill") or tags.get("kind") or tags.get("category") or "other"
