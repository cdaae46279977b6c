"""Quoting a run's evidence, values and dates."""

import json
import re
from datetime import datetime
from functools import lru_cache

from worldreplay.formatting import clipped
from worldreplay.scorer.grading import GradedRun
from worldreplay.timelines.times import zone_named


@lru_cache(maxsize=10_000)  # Each run of a report quotes the same evidence.
def excerpt(text: str, value: str, most: int) -> str:
    """Its beginning, and the place where it spells the value if that comes later."""
    line = " ".join(text.split())
    found = re.search(rf"(?<![0-9A-Za-z]){re.escape(value)}(?![0-9A-Za-z])", line, re.IGNORECASE)
    if len(line) <= most or found is None or found.end() < most:
        return clipped(line, most)
    return f"{clipped(line, most // 2)} {clipped(line[max(most // 2 - 1, found.start() - most // 4) :], most // 2)}"


def spelled(value: object, most: int = 200) -> str:
    if value is None or value == "":
        return "(nothing)"
    return clipped(value if isinstance(value, str) else json.dumps(value, ensure_ascii=False), most)


def day(run: GradedRun, at: datetime) -> str:
    """In the scenario's time zone."""
    return at.astimezone(zone_named(run.saved.notes.get("zone", "UTC"))).date().isoformat()
