"""`worldreplay new` and `worldreplay schema`."""

import json
from pathlib import Path
from typing import Annotated

from typer import Argument

import worldreplay
from worldreplay.cli.terminal import say


def new(folder: Annotated[Path, Argument(metavar="DIR", help="A new folder for the scenario.")]) -> None:
    """Start a scenario of your own, from a small one that passes `check`."""
    say(f"Wrote {worldreplay.new(folder)}. Edit it, then: worldreplay check {folder}")


def schema() -> None:
    """Print the JSON Schema of scenario.yaml, for your editor."""
    say(json.dumps(worldreplay.schema(), indent=2))
