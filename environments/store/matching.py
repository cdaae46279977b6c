"""Full-text queries: writing one safely, and running it on text that is not in a world's index."""

import sqlite3
import threading
from collections.abc import Iterable, Sequence

from worldreplay.environments.store.tables import TOKENIZER
from worldreplay.environments.store.words import searchable

_MOST_PHRASES = 64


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
    """Matches a run's own texts with the tokenizer that indexed the world, so that both are found alike."""

    def __init__(self) -> None:
        self._lock = threading.Lock()  # Forks share one matcher.
        self._index: sqlite3.Connection | None = None
        self._rows: dict[str, int] = {}

    def matching(self, texts: Sequence[str], expression: str) -> list[bool]:
        with self._lock:
            if self._index is None:
                self._index = sqlite3.connect(":memory:", check_same_thread=False, isolation_level=None)
                self._index.execute(f"CREATE VIRTUAL TABLE own USING fts5(text, tokenize='{TOKENIZER}')")
            for text in texts:
                if text not in self._rows:
                    self._rows[text] = len(self._rows)
                    row = (self._rows[text], searchable(text))
                    self._index.execute("INSERT INTO own (rowid, text) VALUES (?, ?)", row)
            hits = {row for (row,) in self._index.execute("SELECT rowid FROM own(?)", (expression,))}
            return [self._rows[text] in hits for text in texts]
