"""Finding an app's records by whatever their cards show, without drawing each card."""

import json
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from worldreplay.environments.records import Person, Record
from worldreplay.results.viewer.cards import HEADINGS, Cards, field_texts
from worldreplay.results.viewer.diffs_and_threads import COMPOSED, diff_of, messages_of
from worldreplay.results.viewer.paging import mark_words
from worldreplay.results.viewer.sight import Sight

_MOST_TRIED = 20


class _Word(NamedTuple):
    text: str
    names: set[str]
    """The keys of the people and records whose names have it. A card shows such a key as that name."""
    marked: set[str | int]
    """The versions whose marks have it."""
    stored: list[str]
    """How a record's data would spell it, or a key that stands for it."""


class Search:
    def __init__(self, sight: Sight, app: str, kind: type[Record], words: list[str]) -> None:
        self._sight, self._kind = sight, kind
        names = dict(self._names(app, words)) if words else {}
        self._words = [self._word(word, names) for word in words]

    def may_find(self, version: int, data: bytes) -> bool:
        """Far cheaper than decoding, but it also finds the names of fields."""
        if not self._words or self._kind in COMPOSED:
            return True
        text = data.decode().casefold()
        for word in self._words:
            if not any(map(text.__contains__, word.stored)) and version not in word.marked:
                return False
        return True

    def finds(self, record: Record) -> bool:
        if not self._words:
            return True
        fields = field_texts(record).values()
        text, keys = " ".join([record.key, *fields]).casefold(), {*fields, record.parent()}
        left = [w.text for w in self._words if not (w.text in text or keys & w.names or record.version in w.marked)]
        return not left or all(map(self._quoted(record).casefold().__contains__, left))

    def _quoted(self, record: Record) -> str:
        said = (f"{m['author']} {m['text']} {mark_words(m['marks'])}" for m in messages_of(self._sight, record) or ())
        return " ".join([diff_of(self._sight, record), *said])

    def _word(self, word: str, names: dict[str, str]) -> _Word:
        keys = {key for key, name in names.items() if word in name}
        marked = {carrier for carrier, text in self._sight.atlas.mark_texts.items() if word in text}
        return _Word(word, keys, marked, _as_stored([word, *keys]) if len(keys) <= _MOST_TRIED else [""])

    def _names(self, app: str, words: list[str]) -> Iterator[tuple[str, str]]:
        sight, cards, stored = self._sight, Cards(self._sight, app), _as_stored(words)
        kinds: list[type[Record]] = [Person, *sight.atlas.used_kinds(app)]
        for kind in (kind for kind in kinds if kind.model_fields.keys() & HEADINGS):
            for _, data in sight.atlas.survey.versions(sight.span(kind), None, newest_first=False):
                if any(map(data.decode().casefold().__contains__, stored)):
                    key = json.loads(data)["key"]
                    yield key, cards.label(key).casefold()


def _as_stored(texts: Iterable[str]) -> list[str]:
    return [json.dumps(text.casefold(), ensure_ascii=False)[1:-1] for text in texts]
