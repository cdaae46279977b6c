"""The folder that `--out` names: a manifest, and one file for each run in it."""

import re
from pathlib import Path
from typing import Any, Self

from pydantic import BaseModel, ValidationError

from worldreplay.environments.log.reader import SavedRun
from worldreplay.environments.log.tables import FORMAT
from worldreplay.timelines.documents import read_json
from worldreplay.timelines.errors import InputError, explain

MANIFEST = "run.json"


class RunEntry(BaseModel):
    scenario: str
    repeat: int
    file: str
    run_id: str
    """The namespace that the agent was given. It is random, so it stays out of the log."""

    @property
    def which(self) -> tuple[str, int]:
        return self.scenario, self.repeat


class Manifest(BaseModel):
    format: int = FORMAT
    release: str | None = None
    suite: str | None = None
    """The named suite that its scenarios are, if they are one."""
    agent: str
    scripted: bool = False
    """True for the built-in agents that use no model."""
    fresh_contexts: bool = True
    options: dict[str, Any] = {}
    """What shapes the score, and so must be the same on a resume."""
    runs: list[RunEntry]

    @classmethod
    def read(cls, folder: Path) -> Self:
        path = folder / MANIFEST
        if not path.is_file():
            raise InputError(f"this is not a run: {_why_no_run(folder)}", folder)
        data = read_json(path)
        if isinstance(data, dict) and isinstance(data.get("format"), int) and data["format"] > FORMAT:
            cause = f"run format {data['format']} is newer than this worldreplay reads ({FORMAT}). Upgrade it."
            raise InputError(cause, path)
        try:
            return cls.model_validate(data)
        except ValidationError as error:
            raise InputError(explain(error)[1], path) from None

    def write(self, folder: Path) -> None:
        (folder / MANIFEST).write_text(self.model_dump_json(indent=2) + "\n", encoding="utf-8")

    def saved(self, folder: Path) -> list[tuple[RunEntry, SavedRun]]:
        return [(entry, SavedRun.open(folder / Path(entry.file).name)) for entry in self.runs]


def _why_no_run(folder: Path) -> str:
    if not folder.is_dir():
        return "there is no such folder. Name one that --out made."
    if inside := min(folder.glob(f"*/{MANIFEST}"), default=None):
        return f"it holds runs. Name one of them, such as {inside.parent}."
    return f"it has no {MANIFEST}. Name a folder that --out made."


def file_name(number: int, scenario: str, repeat: int) -> str:
    """The number keeps apart scenarios whose names differ only in what a file name cannot hold."""
    return f"{number:03}-{slug(scenario)}-{repeat}.db"


def slug(name: str) -> str:
    return re.sub(r"[^a-z0-9]+", "-", name.lower()).strip("-")[:40] or "run"
