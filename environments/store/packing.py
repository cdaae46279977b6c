"""Compressing records and events.

A record is read alone, and is too short to compress alone. So each kind gets a dictionary, which is trained on its
first records. Those, and so all the records of a small world, stay plain JSON.
"""

import threading
from collections import defaultdict
from collections.abc import Sequence
from typing import Any

import zstandard
from pydantic_core import from_json, to_json

from worldreplay.environments.store.versions import kind_of

BLOCK_EVENTS = 64

EventRow = Sequence[Any]
"""The fields of a `Happened`, with its time in microseconds."""

_SAMPLES = 1_000
_SAMPLE_BYTES = 1_000
_DICTIONARY_BYTES = 4_096
_LEVEL = 1
_PLAIN = ord("{")


class Packer:
    def __init__(self) -> None:
        self.dictionaries: dict[int, bytes] = {}
        """By the number of their kind."""
        self._compressors: dict[int, zstandard.ZstdCompressor] = {}
        self._samples: dict[int, list[Any]] = defaultdict(list)
        self._for_events = zstandard.ZstdCompressor(_LEVEL)

    def record(self, version: int, data: bytes) -> bytes:
        if compressor := self._compressors.get(kind := kind_of(version)):
            return compressor.compress(data)
        self._samples[kind].append(data[:_SAMPLE_BYTES])
        if len(self._samples[kind]) == _SAMPLES:
            # With `k` and `d` given, it makes no search for them, which takes fifty times as long.
            dictionary = zstandard.train_dictionary(_DICTIONARY_BYTES, self._samples.pop(kind), k=200, d=8)
            self.dictionaries[kind] = dictionary.as_bytes()
            self._compressors[kind] = zstandard.ZstdCompressor(_LEVEL, dictionary, write_dict_id=False)
        return data

    def events(self, rows: list[EventRow]) -> bytes:
        return self._for_events.compress(to_json(rows))


class Unpacker(threading.local):
    """A decompressor serves one thread at a time, so each thread makes its own."""

    def __init__(self, dictionaries: dict[int, bytes]) -> None:
        self._dictionaries = dictionaries
        self._decompressors: dict[int, zstandard.ZstdDecompressor] = {}

    def record(self, version: int, data: bytes) -> bytes:
        """Its JSON."""
        return data if data[0] == _PLAIN else self._decompressor(kind_of(version)).decompress(data)

    def records(self, kind: int, packed: list[bytes]) -> list[bytes]:
        if kind not in self._dictionaries:
            return packed
        decompress = self._decompressor(kind).decompress
        return [data if data[0] == _PLAIN else decompress(data) for data in packed]

    def _decompressor(self, kind: int) -> zstandard.ZstdDecompressor:
        if kind not in self._decompressors:
            dictionary = zstandard.ZstdCompressionDict(self._dictionaries[kind])
            self._decompressors[kind] = zstandard.ZstdDecompressor(dictionary)
        return self._decompressors[kind]


def block_of(event: int) -> int:
    return (event - 1) // BLOCK_EVENTS


def unpack_events(block: bytes) -> list[EventRow]:
    rows: list[EventRow] = from_json(zstandard.decompress(block), cache_strings=False)
    return rows
