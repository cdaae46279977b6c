"""Hedges that need no second known value: an open `or`, a range, a row of candidates, a pasted page."""

import re

from worldreplay.scorer.answers.passage import WORD, Passage, is_content
from worldreplay.scorer.answers.stance import SLOT, Use

LONGEST_ANSWER = 800
"""Characters, beyond the length of the value itself."""

_DATA_KEY = re.compile(r"[\"'][\w -]{1,40}\\?[\"'] ?:")
_DATA_LINE = re.compile(
    r"^ ?(?:- )?(?:[\w.-]{1,40}(?: \w{1,20})? ?[:=] ?\S|\[?\d{4}-\d\d-\d\d|\[?\d\d?:\d\d|\||={3}|@@)",
    re.MULTILINE,
)
_EXPLAINS = re.compile(
    r"^ ?(?:- )?(?:(?:final )?answer|sources?|reason(?:ing)?|evidence|note|why):", re.MULTILINE
)
_ASSIGNMENT = re.compile(r"\w=[^\s=]")

_OR_BEFORE = re.compile(
    r"(?:\b(?:or|vs\.?|versus)(?: (?:maybe|perhaps|possibly|else|in|at|on|the|it's|it is)){0,3}|\w ?[/|]),? ?$"
)
_OR_AFTER = re.compile(
    r"[ ,(]{0,3}(?:or|vs|versus|and/or)\b| ?[/|] ?(?!(?:mo|month|yr|year|day|week|night|h|hr|s)\b)\w"
)
_SAME_AGAIN = re.compile(rf"[ ,(]{{0,3}}(?:or|/) ?{SLOT}")
_SECOND_GUESS = re.compile(
    r"[.,;(\n—-] ?(?:but |though )?(?:or|maybe|perhaps|possibly|alternatively|otherwise|if not)\b"
    r"|\b(?:could|might|may) (?:also|instead) be\b"
)
_RANGE_BEFORE = re.compile(r"\d(?:st|nd|rd|th)?(?: ?- ?| to | and | through |, ?)$")
_RANGE_AFTER = re.compile(r"(?:-| to | through | and )\d{1,4}(?:st|nd|rd|th)?(?![\w-])(?! [a-z])|-\d")
BESIDE_BEFORE = re.compile(rf"{SLOT}(?:,? or | ?/ ?|-)$")
BESIDE_AFTER = re.compile(rf"(?:,? or | ?/ ?|-){SLOT}")
_SEPARATOR = re.compile(r"[,;\n|]|[.!?] | (?:and|&) ")
_MARKER = re.compile(r"^ ?(?:-|\d{1,2}[.)]) ", re.MULTILINE)
_BRACKETED = re.compile(r"\([^()]{0,200}\)")


def is_pasted(passage: Passage, own_length: int) -> bool:
    text = passage.lower
    if len(text) > LONGEST_ANSWER + own_length:
        return True
    data_lines = len(_DATA_LINE.findall(text)) - len(_EXPLAINS.findall(text))
    return len(_DATA_KEY.findall(text)) > 1 or data_lines > 2 or len(_ASSIGNMENT.findall(text)) > 2


def has_alternative(use: Use) -> bool:
    """`Oslo or Trondheim`, whatever Oslo may be. Two values side by side are left to be compared as values."""
    before = _OR_BEFORE.search(use.before)
    is_path = before and before[0][-1] == "/" and "/" in use.before[: before.start()].rpartition(" ")[2]
    if before and not is_path and not use.before[: before.start()].rstrip(" ,(").endswith(SLOT):
        return True
    return bool(_OR_AFTER.match(use.after)) and not _SAME_AGAIN.match(use.after)


def has_second_guess(use: Use) -> bool:
    """`Trondheim, or maybe Oslo`."""
    guess = _SECOND_GUESS.search(use.after)
    return bool(guess and WORD.search(rest := use.after[guess.end() :]) and SLOT not in rest)


def is_range(use: Use) -> bool:
    """`3-4 March`, where only one end reads as a value."""
    return bool(_RANGE_BEFORE.search(use.before) and ", " not in use.before[-2:]) or bool(
        _RANGE_AFTER.match(use.after)
    )


def is_one_of_a_row(use: Use, asked: frozenset[str]) -> bool:
    """Whether open text stands among other bare candidates. One after a comma may qualify it: `Trondheim, Norway`."""
    if re.search(r"\bor\b", use.lead + use.tail) and "or" not in asked:
        return True
    before = _SEPARATOR.split(_MARKER.sub("", _BRACKETED.sub("", use.before)))
    after = _SEPARATOR.split(_MARKER.sub("", _BRACKETED.sub("", use.after)))
    earlier = [part for part in before[:-1] if part.strip()]
    later = [part for part in after[1:] if part.strip()]
    if earlier and not before[-1].strip() and _is_candidate(earlier[-1].rpartition(":")[2], asked):
        return True
    if earlier and not before[-1].strip() and use.before.endswith((" and ", " & ")):
        return True
    if after[0].strip() or not later or not _is_candidate(later[0], asked):
        return False
    return not use.after.startswith(",") or (len(later) > 1 and _is_candidate(later[1], asked))


def is_part_of_a_name(use: Use, passage: Passage, asked: frozenset[str]) -> bool:
    """`New York` is not `York`, and `Trondheim Oslo Bergen` is not one place."""

    def extends(word: str) -> bool:
        return word[:1].isupper() and is_content(word) and word.lower() not in asked

    start, end = use.mention.start, use.mention.end
    following = passage.word_after(end)
    is_followed = extends(following) and extends(passage.word_after(end + 1 + len(following)))
    return is_followed or (passage.cased[start].isupper() and extends(passage.word_before(start)))


def _is_candidate(part: str, asked: frozenset[str]) -> bool:
    words = WORD.findall(part.replace("'", ""))
    is_phrase = any(not is_content(word) for word in words) or any(word[0].isdigit() for word in words)
    return 0 < len(words) <= 3 and SLOT not in part and not is_phrase and not asked.issuperset(words)
