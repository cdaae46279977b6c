"""Writing scenario folders whole or not at all."""

import shutil
import tempfile
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from worldreplay.timelines.documents import to_yaml
from worldreplay.timelines.errors import InputError
from worldreplay.timelines.events import Event, write_timeline
from worldreplay.timelines.loading import FILE_NAMES
from worldreplay.timelines.progress import tracked
from worldreplay.timelines.scenario import FORMAT

TIMELINE_NAME = "timeline.jsonl"


def write_scenario(folder: Path, scenario: Mapping[str, Any], events: Iterable[Event]) -> None:
    """Write a scenario's keys, as plain data, and its timeline. `format` and `timeline` are filled in."""
    folder.mkdir(parents=True, exist_ok=True)
    write_timeline(folder / TIMELINE_NAME, tracked(events, "Writing events"))
    keys = {"format": FORMAT, "name": scenario["name"], "timeline": TIMELINE_NAME, **scenario}
    (folder / FILE_NAMES[0]).write_text(to_yaml(keys), encoding="utf-8", newline="\n")


def require_unused(out: Path, mend: str = "Name a new folder.") -> None:
    if out.exists() and not (out.is_dir() and next(out.iterdir(), None) is None):
        raise InputError(f"this already exists, and is never overwritten. {mend}", out)


@contextmanager
def new_folder(out: Path) -> Iterator[Path]:
    """Yield a folder to fill, which becomes `out` only if the block ends well."""
    require_unused(out)
    nearest = next(parent for parent in out.resolve().parents if parent.exists())
    try:
        staging = Path(tempfile.mkdtemp(prefix=".worldreplay-", dir=nearest))
    except OSError as error:
        raise InputError(f"cannot write here: {error.strerror}.", out) from None
    try:
        draft = staging / out.resolve().name
        draft.mkdir()
        yield draft
        if out.exists():  # An empty folder, which may be somebody's working directory.
            for entry in draft.iterdir():
                entry.rename(out / entry.name)
        else:
            out.parent.mkdir(parents=True, exist_ok=True)
            draft.rename(out)
    finally:
        shutil.rmtree(staging, ignore_errors=True)
