"""`worldreplay import slack`, `linear` and `git`."""

import json
import shlex
from collections import Counter
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

from typer import Argument, Option

from worldreplay.cli.parameters import AsJson
from worldreplay.cli.terminal import say, tell

if TYPE_CHECKING:
    from worldreplay.timelines.importers.report import Imported

Out = Annotated[Path | None, Option(metavar="DIR", help="The folder for a new scenario.")]
Into = Annotated[Path | None, Option(metavar="DIR", help="A scenario to add this to, in place of --out.")]
Since = Annotated[str | None, Option(metavar="WHEN", help="Leave out what is before this ISO date or time.")]
Until = Annotated[str | None, Option(metavar="WHEN", help="Leave out what is after this ISO date or time.")]
User = Annotated[
    str | None,
    Option(
        metavar="WHO",
        help="Whom the agent works for: a handle, email or name. By default whoever wrote the most, "
        "or with --into the scenario's user.",
    ),
]
People = Annotated[
    Path | None, Option(metavar="FILE", help="A YAML file that says who is who, in lines such as `U024BE7LH: maya`.")
]
Timezone = Annotated[
    str | None, Option(metavar="ZONE", help="The zone of a new scenario, and of times that name none. By default UTC.")
]
Redact = Annotated[bool, Option("--redact", help="Swap names, emails and phone numbers for made-up ones.")]
DryRun = Annotated[bool, Option("--dry-run", help="Report what would be imported, and write nothing.")]


def slack(
    path: Annotated[Path, Argument(metavar="PATH", help="The export's zip, or its folder.")],
    out: Out = None,
    into: Into = None,
    since: Since = None,
    until: Until = None,
    channels: Annotated[str, Option(metavar="A,B", help="Only the conversations with these names or ids.")] = "",
    user: User = None,
    people: People = None,
    timezone: Timezone = None,
    redact: Redact = False,
    dry_run: DryRun = False,
    as_json: AsJson = False,
) -> None:
    """Make a scenario of a Slack export."""
    from worldreplay.timelines.importers.exports.options import Options
    from worldreplay.timelines.importers.slack import import_slack

    options = Options(out, into, since, until, user, people, timezone, redact, dry_run, _compile)
    _say(import_slack(path, options, channels.split(",")), as_json)


def linear(
    path: Annotated[Path, Argument(metavar="PATH", help="The CSV file.")],
    out: Out = None,
    into: Into = None,
    since: Since = None,
    until: Until = None,
    date_order: Annotated[
        Literal["dmy", "mdy"] | None, Option(help="Whether 03/04/2025 is 3 April (dmy) or 4 March (mdy).")
    ] = None,
    encoding: Annotated[
        str | None, Option(metavar="NAME", help="The file's encoding, such as cp1251, if it is not detected.")
    ] = None,
    user: User = None,
    people: People = None,
    timezone: Timezone = None,
    redact: Redact = False,
    dry_run: DryRun = False,
    as_json: AsJson = False,
) -> None:
    """Make a scenario of Linear's CSV export."""
    from worldreplay.timelines.importers.exports.options import Options
    from worldreplay.timelines.importers.linear import import_linear

    options = Options(out, into, since, until, user, people, timezone, redact, dry_run, _compile)
    _say(import_linear(path, options, date_order, encoding), as_json)


def git(
    path: Annotated[Path, Argument(metavar="PATH", help="A local repository.")],
    out: Out = None,
    into: Into = None,
    since: Since = None,
    until: Until = None,
    repo: Annotated[
        str | None, Option(metavar="NAME", help="Its name in the scenario, if not that of its folder.")
    ] = None,
    github: Annotated[
        list[Path] | None,
        Option(metavar="FILE", help="Its pull requests or issues, as gh prints them with --json. Give one for each."),
    ] = None,
    user: User = None,
    people: People = None,
    timezone: Timezone = None,
    redact: Redact = False,
    dry_run: DryRun = False,
    as_json: AsJson = False,
) -> None:
    """Make a scenario of a Git repository."""
    from worldreplay.timelines.importers.exports.options import Options
    from worldreplay.timelines.importers.git import import_git

    options = Options(out, into, since, until, user, people, timezone, redact, dry_run, _compile)
    _say(import_git(path, options, repo, github or ()), as_json)


def _compile(scenario: Path) -> None:
    from worldreplay.compiled import CompiledScenario

    _ = CompiledScenario.load(scenario).key


def _say(imported: "Imported", as_json: bool) -> None:
    if as_json:
        return say(json.dumps({"format": 1, **imported.as_json()}, indent=2))
    say(f"Read: {_listed(imported.read)}.")
    say(f"Kept: {_listed(imported.counts - Counter(skipped=imported.counts['skipped']))}.")
    for warning in imported.warnings:
        say(warning)
    if not imported.scenarios:
        return say("Nothing was written, as this is a dry run.")
    say(f"Wrote {imported.scenarios[0]}.")
    folder = shlex.quote(str(imported.scenarios[0]))
    tell(f"To look at it:  worldreplay serve {folder}")
    return tell(f"To add tasks:   worldreplay generate work --into {folder}")


def _listed(counts: Counter[str]) -> str:
    return ", ".join(f"{noun} {count:,}" for noun, count in counts.items() if count) or "nothing"
