"""A score as CSV. No cell is a formula."""

import csv
import io
import re

from worldreplay.formatting import plain
from worldreplay.results.scored import Scored

_COLUMNS = (
    "scenario", "id", "repeat", "session", "checkpoint", "needs", "position", "status", "score", "diagnosis", "reason",
    "answer", "judged", "tool_calls", "reference_calls", "redundant_calls", "latency_s", "evidence_seen",
)  # fmt: skip
_FORMULA = re.compile(r"\s*[=+\-@＝＋－＠]|\t")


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


def csv_cell(value: object) -> object:
    """A spreadsheet takes what follows an apostrophe as text."""
    if isinstance(value, str):
        return ("'" if _FORMULA.match(value) else "") + plain(value)
    return str(value).lower() if isinstance(value, bool) else value
