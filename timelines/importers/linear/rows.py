"""The rows of the CSV as issues. Columns are found by name, since each year's export has others."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from worldreplay.timelines.importers.exports.accounts import Account, email_in, folded, name_from
from worldreplay.timelines.importers.exports.dates import DateOrder, Dates
from worldreplay.timelines.importers.exports.job import Job
from worldreplay.timelines.importers.exports.tables import Row, column_key, read_table
from worldreplay.timelines.progress import tracked
from worldreplay.timelines.times import micros

IDENTIFIER = re.compile(r"([^\W_]{1,20})-([0-9]{1,9})")

_NEEDED = ("ID", "Title", "Created")
_TIMES = ("Created", "Updated", "Triaged", "Started", "Completed", "Canceled", "Archived", "Cycle Start", "Cycle End")
_OTHER_HEADINGS = {
    "cancelled": "canceled",
    "state": "status",
    "parent": "parent issue",
    "milestone": "old milestone",
}
_UNUSED = ("Initiatives", "Roadmaps", "Old Milestone", "SLA Status")


@dataclass
class Issue:
    """Times are in microseconds."""

    key: str
    number: int
    cells: dict[str, str]
    times: dict[str, int]
    due_date: str | None

    def __getitem__(self, heading: str) -> str:
        """Linear puts an apostrophe before whatever a spreadsheet would take for a formula."""
        return re.sub(r"^'(?=[=+@>\t-])", "", self.cells.get(column_key(heading), ""))

    @property
    def id(self) -> str:
        return f"{self.key}-{self.number}"

    @property
    def created(self) -> int:
        return self.times["Created"]

    @property
    def settled(self) -> int:
        """The first time at which every cell of the row is known to have held."""
        return max(at for name, at in self.times.items() if name not in ("Archived", "Cycle Start", "Cycle End"))

    @property
    def archived(self) -> int | None:
        return self.times.get("Archived")

    @property
    def creator(self) -> str:
        return self["Creator"]

    @property
    def assignee(self) -> str:
        return self["Assignee"]


def account_of(cell: str) -> Account:
    """Most exports give an email, and some a name."""
    email = email_in(cell)
    return Account(f"linear:{folded(cell)}", name_from(email) if email else " ".join(cell.split()), email)


def read_issues(job: Job, order: DateOrder | None, encoding: str | None) -> list[Issue]:
    rows = read_table(job.source, _NEEDED, encoding, job.tally)
    job.tally.read["issues"] = len(rows)
    rows = [
        Row(line, {_OTHER_HEADINGS.get(k, k): cell for k, cell in cells.items()})
        for line, cells in _with_ids(job, rows)
    ]
    columns = [column_key(heading) for heading in (*_TIMES, "Due Date")]
    dates = Dates(job.source, ((row.line, row.cells.get(key, "")) for row in rows for key in columns), order, job.zone)
    issues: dict[str, Issue] = {}
    for issue in filter(None, (_issue(job, row, dates) for row in tracked(rows, "Reading issues"))):
        if other := issues.get(issue.id):
            job.tally.skip("rows that repeat an issue, of which the latest is kept", issue.id)
        issues[issue.id] = other if other and other.settled >= issue.settled else issue
    for heading in _UNUSED:
        if any(issue[heading] for issue in issues.values()):
            job.tally.remark("Columns that the mock Linear has no place for", heading.removeprefix("Old "))
    if dates.zoneless and not job.options.timezone:
        job.tally.remark(f"Times with no zone, read as {job.zone} (--timezone names another)", times=dates.zoneless)
    return sorted(issues.values(), key=lambda issue: (issue.created, issue.key, issue.number))


def _with_ids(job: Job, rows: list[Row]) -> Iterator[Row]:
    for row in rows:
        found = IDENTIFIER.fullmatch(row.cells["id"].upper())
        if found and int(found[2]) > 0:
            yield row
        else:
            job.tally.skip("rows whose ID is not like PAY-1", f"line {row.line}")


def _issue(job: Job, row: Row, dates: Dates) -> Issue | None:
    written = {name: text for name in (*_TIMES, "Due Date") if _holds(text := row.cells.get(column_key(name), ""))}
    due = written.pop("Due Date", None)
    times = {
        name: micros(dates.instant(text, row.line, name, end_of_day=name not in ("Created", "Cycle Start")))
        for name, text in written.items()
    }
    if "Created" not in times:
        if not (own := [at for name, at in times.items() if not name.startswith("Cycle")]):
            job.tally.skip("rows with no date", f"line {row.line}")
            return None
        job.tally.remark("Issues with no Created, made at their earliest other date", row.cells["id"])
        times["Created"] = min(own)
    key, _, number = row.cells["id"].upper().partition("-")
    return Issue(key, int(number), row.cells, times, due and dates.day(due, row.line, "Due Date").isoformat())


def _holds(cell: str) -> bool:
    return cell.casefold() not in ("", "-", "null", "none", "n/a", "na", "#n/a", "nan")
