"""Whether one keyword search of a raw log finds all that a task rests on."""

import re
import sqlite3
from contextlib import closing

from worldreplay.scorer.grading import GradedRun, grouped
from worldreplay.studies.certificate.offers import is_offer, offered

_HITS = 20


def found_by_search(oracle: GradedRun) -> dict[str, bool]:
    """For each memory task with a request: BM25 on its words, over every event and message offered before it."""
    key, found = oracle.key, {}
    tasks = [task for task in key.tasks if task.needs == "memory" and task.requested and task.id in oracle.exchanges]
    asked_in = grouped(tasks, lambda task: oracle.exchanges[task.id].id)
    with closing(sqlite3.connect(":memory:")) as index:
        index.execute("CREATE VIRTUAL TABLE log USING fts5(id UNINDEXED, text, tokenize='porter unicode61')")
        for call in filter(is_offer, oracle.calls):
            for task in asked_in.pop(call.exchange or 0, []):
                words = " OR ".join(f'"{word}"' for word in dict.fromkeys(re.findall(r"[^\W_]+", task.message))) or '""'
                ranked = index.execute("SELECT id FROM log WHERE log MATCH ? ORDER BY rank LIMIT ?", (words, _HITS))
                hits = {id for (id,) in ranked}
                found[task.id] = all(
                    sum((each.event or each.id) in hits for each in value.evidence) >= value.evidence_needed
                    for value in key.values_for(task)
                )
            index.executemany("INSERT INTO log VALUES (?, ?)", [(item.id, item.text) for item in offered(call)])
    return found
