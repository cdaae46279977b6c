"""A score as Markdown. Text from agents and timelines stays text."""

import re
from collections.abc import Iterable, Iterator

from worldreplay.formatting import clipped, plain
from worldreplay.results.headline import headline
from worldreplay.results.scored import Scored

_MOST_FAILURES = 50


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


def code_span(text: str, most: int = 160) -> str:
    """In a code span nothing is markup, a link or a mention."""
    text = plain(clipped(text, most))
    fence = "`" * (1 + max(map(len, re.findall("`+", text)), default=0))
    return f"{fence} {text} {fence}" if "`" in text else f"`{text or ' '}`"


def markdown_table(header: tuple[str, ...], rows: Iterable[tuple[str, ...]]) -> Iterator[str]:
    for row in (header, ("---",) * len(header), *rows):
        yield "| " + " | ".join(cell.replace("|", "\\|") for cell in row) + " |"
