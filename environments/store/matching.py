"""Full-text queries: writing one safely, and running it on text that is not in a world's index."""

import sqlite3
import threading
from collections.abc import Iterable, Sequence
from functools import cached_property

from worldreplay.environments.store.tables import TOKENIZER
from worldreplay.environments.store.words import searchable

_MOST_PHRASES = 64
_MOST_SPARE_TEXTS = 2_000


def match_expression(phrases: Iterable[str], without: Iterable[str] = (), *, any_of: bool = False) -> str | None:
    """An FTS5 query in which every phrase is only text, but for a final `*`. None if there is no word to find."""
    wanted, unwanted = _quoted(phrases), _quoted(without)
    if not wanted:
        return None
    expression = (" OR " if any_of else " AND ").join(wanted)
    return f"({expression}) NOT ({' OR '.join(unwanted)})" if unwanted else expression


def _quoted(phrases: Iterable[str]) -> list[str]:
    worded = [phrase for phrase in phrases if any(map(str.isalnum, phrase))][:_MOST_PHRASES]
    plain = {phrase: searchable(phrase).replace('"', " ").replace("\0", " ") for phrase in worded}
    return [f'"{text}"' + ("*" if phrase.endswith("*") else "") for phrase, text in plain.items()]


class Matcher:
    """Matches a run's own texts with the tokenizer that indexed the world, so that both are found alike.

    An index takes 100 KB, so all runs share one. It says of a caller's own texts only, and forgets when it is full.
    """

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._rows: dict[str, int] = {}

    def matching(self, texts: Sequence[str], expression: str) -> list[bool]:
        with self._lock:
            if len(self._rows) > 2 * len(texts) + _MOST_SPARE_TEXTS:
                self._index.execute("INSERT INTO own (own) VALUES ('delete-all')")
                self._rows.clear()
            for text in texts:
                if text not in self._rows:
                    row = len(self._rows), searchable(text)
                    self._index.execute("INSERT INTO own (rowid, text) VALUES (?, ?)", row)
                    self._rows[text] = len(self._rows)
            hits = {row for (row,) in self._index.execute("SELECT rowid FROM own(?)", (expression,))}
            return [self._rows[text] in hits for text in texts]

    @cached_property
    def _index(self) -> sqlite3.Connection:
        """It never commits, since each commit would write a segment for every later query to read."""
        index = sqlite3.connect(":memory:", check_same_thread=False)
        index.execute(f"CREATE VIRTUAL TABLE own USING fts5(text, content='', columnsize=0, tokenize='{TOKENIZER}')")
        return index
