"""`worldreplay why`."""

from pathlib import Path
from typing import Annotated

from typer import Argument

from worldreplay.cli.terminal import say


def why(
    run: Annotated[Path, Argument(metavar="RUN", help="A folder that --out named.")],
    task: Annotated[str, Argument(metavar="TASK", help="[SCENARIO/]ID[#REPEAT], as `score` lists it.")],
) -> None:
    """Tell the story of one task: what was true, what the agent was shown, and what it did."""
    from worldreplay.results.scored import Scored
    from worldreplay.results.why.story import Teller
    from worldreplay.results.why.text import story_text

    scored = Scored(run)
    story = story_text(Teller(scored).tell(scored.find(task)))
    caveats, leading = list(scored.caveats()), int(bool(scored.score.memory_unused))
    say("\n".join([*caveats[:leading], story, "", f"Agent: {scored.description}", *caveats[leading:]]))
