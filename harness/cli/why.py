"""`worldreplay why`."""

from typing import Annotated

from typer import Argument

import worldreplay
from worldreplay.cli.parameters import Run
from worldreplay.cli.terminal import say


def why(
    run: Run,
    task: Annotated[str, Argument(metavar="TASK", help="[SCENARIO/]ID[#REPEAT], as `score` lists it.")],
) -> None:
    """Tell the story of one task: what was true, what the agent was shown, and what it did."""
    say(worldreplay.why(run, task).text)
