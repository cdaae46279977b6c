"""A score as CSV, Markdown and JUnit XML. Text from agents and timelines stays text in each."""

import csv
import io
import re
from collections.abc import Iterable, Iterator

from worldreplay.formatting import plain
from worldreplay.results.exports.junit import Case, Suite, junit_xml
from worldreplay.results.headline import headline
from worldreplay.results.scored import Scored
from worldreplay.results.why.story import Teller
from worldreplay.results.why.text import story_text
from worldreplay.results.wording import clipped
from worldreplay.scorer.grading import grouped
from worldreplay.scorer.results import TaskScore

_COLUMNS = (
    "scenario", "id", "repeat", "session", "checkpoint", "needs", "position", "status", "score", "diagnosis", "reason",
    "answer", "judged", "tool_calls", "reference_calls", "redundant_calls", "latency_s", "evidence_seen",
)  # fmt: skip
_FORMULA = re.compile(r"\s*[=+\-@＝＋－＠]|\t")
_MOST_FAILURES = 50


def score_csv(scored: Scored) -> str:
    tasks, text = scored.score.tasks, io.StringIO()
    tags = sorted({tag for task in tasks for tag in task.tags})
    table = csv.writer(text)
    warning = {"warning": next(scored.caveats())} if scored.score.memory_unused else {}
    table.writerow([*warning, *_COLUMNS, *(plain(f"tag:{tag}") for tag in tags)])
    for task in tasks:
        table.writerow(
            map(csv_cell, [*warning.values(), *(getattr(task, name) for name in _COLUMNS), *map(task.tags.get, tags)])
        )
    return text.getvalue()


def score_markdown(scored: Scored) -> str:
    figures = [(f.name, f.value, f.interval or "-", f.basis) for f in headline(scored)]
    failures = [task for task in scored.score.tasks if task.status == "failed"]
    rows = [(code_span(scored.name_of(t)), t.needs or "-", t.diagnosis or "", code_span(t.reason)) for t in failures]
    parts = [
        f"### worldreplay: {code_span(', '.join(scored.families))}",
        f"Agent: {code_span(scored.description, 400)}",
        *(f"> {caveat}" for caveat in scored.caveats()),
        "\n".join(markdown_table(("Measure", "Value", "95% interval", "Basis"), figures)),
    ]
    if rows:
        parts.append("\n".join(markdown_table(("Failed task", "Needs", "Diagnosis", "Reason"), rows[:_MOST_FAILURES])))
    if more := len(rows[_MOST_FAILURES:]):
        parts.append(f"And {more:,} more.")
    return "\n\n".join(parts) + "\n"


def score_junit(scored: Scored) -> str:
    """A task with no score is an error and not a skip, so that an unfinished run never shows green."""
    score, teller = scored.score, Teller(scored)

    def case(task: TaskScore) -> Case:
        name = task.id + (f"#{task.repeat}" if scored.repeats > 1 else "")
        if task.status == "passed":
            return Case(task.scenario, name, seconds=task.latency_s)
        if task.status == "not_scored":
            return Case(task.scenario, name, "error", f"not scored: {task.reason}")
        why = story_text(teller.tell(task))
        return Case(task.scenario, name, "failure", f"{task.diagnosis}: {task.reason}", why, task.latency_s)

    flags = score.model_dump(
        include={"scripted", "finished", "fresh_contexts", "sandboxed", "isolated"}, exclude_none=True
    )
    about = {"agent": score.agent, **{name: str(flag).lower() for name, flag in flags.items()}}
    about = ({"warning": next(scored.caveats())} if score.memory_unused else {}) | about
    scenarios = grouped(score.tasks, lambda task: task.scenario)
    return junit_xml("worldreplay", [Suite(name, list(map(case, tasks)), about) for name, tasks in scenarios.items()])


def csv_cell(value: object) -> object:
    """A spreadsheet takes what follows an apostrophe as text."""
    if isinstance(value, str):
        return ("'" if _FORMULA.match(value) else "") + plain(value)
    return str(value).lower() if isinstance(value, bool) else value


def code_span(text: str, most: int = 160) -> str:
    """In a code span nothing is markup, a link or a mention."""
    text = plain(clipped(text, most))
    fence = "`" * (1 + max(map(len, re.findall("`+", text)), default=0))
    return f"{fence} {text} {fence}" if "`" in text else f"`{text or ' '}`"


def markdown_table(header: tuple[str, ...], rows: Iterable[tuple[str, ...]]) -> Iterator[str]:
    for row in (header, ("---",) * len(header), *rows):
        yield "| " + " | ".join(cell.replace("|", "\\|") for cell in row) + " |"
