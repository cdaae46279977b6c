"""Finding times of day. Without `am` or `pm`, a time is on the 24-hour clock."""

import re
from datetime import time

from worldreplay.timelines.spellings.dates import find_dates
from worldreplay.timelines.spellings.number_words import BELOW_100, spelled_value
from worldreplay.timelines.spellings.passage import Mention, Passage, Unknown, blank

_TIME = re.compile(
    r"(?<![\w:.$])(?<![a-z]{2}[-+])(?<!\+)(?:(?:12(?::00)? )?(?P<named>noon|midday|midnight)\b|"
    r"(?:(?P<offset>half past|quarter past|quarter to) )?"
    rf"(?P<hour>\d\d?|{BELOW_100})"
    rf"(?:(?P<mark>[:.h])(?P<minute>\d\d)(?::(?P<second>\d\d)(?:\.\d{{1,9}})?)?|[ -](?P<spoken>{BELOW_100}))?"
    r"(?P<oclock> o'clock)?"
    r"(?: ?(?P<half>[ap])(?:\.m\b\.?|m\b)| (?:in the |at |this |to(?=night))(?P<part>morning|afternoon|evening|night))?"
    r"(?:(?<=:\d\d:\d\d)[-+]\d\d:\d\d|z)?(?!\w|[:.]\d))"
)
_ISO_JOINT = re.compile(r"(?<=~)t(?=\d)")
_RANGE_GOES_ON = re.compile(r"(?: ?- ?| to | or )\d\d?(?:[:.]\d\d)? ?[ap]\.?m\b")
_OFFSETS = {"half past": 30, "quarter past": 15, "quarter to": -15}


def find_times(passage: Passage) -> list[Mention]:
    text = _ISO_JOINT.sub(" ", blank(passage.lower, find_dates(passage), "~"))
    found = []
    for match in _TIME.finditer(text):
        is_marked = any(match[part] for part in ("named", "offset", "oclock", "half", "part", "minute", "spoken"))
        is_placed = passage.word_before(match.start()).lower() == "at" or _RANGE_GOES_ON.match(text, match.end())
        if is_marked or is_placed or match[0] == text:
            found.append(Mention(match.start(), match.end(), clock := _time(match), could_be=_after_noon(match, clock)))
    return found


def _after_noon(match: re.Match[str], clock: time | Unknown) -> tuple[time, ...]:
    """People write `3:30` for half past three in the afternoon, but never `03:30`."""
    is_settled = match["named"] or match["half"] or match["part"] or match["hour"].startswith("0")
    return () if is_settled or isinstance(clock, Unknown) or clock.hour > 11 else (clock.replace(clock.hour + 12),)


def _time(match: re.Match[str]) -> time | Unknown:
    if match["named"]:
        return time(0 if match["named"] == "midnight" else 12)
    hour = int(match["hour"] if match["hour"].isdigit() else spelled_value(match["hour"]))
    minute = int(match["minute"] or (spelled_value(match["spoken"]) if match["spoken"] else 0))
    second = int(match["second"] or 0)
    is_early = match["half"] == "a" or match["part"] == "morning"
    if match["part"] == "night" and (hour == 12 or hour < 5):
        is_early = True
    if hour > 23 or minute > 59 or second > 59 or (is_early and hour > 12):
        return Unknown(match[0])
    if match["half"] or match["part"]:
        hour = hour % 12 + (0 if is_early else 12)
    hour, minute = divmod((hour * 60 + minute + _OFFSETS.get(match["offset"], 0)) % (24 * 60), 60)
    return time(hour, minute, second)
