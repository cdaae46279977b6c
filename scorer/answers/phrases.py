"""Finding a known piece of text, or an option of a choice, as whole words."""

import re
from collections.abc import Hashable, Iterable
from functools import lru_cache

from worldreplay.scorer.answers.passage import Mention, Passage, fold, is_content, longest_first

_PIECE = re.compile(r"[^\W_]+(?:[.,]\d+)*|(?<!\w)-(?=\d)|[^\s_,'\"-]")
_VERSION = re.compile(r"v?(\d+(?:\.\d+)+)")
_ARTICLE = re.compile(r"^the (?=\w)")
_JOINT = r"[\s_,'\"-]"
_UNSPACED_SCRIPT = re.compile("[\u0e00-\u0e7f\u3040-\u9fff]")
_MAKES_IT_THE_SUBJECT = re.compile(r"caused|failed|crashed|broke|ran|went|won|suppl(?:ies|ied)|provides|handles")
_NAMES_THE_SLOT = re.compile(
    r"(?:priority|status|state|severity|plan|tier|level|size|mode|stage|column|option|label|class|seat)s?$"
)
_WEEKDAYS = {
    "monday": "mon", "tuesday": "tues?", "wednesday": "weds?", "thursday": "thu(?:rs?)?", "friday": "fri",
    "saturday": "sat", "sunday": "sun",
}  # fmt: skip
_CODE = re.compile(r"\d|\w[-./@]\w")
_AFTER_A_SUBJECT = re.compile(r"\b(?:i|we|i've|we've|i have|we have|i am|i'm|will|can|could|please) $")


def phrase_key(text: str) -> tuple[str, ...]:
    """Its words and symbols, so that `In Progress` is `in_progress` and `v2.1` is `2.1`, but `C++` is not `C`."""
    folded = fold(text)
    pieces = _PIECE.findall(_ARTICLE.sub("", folded.strip("\"' ").lstrip("#@").rstrip(".!?")))
    pieces = [version[1] if (version := _VERSION.fullmatch(piece)) else piece for piece in pieces]
    return tuple("and" if piece == "&" else piece for piece in pieces) or (folded or text.strip(),)


def is_weekday(key: Hashable) -> bool:
    return isinstance(key, tuple) and len(key) == 1 and key[0] in _WEEKDAYS


@lru_cache(maxsize=4096)
def _pattern(key: tuple[str, ...]) -> re.Pattern[str]:
    parts = []
    for piece, following in zip(key, [*key[1:], ""], strict=True):
        if _VERSION.fullmatch(piece):
            parts.append("v?")
        parts.append("(?:and|&)" if piece == "and" else re.escape(piece))
        if following:
            between_words = piece[-1].isalnum() and following[0].isalnum()
            parts.append(_JOINT + ("{1,6}" if between_words else "{0,6}"))
    phrase = "".join(parts)
    if _UNSPACED_SCRIPT.search(phrase):
        return re.compile(phrase)
    signed = "(?<!-)" if key[0][:1].isdigit() else ""
    return re.compile(rf"(?<!\w)(?<!\w[-.@]){signed}{phrase}(?![\w+#]|[-.@]\w)")


def find_phrases(passage: Passage, keys: Iterable[tuple[str, ...]]) -> list[Mention]:
    """Where one phrase lies inside another, as `Done` in `Not Done`, only the longer is there."""
    return longest_first(
        Mention(found.start(), found.end(), key) for key in keys for found in _occurrences(passage, key)
    )


def _occurrences(passage: Passage, key: tuple[str, ...]) -> Iterable[re.Match[str]]:
    if short := _WEEKDAYS.get(" ".join(key)):  # `Sat` and `Sun` are days only with their capitals.
        named = re.finditer(rf"(?<![\w.@-])(?:({key[0]}s?)|{short})(?![\w@]|[.-]\w)", passage.lower)
        return (found for found in named if found[1] or passage.cased[found.start()].isupper())
    is_possible = key[0] and (key[0] in passage.lower or key[0] == "and")
    return _pattern(key).finditer(passage.lower) if is_possible else ()


def _is_written_as_a_name(passage: Passage, mention: Mention) -> bool:
    """`Could Osprey collect it?`, `can vetch-oncall look?`"""
    written = passage.cased[mention.start : mention.end]
    return bool(_CODE.search(written) or (written.istitle() and passage.word_before(mention.start)))


def find_options(passage: Passage, keys: Iterable[tuple[str, ...]], asked: frozenset[str]) -> list[Mention]:
    """Options are often common words, so `high confidence` and `I have completed it` name none."""
    found = find_phrases(passage, keys)
    starts = {mention.start for mention in found}
    kept = []
    for mention in found:
        following = passage.word_after(mention.end).lower()
        is_placed_as_a_verb = _AFTER_A_SUBJECT.search(passage.before(mention.start)) or following in ("the", "an", "it")
        if is_placed_as_a_verb and not _is_written_as_a_name(passage, mention):
            continue
        describes = is_content(following) and mention.end + 1 not in starts
        if mention.end - mention.start == 1 and passage.cased[mention.start] == "a" and describes:
            continue
        if describes and following in ("confidence", "certainty", "chance", "question", "idea"):
            continue
        in_passing = describes and following not in asked and not _NAMES_THE_SLOT.match(following)
        kept.append(mention._replace(minor=in_passing and not _MAKES_IT_THE_SUBJECT.fullmatch(following)))
    return kept
