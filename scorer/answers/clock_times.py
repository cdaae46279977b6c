"""Finding times of day. Without `am` or `pm`, a time is on the 24-hour clock."""

import re
from datetime import time

from worldreplay.scorer.answers.dates import find_dates
from worldreplay.scorer.answers.number_words import BELOW_100, spelled_value
from worldreplay.scorer.answers.passage import Mention, Passage, Unknown, blank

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
_OFFSETS = {"half past": 30, "quarter past": 15, "quarter to": -15}


def find_times(passage: Passage) -> list[Mention]:
    text = _ISO_JOINT.sub(" ", blank(passage.lower, find_dates(passage), "~"))
    found = []
    for match in _TIME.finditer(text):
        is_marked = any(match[part] for part in ("named", "offset", "oclock", "half", "part"))
        is_sure = is_marked or match["mark"] in (":", "h")
        is_an_hour = match[0].isdigit() and (match[0] == text or passage.word_before(match.start()) == "at")
        if is_sure or is_an_hour or match["minute"] or match["spoken"]:
            found.append(Mention(match.start(), match.end(), _time(match), minor=not is_sure))
    return found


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
