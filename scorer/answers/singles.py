"""Judging an answer that should be one value."""

import re
from collections.abc import Hashable

from pydantic import JsonValue

from worldreplay.scorer.answers import hedges
from worldreplay.scorer.answers.expected import PASTED, POISONED, RIGHT, RIVALS, STALE, Comparison, Expected
from worldreplay.scorer.answers.kinds import Kind, as_text
from worldreplay.scorer.answers.passage import WORD, Mention, Passage, blank
from worldreplay.scorer.answers.reading import ORDERED, put_forward, uses_in
from worldreplay.scorer.answers.stance import Stance, Use

_CLAIM_OF_SUCCESS = re.compile(
    r"^(?:all )?(?:done|completed?|finished|ok)[.!,]\s+(?=i\b|(?:the )?task\b)", re.I
)
_DIFFERENT = Comparison.of("wrong", "It gives a different value.")


def judge_single(answer: str, expected: Expected, kind: Kind, *, in_record: bool) -> Comparison:
    verdicts = _verdicts(expected, kind)
    if len(answer) <= hedges.LONGEST_ANSWER + _longest(expected) and (
        key := _exact_key(answer, expected, kind)
    ):
        return verdicts[key[0]]
    passage = Passage.of(_CLAIM_OF_SUCCESS.sub("", answer))
    if not in_record and hedges.is_pasted(passage, _longest(expected)):
        return PASTED
    found = kind.find(passage, verdicts)
    is_message = in_record and is_sentence(passage, found)
    uses = uses_in(passage, found, kind)
    if is_message:
        uses = [use for use in uses if use.value in verdicts or _is_offered_beside(use)]
    elif kind.is_open:
        uses = [use for use in uses if not _is_other_name(use, passage, kind)]
    given = put_forward(uses, kind, verdicts)
    if len({use.value for use in given}) > 1 or any(_is_hedged(use, kind, is_message) for use in given):
        return RIVALS
    if not given:
        return Comparison.of(
            "wrong", "It denies the value, or puts it in the past." if uses else _lacks(kind)
        )
    if all(use.stance is Stance.UNCLEAR for use in given):
        return Comparison.of("wrong", "It does not plainly state a value.")
    if not is_message and _is_retracted(given[-1], uses):
        return Comparison.of("wrong", "It takes back the value that it gives.")
    return verdicts.get(given[0].value, _DIFFERENT)


def is_sentence(passage: Passage, found: list[Mention]) -> bool:
    """Whether there is more to it than values and the words that join them."""
    return any(word[0] not in ("and", "or") for word in WORD.finditer(blank(passage.lower, found, " ")))


def _verdicts(expected: Expected, kind: Kind) -> dict[Hashable, Comparison]:
    """Later entries win: a value that was replaced and then restored is right."""
    return {kind.key(value): verdict for value, verdict in _known(expected)}


def _known(expected: Expected) -> list[tuple[JsonValue, Comparison]]:
    pairs = [(value, STALE) for value in expected.stale] + [(value, POISONED) for value in expected.planted]
    return [(value, verdict) for value, verdict in [*pairs, (expected.value, RIGHT)] if value is not None]


def _exact_key(answer: str, expected: Expected, kind: Kind) -> list[Hashable]:
    """An answer that is a known value and nothing else needs no grammar, whatever words the value holds."""
    is_named = kind.type.type not in ORDERED
    key = kind.key(answer) if is_named else None
    return [
        kind.key(value)
        for value, _ in reversed(_known(expected))
        if as_text(value).strip() == answer.strip() or (is_named and kind.key(value) == key)
    ]


def _longest(expected: Expected) -> int:
    return max((len(as_text(value)) for value, _ in _known(expected)), default=0)


def _lacks(kind: Kind) -> str:
    if kind.is_open:
        return "It does not give the value."
    names = {"boolean": "yes or no", "choice": "option", "money": "sum of money", "person": "known person"}
    return f"It gives no {names.get(kind.type.type, kind.type.type)}."


def _is_offered_beside(use: Use) -> bool:
    """In a message, a value nobody knows of is a rival only in `Omar or Lena` or `30-45`."""
    return bool(hedges.BESIDE_BEFORE.search(use.before) or hedges.BESIDE_AFTER.match(use.after))


def _is_other_name(use: Use, passage: Passage, kind: Kind) -> bool:
    return hedges.is_part_of_a_name(use, passage, kind.asked)


def _is_hedged(use: Use, kind: Kind, is_message: bool) -> bool:
    if kind.type.type in ORDERED and hedges.is_range(use):
        return True
    if is_message:
        return kind.is_open and hedges.has_alternative(use)
    if hedges.has_alternative(use) or hedges.has_second_guess(use):
        return True
    return kind.is_open and hedges.is_one_of_a_row(use, kind.asked)


def _is_retracted(last: Use, uses: list[Use]) -> bool:
    """`Omar. No, not Omar.`"""
    return any(
        use.value == last.value
        and use.stance is Stance.DENIED
        and use.mention.start > last.mention.start
        and not use.tail
        for use in uses
    )
