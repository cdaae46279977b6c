"""Where a command saves its runs, and what it says if they are cut short."""

import itertools
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from worldreplay.api.arguments import MemoryArguments, RunArguments
from worldreplay.cli.terminal import fail


@contextmanager
def saving(given: RunArguments | MemoryArguments, name: Callable[[], str]) -> Iterator[Path]:
    """The folder for the runs: `--out`, or one under runs/. It says how to go on if they are cut short."""
    from worldreplay.environments.errors import Halted

    if given.resume and given.out is None:
        fail("--resume needs --out, the folder of the run to go on with.", 2)
    out = Path(given.out or unused_folder(name()))
    try:
        yield out
    except (Halted, KeyboardInterrupt, OSError, sqlite3.OperationalError) as error:
        if not out.exists():  # There is nothing to resume.
            raise
        cause = str(error).rstrip(".") or "interrupted"
        fail(f"{cause}. To go on, run the same command with --out {out} --resume.", 1)


def unused_folder(name: str) -> Path:
    from worldreplay.environments.log.folder import slug

    folders = (Path("runs") / f"{slug(name)}-{number}" for number in itertools.count(1))
    return next(folder for folder in folders if not folder.exists())


def name_for(scenario: str) -> str:
    from worldreplay.api.named_suites import is_named_suite
    from worldreplay.timelines.arms import without_arm
    from worldreplay.timelines.loading import load_suite

    if is_named_suite(scenario):
        return scenario
    names = {without_arm(file.scenario.name, file.arm) for file in load_suite(scenario)}
    return names.pop() if len(names) == 1 else Path(scenario).resolve().name
