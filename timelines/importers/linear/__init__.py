"""Linear's CSV export to a scenario."""

from functools import partial
from pathlib import Path

from worldreplay.timelines.events import Event
from worldreplay.timelines.importers.exports.dates import DateOrder
from worldreplay.timelines.importers.exports.job import Job, run
from worldreplay.timelines.importers.exports.options import Options
from worldreplay.timelines.importers.linear.history import History
from worldreplay.timelines.importers.linear.rows import account_of, read_issues
from worldreplay.timelines.importers.report import Imported


def import_linear(
    path: Path, options: Options, date_order: DateOrder | None = None, encoding: str | None = None
) -> Imported:
    return run(path, options, _shapes_the_workspace, partial(_fill, date_order=date_order, encoding=encoding))


def _shapes_the_workspace(event: Event) -> bool:
    return event.app == "linear" and event.op in ("create_team", "update_team", "create_project", "set_milestone")


def _fill(job: Job, date_order: DateOrder | None, encoding: str | None) -> None:
    issues = []
    for issue in read_issues(job, date_order, encoding):
        if issue.created > job.window.until:
            job.tally.skip("issues made after --until")
        elif max(issue.settled, issue.archived or 0) < job.window.since:
            job.tally.skip("issues last changed before --since")
        else:
            issues.append(issue)
    names = (name for issue in issues for name in (issue.creator, issue.assignee) if name)
    job.people.enrol({account.key: account for account in map(account_of, names)}.values())
    History(job, issues).replay()
