"""`worldreplay import`."""

import json
import os
import shlex
from collections import Counter
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

from typer import Argument, Option

import worldreplay
from worldreplay.api.arguments import ExportArguments
from worldreplay.cli.parameters import AsJson, spread
from worldreplay.cli.terminal import say, tell
from worldreplay.formatting import counted

if TYPE_CHECKING:
    from worldreplay.timelines.importers.report import Imported

Out = Annotated[Path, Option(metavar="DIR", help="A new folder, for the scenario or the suite.")]
Conversations = Annotated[Path, Argument(metavar="PATH", help="The dataset as downloaded, or one conversation of it.")]


@spread
def slack(
    path: Annotated[Path, Argument(metavar="PATH", help="The export's zip, or its folder.")],
    given: ExportArguments,
    channels: Annotated[str, Option(metavar="A,B", help="Only the conversations with these names or ids.")] = "",
    as_json: AsJson = False,
) -> None:
    """Make a scenario of a Slack export."""
    _say_export(worldreplay.import_slack(path, channels=channels, **vars(given)), as_json)


@spread
def linear(
    path: Annotated[Path, Argument(metavar="PATH", help="The CSV file.")],
    given: ExportArguments,
    date_order: Annotated[
        Literal["dmy", "mdy"] | None, Option(help="Whether 03/04/2025 is 3 April (dmy) or 4 March (mdy).")
    ] = None,
    encoding: Annotated[
        str | None, Option(metavar="NAME", help="The file's encoding, such as cp1251, if it is not detected.")
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Make a scenario of Linear's CSV export."""
    _say_export(worldreplay.import_linear(path, date_order=date_order, encoding=encoding, **vars(given)), as_json)


@spread
def git(
    path: Annotated[Path, Argument(metavar="PATH", help="A local repository.")],
    given: ExportArguments,
    repo: Annotated[
        str | None, Option(metavar="NAME", help="Its name in the scenario, if not that of its folder.")
    ] = None,
    github: Annotated[
        list[Path] | None,
        Option(metavar="FILE", help="Its pull requests or issues, as gh prints them with --json. Give one for each."),
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Make a scenario of a Git repository."""
    _say_export(worldreplay.import_git(path, repo=repo, github=github, **vars(given)), as_json)


def memtrack(
    path: Annotated[Path, Argument(metavar="PATH", help="One config file, or the dataset's folder for a suite.")],
    out: Out,
    repo: Annotated[
        list[Path] | None,
        Option(metavar="CLONE", help="A clone of a repository that a config names, or a folder of clones. Repeatable."),
    ] = None,
    as_json: AsJson = False,
) -> None:
    """MEMTRACK: questions about a team's Slack, Linear and Git."""
    _say_dataset(worldreplay.import_memtrack(path, out, repo=repo), as_json)


def dynamicmem(
    path: Annotated[Path, Argument(metavar="PATH", help="One user's folder, or the dataset's folder for a suite.")],
    out: Out,
    open_book: Annotated[
        bool, Option("--open-book", help="Offer the apps, so that history can be read again during the tasks.")
    ] = False,
    as_json: AsJson = False,
) -> None:
    """DynamicMem: one person's months in sixteen consumer apps."""
    _say_dataset(worldreplay.import_dynamicmem(path, out, open_book=open_book), as_json)


def locomo(path: Conversations, out: Out, as_json: AsJson = False) -> None:
    """LoCoMo: months of chat between two people."""
    _say_dataset(worldreplay.import_conversations("locomo", path, out), as_json)


def longmemeval(path: Conversations, out: Out, as_json: AsJson = False) -> None:
    """LongMemEval: questions that each have a history of chats with an assistant."""
    _say_dataset(worldreplay.import_conversations("longmemeval", path, out), as_json)


def beam(path: Conversations, out: Out, as_json: AsJson = False) -> None:
    """BEAM: chats with an assistant of up to ten million tokens."""
    _say_dataset(worldreplay.import_conversations("beam", path, out), as_json)


def memora(path: Conversations, out: Out, as_json: AsJson = False) -> None:
    """Memora: weeks of short chats in which facts are added and withdrawn."""
    _say_dataset(worldreplay.import_conversations("memora", path, out), as_json)


def _say_export(imported: "Imported", as_json: bool) -> None:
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


def _say_dataset(imported: "Imported", as_json: bool) -> None:
    """Warnings go to standard error either way, and are in the JSON too."""
    for warning in imported.warnings:
        tell(f"warning: {warning}")
    if as_json:
        say(json.dumps({"format": 1, **imported.as_json()}, indent=2))
        return
    folder = os.path.commonpath(imported.scenarios)
    things = [f"{count:,} {_singular(name) if count == 1 else name}" for name, count in imported.counts.items()]
    say(f"Wrote {counted(len(imported.scenarios), 'scenario')} to {folder}: {', '.join(things) or 'no events'}.")
    tell(f"Next: worldreplay check {shlex.quote(folder)}")


def _singular(plural: str) -> str:
    if plural.endswith("ies"):
        return plural.removesuffix("ies") + "y"
    if plural.endswith(("ches", "shes", "sses", "xes")):
        return plural.removesuffix("es")
    return "person" if plural == "people" else plural.removesuffix("s")
