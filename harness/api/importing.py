"""Making scenarios of exports and of published datasets. Each importer is loaded when it is wanted."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any, Literal

from worldreplay.api.arguments import ExportArguments, Files, as_path, as_paths, takes
from worldreplay.compiled import CompiledScenario
from worldreplay.timelines.errors import InputError, suggest
from worldreplay.timelines.importers.exports.options import Options
from worldreplay.timelines.importers.report import Imported


@takes(ExportArguments)
def import_slack(path: str | Path, *, channels: str | Sequence[str] = (), **options: Any) -> Imported:
    """Make a scenario of a Slack export's zip or folder. With `channels`, of those conversations alone."""
    from worldreplay.timelines.importers import slack

    named = channels.split(",") if isinstance(channels, str) else channels
    return slack.import_slack(Path(path), _options(ExportArguments(**options)), named)


@takes(ExportArguments)
def import_linear(
    path: str | Path, *, date_order: Literal["dmy", "mdy"] | None = None, encoding: str | None = None, **options: Any
) -> Imported:
    """Make a scenario of Linear's CSV export."""
    from worldreplay.timelines.importers import linear

    if date_order not in (None, "dmy", "mdy"):
        raise InputError(f"--date-order is dmy or mdy, not {date_order!r}.")
    return linear.import_linear(Path(path), _options(ExportArguments(**options)), date_order, encoding)


@takes(ExportArguments)
def import_git(path: str | Path, *, repo: str | None = None, github: Files = None, **options: Any) -> Imported:
    """Make a scenario of a repository. `repo` is its name there, and `github` are files of `gh --json` output."""
    from worldreplay.timelines.importers import git

    return git.import_git(Path(path), _options(ExportArguments(**options)), repo, as_paths(github))


def import_memtrack(path: str | Path, out: str | Path, *, repo: Files = None) -> Imported:
    """One config gives a scenario, and the dataset's folder a suite. `repo` are clones that the configs name."""
    from worldreplay.timelines.importers import memtrack

    return memtrack.import_memtrack(Path(path), Path(out), as_paths(repo))


def import_dynamicmem(path: str | Path, out: str | Path, *, open_book: bool = False) -> Imported:
    """One user's folder gives a scenario, and the dataset's folder a suite."""
    from worldreplay.timelines.importers import dynamicmem

    return dynamicmem.import_dynamicmem(Path(path), Path(out), open_book=open_book)


def import_conversations(
    dataset: Literal["locomo", "longmemeval", "beam", "memora"], path: str | Path, out: str | Path
) -> Imported:
    """One conversation gives a scenario, and several a suite."""
    from worldreplay.timelines.importers import conversations

    if dataset not in conversations.DATASETS:
        raise InputError(f"unknown dataset {dataset!r}.{suggest(dataset, conversations.DATASETS)}")
    return conversations.import_conversations(dataset, Path(path), Path(out))


def _options(given: ExportArguments) -> Options:
    paths: dict[str, Any] = {name: as_path(getattr(given, name)) for name in ("out", "into", "people")}
    return Options(**vars(given) | paths, verify=_compile)


def _compile(scenario: Path) -> None:
    _ = CompiledScenario.load(scenario).key
