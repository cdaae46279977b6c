"""What an import wrote, as a person reads it."""

import json
import os
import shlex
from typing import TYPE_CHECKING

from worldreplay.cli.terminal import say, tell
from worldreplay.formatting import counted

if TYPE_CHECKING:
    from worldreplay.timelines.importers.report import Imported


def say_imported(imported: "Imported", as_json: bool) -> None:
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
