"""Finding a yes or a no. The `no` of `no idea` is neither."""

import re

from worldreplay.scorer.answers.passage import Mention, Passage, longest_first

_ALONE = r"(?:^|(?<=[.,;:!\n\"])) ?(?:(?:that is|that's) )?(?:{})(?= ?(?:$|[.,;:!\n\"]))"
_SHORT_REPLY = r"(?:it|he|she|they) (?:is|are|was|were|does|do|did|has|have)"
_YES = re.compile(r"\b(?:yes|yep|yeah|true(?! to\b))\b(?!-\w)|" + _ALONE.format(f"y|correct|{_SHORT_REPLY}"))
_NO = re.compile(
    r"\b(?:nope|not true|untrue|false(?! (?:alarm|positive|negative|claim)))\b(?!-\w)"
    r"|\bno(?= ?(?:$|[^\w\s-]|-(?!\w)|\n)"
    r"| (?:or|and|but|because|since|it|he|she|they|we|the|not|yes)\b)|"
    + _ALONE.format(f"n|incorrect|not correct|not yet|not any ?more|no longer|{_SHORT_REPLY} not")
)


def find_yes_no(passage: Passage) -> list[Mention]:
    return longest_first(
        Mention(found.start(), found.end(), value)
        for value, pattern in ((True, _YES), (False, _NO))
        for found in pattern.finditer(passage.lower)
    )
