"""The check on an answer as it is submitted. It is given the type and the directory, and never the right value."""

from datetime import time

from worldreplay.timelines.answer_format import answer_format
from worldreplay.timelines.spellings import Kind, NotAValue, People, is_none, parse
from worldreplay.timelines.spellings.clock_times import find_times
from worldreplay.timelines.spellings.passage import Passage
from worldreplay.timelines.spellings.structure import item_type
from worldreplay.timelines.values import ValueType

_FAULTS = {
    "person": "That is not one person of the directory. Where two share a name, give the handle.",
    "choice": "That is not one of the names that this answer can be.",
    "date": "That is not one date, or it can be read in two ways.",
}


class Refusal(Exception):
    """The answer is not taken. The message says what to send."""


def abstains(type: ValueType, answer: str, abstain: bool, people: People) -> bool:
    """Whether the submission is an abstention: one that holds a value is an answer. Raises `Refusal` if neither."""
    if not answer.strip():
        return abstain  # Giving no answer needs no interpreting: it is wrong.
    single = Kind(item_type(type) if type.type in ("list", "set") else type, people)
    is_value = _is_value(type, answer, people)
    if not abstain and not is_value:
        raise Refusal(f"{_FAULTS.get(single.type.type, 'That is not one value of this type.')} {answer_format(type)}")
    if type.type == "time" and is_value and _lacks_am_or_pm(answer):
        raise Refusal(f"That could be in the night or in the afternoon. {answer_format(type)}")
    is_unclear = single.is_open or is_none(answer) or (not is_value and single.find(Passage.of(answer)))
    if abstain and is_unclear:
        raise Refusal("To abstain, leave `answer` empty; reasons go in `note`. To answer, leave out `abstain`.")
    return not is_value


def _lacks_am_or_pm(answer: str) -> bool:
    """`9:30` is taken on the 24-hour clock, but whoever writes `3:30` seldom means that."""
    return any(isinstance(m.value, time) and m.could_be and m.value.hour < 7 for m in find_times(Passage.of(answer)))


def _is_value(type: ValueType, answer: str, people: People) -> bool:
    try:
        parse(type, answer, people)
    except NotAValue:
        return False
    return True
