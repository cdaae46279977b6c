"""What stands in a sentence as one unit: a row of values, or a value with the words that describe it.

Both are read in a skeleton, which is the text with `SLOT` for each value.
"""

import re
from itertools import islice

from worldreplay.scorer.answers.passage import SLOT, Mention, Passage, Unknown, is_content

_NAME = re.compile(r"\b[A-Z]\w*(?: [A-Z]\w*)?")
_OWN_LABEL = r"(?: \((?:the )?(?:old|former|previous|outdated|stale|wrong|incorrect|until|no longer)|,? who\b)"
_MEMBER = rf"(?:the |(?:dr|mr|mrs|ms|prof)\.? )?[@\"']?{SLOT}(?!{_OWN_LABEL})[\"']?"
# A value with a verb of its own starts a clause: `it is Omar and Maya is away`.
_NEXT = rf"(?:(?: ?[/&] ?| n?or ){_MEMBER}| and {_MEMBER}(?! (?:is|was|has|(?:\w+ ){{0,3}}(?:now|currently))\b))"
_AUXILIARY = r"(?:is|are|was|were|has|have|had|does|do|did|will|wo|would|can|ca)\b"
# One comma alone more often parts two clauses, as in `not Maya, Omar`, unless a label or a bracket holds the pair.
_ROW = re.compile(
    rf"(?<=: ){SLOT}, {_MEMBER}(?=[.\n]|$)"
    rf"|{SLOT}[\"']?(?:(?:, {_MEMBER})+,?{_NEXT}+|(?:, {_MEMBER}){{2,}}|, {_MEMBER}(?=\))|{_NEXT}+)|{SLOT}"
)
_ENDS_A_CLAUSE = re.compile(r"\b(?:it|that|answer)(?: is| was|'s)(?: (?:in|on|at))? $")
_STARTS_A_CLAUSE = re.compile(rf" {_AUXILIARY}")

VERB = rf"(?:{_AUXILIARY}|(?:no longer |never )?(?!thanks|unless|plus|this)\w{{2,20}}(?:s|ed)\b)"
_DESCRIBED = re.compile(
    r"(?:^|[.!?;,:—] |[(\n]| - |\b(?:but|and|as|since|because) )(?:the|our|my|your|his|her|their|its)(?: \w+){1,3}"
    r"(, | \()$"
)
_CLOSED = re.compile(rf"[,)](?= {VERB})|(?=\))")
_DESCRIPTION = re.compile(rf"(?:, [^,.;]{{1,30}},| \([^()]{{1,30}}\))(?= {VERB})")


def skeleton_of(text: str, found: list[Mention]) -> tuple[str, list[int]]:
    """The skeleton, and the place of each mention in it."""
    parts, places, done, length = [], [], 0, 0
    for mention in found:
        parts.append(text[done : mention.start].replace(SLOT, " "))
        places.append(length + len(parts[-1]))
        done, length = mention.end, places[-1] + 1
    return SLOT.join([*parts, text[done:].replace(SLOT, " ")]), places


def find_rows(passage: Passage, found: list[Mention]) -> list[list[Mention]]:
    """The members of each `A, B or C`. A value by itself is a row of one."""
    skeleton, _ = skeleton_of(passage.lower, found)
    rows, mentions = [], iter(found)
    for row in _ROW.finditer(skeleton):
        members = list(islice(mentions, row[0].count(SLOT)))
        is_spliced = row[0].startswith(f"{SLOT}, ") and _ENDS_A_CLAUSE.search(passage.before(members[0].start))
        if is_spliced and _STARTS_A_CLAUSE.match(skeleton, row.end()):  # `It is Omar, Maya and Lena are away.`
            rows.append([members.pop(0)])
        rows.append(members)
    return rows


def find_names(passage: Passage) -> list[Mention]:
    """What may share a row with open text."""
    names = _NAME.finditer(passage.cased)
    return [Mention(*name.span(), Unknown(name[0])) for name in names if all(map(is_content, name[0].split()))]


def joined_to_description(before: str, after: str) -> tuple[str, str]:
    """`The old one, 11444, no longer works` reads as `The old one 11444 no longer works`."""
    if (closed := _CLOSED.match(after)) and (described := _DESCRIBED.search(before)):
        return f"{before[: described.start(1)]} ", after[closed.end() :]
    return before, after


def past_description(after: str) -> str:
    """Of `Maya, who led it, has left`, what is said of Maya is `has left`."""
    description = _DESCRIPTION.match(after)
    return after[description.end() :] if description else after
