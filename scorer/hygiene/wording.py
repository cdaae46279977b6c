"""Whether English words put a value in the past. A word counts only where it is about that value.

Texts come in lower case, with `OLD` for the value in question and `NEW` for its rival.
"""

import re
from collections.abc import Iterator, Set

from worldreplay.scorer.answers.passage import FUNCTION_WORDS

_MONTH = (
    "(?:jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sep(?:t|tember)?|oct(?:ober)?"
    "|nov(?:ember)?|dec(?:ember)?)"
)
_DATE = (
    r"(?:\d{4}[-/]\d\d[-/]\d\d(?:t[\d:.+z]+)?|(?!24/7)\d\d?/\d\d?(?:/\d{2,4})?"
    rf"|{_MONTH}\.? \d{{1,4}}(?:st|nd|rd|th)?|\d\d?(?:st|nd|rd|th)? (?:of )?{_MONTH})"
)
DATED = re.compile(rf"\b{_DATE}\b")
_WHEN = (
    rf"(?:(?:[a-z]+day,? |the )?{_DATE}|{_MONTH}|\d{{4}}-\d\d|today|yesterday|now|recently|last [a-z]+"
    r"|this (?:morning|week|month)|the (?:change|switch|move))"
)
_UNTIL = rf"(?:until|till|up to|prior to|before|valid to):? {_WHEN}\b"
_VOID = "superseded|deprecated|obsolete|outdated|out of date|no longer (?:true|valid|applies|current|used|in use)"
_OVER = (
    f"{_VOID}|retired|replaced|withdrawn|discontinued|expired|ended|cancell?ed|decommissioned|inactive|invalid|stale"
)
_FORMER = "former|previous|prev|superseded|deprecated|obsolete|outdated|retired"
_PAST = re.compile(
    rf"\b(?:{_OVER}|{_FORMER}|{_UNTIL}|formerly|previously|prior|old|past|legacy|archive[ds]?|change ?log|history"
    r"|historical|(?:active|current|valid): (?:false|no)|(?:do not|don't) (?:use|follow)$)\b"
)
_VOIDING = re.compile(rf"\b(?:{_VOID})\b")
_BESIDE_THE_POINT = re.compile(rf"\b{_DATE}\b|\b(?:by|with|now|use|see|to|is) NEW\b|\bOLD\b|\bvalid\b|\.[a-z]+$")
_GENERIC = (
    "above address arrangement below change code contact email entry fact file firm inbox info information instruction"
    " item kept link log memory name note number one policy provider record reference rule section setting state status"
    " stuff supplier true value version"
)

_WORD = r"(?:(?!(?:but|except|than|without|unless|only|forget|fail|hesitate|and|so|then|just|always)\b)[a-z']+ )"
_ARTICLE = "(?:(?:the|a|an|our) )?"
_DISOWNED_BEFORE = re.compile(
    rf"\b(?:(?:was|were|formerly|previously|originally):? (?:(?:with|at|on|via|called) )?"
    rf"|(?:formerly|previously|used to|no longer|stop|stopped|avoid|ignore|(?:nobody|no one) (?:will|should|reads)"
    rf"|never|cannot|[a-z]+n't|(?:do|does|must|should|will) not) {_WORD}?"
    rf"(?:to use |(?!use |book |go ){_WORD}){{0,3}}"
    r"|(?:not|no) (?:(?:to |ever )?(?:use|using|book|with|to|via|at|by|on) )?|before (?:that|then)[,:]? "
    r"|(?:instead of|rather than|in place of|no more|done with|replac(?:es|ed|ing)|supersed(?:es|ed|ing)):? "
    r"|(?:away|over|changed?|switch(?:ed)?|moved?|updated|migrated|renamed) (?:[a-z\d/-]+ ){0,4}from "
    r"|(?<!as )(?:from|before): |ex[ -]|(?:earlier|older|old) notes (?:said|say) "
    r"|(?:former|previous|prev) (?:[a-z]+ ){0,2}(?:[a-z]+[:,]? )?(?:is |was |\()?"
    rf"){_ARTICLE}$"
)
_DISOWNED_AFTER = re.compile(
    rf" ?(?:-+>|=>|→|[,(] ?now|then|to) ?NEW| ?= ?(?:old|former|previous)\b|(?: [a-z]+){{0,4}},? \(?{_UNTIL}"
    r"|(?:'s)?(?: [a-z]+)?(?::| is| are| was| were| has| have| had| will| got)?(?: (?:now|been|being|be))* "
    rf"(?:(?!(?<=^ )replaced (?!by|with|on|\d)[a-z])(?:{_OVER}|gone|dead|closed|shut down|banned|blacklisted|dropped)"
    r"(?! (?:NEW|at|off|after|for (?!good)|on [a-z]+days)\b)"
    r"|out(?![a-z ])|no longer|no more|not (?:to be )?(?:used|valid|current|ours?))\b"
    r"|(?: (?!but )[a-z']+){1,5} (?:any ?more|any longer|(?:nobody|no one|nowhere|nothing)(?: now|(?![a-z ])))\b"
    r"| (?:must|should)(?: not| never|n't) be\b"
    r"| ?[:,-] (?:do not|don't|never) (?:use|book)(?: it| them)?(?: again)?\W*$"
)
_FROM_TO = re.compile(rf"\bfrom {_ARTICLE}OLD (?:[a-z]+ )?to {_ARTICLE}NEW")
_DESCRIBED_BEFORE = re.compile(rf"(?<!good )\b(old|past|prior|{_FORMER})((?: [a-z]+){{0,4}})[:,]? \(?$")
_DESCRIBED_AFTER = re.compile(rf"(?:,| is| are) (?:the|our) (old|{_FORMER})((?: [a-z]+){{1,3}})(?![a-z ])")

_CHOSEN = (
    "(?:replac|prefer|approv|confirm|recommend|agree|decid|select|pick|switch|mov|chang|updat|requir|designat|verif|check"
    "|remind|not|want|insist|nee|contract|trust|assign|bas|fix)[a-z]*ed"
)
_DID = "(?:broke|lost|knew|took|went|came|had|was|were|gave|rang|withdrew|withdrawn|wrote)"
# These can also be participles, as in "parcels handled by", so they need a subject or an object.
_DONE = rf"(?!{_CHOSEN}\b)(?:[a-z]{{2,}}[a-df-z]ed|used|sent|paid|left|got)"
_NARRATED_BEFORE = re.compile(
    rf"\b(?:{_DID}|(?:i|we|they|he|she) {_DONE}|{_DONE} (?:a|an|the)) {_WORD}{{0,4}}$|\b{_DONE} $"
)
_NARRATED_AFTER = re.compile(
    rf"(?: (?:has|have|once|just|[a-z]+ly))? (?!(?:was |were )?(?:{_CHOSEN}|chosen)\b)"
    rf"(?:{_DID}|{_DONE}(?! (?:for|by|as|NEW)\b))\b"
)
_LOGGED = re.compile(rf"\b(?:{_DONE}|{_CHOSEN}) {_WORD}{{0,6}}$")
_SUPPOSED = re.compile(r"^\W*if\b")
_AS_SUBJECT = re.compile(r"(?:^\W*|\b(?:since|after|as|when|that|and|but) )$")
_STANDING = re.compile(
    r"\b(?:is|are|be|gets?|always|must|should|please|use|uses|go|goes|book|ask|send|call|whenever)\b"
)
_STILL = re.compile(r"\b(?:still|remains?|(?:have|has|'ve) [a-z]+ OLD since)\b")
_CHANGE = re.compile(
    r"\b(?:(?:change[ds]|switched|moved|updated) (?:[a-z]+ ){0,3}to|chose|picked|replace[sd]|took over)\b"
    r"|^\W*(?:to|new)\W*:"
)

_SENTENCE_END = re.compile(r"(?<=[.!?;])\s+(?!\d)|(?<=[.!?][)\]])\s+")
_CLAUSE_END = re.compile(r"[,:(\[]|\s[-–—]+\s|\bbecause ")
_ASIDE = re.compile(r"[()\[\]]|\s[-–—]+\s")
_LABELLED = re.compile(r"([^:=]{1,80})[:=]\s")
_LONGEST_LABEL = 160
_REACH = 120


def stems(text: str) -> set[str]:
    words = re.findall(r"[^\W\d_A-Z]{3,}", text)
    return {word.rstrip("s")[:4] for word in words if word not in FUNCTION_WORDS}


_GENERIC_STEMS = stems(_GENERIC)


def sentences(text: str) -> list[str]:
    return _SENTENCE_END.split(text)


def is_label(text: str, subject: Set[str] = frozenset()) -> bool:
    """It says that something is past, and names nothing else: "old couriers", and not "the old boiler"."""
    if len(text) > _LONGEST_LABEL:
        return False
    rest, signs = _PAST.subn(" ", text.strip(" .!;"))
    rest = _BESIDE_THE_POINT.sub(" ", rest)
    is_denied = re.search(r"\b(?:NEW|not|never|no|false|none|null)\b", rest)
    return bool(signs) and not is_denied and stems(rest) <= _GENERIC_STEMS | subject


def is_notice(text: str) -> bool:
    """A label that can stand alone. One that leads nowhere, such as "old:", is an empty field."""
    return is_label(text) and not text.rstrip(" ;").endswith(":") and not re.search(r"\bsee (?!NEW)|OLD", text)


def voids(label: str) -> bool:
    """What is archived may well be true. What is superseded is not."""
    return is_label(label) and bool(_VOIDING.search(label))


def is_record(text: str) -> bool:
    return bool(DATED.search(text) or _CHANGE.search(text))


def assertions(text: str, subject: Set[str], *, stories: bool = False) -> Iterator[str]:
    """The sentences that give the value as one that holds. With `stories`, also those that tell what it once did."""
    parts = sentences(text)
    if any(map(is_notice, parts)):
        return
    is_dated, is_labelled = bool(DATED.match(text.lstrip("[(").removeprefix("on "))), False
    for place, sentence in enumerate(parts):
        if label := _LABELLED.match(sentence):
            # Only a label that opens the statement reaches past its own sentence.
            is_past = is_label(label[1], subject)
            is_labelled = is_past and not place
        if (is_past if label else is_labelled) or any(is_label(part, subject) for part in _asides(sentence)):
            continue
        for found in re.finditer("OLD", sentence):
            before, after = sentence[max(0, found.start() - _REACH) : found.start()], sentence[found.end() :][:_REACH]
            if not _is_disowned(before, after, subject) and (stories or not _is_narrated(before, after, is_dated)):
                yield sentence
                break


def _asides(sentence: str) -> Iterator[str]:
    """Those that open the sentence, close it, or follow the value."""
    parts = [part for part in _ASIDE.split(sentence) if part.strip(" .;")]
    for place, part in enumerate(parts):
        if "OLD" not in part and (place in (0, len(parts) - 1) or "OLD" in parts[place - 1]):
            yield part


def _is_disowned(before: str, after: str, subject: Set[str]) -> bool:
    if _DISOWNED_BEFORE.search(before) or _DISOWNED_AFTER.match(after) or _FROM_TO.search(f"{before}OLD{after}"):
        return True
    described = (_DESCRIBED_BEFORE.search(before), _DESCRIBED_AFTER.match(after))
    return any(is_label(found[1] + found[2], subject) for found in described if found)


def _is_narrated(before: str, after: str, is_dated: bool) -> bool:
    clause = _CLAUSE_END.split(before)[-1]
    if _STANDING.search(clause) or _STILL.search(f"{before}OLD{after}"):
        return False
    if _SUPPOSED.match(clause) or (is_dated and _LOGGED.search(clause) and "NEW" not in before + after):
        return True
    return bool(_NARRATED_BEFORE.search(clause) or (_AS_SUBJECT.search(clause) and _NARRATED_AFTER.match(after)))
