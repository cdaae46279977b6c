"""Which evidence a memory gave back, judged from the text that it returned and from nothing that it claims."""

import json
import re
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterable, Sequence
from contextlib import suppress
from datetime import datetime
from functools import cached_property, lru_cache, partial
from operator import mul
from typing import NamedTuple

from worldreplay.environments.log.tables import Call
from worldreplay.environments.store.words import searchable
from worldreplay.scorer.answers import People, mentions
from worldreplay.scorer.key import Evidence, ValueKey
from worldreplay.scorer.passages import passages
from worldreplay.scorer.traces import stems
from worldreplay.timelines.values import ValueType

_FEWEST_WORDS = 5
"""A shorter text, such as "ok, go ahead", says nothing without who said it and where."""
_MOST_OF_IT = 0.8
_COPIED_RUN = 6
"""A passage that shares so many words in a row with a text is taken from that text."""
_GIST = 0.6
COUNT_ONLY = re.compile(r'\{"found":(\d+)\}')
"""The log of a search that was made for the agent. What it found is in the reply of `next_turn`."""
_WORD = re.compile(r"[^\W_]+")
_TIME = re.compile(r"\d{4}-\d\d-\d\dT[\d:]{8}(?:Z|[+-]\d\d:\d\d)")
_NAME_OR_NUMBER = re.compile(r"(?<=[\w,] )[A-Z]\w+|\d+")


class Memory(NamedTuple):
    """One item that a search returned."""

    text: str
    at: datetime | None = None


class Intake:
    """All that a run's memory was fed for the agent."""

    def __init__(self, calls: Iterable[Call], people: People) -> None:
        self.adds: dict[int | str, list[Call]] = defaultdict(list)
        """By the event's number, or the id of the user's words."""
        for call in calls:
            if call.tool == "memory_add" and call.outcome != "error" and "fed" in call.arguments:
                self.adds[call.arguments["fed"]].append(call)
        self._sharing: dict[str, int] = {}
        self._spelling: dict[tuple[int, str], bool] = {}
        self._sieves: dict[int, list[tuple[Evidence, str, set[int]]]] = {}
        self._people = people

    def adds_of(self, evidence: Evidence) -> list[Call]:
        return self.adds.get(evidence.event or evidence.id, [])

    def text_of(self, evidence: Evidence) -> str | None:
        return next((call.arguments["text"] for call in self.adds_of(evidence)), None)

    def spells(self, text: str | None, type: ValueType, value: ValueKey) -> bool:
        if (case := (id(value), text or "")) not in self._spelling:
            self._spelling[case] = mentions(text or "", type, value.value, self._people)
        return self._spelling[case]

    def sharing(self, phrase: str) -> int:
        """How many of the texts hold this phrase or, if a newline follows it, end with it."""
        if phrase not in self._sharing:
            whole_words = filter(None, phrase.split(" ")[1:-1])
            candidates = min(map(self._having, whole_words), key=len, default=self._texts)
            self._sharing[phrase] = sum(phrase in text for text in candidates)
        return self._sharing[phrase]

    def fed(self, value: ValueKey) -> list[tuple[Evidence, str]]:
        return [(each, text) for each in value.evidence if (text := self.text_of(each))]

    def quotable(self, value: ValueKey, triples: frozenset[int]) -> list[tuple[Evidence, str]]:
        """`fed`, less some that a text with these runs of three words plainly does not quote."""
        if id(value) not in self._sieves:
            self._sieves[id(value)] = [(each, text, self._sieve(each, text)) for each, text in self.fed(value)]
        return [(each, text) for each, text, runs in self._sieves[id(value)] if not (runs and triples.isdisjoint(runs))]

    def is_start_of_one(self, text: str) -> bool:
        """Whether it is one of the texts, whole or cut short."""
        place = bisect_left(self._sorted, text)
        return place < len(self._sorted) and self._sorted[place].startswith(text)

    def is_copied(self, phrase: str, unless_from: str = "") -> bool:
        """Whether it is taken from one of the texts."""
        if phrase in unless_from:
            return False
        runs = _runs(phrase, _COPIED_RUN)
        if not runs:
            return self.sharing(phrase) > 0
        return any(hash(run) in self._all_runs and run not in unless_from for run in runs)

    def _sieve(self, evidence: Evidence, fed: str) -> set[int]:
        """Whatever has most of the runs of a form of it has one of these, its rarest. Empty if it has no runs."""
        sieve: set[int] = set()
        for form in (_phrase(fed), *_forms(evidence, fed)):
            counts = [len(self._having(word)) for word in form.split()]
            rarity = dict(zip(_runs(form, 3), map(mul, map(mul, counts, counts[1:]), counts[2:]), strict=True))
            rarest = sorted(rarity, key=rarity.__getitem__)
            sieve.update(map(hash, rarest[: len(rarest) - int(_MOST_OF_IT * len(rarest)) + 1]))
        return sieve

    def _having(self, word: str) -> list[str]:
        return self._by_word.get(word, [])

    @cached_property
    def _by_word(self) -> dict[str, list[str]]:
        by_word = defaultdict(list)
        for text in self._texts:
            for word in set(text.split()):
                by_word[word].append(text)
        return by_word

    @cached_property
    def _sorted(self) -> list[str]:
        return sorted(calls[0].arguments["text"] for calls in self.adds.values())

    @cached_property
    def _texts(self) -> list[str]:
        return [f"{_phrase(calls[0].arguments['text'])}\n" for calls in self.adds.values()]

    @cached_property
    def _all_runs(self) -> set[int]:
        return {hash(run) for text in self._texts for run in _runs(text, _COPIED_RUN)}


class Returned:
    """What one search gave back, the best first."""

    def __init__(self, memories: Sequence[Memory], intake: Intake) -> None:
        self.memories, self._intake = memories, intake
        unfolded = [[(m.text, "")] if intake.is_start_of_one(m.text) else passages(m.text) for m in memories]
        self._phrases = [_phrase(" ".join(passage for passage, _ in found)) for found in unfolded]
        self._whole = f" {' '.join(''.join(self._phrases).split())} "
        self._triples = frozenset(map(hash, _runs(self._whole, 3)))
        altered = (place for place, memory in enumerate(memories) if not intake.is_start_of_one(memory.text))
        self._altered = [(place, *passage) for place in altered for passage in unfolded[place]]

    @classmethod
    def of(cls, call: Call, intake: Intake) -> "Returned | None":
        """None for a call that shows no memories."""
        if call.outcome != "ok" or call.writes == (call.app == "memory") or call.app not in ("memory", "session"):
            return None
        try:
            shown = json.loads(call.reply)["memories"]
            memories = [Memory(m["text"], datetime.fromisoformat(m["at"]) if "at" in m else None) for m in shown]
        except (ValueError, KeyError, TypeError):  # A server's own tool replies in its own form.
            if call.app == "session" or COUNT_ONLY.fullmatch(call.reply):
                return None
            memories = [Memory(call.reply)]
        return cls(memories, intake)

    @property
    def text(self) -> str:
        return "\n".join(memory.text for memory in self.memories)

    def places(self, type: ValueType, value: ValueKey, asked: str = "") -> dict[str, int]:
        """The evidence for a value that came back, by id, each with the place of the memory that gave it."""
        quotable = self._intake.quotable(value, self._triples)
        quoted = ((each.id, self._place_of_words(each, text, type, value)) for each, text in quotable)
        found = {id: place for id, place in quoted if place is not None}
        fed = self._intake.fed(value) if self._altered else []
        for place, passage, heading in self._altered:
            missing = [(each, text) for each, text in fed if each.id not in found]
            found |= dict.fromkeys(self._reworded(passage, heading, missing, type, value, asked), place)
        return found

    def _place_of_words(self, evidence: Evidence, fed: str, type: ValueType, value: ValueKey) -> int | None:
        """Its words count where they tell it from every other text. One that was fed twice also needs its date."""
        whole = _phrase(fed)
        if whole in self._whole and self._intake.sharing(whole) > 1:
            ending = (place for place, phrase in enumerate(self._phrases) if phrase.endswith(whole))
            is_twice = self._intake.sharing(f"{whole}\n") > 1
            return next((place for place in ending if not is_twice or _is_of(self.memories[place], evidence)), None)
        if whole in self._whole:
            return self._place(whole)
        for form in _forms(evidence, fed):
            if mark := self._mark_of(form):
                spells = partial(self._intake.spells, type=type, value=value)
                if not spells(_said(evidence, fed)) or spells(self.text):
                    return self._place(mark)
        return None

    def _mark_of(self, form: str) -> str | None:
        """Some words that no other text has, if most of this one came back, and most of what is peculiar to it."""
        if form in self._whole:
            return form if self._intake.sharing(form) == 1 else None
        if len(self._triples & _triples(form)) < _MOST_OF_IT * len(_triples(form)):
            return None
        peculiar = [run for run in _runs(form, 3) if self._intake.sharing(run) == 1]
        back = [run for run in peculiar if run in self._whole]
        return back[0] if back and len(back) >= _MOST_OF_IT * len(peculiar) else None

    def _place(self, phrase: str) -> int:
        """Words that span two memories have come by the last."""
        return next((place for place, held in enumerate(self._phrases) if phrase in held), len(self._phrases) - 1)

    def _reworded(
        self,
        passage: str,
        heading: str,
        missing: list[tuple[Evidence, str]],
        type: ValueType,
        value: ValueKey,
        asked: str,
    ) -> list[str]:
        """A passage earns one piece. It earns them all if it states a value that none does, and so worked it out."""
        spells = partial(self._intake.spells, type=type, value=value)
        about, phrase = stems(f"{heading} {passage}"), _phrase(passage)
        own = [(each, text) for each, text in missing if not self._intake.is_copied(phrase, _phrase(text))]
        if not own or phrase in _phrase(asked):  # A task may name its value, and echoing it is no recall.
            return []
        states = self._has_subject(about, value, asked) and spells(passage)
        if states and not any(spells(each.text) or spells(each.means) for each in value.evidence):
            return [] if self._intake.is_copied(phrase) else [each.id for each, _ in missing]
        for each, _ in sorted(own, key=lambda pair: -len(about & stems(pair[0].text))):
            if states and (spells(each.text) or spells(each.means)):
                return [each.id]
            if _has_gist(passage, each) and (spells(passage) or not spells(_body(each))):
                return [each.id]
        return []

    def _has_subject(self, about: frozenset[str], value: ValueKey, asked: str) -> bool:
        """The subject is what the task and the evidence both speak of. It needs the rarest such word, and one more."""
        told = stems(" ".join(f"{_body(each)} {each.means or ''}" for each in value.evidence))
        subject = sorted(stems(asked) & told, key=lambda stem: (self._intake.sharing(f" {stem}"), stem))
        return bool(subject) and subject[0] in about and len(about.intersection(subject)) >= min(2, len(subject))


def _has_gist(passage: str, evidence: Evidence) -> bool:
    """Most of its telling words, with every name and number."""
    body, phrase = _body(evidence), _phrase(passage)
    telling = stems(body)
    if len(telling) < 3 or len(telling & stems(passage)) < max(3, _GIST * len(telling)):
        return False
    return all(_phrase(found) in phrase for found in _NAME_OR_NUMBER.findall(body))


def _is_of(memory: Memory, evidence: Evidence) -> bool:
    times = [memory.at] if memory.at else []
    with suppress(ValueError):
        times += map(datetime.fromisoformat, _TIME.findall(memory.text))
    return any(abs(at.timestamp() - evidence.at.timestamp()) < 1 for at in times)


def _said(evidence: Evidence, fed: str) -> str:
    return fed[max(0, fed.find(evidence.text)) :]


def _forms(evidence: Evidence, fed: str) -> list[str]:
    """The shorter phrases that may stand for all that was fed."""
    said = _said(evidence, fed)
    forms = map(_phrase, dict.fromkeys([said, _body(evidence, said)]))
    return [form for form in forms if form.count(" ") > _FEWEST_WORDS]


def _body(evidence: Evidence, said: str | None = None) -> str:
    """An event without the words that say who did it and where."""
    text = said or evidence.text
    return (text.partition(": ")[2] or text) if evidence.event else text


@lru_cache(maxsize=20_000)
def _phrase(text: str) -> str:
    """Its words, with a space before and after each, so that one phrase is in another only as whole words."""
    return f" {' '.join(_WORD.findall(searchable(text).casefold()))} "


@lru_cache(maxsize=20_000)
def _triples(phrase: str) -> frozenset[int]:
    return frozenset(map(hash, _runs(phrase, 3)))


def _runs(phrase: str, length: int) -> list[str]:
    words = phrase.split()
    return [f" {' '.join(words[start : start + length])} " for start in range(len(words) - length + 1)]
