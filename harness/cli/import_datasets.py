"""`worldreplay import`, for published benchmarks."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from worldreplay.cli.import_text import say_imported
from worldreplay.cli.parameters import AsJson

Out = Annotated[Path, Option(metavar="DIR", help="A new folder, for the scenario or the suite.")]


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
    from worldreplay.timelines.importers.memtrack import import_memtrack

    say_imported(import_memtrack(path, out, repo or []), as_json)


def dynamicmem(
    path: Annotated[Path, Argument(metavar="PATH", help="One user's folder, or the dataset's folder for a suite.")],
    out: Out,
    open_book: Annotated[
        bool, Option("--open-book", help="Offer the apps, so that history can be read again during the tasks.")
    ] = False,
    as_json: AsJson = False,
) -> None:
    """DynamicMem: one person's months in sixteen consumer apps."""
    from worldreplay.timelines.importers.dynamicmem import import_dynamicmem

    say_imported(import_dynamicmem(path, out, open_book=open_book), as_json)
