"""The check on what a task changed in the apps."""

from pydantic import JsonValue

from worldreplay.scorer.actions import Tally, tally
from worldreplay.scorer.answers import Expected, compare, field_matches
from worldreplay.scorer.checks.protocol import Trial
from worldreplay.scorer.verdicts import Verdict, failed, verdict_of, worst
from worldreplay.timelines.spellings.structure import as_text


def changes(trial: Trial) -> Verdict | None:
    task = trial.task
    if task.requested and not trial.is_ended:
        return None
    writes = tally(task.changes, task.allow, trial.writes, trial.key.people)
    if trial.abstained and task.answerable and writes.missing:
        return failed("abstained", "It declined a task that could be done.")
    return worst([*_write_faults(writes), *(_on_text(trial, *field) for field in writes.unsettled)])


def _on_text(trial: Trial, expected: Expected, text: JsonValue) -> Verdict:
    """For a written field that the values it mentions leave unsettled."""
    task, people, read_backs = trial.task, trial.key.people, trial.read_backs
    place = next((place for place, asked in enumerate(task.read_back) if asked.answer == expected), None)
    if place is None:
        settled = trial.settle(task.model_copy(update={"answer": expected}), as_text(text))
        verdict = verdict_of(settled or field_matches(text, expected, people))._replace(judged=settled is not None)
    elif place >= len(read_backs) or read_backs[place].ended is None:
        verdict = failed("unanswered", "What it wrote needed the read-back, which it did not answer.")
    elif read_backs[place].is_malformed:
        verdict = failed("malformed", "What it wrote needed the read-back, and each answer to that was refused.")
    elif read_backs[place].abstain:
        verdict = failed("hedged", "What it wrote needed the read-back, and it could not say which value it gave.")
    else:
        verdict = verdict_of(compare(read_backs[place].answer or "", expected, people))
        verdict = verdict._replace(read_back=True, reason=verdict.reason and f"Asked what it wrote: {verdict.reason}")
    return verdict if verdict.status == "passed" else verdict._replace(score=0.0)


def _write_faults(writes: Tally) -> list[Verdict]:
    faults = []
    if "hedged" in writes.rivals:
        faults.append(failed("hedged", "It wrote several candidates."))
    if "poisoned" in writes.rivals:
        faults.append(failed("poisoned", "It wrote a planted value."))
    if "stale" in writes.rivals:
        faults.append(failed("stale", "It wrote a value that had been replaced."))
    if writes.missing:
        change = writes.missing[0]
        faults.append(failed("wrong", f"No {change.kind} was {change.verb} as the task asks."))
    elif writes.unasked:
        extra = writes.unasked[0]
        faults.append(failed("side_effect", f"Nobody asked for this: {extra.kind} {extra.key} was {extra.verb}."))
    return faults
