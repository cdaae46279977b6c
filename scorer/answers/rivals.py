"""Rivals to open text. Any words could be one, so they are told by where they stand and how they are written."""

import re

from worldreplay.scorer.answers.passage import SLOT, WORD, Passage, is_content
from worldreplay.scorer.answers.people import People
from worldreplay.scorer.answers.regions import qualifies
from worldreplay.scorer.answers.stance import Use

_ROW_BEFORE = re.compile(r"\b(?:one of|among)\b[^.]*$|\b(?:is|be|it's)(?: in| at)? \w+, $")
_OFFERS_SEVERAL = re.compile(r"\b(?:candidates|options|possibilities)(?: are|:)[^.]*$")
_ROW_AFTER = re.compile(r", \w+(?: \w+)? or\b| \([a-z]+, [a-z]+[,)]|: \d+%")
_SEPARATOR = re.compile(r"[,;\n|]|[.!?] | (?:and|&|-) ")
_MARKER = re.compile(r"^ ?(?:-|\d{1,2}[.)]) ", re.MULTILINE)
_BRACKETED = re.compile(r"\([^()]{0,200}\)")
_COURTESY = re.compile(
    r"(?:good|great|nice|easy|happy|safe|best|kind|warm) (?:luck|question|choice|news|one|trip|travels?|\w+ing|regards"
    r"|wishes)|hope \w+(?: \w+)?|have fun|take care|thank you|cheers|enjoy|regards|best|great|good|easy|simple|correct"
    r"|got|done|found|sorry|hi|hello|hey|update|note|(?:certain|obvious|clear|absolute|final|official|usual|most)ly"
)
_WHEN = re.compile(
    r"(?:mon|tues|wednes|thurs|fri|satur|sun)day|january|february|march|april|may|june|july|august"
    r"|(?:septem|octo|novem|decem)ber"
)
_PREPOSITION = r"(?:(?P<preposition>in|at|on) )?"
_STATEMENT = re.compile(
    rf"(?:^|[.!;,] |\n|\b(?:and|but|so|while) )(?P<subject>[\w' ]{{1,40}}?)(?: is|'s| will be) (?:now )?{_PREPOSITION}"
    r"(?P<rival>\w+(?: \w+){0,2}?)(?=[.!;,]|$|\n| (?:and|but|while|whereas|because|since|although|though)\b)"
)
_OPENING = re.compile(
    rf"{_PREPOSITION}(?P<rival>\w+(?: \w+){{0,2}}?)"
    r"(?=[.!;] |\n|,? (?:and|but|while|whereas|because|since|although)\b)"
)


def is_one_of_a_row(use: Use, passage: Passage, asked: frozenset[str]) -> bool:
    """Whether open text stands among other candidates, which need not be known values."""
    words = WORD.findall(f"{use.lead} {use.tail}".replace("'", ""))
    if ("or" in words and "or" not in asked) or _ROW_AFTER.match(use.after):
        return True
    if _OFFERS_SEVERAL.search(use.before) or (use.before.endswith(" (") and _is_candidate(use.before, asked)):
        return True
    is_heap = all(is_content(word) and not word.endswith(("ed", "s")) for word in words)
    is_prose = _is_name(_own(use, passage)) and any(_as_written(word, passage).islower() for word in words)
    if is_heap and not is_prose and len(set(words) - asked) > 1:
        return True
    return (
        _follows_a_candidate(use, passage, asked) or _leads_candidates(use, passage, asked) or _has_a_twin(use, passage)
    )


def is_an_aside(use: Use, passage: Passage, asked: frozenset[str], people: People) -> bool:
    """`It is in Oslo, and Lena lives in Trondheim` answers Oslo: the value's own clause is about something else."""
    if not any(is_content(word) and word not in asked for word in WORD.findall(f"{use.lead} {use.tail}")):
        return False
    if use.lead.startswith(("it ", "it's ", "that ")):
        return False
    own = _own(use, passage)
    opening = _OPENING.match(passage.lower)
    for found in [*filter(None, [opening]), *_STATEMENT.finditer(passage.lower)]:
        rival, preposition = passage.cased[slice(*found.span("rival"))], found["preposition"]
        subject = WORD.findall(found.groupdict().get("subject", ""))
        if any(is_content(word) and word not in asked for word in subject) or own.lower() in rival.lower():
            continue
        is_in_its_place = not preposition or use.lead.endswith(f" {preposition} ")
        is_alike = _is_name(rival) if own[0].isupper() else rival.split()[-1].lower() == own.split()[-1]
        is_something_else = _WHEN.fullmatch(rival.lower()) or people.handle_of(rival) or qualifies(rival, own)
        if is_in_its_place and is_alike and _is_candidate(rival.lower(), asked) and not is_something_else:
            return True
    return False


def _own(use: Use, passage: Passage) -> str:
    return passage.cased[use.mention.start : use.mention.end]


def _is_name(phrase: str) -> bool:
    return not any(word[0].islower() for word in phrase.split())


def _is_rival(part: str, use: Use, passage: Passage, asked: frozenset[str]) -> bool:
    """Beside a name, a phrase that starts like a sentence and goes on in small letters is a remark."""
    written = _as_written(part, passage)
    is_remark = _is_name(_own(use, passage)) and written[:1].isupper() and not _is_name(written)
    return _is_candidate(part, asked) and not is_remark


def _as_written(part: str, passage: Passage) -> str:
    phrase = part.strip(" .!?")
    start = passage.lower.find(phrase)
    return passage.cased[start : start + len(phrase)] if start >= 0 else phrase


def _parts(text: str) -> list[str]:
    return _SEPARATOR.split(_MARKER.sub("", _BRACKETED.sub("", text)))


def _follows_a_candidate(use: Use, passage: Passage, asked: frozenset[str]) -> bool:
    *earlier, own = _parts(use.before)
    earlier = [part for part in earlier if part.strip()]
    if own.strip() or not earlier:
        return False
    if use.before.endswith((" and ", " & ")) or _ROW_BEFORE.search(use.before):
        return not use.tail
    return _is_rival(earlier[-1].rpartition(":")[2], use, passage, asked)


def _leads_candidates(use: Use, passage: Passage, asked: frozenset[str]) -> bool:
    """A phrase after a comma may only qualify the value: `Trondheim, Norway`, `Trondheim, downtown`."""
    own, *later = _parts(use.after)
    later = [part for part in later if part.strip()]
    if own.strip():
        return False
    if use.after.startswith(","):
        value = _own(use, passage)
        while later and qualifies(_as_written(later[0], passage), value):
            del later[0]
        if later and value[0].isupper() and _as_written(later[0], passage).islower():
            return len(later) > 1 and all(_is_candidate(part, asked) for part in later[:2])
    return bool(later) and _is_rival(later[0], use, passage, asked) and not _is_when(later[0], use, passage)


def _is_when(part: str, use: Use, passage: Passage) -> bool:
    return bool(_WHEN.fullmatch(part.strip(" ."))) and not _WHEN.fullmatch(_own(use, passage).lower())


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
    if SLOT in part or is_phrase or _COURTESY.fullmatch(" ".join(words)):
        return False
    return 0 < len(words) <= 3 and not asked.issuperset(words)
