"""Memories that keep every word they are given, and call no language model."""

import json
import re
import sqlite3
from datetime import datetime
from itertools import chain, count, pairwise

from worldreplay.environments.store.tables import TOKENIZER
from worldreplay.environments.store.words import searchable
from worldreplay.memory.backend import Backend, Item, Setup

_MOST_WORDS = 500
_BETWEEN_WORDS = re.compile(r"[\x00-/:-@\[-`{-\x7f\s]+")


class RawLog(Backend):
    keeps_sources = True
    schema = ""
    """What a subclass keeps beside the log."""

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        self.database = sqlite3.connect(setup.folder / "log.sqlite")
        table = "CREATE TABLE IF NOT EXISTS log (id INTEGER PRIMARY KEY, text TEXT, at TEXT, sources TEXT);"
        self.database.executescript(f"PRAGMA synchronous = OFF; {table} {self.schema}")

    @classmethod
    def calls_models(cls, setup: Setup) -> bool:
        return False

    def add(self, item: Item) -> None:
        self.append(item)

    def append(self, item: Item) -> int:
        row = (item.text, item.at and item.at.isoformat(), json.dumps(item.sources))
        return self.database.execute("INSERT INTO log (text, at, sources) VALUES (?, ?, ?)", row).lastrowid or 0

    def items(self) -> list[Item]:
        return self.select("ORDER BY id")

    def texts(self) -> dict[str, str]:
        rows = self.database.execute("SELECT text FROM log ORDER BY id")
        return dict(zip(map(str, count(1)), chain.from_iterable(rows), strict=False))

    def forget(self, item: Item) -> None:
        self.database.execute("DELETE FROM log WHERE id = ?", (item.key,))

    def close(self) -> None:
        self.database.commit()
        self.database.close()

    def select(self, clause: str, *values: object) -> list[Item]:
        rows = self.database.execute(f"SELECT id, log.text, at, sources FROM log {clause}", values)
        return [
            Item(text, datetime.fromisoformat(at), tuple(json.loads(sources)), str(id))
            for id, text, at, sources in rows
        ]


class FullContext(RawLog):
    """It is handed over whole."""

    def search(self, query: str, limit: int, now: datetime) -> list[Item]:
        return self.items()


class KeywordSearch(RawLog):
    """BM25 over any of the query's words. Of two equal matches the later comes first."""

    schema = f"""
        CREATE VIRTUAL TABLE IF NOT EXISTS words
            USING fts5(text, content=log, content_rowid=id, tokenize='{TOKENIZER}');
        DROP TRIGGER IF EXISTS added;
        CREATE TRIGGER IF NOT EXISTS removed AFTER DELETE ON log
            BEGIN INSERT INTO words (words, rowid, text) VALUES ('delete', old.id, searchable(old.text)); END;
    """

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        self.database.create_function("searchable", 1, searchable, deterministic=True)

    def add(self, item: Item) -> None:
        """Not by a trigger, as older snapshots have it: FTS5 would write a segment for each text."""
        row = self.append(item), searchable(item.text)
        self.database.execute("INSERT INTO words (rowid, text) VALUES (?, ?)", row)

    def search(self, query: str, limit: int, now: datetime) -> list[Item]:
        terms = list(dict.fromkeys(term for word in _BETWEEN_WORDS.split(query.lower()) for term in _terms(word)))
        expression = " OR ".join(f'"{term}"' for term in terms[:_MOST_WORDS])
        best = "SELECT rowid AS found, bm25(words) AS score FROM words(?) ORDER BY score, found DESC LIMIT ?"
        return self.select(f"JOIN ({best}) ON found = id ORDER BY score, id DESC", expression, limit) if terms else []


class Empty(Backend):
    """It keeps nothing."""

    @classmethod
    def calls_models(cls, setup: Setup) -> bool:
        return False

    def add(self, item: Item) -> None:
        pass

    def search(self, query: str, limit: int, now: datetime) -> list[Item]:
        return []

    def items(self) -> list[Item]:
        return []

    def forget(self, item: Item) -> None:
        pass


def _terms(word: str) -> list[str]:
    """A clause in a script without spaces is searched for by each pair of its characters."""
    parts = searchable(word).replace('"', " ").split()
    pairs = [" ".join(pair) for pair in pairwise(parts)]
    return [*pairs, *(part for part in parts if len(part) > 1 or not pairs)]
