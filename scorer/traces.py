"""Whether a piece of an agent's memory, in the agent's own words, holds one value of a fact."""

import re
from collections.abc import Mapping
from functools import lru_cache
from itertools import compress

from worldreplay.scorer.answers import People, mentions, render
from worldreplay.scorer.key import AnswerKey, TaskKey, ValueKey
from worldreplay.scorer.passages import passages
from worldreplay.timelines.stems import stem_of
from worldreplay.timelines.values import ValueType

_FUNCTION_WORDS = frozenset(
    """a about according actually after again against all already also although always am an and answer any
    anymore apparently are around as at be because been before being both but by called can could currently
    definitely did do does each either ever every exactly for formerly from had has have he hence her here
    his how however i if in indeed instead into is it it's its just last later likely maybe me might most my
    named namely neither never next no nor not now of off ok okay on once only or originally our over per
    perhaps please plus possibly presently previously probably rather really remains right said says seems she
    should since so still sure than thanks that that's the their them then there these they think this those
    though through thus to today too unless until up us use used uses using versus via vs was we well were
    what when where which while who will with would yes yet you your""".split()  # noqa: SIM905
)
_TERSE = 3
"""In a note with no more words than these beside its names, one word can give the subject."""
_ECHO = 0.8
"""Where evidence only implies the value, a passage with this share of its words is taken for a copy of it."""


class Trace:
    """A name or a number may be in memory for many reasons, so it counts only beside words of its subject."""

    def __init__(self, type: ValueType, value: ValueKey, people: People, asked: str = "") -> None:
        self.type, self.value, self._people = type, value.value, people
        said = [stems(evidence.text.partition(": ")[2] or evidence.text) for evidence in value.evidence]
        names = stems(" ".join(f"{contact.handle} {contact.name}" for contact in people.contacts))
        own = stems(render(type, value.value)) if value.value is not None else frozenset()
        self._names = own | names
        self._subject = stems(asked).union(*said) - self._names
        unspelled = (not self.is_named_in(evidence.text) for evidence in value.evidence)
        self._implying = [held for held in compress(said, unspelled) if len(held) >= 3]

    @classmethod
    def of_task(cls, key: AnswerKey, task: TaskKey) -> list["Trace"]:
        """One for each value that holds, of the facts that the task rests on."""
        holding = ((key.facts[s.fact], s.current) for s in task.rests_on if key.value_of(s) is not None)
        return [cls(fact.type, fact.history[current or 0], key.people, task.message) for fact, current in holding]

    def is_in(self, passage: str, heading: str = "") -> bool:
        held = stems(passage)
        if any(len(held & evidence) >= _ECHO * len(evidence) for evidence in self._implying):
            return True
        about = (held | stems(heading)) - self._names
        shared = len(self._subject & about)
        return (shared > 1 or (shared == 1 and len(held - self._names) <= _TERSE)) and self.is_named_in(passage)

    def is_named_in(self, text: str) -> bool:
        return mentions(text, self.type, self.value, self._people)

    def is_held_by(self, texts: Mapping[str, str]) -> bool:
        return any(self.is_in(*passage) for name, text in texts.items() for passage in passages(text, name))


def telling_words(text: str) -> list[str]:
    """In lower case, each once, and without those that any sentence has."""
    words = dict.fromkeys(re.findall(r"\w[\w-]+", text.lower()))
    return [word for word in words if word not in _FUNCTION_WORDS]


@lru_cache(maxsize=100_000)
def stems(text: str) -> frozenset[str]:
    words = (word for word in re.findall(r"[^\W\d_]{3,}", text.lower()) if word not in _FUNCTION_WORDS)
    return frozenset(map(stem_of, words))
