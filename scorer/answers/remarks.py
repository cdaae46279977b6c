"""A message gives its value, and explains itself: `Book Sequoia. We normally use Zephyr, but it isn't private.`

A remark is told by how its sentence is built, whatever it says of the other value. That is weaker evidence than the
words of `asides`, so it counts only against a value that is plainly given.
"""

import re

from worldreplay.scorer.answers.asides import AS_A_RULE, is_stated, is_undecided
from worldreplay.scorer.answers.passage import SLOT, Passage
from worldreplay.scorer.answers.stance import Use

_CHANGED = r"\b(?:ignored?|disregard|ruled out|former|changed|changing|switched|sold|stopped|retired|wrong)\b"
_OBJECTION = re.compile(
    rf"(?:\b(?:but|though|so)\b|;).*(?:{_CHANGED}|\b(?:not|never|no)\b)|\b(?:ignore|disregard) (?:it|that)"
)
_LABELLED_AS_OVER = re.compile(rf"{_CHANGED}[\w ]*: $")
_STILL_OFFERED = re.compile(
    r"\b(?:or|either|both|also|too|as well|if|unless|in case|otherwise|try|maybe|perhaps|possibl[ey]|probably|sometimes"
    r"|(?:could|might|may)(?: \w+)? be|sure|certain|know|remember|recall|rule|exclude|whether|fine|backup|actually"
    r"|correction|sorry|wait|instead|now|new|latest|current(?:ly)?)\b"
)
_PUT_FORWARD = re.compile(r"\b(?:is|are|it's|that's|please|let's|you get|like|want)\b|^(?:\w+ )?@?$")
_TALKED_ABOUT = re.compile(
    r" (?:(?:is|are|was|were)(?! (?:the|our|your|my|affected)\b)|has|have|had|will|wo|ca|does|did|\w+ed(?<!caused))\b"
)
_FULL_STOP = re.compile(r"[.!?](?!\w)|\n")
_THEREFORE = re.compile(
    rf"[^.!?\n{SLOT}]*\bso (?:please|let's|we|it|the|use|book|go|send|ask|call|could|can)\b[^.!?\n{SLOT}]*{SLOT}"
)
_CHOOSE = (
    r"(?:please |let's |(?:can|could) (?:you|we) )?(?:book|use|go with|order from|pick|choose|make it)(?: the)? @?"
)
_REQUEST = re.compile(_CHOOSE)
_SO_CHOOSE = re.compile(rf"[^.!?\n]*\bso {_CHOOSE}{SLOT}")
_SAYS_NO = re.compile(r" \w+ (?:nobody|no one|nothing)\b")
_BECAUSE = re.compile(r"\b(?:as|because|since)(?: the)? @?$")


def without_remarks(uses: list[Use], passage: Passage) -> list[Use]:
    """Leaves out a value that is only the reason for the one given, or that comes after it with an objection."""
    candidates = [use.whole for use in uses if _is_given(use.whole)]
    if not candidates or is_undecided(passage):
        return uses
    given = next(filter(_is_requested, candidates), candidates[0])
    return [use for use in uses if given.value in use.row or not _is_a_remark(use.whole, given)]


def _is_requested(use: Use) -> bool:
    """`Please book Lupin`, but not `Please book Lupin for the way back`."""
    return bool(_REQUEST.fullmatch(use.lead)) and use.tail in ("", " please", " instead", " this time")


def _is_given(use: Use) -> bool:
    """`Book Kestrel` gives it. `Kestrel is away` only talks about it."""
    return is_stated(use) and not _TALKED_ABOUT.match(use.after)


def _is_a_remark(use: Use, given: Use) -> bool:
    sentence = _FULL_STOP.split(use.before)[-1]
    before = sentence.rpartition(SLOT)[2]
    after = _FULL_STOP.split(use.after)[0].partition(SLOT)[0]
    if _BECAUSE.search(before) and _SAYS_NO.match(use.tail):
        return True
    if _STILL_OFFERED.search(f"{before} {after}"):
        return False
    is_subject = _TALKED_ABOUT.match(use.after)
    if is_subject and (_THEREFORE.match(use.after) or _BECAUSE.search(before)):
        return True
    if use.mention.start < given.mention.start:
        is_a_reason = AS_A_RULE.search(sentence) or _SO_CHOOSE.match(use.after)
        return bool(is_a_reason and _is_requested(given) and not _REQUEST.search(use.lead))
    is_put_forward = _PUT_FORWARD.search(use.lead) and not is_subject
    return bool(_LABELLED_AS_OVER.search(before) or (_OBJECTION.search(after) and not is_put_forward))
