"""Judging a message, or other free text, by which values it mentions and by nothing else."""

from collections.abc import Hashable

from pydantic import JsonValue

from worldreplay.scorer.answers.expected import DIFFERENT, POISONED, RIGHT, STALE, UNSETTLED, Comparison, Expected
from worldreplay.scorer.answers.values import value_key
from worldreplay.timelines.spellings import NOTHING, Kind, People
from worldreplay.timelines.spellings.structure import item_type

MOST_OTHERS = 3
"""A text with more other values of the type than this is a list of candidates."""

_CANDIDATES = Comparison.of("hedged", "It lists candidates.")
_NOTHING_TO_FIND = Comparison.of("unsettled", "The right value is none, which a text need not spell.")
_OTHER_MEMBERS = Comparison.of("unsettled", "It has the right members beside others, or in another order.")


def judge_free_text(text: str, expected: Expected, people: People) -> Comparison:
    """A single value is read as a set of one, and `none` as an empty one."""
    has_members = expected.type.type in ("list", "set")
    single = item_type(expected.type) if has_members else expected.type

    def parts(value: JsonValue) -> list[JsonValue]:
        return [] if value is None else value if has_members and isinstance(value, list) else [value]

    def keys(*values: JsonValue) -> list[Hashable]:
        every = (value_key(single, part, people) for value in values for part in parts(value))
        return list(dict.fromkeys(key for key in every if key != NOTHING))

    known = tuple(part for value in expected.known for part in parts(value))
    found = Kind(single, people, known).mentioned(text, keys(*expected.known))
    gold, said = keys(expected.value), dict.fromkeys(mention.value for mention in found)
    others = said.keys() - set(gold)
    named = ((expected.planted, POISONED), (expected.stale, STALE))
    rivals = [verdict for values, verdict in named if others & set(keys(*values))]
    if expected.value is None or not said.keys() >= set(gold):
        whole = [verdict for values, verdict in named if said and any(said.keys() == set(keys(v)) for v in values)]
        return next(iter(rivals + whole), DIFFERENT)
    counted = {"", *(mention.counts for mention in found if mention.value in gold)}
    if len({mention.value for mention in found if mention.counts in counted} & others) > MOST_OTHERS:
        return _CANDIDATES
    if rivals or not gold:
        return UNSETTLED if gold else _NOTHING_TO_FIND
    is_in_order = expected.type.type != "list" or list(said) == gold
    return _OTHER_MEMBERS if has_members and (others or not is_in_order) else RIGHT
