"""Which values of a message are on offer. It may name any number of others, such as a price or a date of writing."""

import re
from collections.abc import Collection, Hashable
from datetime import time
from itertools import pairwise

from worldreplay.scorer.answers.kinds import Kind
from worldreplay.scorer.answers.passage import SLOT, Mention, Passage, Unknown, longest_first
from worldreplay.scorer.answers.stance import Stance, Use, read_uses

_ALTERNATION = re.compile(r"(?: \w+)?,? or | ?/ ?|-")
_ROW = re.compile(rf"{_ALTERNATION.pattern}|[,;] |,? and |\n(?:- )?| @?")
_LONG_ROW = 3
_TOKEN = re.compile(r"(?<![\w./-])\w++(?:[-./]\w++)*+")
_LETTERS = re.compile(r"[^\W\d]+")
_FALLBACK = re.compile(
    r"(?:[.,;(] ?or|\b(?:maybe|perhaps|possibly|alternatively|otherwise|failing that|if not|try)"
    r"|\b(?:could|might|may)(?: also| well| still| instead)? (?:be|have been)),?"
    r"(?: (?:it|it's|is|was|at|on|in|about|around|even|else|use|then|as \w+ as))* $"
)
_FOR_SOMETHING_ELSE = re.compile(r" (?:for|about|to|with)\b")
_ROUGHLY = re.compile(r"\b(?:around|about|roughly|between|some ?time|maybe|(?:start|begin)s?(?: at)?) $")
_PHRASE_END = re.compile(r"[.!?;,](?!\w)|\n|\b(?:and|but)\b")


def on_offer(passage: Passage, found: list[Mention], kind: Kind, known: Collection[Hashable]) -> list[Mention]:
    """The known values, and any other that is offered in their place."""
    is_choice = kind.type.type == "choice"
    if is_choice:
        found = [m._replace(minor=False) if _is_named(m, passage, known) else m for m in found]
        found = longest_first([*found, *_lookalikes(passage, found)])
    if kind.type.type == "time":
        found = _spans_as_starts(passage, found, known)
    if all(mention.value in known for mention in found):
        return found
    uses = read_uses(passage, found, ordered=False)
    ours = [use for use in uses if use.value in known]
    if not ours:
        return []
    minor = all(use.mention.minor for use in ours)  # What is offered in a value's place ranks with it.
    others = [use for use in uses if minor or not use.mention.minor]
    frames = {_frame(use) for use in ours} - {None}
    kept = [*ours, *filter(_is_a_fallback, others), *(use for use in uses if _frame(use) in frames)]
    if is_choice:
        kept += _rival_options(others, ours[0])
    offered = {use.mention for use in kept} | _in_rows(passage, found, known, is_choice=is_choice)
    return [m if m.value in known else m._replace(minor=minor) for m in found if m in offered]


def _is_named(mention: Mention, passage: Passage, known: Collection[Hashable]) -> bool:
    """`Vetch works` is about Vetch, though `high confidence` is not about the option `high`."""
    written = passage.cased[mention.start : mention.end]
    return mention.value in known and not (written.islower() and written.replace(" ", "").isalpha())


def _rival_options(uses: list[Use], ours: Use) -> list[Use]:
    """A message gives its answer first, and has little cause to state three options."""
    stated = [use for use in uses if use.stance is Stance.ASSERTED and not isinstance(use.value, Unknown)]
    if len({use.value for use in stated}) >= _LONG_ROW:
        return stated
    return [use for use in stated if use.mention.start < ours.mention.start]


def _is_a_fallback(use: Use) -> bool:
    """`If that fails, try 2768`, but not `and maybe 1 July for Europe`."""
    return bool(_FALLBACK.search(use.before)) and not _FOR_SOMETHING_ELSE.match(use.after)


def _spans_as_starts(passage: Passage, found: list[Mention], known: Collection[Hashable]) -> list[Mention]:
    """`The shift is 3:30-6pm` gives the time at which it starts."""
    merged = found[:1]
    for end in found[1:]:
        start = merged[-1]
        is_span = passage.lower[start.end : end.start] in ("-", " - ", " to ") and end.value not in known
        if is_span and not _ROUGHLY.search(passage.before(start.start)) and (begins := _start(passage, start, end)):
            merged[-1] = Mention(start.start, end.end, begins)
        else:
            merged.append(end)
    return merged


def _start(passage: Passage, start: Mention, end: Mention) -> time | None:
    if not isinstance(start.value, time) or not isinstance(end.value, time) or start.value >= end.value:
        return None
    takes_its_pm = "m" not in passage.lower[start.start : start.end] and "p" in passage.lower[end.start : end.end]
    if takes_its_pm and start.value.hour + 12 <= end.value.hour:
        return start.value.replace(hour=start.value.hour + 12)
    return start.value


def _lookalikes(passage: Passage, options: list[Mention]) -> list[Mention]:
    """What is no option but is written like one: `CC-1111` by `CC-3284`, and `DHL` in `Kestrel or DHL`."""
    shapes = {_shape(passage.cased[option.start : option.end]) for option in options}
    pieces = {piece for option in options for piece in _LETTERS.findall(passage.lower, option.start, option.end)}
    starts, ends = {option.start for option in options}, {option.end for option in options}
    found = []
    for token in _TOKEN.finditer(passage.cased):
        start, end = token.span()
        is_alternative = (start - 4 in ends and passage.lower.endswith(" or ", 0, start)) or (
            end + 4 in starts and passage.lower.startswith(" or ", end)
        )
        letters = _LETTERS.findall(passage.lower, start, end)
        is_kin = letters in ([], ["v"]) or not pieces.isdisjoint(letters)
        if start not in starts and token[0] != "I" and _shape(token[0]) in shapes and (is_alternative or is_kin):
            found.append(Mention(start, end, Unknown(token[0].lower())))
    return found


def _shape(written: str) -> str:
    shape = re.sub(r"\d", "0", _LETTERS.sub("a", re.sub(r"^[vV](?=\d+\.\d)", "", written)))
    return shape.upper() if written[0].isupper() else shape


def _in_rows(passage: Passage, found: list[Mention], known: Collection[Hashable], *, is_choice: bool) -> set[Mention]:
    """`Omar or Lena`, `40-45`, `12, 45, 60`. Two numbers may meet at a comma by chance, but three do not."""
    rows = [found[:1]]
    offered: set[Mention] = set()
    for first, second in pairwise(found):
        joint = passage.lower[first.end : second.start]
        is_range = joint == " and " and passage.before(first.start).endswith("between ")
        if (is_range or _ALTERNATION.fullmatch(joint)) and (first.value in known or second.value in known):
            offered |= {first, second}
        if _ROW.fullmatch(joint):
            rows[-1].append(second)
        else:
            rows.append([second])
    for row in rows:
        if (is_choice or len(row) >= _LONG_ROW) and any(mention.value in known for mention in row):
            offered.update(row)
    return offered


def _frame(use: Use) -> tuple[str, str] | None:
    """The words around a value. `It is 40. It is 45.` says the same of both."""
    before = _PHRASE_END.split(use.before)[-1].strip()
    after = _PHRASE_END.split(use.after, maxsplit=1)[0].strip()
    return (before, after) if (before or after) and SLOT not in before + after else None
