"""The small grammar that says whether a passage asserts a value, denies it, or puts it in the past.

It errs against the answer: a value counts for it only if plainly asserted, and a rival is set aside only if
plainly denied or past. Every rule looks at a short window, so the work is linear in the length of the text.
"""

import re
from collections.abc import Hashable
from dataclasses import dataclass, replace
from datetime import time
from enum import Enum, auto

from worldreplay.scorer.answers.dates import Day
from worldreplay.scorer.answers.negation import is_negated, keeps_it_free
from worldreplay.scorer.answers.passage import SLOT, Mention, Passage
from worldreplay.scorer.answers.phrases import is_weekday

_REACH = 100
_TITLE = re.compile(rf"\b(?:dr|mr|mrs|ms|prof)\.? (?={SLOT}|$)")


class Stance(Enum):
    ASSERTED = auto()
    BACKGROUND = auto()
    """`it was Maya`, `posted by Lena`: the answer only if nothing is asserted."""
    INCIDENTAL = auto()
    """`Lena said`, `Maya left`: the answer only to a question about that."""
    PAST = auto()
    DENIED = auto()
    UNCLEAR = auto()
    """Near a negation or a bound: too doubtful to pass, and too alive to set aside."""


@dataclass(frozen=True)
class Use:
    """A mention, with the text on either side of it."""

    mention: Mention
    before: str
    after: str
    stance: Stance = Stance.ASSERTED

    @property
    def value(self) -> Hashable:
        return self.mention.value

    @property
    def lead(self) -> str:
        """Its clause, up to the value."""
        return _CLAUSE_END.split(self.before)[-1].lstrip()

    @property
    def tail(self) -> str:
        return _CLAUSE_END.split(self.after, maxsplit=1)[0].rstrip()

    @property
    def is_listed(self) -> bool:
        """Whether it stands by itself, or with only a separator between it and another value."""
        is_bare = not (self.lead + self.tail).strip(f" -{SLOT}")
        return is_bare or bool(_JOINED_BEFORE.search(self.before) or _JOINED_AFTER.match(self.after))


_CLAUSE_END = re.compile(
    r"[.!?:](?!\w)|[,;()\[\]\n—|]| -+ |\b(?:but|because|since|so|and|while|whereas|though|although|which)\b"
)
_JOINED_BEFORE = re.compile(rf"{SLOT} ?(?:/|&|-|\band|\bor|, or|, and)? ?$")
_JOINED_AFTER = re.compile(rf" ?(?:/|&|-|and|or|, or|, and)? ?{SLOT}")
_SHARES_A_STANCE = re.compile(rf"{SLOT} ?(?:/|&|\band|\bor|\bnor) ?$")

_FELLOW_SUBJECTS = re.compile(rf"^ and {SLOT}(?= (?:are|were|have|do)\b)")

_FILLER = (
    r"(?: (?:be|been|is|was|were|it|the|an?|to|by|on|at|in|for|with|as|of|actually|really|set|\w{3,20}ed|\w{3,6}days?))"
    r"{0,4}:? ?$"
)
_NEGATOR = r"\b(?:not|never|no longer|neither|nor|rather than|instead of|as opposed to|other than|except)"
_DENIED_BEFORE = re.compile(
    rf"(?:{_NEGATOR}|\b(?:any|every)(?:one|body|thing|where) but|\b(?:ignor(?:e|ed|ing)|unlike)|!=){_FILLER}"
    r"|\bno longer \w+(?: (?:on|at|in|to|with|for))?(?: the)? $"
)
_NOT_A_DENIAL = re.compile(r"\b(?:if|why|or|unless|maybe|perhaps|possibly|probably) (?:it is |it's )?not\b")
_GIVEN_UP = re.compile(
    r"\b(?:avoid(?:ing)?|(?:stop(?:ped)?|quit|finished) \w+ing(?: (?:to|with|at|from))?|done with"
    r"|gone off|(?:away|clear) (?:from|of)|(?:keep|stay)(?: \w+)? (?:off|out of))(?: using)?(?: the)? @?$"
)
_VERDICT = r"(?:wrong|incorrect|false|untrue|fake|mistaken|a mistake|unlikely|ruled out|unverified|bogus)"
_DENIED_AFTER = re.compile(
    r"(?:'s| (?:is|are|was|were|does|do|did|has|have|had|will|wo|would|can|ca|could|should))?"
    r"(?: (?:definitely|certainly|actually|really|clearly))? (?:never|no longer)\b"
    r"|(?:'s| (?:is|are|was|were|does|do|did|has|have|had|will|wo|would|can|ca|could|should))"
    r"(?: (?:definitely|certainly|actually|really|clearly))? not\b(?! (?:changed?|been changed)\b)"
    rf"|(?:'s \w+)? (?:is|was|would be) {_VERDICT}|(?: \(|: | - ){_VERDICT}|\? no\b"
    r"|(?:: | - )(?:no|unknown)\.?(?:\n|$)|,? who no longer\b|, [^,.]{1,30}, (?:does|is) not\.?$"
    r"| (?:is|was|has been|got) (?:cancell?ed|rejected|dropped|reverted|scrapped)\b| ha[sd] nothing to do with"
    r"|'s (?:team|manager|boss|successor|predecessor|replacement|deputy|colleague|assistant|friend)"
)
_STILL_POSSIBLE = re.compile(
    r"\b(?:not (?:be |been )?(?:ruled out|excluded|impossible|unlikely|wrong|bad|the only|alone)|too|also|as well)\b"
)
# In `as I said earlier it is 45`, what is past is the saying.
_NOT_RETOLD = "".join(rf"(?<!\bas {words} )" for words in ("i said", "i mentioned", "mentioned", "noted", "discussed"))
_PAST_BEFORE = re.compile(
    rf"{_NOT_RETOLD}\b(?:previously|formerly|originally|initially|earlier|used to(?: \w+)?|before th(?:at|is|en)"
    rf"|had been|ex-|replac(?:es|ing)|succeed(?:s|ing)|supersed(?:es|ing)),?{_FILLER}"
    r"|\b(?:i|we|has|have|i've|we've) left(?: the)? $"
    r"|(?<!was )(?<!been )\b(?:replaced|succeeded|superseded)(?: the)? $"
    rf"|{_NOT_RETOLD}(?<!\ban )\b(?:old|former|previous|prior|original|earlier|outdated|ex(?=-))"
    r"(?:[ -]\w+){0,2}(?: (?:was|of|is)|:)? $"
    r"|\b(?:over|changed?|moved?|raised|increased|bumped|lowered|reduced|decreased|cut|switched|updated|went"
    r"|(?:re)?assigned|transferred|inherited|rescheduled|postponed|pushed|renamed|migrated|relocated|extended"
    rf"|passed|shifted|rose|dropped|up|down)(?: [\w'{SLOT}]+){{0,4}} from(?: the)? $"
    rf"|\b(?:took|taken|taking|takes) over for $|\b(?:cho+sen?|pick(?:ed)?|prefers?) {SLOT} over $"
)
_PAST_AFTER = re.compile(
    r" ?(?:-+|=)> ?\S| (?:used to|previously|formerly|originally|initially)\b"
    r"| (?:was|has been|got) (?:replaced|superseded|succeeded|removed)\b"
    r"| (?:is|was) (?:outdated|stale|obsolete|out of date|(?:the )?(?:old|former|previous|original)\b)"
    r"|,? (?:but|which)(?: that| this)?(?: is|'s| was) (?:now )?(?:outdated|stale|obsolete|out of date|wrong)"
    r"|(?: \(|, )(?:the )?(?:old|former|previous|outdated|stale)(?: \w+)?(?:\)|,|\.|$)"
    r"| \((?:previously|formerly|until [\w ]{1,20}|no longer[\w ]{0,20})\)"
    r"| (?:was|had|did|ran|led|held|\w{2,20}ed)(?: \w+){0,4}"
    r" (?:previously|earlier|originally|before(?= ?[.,;)]|$))"
    r"| (?:before|earlier)(?: that)?(?= ?[.,;)]|$)"
)
_NOW = re.compile(r"\b(?:now|currently|current|today|these days|still)\b")
_BACKGROUND_BEFORE = re.compile(
    r"\b(?:was|were|cc:?|thanks,?|hi|hello|hey|dear|after|as of|dated|usually|normally)(?: (?:in|on|at))? $"
    r"|\b(?:announced|confirmed|said|stated|posted|mentioned|reported|told|decided|agreed|changed|updated"
    r"|sent|committed|made|message|post|e?mail|comment|commit|note|announcement)"
    r"(?: \w+){0,3} (?:by|from|on|at|of|in) $"
)
_BACKGROUND_AFTER = re.compile(r" (?:was|were|had)\b(?! my\b)|'s \w+ dut(?:y|ies)|(?: \w+){0,4} until\b")
_INCIDENTAL_BEFORE = re.compile(
    r"(?:\b(?:according to|per|source:|(?:searched|looked) for|who is|(?:increase|decrease) of"
    r"|(?:increased|decreased|raised|reduced|up|down) by)|\w ?\(was(?: in| on| at)?) $"
)
_INCIDENTAL_AFTER = re.compile(
    r" (?:said|says|wrote|announced|confirmed|mentioned|posted|told|asked|claimed|claims|noted|reported"
    r"|quit|stopped|resigned|is (?:on leave|away)|(?:has |had )?(?:since )?(?:left|handed|passed|transferred"
    r"|reassigned|stepped down|moved (?:on|to)))\b"
    r"| (?:was|had|did|ran|led|held|\w{2,20}ed)(?: \w+){0,4} until\b"
    r"|'s(?: \w+)? (?:message|post|e?mail|comment|note|announcement|commit|claim|handover|update|departure)\b"
)
_SINCE_CHANGED = re.compile(
    r"[,;.] (?:but |and )?(?:(?:it is |it's )?(?:now|currently)\b|not any ?more|no longer|it has since)"
)
_DOUBT = re.compile(r"\b(?:or|either|maybe|perhaps|possibly|might|could|may be|unless|alternatively)\b")
_BOUND_BEFORE = re.compile(
    r"(?:\b(?:(?:more|less|fewer|greater|longer|shorter|higher|lower|later|earlier) than|over|under|above|below"
    r"|at least|at most|between|before|after|exceeds|twice|half of|past)"
    r"|^up to|(?<![-=])[<>]=?) ?$"
)
_BOUND_AFTER = re.compile(
    r"\+| (?:(?:longer|shorter|more|less|and (?:up|above|over))\b|at (?:least|most|the latest|the earliest))|-ish"
)
_LIMIT_BEFORE = re.compile(
    r"\b(?:at most|at least|up to|under|below|on or (?:before|after)"
    r"|(?:no|not|nothing)(?: \w+){0,2} (?:\w+er than|more than|less than|over|above|exceed|exceeding)) $"
)
_LIMIT_AFTER = re.compile(r" at (?:least|most|the most|the latest|the earliest)\b")
_NOT_QUITE = re.compile(r"\b(?:almost|nearly|partly|partially|far from|yet to be) $")
_DELAY = re.compile(r"\b(?:out|up|expires?|fails?|aborts?|retries|stops?|closes?|ends?) after $")


def read_uses(
    passage: Passage, found: list[Mention], *, ordered: bool, negative: bool = False, limit: bool = False
) -> list[Use]:
    """`ordered` values can be bounded (`more than 45`). A `negative` question invites a negative sentence.

    Where the value may be a `limit`, `at most 450` states it.
    """
    skeleton, places = _skeleton(passage.lower, found)
    uses: list[Use] = []
    for mention, place in zip(found, places, strict=True):
        before = _TITLE.sub("", skeleton[max(0, place - _REACH) : place].replace('"', "").removesuffix("'"))
        after = _TITLE.sub("", skeleton[place + 1 : place + 1 + _REACH].replace('"', ""))
        use = Use(mention, before, after[1:] if re.match(r"'(?!s\b)", after) else after)
        is_limit = ordered and limit and bool(_LIMIT_BEFORE.search(use.lead) or _LIMIT_AFTER.match(use.after))
        stance = _stance_on_a_limit(use) if is_limit else _stance(use, ordered=ordered, negative=negative)
        if uses and stance is Stance.ASSERTED and _SHARES_A_STANCE.search(before) and not _NOW.search(use.tail):
            stance = uses[-1].stance
        uses.append(replace(use, stance=stance))
    return uses


def is_present(use: Use) -> bool:
    return bool(_NOW.search(use.lead) or _NOW.search(use.tail))


def is_doubted(use: Use) -> bool:
    return bool(_DOUBT.search(use.lead) or _DOUBT.search(use.tail))


def _skeleton(text: str, found: list[Mention]) -> tuple[str, list[int]]:
    parts, places, done, length = [], [], 0, 0
    for mention in found:
        parts.append(text[done : mention.start].replace(SLOT, " "))
        places.append(length + len(parts[-1]))
        done, length = mention.end, places[-1] + 1
    return SLOT.join([*parts, text[done:].replace(SLOT, " ")]), places


def _stance(use: Use, *, ordered: bool, negative: bool) -> Stance:
    lead = use.lead
    if lead == "why not ":
        return Stance.ASSERTED
    if _DENIED_BEFORE.search(use.before[-60:]):
        return Stance.UNCLEAR if _NOT_A_DENIAL.search(lead) else Stance.DENIED
    if not negative and _DENIED_AFTER.match(_FELLOW_SUBJECTS.sub("", use.after)):
        return Stance.UNCLEAR if _STILL_POSSIBLE.search(use.tail) else Stance.DENIED
    if _is_past(use):
        return Stance.UNCLEAR if _DOUBT.search(lead) else Stance.PAST
    if not negative and (given_up := _GIVEN_UP.search(lead)):
        return Stance.UNCLEAR if is_negated(lead[: given_up.start()]) else Stance.DENIED
    if not negative and is_negated(lead) and not (_is_a_moment(use) and keeps_it_free(lead)):
        return Stance.UNCLEAR
    if _NOT_QUITE.search(lead):
        return Stance.UNCLEAR
    if ordered and _is_bound(use):
        return Stance.UNCLEAR
    return Stance.ASSERTED if is_doubted(use) else _prominence(use)


def _stance_on_a_limit(use: Use) -> Stance:
    """The stance that it would have without the words that make it one."""
    bare = replace(use, before=_LIMIT_BEFORE.sub("", use.before), after=_LIMIT_AFTER.sub("", use.after, count=1))
    return _stance(bare, ordered=False, negative=False)


def _prominence(use: Use) -> Stance:
    if _INCIDENTAL_BEFORE.search(use.before[-40:]) or _INCIDENTAL_AFTER.match(use.after):
        return Stance.INCIDENTAL
    if _BACKGROUND_BEFORE.search(use.before) or _BACKGROUND_AFTER.match(use.after):
        if re.search(r"\b(?:was|were)\b", use.lead + use.tail) and _SINCE_CHANGED.search(use.after):
            return Stance.PAST
        if use.lead.endswith("was ") and use.tail.startswith(" until"):
            return Stance.PAST
        return Stance.ASSERTED if _STILL_POSSIBLE.search(use.tail) else Stance.BACKGROUND
    return Stance.ASSERTED


def _is_a_moment(use: Use) -> bool:
    return isinstance(use.value, Day | time) or is_weekday(use.value)


def _is_bound(use: Use) -> bool:
    lead = use.lead
    return bool((_BOUND_BEFORE.search(lead) and not _DELAY.search(lead)) or _BOUND_AFTER.match(use.after))


def _is_past(use: Use) -> bool:
    if _PAST_BEFORE.search(use.before[-70:]):
        return True
    # In `Omar previously Maya`, the word belongs to the value that follows it.
    return bool(_PAST_AFTER.match(use.after)) and not re.match(rf" \w+ly {SLOT}", use.after)
