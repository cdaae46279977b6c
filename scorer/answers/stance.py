"""The small grammar that says whether a passage asserts a value, denies it, or puts it in the past.

It errs against the answer: a value counts for it only if plainly asserted, and a rival is set aside only if
plainly denied or past. Every rule looks at a short window, so the work is linear in the length of the text.
"""

import re
from collections.abc import Hashable, Iterable
from dataclasses import dataclass, replace
from datetime import time
from enum import Enum, auto

from worldreplay.scorer.answers.dates import Day
from worldreplay.scorer.answers.negation import denied_together, is_negated, keeps_it_free
from worldreplay.scorer.answers.passage import SLOT, Mention, Passage, longest_first
from worldreplay.scorer.answers.phrases import is_weekday
from worldreplay.scorer.answers.rows import VERB, find_rows, joined_to_description, past_description, skeleton_of

_REACH = 100
_TITLE = re.compile(rf"\b(?:dr|mr|mrs|ms|prof)\.? (?={SLOT}|$)")


class Stance(Enum):
    ASSERTED = auto()
    BACKGROUND = auto()
    """`it was Maya`, `posted by Lena`: the answer only if nothing is asserted."""
    SURVEYED = auto()
    """`I checked A, B and C`: the answer only if nothing else is put forward."""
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
    row: frozenset[Hashable]
    """The values that it is listed with, and its own."""
    around_row: tuple[str, str]
    stance: Stance = Stance.ASSERTED

    @property
    def value(self) -> Hashable:
        return self.mention.value

    @property
    def whole(self) -> "Use":
        """With the text on either side of its row: what is said of `A, B or C` is said of each."""
        return replace(self, before=self.around_row[0], after=self.around_row[1])

    @property
    def predicate(self) -> str:
        return self.after if self.lead else past_description(self.after)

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
    r"[.!?:](?!\w)|[,;()\[\]\n—|]| -+ |\b(?:but|because|since|so|and|while|whereas|though|although|which|now that)\b"
)
_JOINED_BEFORE = re.compile(rf"{SLOT} ?(?:/|&|-|\band|\bor|, or|, and)? ?$")
_JOINED_AFTER = re.compile(rf" ?(?:/|&|-|and|or|, or|, and)? ?{SLOT}")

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
    rf"|(?:'s \w+)? (?:is|was|are|were|would be)(?: all| both)? {_VERDICT}|(?: \(|: | - ){_VERDICT}|\? no\b"
    r"|(?:: | - )(?:no|unknown)\.?(?:\n|$)|,? who no longer\b"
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
    r"|(?: \(|, )(?:the )?(?:old|former|previous|outdated|stale)(?: \w+)?"
    rf"(?:[).]|$|,(?! (?:{SLOT}|[$€£]?\d|\w+, {VERB})))"  # In `(the old one, 15, is gone)`, it is 15 that is old.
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
_SURVEYED_BEFORE = re.compile(
    r"\b(?:checked|compared|searched|(?:looked|went|read) (?:at|in|into|through))"
    r"(?: (?!(?:is|are|was|were|it|that)\b)\w+){0,4} $"
)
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
    passage: Passage,
    found: list[Mention],
    others: Iterable[Mention] = (),
    *,
    ordered: bool,
    negative: bool = False,
    limit: bool = False,
) -> list[Use]:
    """`ordered` values can be bounded (`more than 45`). A `negative` question invites a negative sentence.

    Where the value may be a `limit`, `at most 450` states it. `others` get no use, but may stand in a row.
    """
    skeleton, places = skeleton_of(passage.lower, found)
    own = {mention: _around(skeleton, place) for mention, place in zip(found, places, strict=True)}
    named = _among(found, others)
    denied = denied_together(passage, named)
    rows = [row for row in find_rows(passage, named) if any(mention in own for mention in row)]
    spans = [row[0]._replace(end=row[-1].end) for row in rows]
    skeleton, places = skeleton_of(passage.lower, spans)
    uses: list[Use] = []
    for row, span, place in zip(rows, spans, places, strict=True):
        around = joined_to_description(*_around(skeleton, place))
        whole = Use(span, *around, frozenset(mention.value for mention in row), around)
        is_limit = ordered and limit and bool(_LIMIT_BEFORE.search(whole.lead) or _LIMIT_AFTER.match(whole.after))
        stance = _stance_on_a_limit(whole) if is_limit else _stance(whole, ordered=ordered, negative=negative)
        if stance in (Stance.BACKGROUND, Stance.INCIDENTAL) and " or " in passage.lower[row[0].end : row[-1].start]:
            stance = Stance.ASSERTED
        if not denied.isdisjoint(row):
            stance = Stance.DENIED
        uses += [Use(mention, *own[mention], whole.row, around, stance) for mention in row if mention in own]
    return uses


def is_present(use: Use) -> bool:
    return bool(_NOW.search(use.lead) or _NOW.search(use.tail))


def is_doubted(use: Use) -> bool:
    return bool(_DOUBT.search(use.lead) or _DOUBT.search(use.tail))


def _among(found: list[Mention], others: Iterable[Mention]) -> list[Mention]:
    taken = {position for mention in found for position in range(mention.start, mention.end)}
    return longest_first([*found, *(other for other in others if taken.isdisjoint(range(other.start, other.end)))])


def _around(skeleton: str, place: int) -> tuple[str, str]:
    before = _TITLE.sub("", skeleton[max(0, place - _REACH) : place].replace('"', "").removesuffix("'"))
    after = _TITLE.sub("", skeleton[place + 1 : place + 1 + _REACH].replace('"', ""))
    return before, after[1:] if re.match(r"'(?!s\b)", after) else after


def _stance(use: Use, *, ordered: bool, negative: bool) -> Stance:
    lead = use.lead
    if lead == "why not ":
        return Stance.ASSERTED
    if _DENIED_BEFORE.search(use.before[-60:]):
        return Stance.UNCLEAR if _NOT_A_DENIAL.search(lead) else Stance.DENIED
    if not negative and _DENIED_AFTER.match(use.predicate):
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
    if len(use.row) > 1 and _SURVEYED_BEFORE.search(use.lead) and not re.match(rf" {VERB}", use.tail):
        return Stance.SURVEYED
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
