"""A task's story as plain lines."""

from collections.abc import Iterator

from worldreplay.formatting import counted
from worldreplay.results.why.changes import Change
from worldreplay.results.why.facts import Fact, Value
from worldreplay.results.why.story import Step, Story


def story_text(story: Story) -> str:
    task = story.task
    needs = f", needs {task.needs}" if task.needs else ""
    credit = f", score {task.score:.2f}" if task.status == "failed" and task.score else ""
    verdict = f"failed, {story.verdict}" if task.status == "failed" else story.verdict
    parts = [
        [f"{story.name}: {verdict}{credit} (session {task.session}, {story.day}{needs})"],
        [f"{heading:<11} {text}".replace("\n", "\n" + " " * 12) for heading, text in story.lines],
        *map(_change, story.changes),
        *map(_fact, story.facts),
        [calls_line(story), *map(_step, story.steps)],
    ]
    return "\n\n".join("\n".join(lines) for lines in parts)


def calls_line(story: Story) -> str:
    if not story.has_agent:
        return "The search"
    task = story.task
    made = f"{counted(task.tool_calls, 'app call')}, {task.redundant_calls:,} redundant"
    return f"{made}; the reference takes {task.reference_calls:,}"


def tally_line(value: Value) -> str:
    """Empty where the sayings that are listed tell it all."""
    if value.times_said == len(value.said) and value.needed == 1:
        return ""
    needed = f"; it takes {value.needed} to know" if value.needed > 1 else ""
    return f"said {counted(value.times_said, 'time')}, of which it was shown {value.times_shown:,}{needed}"


def repeats_line(step: Step) -> str:
    numbers = ", ".join(map(str, step.repeats[:6])) + (" and more" if step.repeats[6:] else "")
    return f"redundant with call{'s' if step.repeats[1:] else ''} {numbers}" if step.repeats else ""


def _change(change: Change) -> Iterator[str]:
    yield f"Change {change.title}: {change.outcome}"
    for field in change.fields:
        actual = "" if field.outcome == "missing" else f"; wrote {field.actual}"
        yield f"  {field.outcome:<9} {field.name}: expected {field.expected}{actual}"


def _fact(fact: Fact) -> Iterator[str]:
    yield f"Fact {fact.name}{'' if fact.holds else ': no value holds'}"
    if fact.older:
        yield f"  ({counted(len(fact.older), 'older value')} left out)"
    for value in fact.values:
        yield f"  {value.role:<9} {value.text}, from {value.since}{f' until {value.until}' if value.until else ''}"
        for said in value.said:
            yield f"    {said.day}, {said.where}: {said.text}"
            yield f"      {f'shown {said.shown}' if said.shown else 'not shown'}"
            if said.means:
                yield f"      so: {said.means}"
        if tally := tally_line(value):
            yield f"    {tally}"
        if value.held:
            yield f"    in memory ({value.held.place}): {value.held.text}"


def _step(step: Step) -> str:
    remark = "; ".join(filter(None, [repeats_line(step), f"error: {step.reply}" if step.failed else ""]))
    return f"  {step.number:>4}  {step.tool}({step.arguments}){f'  <- {remark}' if remark else ''}"
