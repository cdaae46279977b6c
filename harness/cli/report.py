"""`worldreplay report`."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from worldreplay.cli.terminal import say, tell
from worldreplay.timelines.progress import tracked


def report(
    runs: Annotated[list[Path], Argument(metavar="RUN...", help="Folders that --out named. The first is the subject.")],
    out: Annotated[Path, Option(metavar="FILE", help="The HTML file to write.")] = Path("report.html"),
) -> None:
    """Draw runs side by side in one HTML file that works offline."""
    from worldreplay.results.exports.files import check_target, write_file
    from worldreplay.results.report.page import report_html
    from worldreplay.results.scored import Scored
    from worldreplay.results.wording import size

    check_target(out)
    folders = {run.resolve(): run for run in runs}
    scored = [Scored(run) for run in tracked(folders.values(), "Scoring")]
    write_file(out, report_html(scored))
    for each in scored:
        if not each.score.finished:
            tell(f"{each.folder}: this run is unfinished.")
    if out.is_file():
        say(f"Wrote {out} ({size(out.stat().st_size)}).")
