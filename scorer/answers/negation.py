"""How far a negation reaches: `Don't page @rota` denies the rota, and `We see no readings @rota` does not."""

import re
from bisect import bisect

from worldreplay.scorer.answers.passage import SLOT, Mention, Passage, is_content

# Two negatives make none: `don't forget`, `never miss`, `nothing beats`.
_CANCELS = r"(?! (?:forget|hesitate|worry(?! about)|changed?|doubt|miss|beats?|wait to|go wrong)\b)"
_NEGATOR = re.compile(
    r"\b(?:(?<!why )not|never|no|neither|nor|none|nobody|nothing|without|rather than|instead of|as opposed to|except"
    r"|other than|unable|unknown|unclear|unsure|unlikely|(?<!no )doubt|whether|false|(?<!go )wrong|incorrect"
    rf"|wrongly|falsely)\b{_CANCELS}"
)
_CONDITION = re.compile(r"\b(?:if|in case|unless)\b")
_THING = r"(?!case|fact|impression|evidence|view)\w+"
_FRESH_START = re.compile(
    rf"{SLOT}|\b(?:(?:could|can|would|will) (?:you|someone)|please|let's|(?<!not )(?<!to )cc|unless|until|otherwise)\b"
    rf"|\b(?:the|your|my|our) {_THING} that "
    rf"|\b(?:the|an?|their) {_THING}(?: \w+)? (?:they|he|she) (?:never|did not) \w+ (?=from |out of )"
)
_COMMAND = re.compile(r"(?<!\byou )(?<!\bwe )(?<!\bi )(?<!\bthey )\bdo not\b")
_OF_CONTACT = re.compile(r"\b(?:pag|ping|tag|cc|call|ask|tell|bother|use|send|contact|notif|wak|need|involv|alert)")
_KEEPS_IT_FREE = re.compile(
    r"(?:\bnot (?:book|schedule|plan|arrange|put) any|^(?:please )?no (?=meetings|calls|bookings|\w+ from $))"
    r"[\w: ]{0,40}$"
)
NONE_IS_RIGHT = re.compile(r"\b(neither|none)(?: one| of \w+)? (?:is|are|was|were) (?:right|correct|true)\b")
_DOUBT = re.compile(
    r"\b(?:sure|certain|know|remember|recall|checked|rule|exclude|impossible|only|just|whether|if"
    r"|un(?:known|clear|sure)|would|mind|against|objections?|problem)\b"
)


def is_negated(lead: str) -> bool:
    """`lead` is a clause up to a value. What is negated under an `if` is only supposed."""
    own = _FRESH_START.split(lead)[-1]
    negator = _NEGATOR.search(own)
    if not negator or (_CONDITION.search(own, 0, negator.start()) and not _COMMAND.search(own)):
        return False
    return not _is_addressed(own[negator.end() :])


def is_rejected(lead: str) -> bool:
    """`Don't order from Vetch` rejects it. `I can't rule out Vetch` only negates."""
    return is_negated(lead) and not _DOUBT.search(lead)


def denied_together(passage: Passage, found: list[Mention]) -> set[Mention]:
    """`Neither is correct` reaches back to the last two values, and `none` to three."""
    denied: set[Mention] = set()
    for denial in NONE_IS_RIGHT.finditer(passage.lower):
        end = bisect(found, denial.start(), key=lambda mention: mention.start)
        if end > 1:
            denied.update(found[max(0, end - (2 if denial[1] == "neither" else 3)) : end])
    return denied


def keeps_it_free(lead: str) -> bool:
    """`Don't book anything on Thursday` gives the day, by keeping all else off it."""
    return bool(_KEEPS_IT_FREE.search(lead))


def _is_addressed(between: str) -> bool:
    """An @-mention stands outside the sentence, unless it is the object of what is negated."""
    words = between.split()
    if len(words) < 2 or words[-1] != "@" or _OF_CONTACT.search(between):
        return False
    return is_content(words[-2]) or words[-2] in ("yet", "today", "now", "again")
