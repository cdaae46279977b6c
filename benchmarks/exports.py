"""Importing a large Slack export, against one a tenth of its size: `python -m benchmarks.exports`."""

import argparse
import json
import os
import subprocess
import sys
import tempfile
import zipfile
from datetime import UTC, datetime
from pathlib import Path
from random import Random
from typing import Any, NamedTuple

from benchmarks.figures import Figure, require, table

MOST_MEGABYTES = 500
_START = 1_704_067_200
_USERS, _CHANNELS, _MESSAGES_A_FILE = 200, 20, 100
_WORDS = "the refund gateway times out when we deploy on Friday so please review this change before noon"


class Cost(NamedTuple):
    seconds: float
    megabytes: float


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.exports", description=__doc__)
    parser.add_argument("--messages", type=int, default=500_000, help="the size of the larger export")
    parser.add_argument("--redact", action="store_true", help="import with --redact")
    options = parser.parse_args()
    if sys.platform != "linux" or options.messages < 10 * _MESSAGES_A_FILE:
        parser.error(f"this needs Linux, and at least {10 * _MESSAGES_A_FILE} messages")
    sizes = [_MESSAGES_A_FILE * files for files in (1, options.messages // 1000, options.messages // 100)]
    with tempfile.TemporaryDirectory(prefix="worldreplay-benchmarks-") as folder:
        start_up, small, large = (_cost(Path(folder) / str(n), size, options.redact) for n, size in enumerate(sizes))
    each = [(cost.seconds - start_up.seconds) / size for cost, size in ((large, sizes[2]), (small, sizes[1]))]
    figure = Figure(f"Import one of {sizes[2]:,} messages", each[0], f"one of {sizes[1]:,}", each[1], 1.5)
    peaks = f"{large.megabytes:.0f} MB for {sizes[2]:,} messages, {small.megabytes:.0f} MB for {sizes[1]:,}"
    print(f"{table([figure])}\n\nPeak memory: {peaks}. The target is under {MOST_MEGABYTES} MB.")
    return 0 if figure.met and large.megabytes < MOST_MEGABYTES else 1


def _cost(folder: Path, messages: int, redact: bool) -> Cost:
    """Of the whole command, in a process of its own."""
    folder.mkdir()
    write_export(folder / "export.zip", messages)
    words = ["import", "slack", "export.zip", "--out", "scenario", "--json", *["--redact"] * redact]
    with subprocess.Popen([sys.executable, "-m", "worldreplay", *words], cwd=folder, stdout=subprocess.PIPE) as child:
        printed = child.stdout.read() if child.stdout else b""
        _, status, usage = os.wait4(child.pid, 0)
    require(status == 0 and json.loads(printed)["messages"] == messages, "the import did not keep every message")
    return Cost(usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024)


def write_export(path: Path, messages: int) -> None:
    """Half of the messages are in one channel, as they tend to be."""
    random, ids = Random(1), [f"U{number:08}" for number in range(_USERS)]
    users = [{"id": id, "name": f"user{n}", "profile": {"email": f"user{n}@acme.example"}} for n, id in enumerate(ids)]
    channels = [{"id": f"C{n}", "name": f"team-{n}", "created": _START, "members": ids} for n in range(_CHANNELS)]
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        archive.writestr("users.json", json.dumps(users))
        archive.writestr("channels.json", json.dumps(channels))
        for day in range(messages // _MESSAGES_A_FILE):
            start, channel = _START + day * 86_400, random.randrange(_CHANNELS) * (day % 2)
            posts = [_message(random, ids, start, number) for number in range(_MESSAGES_A_FILE)]
            archive.writestr(f"team-{channel}/{datetime.fromtimestamp(start, UTC):%Y-%m-%d}.json", json.dumps(posts))


def _message(random: Random, ids: list[str], start: int, number: int) -> dict[str, Any]:
    """Of every ten, three are replies, two have reactions, one has a mention and one was edited."""
    text, second, place = (
        " ".join(random.choices(_WORDS.split(), k=random.randint(5, 35))),
        start + number * 60,
        number % 10,
    )
    blocks = [{"type": "rich_text", "elements": [{"type": "rich_text_section", "elements": [{"text": text}]}]}]
    message: dict[str, Any] = {"user": random.choice(ids), "ts": f"{second}.000100", "text": text, "blocks": blocks}
    if place in (1, 2, 3):
        message["thread_ts"] = f"{second - place * 60}.000100"
    elif place in (4, 5):
        message["reactions"] = [{"name": "eyes", "users": random.sample(ids, 2), "count": 2}]
    elif place == 6:
        message["text"] = f"<@{random.choice(ids)}> {text}"
    elif place == 7:
        message["edited"] = {"ts": f"{second + 30}.000000"}
    return message


if __name__ == "__main__":
    sys.exit(main())
