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
    r"^\W{0,9}(?:or|and|not|plus)\b|\b(?:maybe|perhaps|possibly|might|alternatively|too|as well)\b", re.I
)
_RANGE_BEFORE = re.compile(r"\d(?:st|nd|rd|th)?(?: ?- ?| to | and | through )$|(?:^|, )\d\d?, $")
_RANGE_AFTER = re.compile(
    r"(?: to | through | and )\d{1,4}(?:st|nd|rd|th)?(?![\w-]| [a-z])|-\d|, \d\d?(?:,|\.?$| and | or )"
)
_ROW_BEFORE = re.compile(r"\b(?:one of|among)\b[^.]*$|\b(?:is|be|it's)(?: in| at)? \w+, $")
_OFFERS_SEVERAL = re.compile(r"\b(?:candidates|options|possibilities)(?: are|:)[^.]*$")
_ROW_AFTER = re.compile(r", \w+(?: \w+)? or\b| \([a-z]+, [a-z]+[,)]|: \d+%")
_STRANGERS_BEFORE = re.compile(r"(?:^|\b(?:is|are) )([A-Z]\w+)(?: [A-Z]\w+)?(?: and| &|, [A-Z]\w+,) $")
_STRANGERS_AFTER = re.compile(r"(?: and| &|, [A-Z]\w+(?:,| and)) ([A-Z]\w+)")
_SEPARATOR = re.compile(r"[,;\n|]|[.!?] | (?:and|&|-) ")
_MARKER = re.compile(r"^ ?(?:-|\d{1,2}[.)]) ", re.MULTILINE)
_BRACKETED = re.compile(r"\([^()]{0,200}\)")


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


def is_one_of_a_row(use: Use, passage: Passage, asked: frozenset[str]) -> bool:
    """Whether open text stands among other candidates, which need not be known values."""
    words = WORD.findall(f"{use.lead} {use.tail}".replace("'", ""))
    if ("or" in words and "or" not in asked) or _ROW_AFTER.match(use.after):
        return True
    if _OFFERS_SEVERAL.search(use.before) or (use.before.endswith(" (") and _is_candidate(use.before, asked)):
        return True
    is_heap = all(is_content(word) and not word.endswith(("ed", "s")) for word in words)
    if is_heap and len(set(words) - asked) > 1:
        return True
    return _follows_a_candidate(use, asked) or _leads_candidates(use, asked) or _has_a_twin(use, passage)


def _parts(text: str) -> list[str]:
    return _SEPARATOR.split(_MARKER.sub("", _BRACKETED.sub("", text)))


def _follows_a_candidate(use: Use, asked: frozenset[str]) -> bool:
    *earlier, own = _parts(use.before)
    earlier = [part for part in earlier if part.strip()]
    if own.strip() or not earlier:
        return False
    if use.before.endswith((" and ", " & ")) or _ROW_BEFORE.search(use.before):
        return not use.tail
    return _is_candidate(earlier[-1].rpartition(":")[2], asked)


def _leads_candidates(use: Use, asked: frozenset[str]) -> bool:
    """One phrase after a comma may only qualify the value: `Trondheim, Norway`."""
    own, *later = _parts(use.after)
    later = [part for part in later if part.strip()]
    needed = 2 if use.after.startswith(",") else 1
    return not own.strip() and len(later) >= needed and all(_is_candidate(part, asked) for part in later[:needed])


def _has_a_twin(use: Use, passage: Passage) -> bool:
    """`It is in Oslo. It is in Trondheim.`"""
    lead = use.lead
    if len(lead.split()) < 2:
        return False
    is_name = passage.cased[use.mention.start].isupper()
    own = passage.lower[use.mention.start : use.mention.end]
    return any(
        not passage.lower.startswith(own, twin.end())
        and (passage.cased[twin.end()].isupper() if is_name else len(lead.split()) > 2)
        for twin in re.finditer(rf"(?:^|[.;,] |\n){re.escape(lead)}(?=\w)", passage.lower)
    )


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
    is_phrase = any(not is_content(word) for word in words) or any(
        word[0].isdigit() or (len(word) > 5 and word.endswith("ed")) for word in words
    )
    return 0 < len(words) <= 3 and SLOT not in part and not is_phrase and not asked.issuperset(words)
