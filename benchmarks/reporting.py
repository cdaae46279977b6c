"""The report's size and build time, on a full `life` and on longer runs: `python -m benchmarks.reporting`."""

import json
import os
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import worldreplay
from benchmarks.figures import require
from worldreplay.results.report.page import report_html
from worldreplay.results.scored import Scored
from worldreplay.timelines.generators.kinds import write_world
from worldreplay.timelines.generators.request import Request

MOST_BYTES = 5_000_000
_LOOKUPS = ("amazon_search_products", "spotify_search_songs", "notion_search_content", "chase_search_transactions")


class Built(NamedTuple):
    name: str
    tasks: int
    calls: int
    run_bytes: int
    page_bytes: int
    seconds: float


def hoarder(session: worldreplay.Session) -> None:
    """Hard on the report: it keeps every event, makes a dozen searches for each task, and answers at length."""
    with (session.memory_dir / "notes.txt").open("a", encoding="utf-8") as notes:
        while (turn := json.loads(session.call("next_turn")))["status"] == "turn":
            page = {"next_cursor": None}
            while turn["kind"] == "feed" and (
                page := json.loads(session.call("read_feed", cursor=page["next_cursor"]))
            ):
                notes.writelines(event["text"] + "\n" for event in page["events"])
                if page["next_cursor"] is None:
                    break
            may_search = turn["kind"] == "message" and not turn.get("read_back")
            for word in sorted(turn["message"].split(), key=len)[-3:] if may_search else []:
                for tool in _LOOKUPS:
                    with suppress(worldreplay.ToolError):
                        session.call(tool, query=word)
            answer = "none" if turn["answer_format"] else turn["message"] * 2
            session.call("submit_answer", answer=answer, note=turn["message"] * 6)


def build(name: str, folder: Path) -> Built:
    """Scoring the folder is part of it."""
    started = time.process_time()
    scored = Scored(folder)
    page = "".join(report_html([scored]))
    seconds, summary = time.process_time() - started, scored.score.summary
    require(page.count('<details id="task-') == summary.tasks > 0, "the report leaves out tasks")
    require(summary.calls.errors < summary.tool_calls / 10, "the agent's searches fail")
    saved = sum(path.stat().st_size for path in folder.iterdir())
    return Built(name, summary.tasks, summary.tool_calls, saved, len(page.encode()), seconds)


def main() -> int:
    with tempfile.TemporaryDirectory(prefix="worldreplay-benchmarks-") as scratch:
        folder = Path(scratch)
        os.environ["WORLDREPLAY_CACHE_DIR"] = str(folder / "cache")
        write_world(Request("life", size="full"), folder / "life")
        runs = {"first quarter": {"until": "q1"}, "full": {}, "full, 3 repeats": {"repeat": 3}}
        for name, options in runs.items():
            print(f"Running {name}...", file=sys.stderr)
            worldreplay.run(folder / "life", hoarder, out=folder / name, **options)
        build("warm-up", folder / "first quarter")
        short, full, long = built = [build(name, folder / name) for name in runs]
    print("| Run | Tasks | App calls | Run, MB | Report, MB | CPU, s |\n|---|--:|--:|--:|--:|--:|")
    for each in built:
        sizes = f"{each.run_bytes / 1e6:.1f} | {each.page_bytes / 1e6:.2f}"
        print(f"| {each.name} | {each.tasks:,} | {each.calls:,} | {sizes} | {each.seconds:.2f} |")
    print()
    ratios = [_growth(short, full), _growth(full, long)]
    return 0 if full.page_bytes < MOST_BYTES and all(ratios) else 1


def _growth(small: Built, large: Built) -> bool:
    """CPU times vary by a tenth or so from one try to the next, and are allowed that."""
    run, size, cpu = (
        large.run_bytes / small.run_bytes,
        large.page_bytes / small.page_bytes,
        large.seconds / small.seconds,
    )
    print(f"From {small.name} to {large.name}: the run grows {run:.2f}x, the report {size:.2f}x, its time {cpu:.2f}x.")
    return size <= run and cpu <= 1.1 * run


if __name__ == "__main__":
    sys.exit(main())
