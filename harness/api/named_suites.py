"""From what a command names to its scenarios, which are generated first if it is a named suite."""

import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from worldreplay.compiled import CompiledScenario
from worldreplay.running.suite import prepare
from worldreplay.timelines.errors import InputError
from worldreplay.timelines.generators.suites import SUITES, suite_name
from worldreplay.timelines.progress import tracked


class Opened(NamedTuple):
    scenarios: list[CompiledScenario]
    suite: str | None


def is_named_suite(source: str | Path) -> bool:
    """A folder of the same name is reached as `./smoke-1`, so that a suite's name always means the suite."""
    return isinstance(source, str) and source in SUITES


@contextmanager
def open_scenarios(source: str | Path, seed: int | str | None = None) -> Iterator[Opened]:
    if not is_named_suite(source):
        if seed is not None:
            raise InputError(f"--seed goes with a named suite: {', '.join(SUITES)}.")
        yield Opened(prepare(source), None)
        return

    from worldreplay.api.generate import request_for  # The generators are slow to import.
    from worldreplay.timelines.generators.kinds import write_suite

    number = None if seed is None else request_for("work", seed, "small").seed
    with tempfile.TemporaryDirectory(prefix="worldreplay-") as scratch:
        write_suite(tracked(SUITES[str(source)].requests(number), "Generating"), Path(scratch, "suite"))
        yield Opened(prepare(Path(scratch, "suite")), suite_name(str(source), number))
