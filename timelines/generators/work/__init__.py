"""A company's working life in Slack, Linear, Git and GitHub."""

from typing import NamedTuple

from worldreplay.timelines.generators.request import Request
from worldreplay.timelines.generators.script import Script
from worldreplay.timelines.generators.work.chronicle import Chronicle
from worldreplay.timelines.generators.work.company import invent, set_up
from worldreplay.timelines.generators.work.exam import Exam
from worldreplay.timelines.generators.work.feeds import fit_feeds
from worldreplay.timelines.generators.work.filler import fill
from worldreplay.timelines.generators.work.stories import Plot, tell_stories


class _Size(NamedTuple):
    period: str
    company: dict[str, int]
    plot: Plot
    tasks: int
    pace: float
    feed_bytes: int


SIZES = {
    "small": _Size(
        period="Four months",
        company={"days": 120, "sessions": 6, "people": 14, "teams": 2, "areas": 3},
        plot=Plot(
            owners=4,
            settings=3,
            approvers=2,
            tickets=2,
            incidents=2,
            features=1,
            projects=2,
            meetings=1,
            instructions=2,
        ),
        tasks=30,
        pace=0.125,
        feed_bytes=180_000,
    ),
    "full": _Size(
        period="A year",
        company={"days": 364, "sessions": 24, "people": 25, "teams": 4, "areas": 6},
        plot=Plot(
            owners=24,
            settings=24,
            approvers=16,
            tickets=20,
            incidents=20,
            features=20,
            projects=16,
            meetings=8,
            instructions=8,
        ),
        tasks=300,
        pace=1,
        feed_bytes=2_400_000,
    ),
}


def generate(request: Request) -> Script:
    """`scale` multiplies the filler alone, so the tasks of a seed are the same at any scale but for ticket numbers."""
    size = SIZES[request.size]
    setting = invent(request.dice("company"), **size.company)
    chronicle = Chronicle(setting, request.dice("events"))
    set_up(chronicle)
    exam = Exam(chronicle, tell_stories(chronicle, size.plot), size.tasks)
    fill(chronicle, size.pace * request.scale)
    fit_feeds(chronicle, size.feed_bytes)
    script = Script(
        request.name,
        description=f"{size.period} at an online grocer, in Slack, Linear, Git and GitHub.",
        apps=["slack", "linear", "git", "github"],
        user=setting.user,
        retention={"slack": f"{setting.retention.days}d"},
    )
    exam.write(script)
    return script
