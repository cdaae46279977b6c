"""Importing a conversation in the shape and of the length of BEAM's largest, against one a tenth as long."""

import json
import sys
import tempfile
import time
import tracemalloc
from pathlib import Path

from benchmarks.figures import Figure, require, table
from worldreplay.timelines.importers.conversations import import_conversations

_PLANS, _BATCHES, _MESSAGES = 10, 10, 200
_TEXT = "The ferry leaves the north quay at half past nine, unless the tide is out. " * 30
"""With the numbers above, about ten million tokens."""


def measure(folder: Path) -> list[Figure]:
    (short_s, short_bytes), (long_s, long_bytes) = (_cost(folder / str(plans), plans) for plans in (1, _PLANS))
    name, baseline = "Import a tenth of a 10M-token chat", "a 1M-token chat"
    return [
        Figure(name, long_s / _PLANS, baseline, short_s, 1.5),
        Figure(name, long_bytes / _PLANS, baseline, short_bytes, 1.5, "memory"),
    ]


def _cost(folder: Path, plans: int) -> tuple[float, int]:
    """The least time of three, and the peak of what Python allocates."""
    _write(folder / "source", plans)
    seconds = []
    for n in range(3):
        started = time.process_time()
        imported = import_conversations("beam", folder / "source", folder / f"timed-{n}")
        seconds.append(time.process_time() - started)
        require(imported.counts["messages"] == plans * _BATCHES * _MESSAGES, "some messages were not imported")
    tracemalloc.start()
    import_conversations("beam", folder / "source", folder / "traced")
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return min(seconds), peak


def _write(folder: Path, plans: int) -> None:
    def batch(number: int) -> dict[str, object]:
        ids = range(number * _MESSAGES, (number + 1) * _MESSAGES)
        said = [{"role": "user", "id": id, "content": f"{_TEXT} ->-> 1,2"} for id in ids]
        return {"time_anchor": f"March-15-{2000 + number}", "turns": [said]}

    chat = [{f"plan-{p + 1}": [batch(p * _BATCHES + b) for b in range(_BATCHES)]} for p in range(plans)]
    questions = {"information_extraction": [{"question": "When?", "answer": "9:30 AM", "source_chat_ids": [0]}]}
    (folder / "probing_questions").mkdir(parents=True)
    (folder / "chat.json").write_text(json.dumps(chat, indent=1))
    (folder / "probing_questions" / "probing_questions.json").write_text(json.dumps(questions))


def main() -> int:
    with tempfile.TemporaryDirectory(prefix="worldreplay-benchmarks-") as folder:
        figures = measure(Path(folder))
    print(table(figures))
    return 0 if all(figure.met for figure in figures) else 1


if __name__ == "__main__":
    sys.exit(main())
