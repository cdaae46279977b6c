"""A helpful message gives the value, and then warns of another: `It is 35. The runbook still says 15.`

These cues are looser than those of `stance`, so they only choose between two values that a message names. They never
cost it its only value, and they treat the right value like any other.
"""

import re
from collections.abc import Callable

from worldreplay.scorer.answers.negation import NONE_IS_RIGHT, is_rejected
from worldreplay.scorer.answers.passage import SLOT, Passage
from worldreplay.scorer.answers.stance import Stance, Use

_UNDECIDED = re.compile(
    r"\b(?:not (?:\w+ )?(?:sure|certain|clear)|unsure|unclear|uncertain|no idea|not (?:know|tell|say) which"
    r"|which (?:one |of \w+ )?is (?:right|correct|current)\?|(?:check|confirm|ask \w+) which|conflicting|one of the two"
    r"|take your pick|(?:could|might|may) (?:well |still |also )?be (?:right|correct|true|either)"
    r"|not (?:be |been )?ruled out|go (?:with|by) (?:that|the latter|the former)|(?:is|was|were) (?:right|correct))"
)
_SECOND_GUESS = re.compile(r"\b(?:or|either|maybe|perhaps|possibly|alternatively|otherwise)\b")
_TENTATIVE = re.compile(r"\b(?:as well|too|also|an option|a possibility|thinks|reckons|could|might)\b")
_GUESSED = re.compile(rf"\b(?:thinks|reckons)\b.*{SLOT}|{SLOT} is (?:an option|a possibility)\b")
_QUERY = re.compile(r"(?:was|is) (?:it|that)(?: still)?(?: in| on| at)? ")
_HOLDS = re.compile(r"\b(?:now|currently|these days|actually|in fact|as (?:\w+ ){0,2}(?:earlier|before|planned))\b")
_SHOWS = r"(?:says?|saying|said|shows?|showing|lists?|listing|gives?|quotes?|mentions?|reads?|names?|has|have)"
_EARLY = r"(?:early|earlier|first|initial|old|original|previous|temporary)"
_NON_FACT = (
    r"(?:mistake|typo|slip|error|rumou?r|guess|theory|suspect|proposal|suggestion|request|plan|red herring|subtotal"
    r"|miscount)"
)
_OVER = (
    r"(?:(?:all|both|now|just|only|since|later|long|simply) ){0,2}"
    r"(?:out of date|out-of-date|outdated|stale|obsolete|wrong|old"
    r"|temporary|superseded|replaced|withdrawn|rejected|declined|refused|overturned|corrected|revised|dropped"
    r"|ruled out|turned down|voted down|suspected|blamed|proposed|suggested|requested|floated|considered|rumou?red"
    r"|over(?![ -]\w)|retired|gone|closed|discontinued|shut down|switched off|unreachable"
    r"|(?:inside|behind) (?:the|our) firewall"
    r"|pencill?ed|(?:only|just) (?:while|during|for|until|cover\w*)|covering|never \w+|not (?:approved|merged|the)"
    rf"|(?:an?|the|\w+'s|our) (?:\w+ )?(?:{_EARLY}|{_NON_FACT})|(?:{_EARLY} )?{_NON_FACT}e?s|theories)\b"
)
_ENDED = (
    r"(?:slipped|lapsed|expired|ended|fell through|lost|missed|predates|no longer|turned out not|did not make"
    r"|failed (?:our|the|a)(?: \w+)? (?:review|audit|trial|checks?)"
    r"|needs? (?:updating|correcting|fixing|an update|to be updated)|should be (?:updated|ignored)|can be ignored)\b"
)
_IS_OVER = (
    rf"(?:(?:'s| is| are| was| were| ha(?:s|ve|d) been| got| looks| turned out to be) {_OVER}| (?:has )?{_ENDED})"
)
_DISMISSED_BEFORE = re.compile(
    r"\b(?:old|older|ancient|outdated|stale|obsolete|earlier|previous(?:ly)?|original(?:ly)?|initial(?:ly)?|at first"
    r"|(?:first|early) (?:count|tally|figure|estimate|guess|theory|number)|temporar(?:y|ily)|rumou?rs?"
    r"|briefly|speculat(?:ed|ion)|(?:unmerged|rejected|declined|closed|abandoned) (?:pr|pull request|proposal|request)"
    r"|first (?:said|posted|gave|reported|counted)"
    r"|(?<!not )(?:ignore|disregard|forget|never mind)|despite|no longer"
    r"|suspect(?:ed|s)|blamed|thought|proposed|suggested"
    r"|(?:was|were|had|had been|we) (?:planned|aiming|aimed|meant|due|slated|scheduled|promised|targeted|expected)"
    rf"|asked for|(?:still|wrongly|mistakenly) {_SHOWS}"
    r"|if (?:\w+ ){1,4}(?:says|shows|lists)|(?:if you|you (?:may|might))(?: have)? (?:see|saw|seen|hear|heard)"
    r"|(?:forward|back|slipp(?:ed|ing)|revised|corrected|reset|recounted|adjusted|switch(?:ed|ing)|chang(?:e|ing)) from"
    r"|(?:missed|replaces|replacing|supersedes|corrects|dropped) (?=(?:[\w']+ ){0,4}$))(?:\b|$)"
)
_DISMISSED_AFTER = re.compile(
    r" (?:by mistake|in error)\b"
    rf"|(?:'s)?(?: (?!is |was |are |were |and |but |so |as |after |since |because )[\w'-]+){{0,6}}?{_IS_OVER}"
    rf"|[^.;,{SLOT}]{{0,50}}?(?:[,;]| \(| ?—| -| but| which)(?: ?(?:but|so|though|and))?"
    rf"(?: ?(?:that|which|this|those|these)(?: one| figure| date| time)?)?{_IS_OVER}"
)
AS_A_RULE = re.compile(r"\b(?:normally|usually|ordinarily)\b")
_BUT_NOT_NOW = re.compile(r"(?: \w+)?,? but (?:this|these|for this|not (?:this|for|today)|today)\b")
_SENTENCE_END = re.compile(rf"[.!?;,] |\n|{SLOT}")
_QUOTED = re.compile(rf"\b{_SHOWS}\b")
_DOCUMENT = re.compile(
    r"\b(?:runbook|wiki|docs?|documentation|help (?:cent(?:re|er)|page)|handbook|checklist|slides?|invite|calendar"
    r"|(?:spread)?sheet|pdf|printout|linear|slack|social media)\b"
)


def without_dismissed(uses: list[Use], passage: Passage) -> list[Use]:
    """Leaves out `an old invite saying 09:15` and `Redis was suspected`, if another value is stated."""
    return _without(_is_dismissed, uses, passage)


def without_quoted(uses: list[Use], passage: Passage) -> list[Use]:
    """Leaves out `the wiki says 15`, if another value is stated in the writer's own voice."""
    return _without(_is_quoted, uses, passage)


def is_undecided(passage: Passage) -> bool:
    return bool(_UNDECIDED.search(NONE_IS_RIGHT.sub("", passage.lower)))


def is_a_query(use: Use) -> bool:
    """`Was it 25 June?` asks for the value, and does not give it."""
    return use.after.startswith("?") and bool(_QUERY.fullmatch(use.lead))


def is_a_guess(use: Use) -> bool:
    """`Omar thinks it is 35` settles nothing against another value that the message names."""
    return bool(_GUESSED.search(f"{_own_lead(use)}{SLOT}{use.tail}"))


def is_stated(use: Use) -> bool:
    return use.stance in (Stance.ASSERTED, Stance.BACKGROUND) and not _TENTATIVE.search(f"{use.lead} {use.tail}")


def _without(is_aside: Callable[[Use], bool], uses: list[Use], passage: Passage) -> list[Use]:
    if len({use.value for use in uses}) < 2 or is_undecided(passage):
        return uses
    kept = [use for use in uses if _is_left_open(use.whole) or not is_aside(use.whole)]
    return kept if any(map(is_stated, kept)) else uses


def _is_left_open(use: Use) -> bool:
    return bool(_SECOND_GUESS.search(f"{use.lead} {use.tail}") or _HOLDS.search(_own_lead(use)))


def _own_lead(use: Use) -> str:
    return use.lead.rpartition(SLOT)[2]


def _is_dismissed(use: Use) -> bool:
    is_excepted = AS_A_RULE.search(_own_lead(use)) and _BUT_NOT_NOW.match(use.after)
    is_refused = use.stance is Stance.UNCLEAR and is_rejected(use.lead)
    is_over = _DISMISSED_AFTER.match(use.after) or _DISMISSED_AFTER.match(use.predicate)
    return bool(is_excepted or is_refused or is_over or _DISMISSED_BEFORE.search(_own_lead(use)))


def _is_quoted(use: Use) -> bool:
    """The verb may share its subject with the one before: `the wiki is behind and says 15`."""
    lead = _own_lead(use)
    subject = _SENTENCE_END.split(use.before)[-1] if _QUOTED.match(lead) else lead
    return bool(_DOCUMENT.search(subject) and _QUOTED.search(lead))
