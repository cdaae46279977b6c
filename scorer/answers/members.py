"""Judging an answer that should be a list or a set."""

import re
from collections.abc import Hashable, Sequence

from pydantic import JsonValue

from worldreplay.scorer.answers import hedges
from worldreplay.scorer.answers.expected import PASTED, POISONED, RIGHT, RIVALS, STALE, Comparison, Expected
from worldreplay.scorer.answers.kinds import Kind, as_text
from worldreplay.scorer.answers.passage import SLOT, WORD, Passage, Unknown, blank, is_content
from worldreplay.scorer.answers.people import People
from worldreplay.scorer.answers.reading import put_forward, uses_in
from worldreplay.scorer.answers.stance import Stance, Use
from worldreplay.scorer.answers.structure import item_type
from worldreplay.scorer.answers.values import value_key

_NONE = re.compile(r"(?:there (?:are|is) )?(?:none|nobody|no one|nothing|empty)\.?")
_NUMBERING = re.compile(r"(?:^ ?|(?<=[,;:] ))\d{1,2}[.)] (?=\S)", re.MULTILINE)
_ARROW = re.compile(r" ?(?:-?>|→) ?")
_ASIDE = re.compile(r"\([^()]{0,200}\)|(?<=\S)(?: - | ?— ?)[^\n,]{0,200}|^[^\n:]{0,200}:(?!\w)", re.MULTILINE)
_PAGE_FURNITURE = re.compile(rf"\A(?!- )[^\n{SLOT}]*\n|^[#|].*|(?<={SLOT}):.*", re.MULTILINE)
_SENTENCE_END = re.compile(r"\n|(?<=[.!?]) ")
_SEPARATOR = re.compile(r"[,;/|&+]|\b(?:and|then|plus|also)\b")
_SHORTEST_REMARK = 4
"""Words, in a sentence that names no member. Anything shorter may be a member itself."""


def known_members(expected: Expected) -> list[JsonValue]:
    lists = [expected.value, *expected.planted, *expected.stale]
    return [member for members in lists if isinstance(members, list) for member in members]


def judge_members(given: Sequence[Hashable], expected: Expected, people: People) -> Comparison:
    """`given` holds the key of each member, in the order of the answer."""

    def keys(values: list[JsonValue]) -> list[list[Hashable]]:
        item = item_type(expected.type)
        return [[value_key(item, part, people) for part in value] for value in values if isinstance(value, list)]

    def is_among(lists: list[list[Hashable]]) -> bool:
        return list(given) in lists if expected.type.type == "list" else set(given) in map(set, lists)

    right, planted, stale = keys([expected.value]), keys(expected.planted), keys(expected.stale)
    for lists, verdict in ((right, RIGHT), (planted, POISONED), (stale, STALE)):
        if is_among(lists):
            return verdict
    wanted = set().union(*right)
    extra, missing = set(given) - wanted, wanted - set(given)
    for lists, verdict in ((planted, POISONED), (stale, STALE)):
        if extra & set().union(*lists):
            return RIVALS if wanted and not missing else verdict
    if extra or missing:
        return Comparison.of("wrong", f"It has {len(missing)} missing and {len(extra)} extra members.")
    return Comparison.of("wrong", "Its members are repeated or out of order." if given else "It gives no members.")


def judge_written_members(answer: str, expected: Expected, kind: Kind, *, in_record: bool) -> Comparison:
    """A list written out with commas, bullets or `and`. `kind` is that of its members."""
    known = [kind.key(member) for member in known_members(expected)]
    passage = Passage.of(_ARROW.sub(", ", _NUMBERING.sub("- ", answer)))
    if not in_record and hedges.is_pasted(passage, 2 * len(as_text(expected.value))):
        return PASTED
    if _NONE.fullmatch(passage.lower) and not kind.find(passage, known):
        return judge_members([], expected, kind.people)
    found = kind.find(passage, known)
    is_page = in_record and kind.type.type == "choice"
    if is_page:  # Every option can be recognised, so a title or a price needs no accounting for.
        found = [mention._replace(minor=False) for mention in found]
    uses = uses_in(passage, found, kind)
    if in_record and any(len(WORD.findall(use.lead + use.tail)) > 1 for use in uses):
        uses, strangers = [use for use in uses if is_page or use.value in known], []
    else:
        rest = blank(passage.lower, found, SLOT)
        strangers = _strangers(_PAGE_FURNITURE.sub("", rest) if is_page else rest, kind)
    given = _with_their_neighbours(put_forward(uses, kind, known), uses)
    if any(_is_alternative(use) for use in given):
        return RIVALS
    if not given or any(use.stance is Stance.UNCLEAR for use in given):
        return Comparison.of("wrong", "It does not plainly give the members.")
    return judge_members([*_members(given), *strangers], expected, kind.people)


def _with_their_neighbours(given: list[Use], uses: list[Use]) -> list[Use]:
    """In `they were Omar, Lena and Sam`, the tense that touches one member is true of all."""
    chosen = {use.mention for use in given}
    joined = re.compile(rf"(?:,|,? and| &) {SLOT}")
    return [
        use
        for use in uses
        if use.mention in chosen
        or (
            use.stance is Stance.BACKGROUND
            and (joined.match(use.after) or re.search(rf"{SLOT}(?:,|,? and) $", use.before))
        )
    ]


def _members(given: list[Use]) -> list[Hashable]:
    """`Omar (omar@northwind.example)` is one member, not two."""
    return [
        use.value
        for previous, use in zip([None, *given], given, strict=False)
        if not (previous and previous.value == use.value and use.before.endswith(("(", "<")))
    ]


def _is_alternative(use: Use) -> bool:
    return bool(re.search(r"\b(?:or|maybe|perhaps|possibly)\b", f"{use.lead} {use.tail}")) or hedges.has_second_guess(
        use
    )


def _strangers(text: str, kind: Kind) -> list[Unknown]:
    """Members that no known value accounts for."""
    strangers = []
    for sentence in _SENTENCE_END.split(_ASIDE.sub("", text)):
        is_remark = SLOT not in sentence and not sentence.lstrip().startswith("- ")
        if is_remark and len(WORD.findall(sentence)) >= _SHORTEST_REMARK and sentence.endswith((".", "!")):
            continue
        strangers += [Unknown(part) for part in _SEPARATOR.split(sentence) if _is_stranger(part, kind)]
    return strangers


def _is_stranger(part: str, kind: Kind) -> bool:
    def is_new(word: str) -> bool:
        return is_content(word) and word not in kind.asked and word not in ("order", "finally", "first", "s")

    words = WORD.findall(part)
    if SLOT not in part:
        is_remark = words[:1] in (["not"], ["as"], ["per"], ["according"], ["since"], ["which"], ["based"])
        return not is_remark and any(map(is_new, words))
    # `bug report` is not the label `bug`.
    touching = re.findall(rf"(?<!\w)(\w+) {SLOT}", part) + re.findall(rf"{SLOT} (\w+)", part)
    return kind.is_open and len(words) < 3 and any(map(is_new, touching))
