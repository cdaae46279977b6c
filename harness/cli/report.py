"""`worldreplay report`."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

import worldreplay
from worldreplay.cli.terminal import say


def report(
    runs: Annotated[list[Path], Argument(metavar="RUN...", help="Folders that --out named. The first is the subject.")],
    out: Annotated[Path, Option(metavar="FILE", help="The HTML file to write.")] = Path("report.html"),
) -> None:
    """Draw runs side by side in one HTML file that works offline."""
    from worldreplay.formatting import size

    worldreplay.report(*runs, out=out)
    if out.is_file():
        say(f"Wrote {out} ({size(out.stat().st_size)}).")
