"""Whether one keyword search of a raw log finds all that a task rests on."""

import re
import sqlite3
from contextlib import closing

from worldreplay.scorer.grading import GradedRun, grouped
from worldreplay.studies.certificate.offers import is_offer, offered

_HITS = 20
_BEST = "SELECT rowid FROM log(?) ORDER BY bm25(log), rowid LIMIT ?"


def found_by_search(oracle: GradedRun) -> dict[str, bool]:
    """For each memory task with a request: BM25 on its words, over every event and message offered before it."""
    key, found = oracle.key, {}
    tasks = [task for task in key.tasks if task.needs == "memory" and task.requested and task.id in oracle.exchanges]
    asked_in = grouped(tasks, lambda task: oracle.exchanges[task.id].id)
    ids: list[int | str | None] = []
    with closing(sqlite3.connect(":memory:")) as index:
        index.execute("CREATE VIRTUAL TABLE log USING fts5(text, content='', tokenize='porter unicode61')")
        for call in filter(is_offer, oracle.calls):
            for task in asked_in.pop(call.exchange or 0, []):
                values = list(key.values_for(task))
                could_fit = all(value.evidence_needed <= _HITS for value in values)
                hits = {ids[place] for place in _search(index, task.message)} if could_fit else set()
                found[task.id] = all(
                    sum((each.event or each.id) in hits for each in value.evidence) >= value.evidence_needed
                    for value in values
                )
            items = offered(call)
            index.executemany(
                "INSERT INTO log (rowid, text) VALUES (?, ?)", enumerate((i.text for i in items), len(ids))
            )
            ids += [item.id for item in items]
    return found


def _search(index: sqlite3.Connection, message: str) -> list[int]:
    """Ordering by `rank` would give the same, in twice the time."""
    words = " OR ".join(f'"{word}"' for word in dict.fromkeys(re.findall(r"[^\W_]+", message))) or '""'
    return [place for (place,) in index.execute(_BEST, (words, _HITS))]
