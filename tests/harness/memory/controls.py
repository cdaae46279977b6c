"""Memories that are broken on purpose, or that change what they keep. `--memory controls.py:Class` loads one."""

import json
import random

from worldreplay.memory import Item
from worldreplay.memory.backends.raw_log import KeywordSearch


class Random(KeywordSearch):
    def search(self, query, limit, now):
        held = self.items()
        return random.Random(query).sample(held, min(limit, len(held)))


class Everything(KeywordSearch):
    def search(self, query, limit, now):
        return [Item("\n".join(item.text for item in self.items()))]


class ClaimsEverySource(KeywordSearch):
    def search(self, query, limit, now):
        return [Item(query, now, tuple(mark for item in self.items() for mark in item.sources))]


class Wrapped(KeywordSearch):
    """It finds what `search` does, and returns it as JSON, with the date in the text."""

    def search(self, query, limit, now):
        return [Item(json.dumps([f"{item.at:%F} {item.text}"])) for item in super().search(query, limit, now)]


class Says(KeywordSearch):
    """It returns the texts of its argument, which `|` divides."""

    def search(self, query, limit, now):
        return [Item(text) for text in self.setup.argument.split("|")]


class Fails(KeywordSearch):
    def search(self, query, limit, now):
        raise ValueError("no index")


class ReturnsStrings(KeywordSearch):
    def search(self, query, limit, now):
        return ["Maya handles refunds."]
