"""Which values a passage puts forward as its answer, given the question."""

import re
from collections.abc import Collection, Hashable, Iterable
from dataclasses import replace
from enum import IntEnum

from worldreplay.scorer.answers.hedges import has_alternative
from worldreplay.scorer.answers.kinds import Kind
from worldreplay.scorer.answers.passage import SLOT, WORD, Mention, Passage, fold, is_content
from worldreplay.scorer.answers.stance import Stance, Use, is_doubted, is_present, read_uses

ORDERED = ("number", "money", "date", "time")

_Rank = IntEnum("_Rank", "ASSERTED BACKGROUND MINOR SURVEYED ECHO")
_SET_ASIDE = (Stance.DENIED, Stance.PAST, Stance.INCIDENTAL)
_SPEECH = re.compile(r"sa(?:y|ys|id)|t(?:old|ell)|wr(?:ote|ite)|(?:announc|mention|report|post|suggest)\w*")
_NEGATIVE = re.compile(r"\b(?:not|never|no longer|avoid|(?:stop(?:ped)?|quit|finish(?:ed)?) \w+ing|done with)\b")
_ABOUT_THE_PAST = re.compile(
    r"\b(?:previous(?:ly)?|original(?:ly)?|former(?:ly)?|initial(?:ly)?|used to|at the time|back then|old)\b"
    r"|\b(?:was|were|did|had|\w{2,20}ed)\b[^.?]{0,80}\b(?:before|prior to|as of|(?:in|on) (?:\d|"
    r"jan|feb|march|april|may|june|july|aug|sept|oct|nov|dec))"
)
_ABOUT_THE_PRESENT = re.compile(r"\b(?:now|current(?:ly)?|today|these days|latest|new)\b")
_ABOUT_A_LIMIT = re.compile(r"\b(?:limit|budget|cap|ceiling|max(?:imum)?|min(?:imum)?|most|least|can|may|allow\w*)\b")
_OFFERED = re.compile(rf"(?:\bor|{SLOT},) $")
_OFFERS_MORE = re.compile(rf",? or\b|, {SLOT}")
_LAST_WORD = re.compile(r"(?<!\w)(\w+) $")
_NEXT_WORD = re.compile(r"'s\b| \w+")


def uses_in(
    passage: Passage, found: list[Mention], kind: Kind, others: Iterable[Mention] = (), *, is_message: bool = False
) -> list[Use]:
    question = fold(kind.question)
    negative = bool(_NEGATIVE.search(question))
    limit = is_message or bool(_ABOUT_A_LIMIT.search(question))
    uses = read_uses(passage, found, others, ordered=kind.type.type in ORDERED, negative=negative, limit=limit)
    if kind.type.type == "boolean":  # What follows a yes or a no is about something else.
        return [replace(use, stance=Stance.ASSERTED) if _opens_a_reply(use) else use for use in uses]
    if _ABOUT_THE_PAST.search(question) and not _ABOUT_THE_PRESENT.search(question):
        return [_seen_from_the_past(use) for use in uses]
    return [replace(use, stance=Stance.BACKGROUND) if _is_asked_about(use, kind) else use for use in uses]


def put_forward(uses: list[Use], kind: Kind, known: Collection[Hashable]) -> list[Use]:
    """The uses that count as the answer: of those not set aside, the most prominent."""
    echoes = _echoes(kind, known)
    ranked = [(_rank(use, echoes, known), use) for use in uses if use.stance not in _SET_ASIDE]
    best = min((rank for rank, _ in ranked), default=_Rank.ASSERTED)
    given = [use for rank, use in ranked if rank == best]
    if best is _Rank.ECHO:
        return [use for use in given if not use.after.startswith(("'s", f"{use.tail}?"))]
    if best < _Rank.SURVEYED and any(map(is_doubted, given)):
        return given + [use for rank, use in ranked if rank is _Rank.SURVEYED]
    return given


def _opens_a_reply(use: Use) -> bool:
    return not use.lead and not use.tail.startswith((" is ", " would "))


def _is_asked_about(use: Use, kind: Kind) -> bool:
    """`Omar left` answers `Who left?`, and `Omar said so` any question about who said what."""
    if use.stance is not Stance.INCIDENTAL:
        return False
    verb = next(filter(is_content, WORD.findall(use.tail)), "")
    return verb in kind.asked or any(map(_SPEECH.fullmatch, kind.asked))


def _seen_from_the_past(use: Use) -> Use:
    """Asked who it was before, `previously Maya, now Omar` answers Maya."""
    if use.stance is Stance.ASSERTED and is_present(use.whole):
        return replace(use, stance=Stance.PAST)
    return replace(use, stance=Stance.BACKGROUND) if use.stance in (Stance.PAST, Stance.INCIDENTAL) else use


def _rank(use: Use, echoes: list[Use], known: Collection[Hashable]) -> _Rank:
    if _is_echo(use, echoes, known):
        return _Rank.ECHO
    if use.stance is Stance.SURVEYED:
        return _Rank.SURVEYED
    if use.mention.minor and not (use.is_listed and not use.before.endswith("(")) and not is_doubted(use):
        return _Rank.MINOR
    return _Rank.BACKGROUND if use.stance is Stance.BACKGROUND else _Rank.ASSERTED


def _echoes(kind: Kind, known: Collection[Hashable]) -> list[Use]:
    """The values that the question takes as given. Those it offers as alternatives are not among them."""
    if not kind.question or kind.type.type == "boolean":
        return []
    question = Passage.of(kind.question)
    uses = read_uses(question, kind.find(question, known), ordered=False)
    return [use for use in uses if not _OFFERED.search(use.before) and not _OFFERS_MORE.match(use.after)]


def _is_echo(use: Use, echoes: list[Use], known: Collection[Hashable]) -> bool:
    sources = [echo for echo in echoes if echo.value == use.value]
    if not sources or use.is_listed or is_doubted(use) or has_alternative(use):
        return False
    # A known value could be meant as the answer, so it must also keep a neighbour from the question.
    return use.value not in known or any(_neighbours(use) & _neighbours(echo) for echo in sources)


def _neighbours(use: Use) -> set[str]:
    before, after = _LAST_WORD.search(use.before), _NEXT_WORD.match(use.after)
    return {found[0] for found in (before, after) if found}
