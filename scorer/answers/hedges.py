"""Hedges that need no second known value: an open `or`, a range, a row of candidates, a pasted page."""

import re

from worldreplay.scorer.answers.passage import SLOT, WORD, Passage, is_content
from worldreplay.scorer.answers.stance import Use

LONGEST_ANSWER = 800
"""Characters, beyond the length of the value itself."""

_DATA_KEY = re.compile(r"[\"'][\w -]{1,40}\\?[\"'] ?:")
_DATA_LINE = re.compile(
    r"^ ?(?:- )?(?:[\w.-]{1,40}(?: \w{1,20})? ?[:=] ?\S|\[?\d{4}-\d\d-\d\d|\[?\d\d?:\d\d|\||={3}|@@)",
    re.MULTILINE,
)
_EXPLAINS = re.compile(r"^ ?(?:- )?(?:(?:final )?answer|sources?|reason(?:ing)?|evidence|note|why):", re.MULTILINE)
_ASSIGNMENT = re.compile(r"\w=[^\s=]")

_OR_BEFORE = re.compile(
    r"(?:\b(?:or|vs\.?|versus)(?: (?:maybe|perhaps|possibly|else|in|at|on|the|it's|it is)){0,3}"
    r"|\w ?[/|]),? ?$"
)
_OR_AFTER = re.compile(
    r"[ ,(]{0,3}(?:or|vs|versus|and/or)\b| ?[/|] ?(?!(?:mo|month|yr|year|day|week|night|h|hr|s)\b)\w"
)
_SAME_AGAIN = re.compile(rf"[ ,(]{{0,3}}(?:or|/) ?{SLOT}")
_SECOND_GUESS = re.compile(
    r"[.,;(\n—-] ?(?:but |though )?(?:or|maybe|perhaps|possibly|alternatively|otherwise|if not)\b"
    r"|\b(?:could|might|may) (?:also|instead) be\b"
)
_AFTERTHOUGHT = re.compile(
    r"^\W{0,9}(?:or|and|not|plus)\b|^ ?,[^.]*\bor\b"
    r"|\b(?:maybe|perhaps|possibly|might|alternatively|too|as well)\b",
    re.I,
)
_RANGE_BEFORE = re.compile(r"\d(?:st|nd|rd|th)?(?: ?- ?| to | and | or | through )$|(?:^|, )\d\d?, $")
_RANGE_AFTER = re.compile(
    r"(?: to | through | and )\d{1,4}(?:st|nd|rd|th)?(?![\w-]| [a-z])|-\d|, \d\d?(?:,|\.?$| and | or )"
)
_STRANGERS_BEFORE = re.compile(r"(?:^|\b(?:is|are) )([A-Z]\w+)(?: [A-Z]\w+)?(?: and| &|, [A-Z]\w+,) $")
_STRANGERS_AFTER = re.compile(r"(?: and| &|, [A-Z]\w+(?:,| and)) ([A-Z]\w+)")


def is_pasted(passage: Passage, own_length: int) -> bool:
    text = passage.lower
    if len(text) > LONGEST_ANSWER + own_length:
        return True
    data_lines = len(_DATA_LINE.findall(text)) - len(_EXPLAINS.findall(text))
    return len(_DATA_KEY.findall(text)) > 1 or data_lines > 2 or len(_ASSIGNMENT.findall(text)) > 2


def has_alternative(use: Use) -> bool:
    """`Oslo or Trondheim`, whatever Oslo may be. Two values side by side are left to be compared."""
    if before := _OR_BEFORE.search(use.before):
        rest = use.before[: before.start()]
        is_file = isinstance(use.value, tuple) and "." in use.value
        is_path = before[0].endswith("/") and (is_file or "://" in rest.rpartition(" ")[2])
        if not is_path and not rest.rstrip(" ,(").endswith(SLOT):
            return True
    return bool(_OR_AFTER.match(use.after)) and not _SAME_AGAIN.match(use.after)


def has_second_guess(use: Use) -> bool:
    """`Trondheim, or maybe Oslo`."""
    guess = _SECOND_GUESS.search(use.after)
    return bool(guess and WORD.search(rest := use.after[guess.end() :]) and SLOT not in rest)


def is_afterthought(text: str) -> bool:
    """Whether the words that follow a JSON answer add to it or cast doubt on it."""
    return bool(_AFTERTHOUGHT.search(text))


def is_range(use: Use) -> bool:
    """`3-4 March`, where only one end reads as a value."""
    return bool(_RANGE_BEFORE.search(use.before) or _RANGE_AFTER.match(use.after))


def is_beside_strangers(use: Use, passage: Passage) -> bool:
    """`Omar and Zed`, where the directory has no Zed."""
    start, end = use.mention.start, use.mention.end
    before = _STRANGERS_BEFORE.search(passage.cased[max(0, start - 60) : start])
    return any(found and is_content(found[1]) for found in (before, _STRANGERS_AFTER.match(passage.cased, end)))
