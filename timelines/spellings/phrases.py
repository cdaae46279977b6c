"""Finding a known piece of text, or an option of a choice, as whole words."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import islice

from worldreplay.timelines.spellings.passage import Mention, Passage, fold, longest_first

Phrase = tuple[str, ...]

_PIECE = re.compile(r"[^\W_]+(?:[.,]\d+)*|(?<!\w)-(?=\d)|[^\s_,'\"-]")
_VERSION = re.compile(r"v?(\d+(?:\.\d+)+)")
_CODE = re.compile(r"^([a-z]+)(\d+)$")
_ARTICLE = re.compile(r"^the (?=\w)")
_LETTER = re.compile("[A-Za-z]")
_JOINT = r"[\s_,'\"-]"
_UNSPACED_SCRIPT = re.compile("[\u0e00-\u0e7f\u3040-\u9fff]")
_WEEKDAYS = {
    "monday": ["mon"], "tuesday": ["tue", "tues"], "wednesday": ["wed", "weds"], "thursday": ["thu", "thur", "thurs"],
    "friday": ["fri"], "saturday": ["sat"], "sunday": ["sun"],
}  # fmt: skip


def phrase_key(text: str) -> Phrase:
    """Its words and symbols, so that `In Progress` is `in_progress` and `v2.1` is `2.1`, but `C++` is not `C`.

    A code is the same with or without its hyphen.
    """
    folded = fold(text)
    pieces = _PIECE.findall(_ARTICLE.sub("", folded.strip("\"' ").lstrip("#@").rstrip(".!?")))
    parts = (part for piece in pieces for part in ((piece,) if piece.isalpha() else _parts_of(piece)))
    return tuple(parts) or (folded or text.strip(),)


def _parts_of(piece: str) -> list[str]:
    if version := _VERSION.fullmatch(piece):
        return [version[1]]
    if code := _CODE.match(piece):
        return [code[1], code[2]]
    return ["and"] if piece == "&" else piece.split()


class Names:
    """Some names, and each way to spell them. The value of a mention is the key of the name itself."""

    def __init__(self, names: Iterable[str], aliases: Iterable[tuple[str, Iterable[str]]]) -> None:
        own = {key: key for key in map(phrase_key, names)}
        days = {key: _WEEKDAYS[key[0]] for key in own if len(key) == 1 and key[0] in _WEEKDAYS}
        short = {(word,): day for day, words in days.items() for word in words if (word,) not in own}
        others = {phrase_key(alias): phrase_key(name) for name, spellings in aliases for alias in spellings}
        self.meanings = {(f"{day[0]}s",): day for day in days} | short | others | own
        self._also_words = {*short, *(key for key in self.meanings if key in (("a",), ("i",)))}
        self._longest = max((len("".join(key)) for key in self.meanings), default=0)
        self._spellings: dict[Phrase, list[Phrase]] = {}
        for spelling, name in self.meanings.items():
            self._spellings.setdefault(name, []).append(spelling)

    @classmethod
    def of(cls, names: Sequence[str], aliases: Mapping[str, Sequence[str]]) -> "Names":
        """Many facts and tasks share one pool, which is read once."""
        return _shared(tuple(names), tuple((name, tuple(spellings)) for name, spellings in aliases.items()))

    def is_too_long(self, text: str) -> bool:
        """Whether it plainly spells none of them. A key drops no letter but a leading `the` and each version's `v`."""
        return next(islice(_LETTER.finditer(text), 2 * self._longest + len("the"), None), None) is not None

    def find(self, passage: Passage) -> list[Mention]:
        """Where one name lies inside another, as `Done` in `Not Done`, only the longer is there."""
        return longest_first(self._places(passage, self.meanings))

    def is_named(self, passage: Passage, name: Phrase) -> bool:
        is_possible = any(self._places(passage, self._spellings.get(name, ())))
        return is_possible and any(mention.value == name for mention in self.find(passage))

    def _places(self, passage: Passage, spellings: Iterable[Phrase]) -> Iterator[Mention]:
        """`Sun` and `A` are names only with their capitals."""
        text = passage.lower
        squeezed = text.replace(" ", "").replace("-", "")
        for key in spellings:
            if key[0] and all(piece in squeezed or piece in ("and", "-") for piece in key):
                for found in _pattern(key).finditer(text):
                    if key not in self._also_words or passage.cased[found.start()].isupper():
                        yield Mention(*found.span(), self.meanings[key])


_shared = lru_cache(maxsize=1024)(Names)


@lru_cache(maxsize=4096)
def _pattern(key: Phrase) -> re.Pattern[str]:
    parts = []
    for piece, following in zip(key, [*key[1:], ""], strict=True):
        if _VERSION.fullmatch(piece):
            parts.append("v?")
        spelled_out = f"|{'-'.join(piece)}|{' '.join(piece)}" if piece.isdigit() and len(piece) > 3 else ""
        parts.append("(?:and|&)" if piece == "and" else f"(?:{re.escape(piece)}{spelled_out})")
        if following:
            between_words = piece[-1].isalnum() and following[0].isalnum() and not _CODE.fullmatch(piece + following)
            parts.append(_JOINT + ("{1,6}" if between_words else "{0,6}"))
    phrase = "".join(parts)
    if _UNSPACED_SCRIPT.search(phrase):
        return re.compile(phrase)
    signed = "(?<!-)" if key[0][:1].isdigit() else ""
    return re.compile(rf"(?<!\w)(?<!\w[-.@]){signed}{phrase}(?![\w+#]|[-.@]\w)")
