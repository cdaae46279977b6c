"""`worldreplay import`, for published benchmarks."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from worldreplay.cli.import_text import say_imported
from worldreplay.cli.parameters import AsJson

Out = Annotated[Path, Option(metavar="DIR", help="A new folder, for the scenario or the suite.")]
Conversations = Annotated[Path, Argument(metavar="PATH", help="The dataset as downloaded, or one conversation of it.")]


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


def locomo(path: Conversations, out: Out, as_json: AsJson = False) -> None:
    """LoCoMo: months of chat between two people."""
    _conversations("locomo", path, out, as_json)


def longmemeval(path: Conversations, out: Out, as_json: AsJson = False) -> None:
    """LongMemEval: questions that each have a history of chats with an assistant."""
    _conversations("longmemeval", path, out, as_json)


def beam(path: Conversations, out: Out, as_json: AsJson = False) -> None:
    """BEAM: chats with an assistant of up to ten million tokens."""
    _conversations("beam", path, out, as_json)


def memora(path: Conversations, out: Out, as_json: AsJson = False) -> None:
    """Memora: weeks of short chats in which facts are added and withdrawn."""
    _conversations("memora", path, out, as_json)


def _conversations(dataset: str, path: Path, out: Path, as_json: bool) -> None:
    from worldreplay.timelines.importers.conversations import import_conversations

    say_imported(import_conversations(dataset, path, out), as_json)
