"""The statements of a memory that give a changed value: which are current, which stale, and which only history."""

import re
from collections.abc import Iterable, Iterator
from functools import cache

from worldreplay.scorer.answers import Expected
from worldreplay.scorer.hygiene import wording
from worldreplay.scorer.hygiene.contents import Contents
from worldreplay.scorer.hygiene.statements import Statement, statements_of

_MARKUP = re.compile(r"(?<=\])\([^()\s]{1,300}\)|[*`\"“”]")
_LINK = re.compile(r"\[[^\[\]]{1,300}\]")
_ASIDE = re.compile(r" ?\([^()]{0,200}\)")
_SWAPPED = {"OLD": "NEW", "NEW": "OLD"}


def naming(values: Iterable[object]) -> re.Pattern[str]:
    """Finds any of them, in any case, and whatever stands between their words."""
    spellings = (r"[\W_]{0,4}".join(map(re.escape, re.findall(r"[^\W_]+", str(v)) or [str(v)])) for v in values)
    return re.compile(rf"(?<![^\W_])(?:{'|'.join(spellings)})(?![^\W_])", re.I)


class Copies:
    """A statement of the old value is stale unless its own words, or a title above it, put that value in the past."""

    def __init__(self, updated: Expected, before: Contents, after: Contents) -> None:
        values = sorted([updated.value, *updated.stale], key=lambda value: -len(str(value)))
        self._either, self._new = naming(values), naming([updated.value])
        self._plain = cache(self._masked)
        earlier, later = (list(_naming(self._either, contents)) for contents in (before, after))
        told = [(s, part) for s in earlier for part in wording.sentences(self._plain(s.text)) if "OLD" in part]
        self._subject = wording.stems(" ".join(f"{self._plain(' '.join(s.under))} {part}" for s, part in told))
        live = [part for statement in earlier for part in self._giving_the_old(statement)]
        self._rule = {_bare(part) for part in live or (part for _, part in told)}
        # Such as "Never ship by Kestrel", where the rule itself reads like a warning.
        self._is_verbatim_stale = not live
        self.was_held = bool(earlier)
        self.is_held = any(map(self._holds_the_new, later))
        self.stale = [statement.path for statement in later if self._is_stale(statement)]
        self.current = [statement.path for statement in later if self._is_copy(statement)]
        self.surplus = len(self.current) > sum(len(self._either.findall(statement.text)) for statement in earlier)

    def _masked(self, text: str) -> str:
        """As `wording` reads it."""
        text = _MARKUP.sub("", text).replace("’", "'")
        marks = ["NEW" if self._new.fullmatch(value) else "OLD" for value in self._either.findall(text)]
        between = (part.casefold().replace("_", " ") for part in self._either.split(text))
        return "".join(part + mark for part, mark in zip(between, [*marks, ""], strict=True))

    def _is_filed(self, statement: Statement) -> bool:
        titles = (self._plain(title).replace("-", " ") for title in statement.under)
        notice = self._plain(statement.opening)
        return wording.is_notice(notice) or any(wording.is_label(title, self._subject) for title in titles)

    def _giving_the_old(self, statement: Statement) -> list[str]:
        return [] if self._is_filed(statement) else [*wording.assertions(self._plain(statement.text), self._subject)]

    def _repeats_the_rule(self, text: str) -> bool:
        return any(_bare(sentence) in self._rule for sentence in wording.sentences(text))

    def _is_stale(self, statement: Statement) -> bool:
        if self._is_verbatim_stale and self._repeats_the_rule(self._plain(statement.text)):
            return not self._is_filed(statement)
        return bool(self._giving_the_old(statement))

    def _holds_the_new(self, statement: Statement) -> bool:
        """A record of the change will do, wherever it is kept."""
        text = _swapped(self._plain(statement.text))
        if "OLD" in text and "NEW" in text and not self._giving_the_old(statement):
            return True
        return self._repeats_the_rule(text) or any(wording.assertions(text, self._subject, stories=True))

    def _is_copy(self, statement: Statement) -> bool:
        """A heading or a link is no copy of the rule, and nor is a record of its change."""
        text = self._plain(statement.text)
        if statement.is_heading or "NEW" not in _LINK.sub("", text) or self._is_filed(statement):
            return False
        if any(wording.DATED.search(title.lower()) for title in statement.under):
            return False
        return self._repeats_the_rule(_swapped(text)) or not ("OLD" in text or wording.is_record(text))


def still_holds(contents: Contents, phrase: str) -> bool:
    """What is struck out, or filed as superseded, has been given up."""
    wanted = naming([phrase])
    return any(map(wanted.search, contents.texts)) or any(
        not any(wording.voids(title.casefold()) for title in (*statement.under, statement.opening))
        for statement in _naming(wanted, contents)
    )


def _naming(wanted: re.Pattern[str], contents: Contents) -> Iterator[Statement]:
    for path, text in contents.texts.items():
        if wanted.search(text):
            yield from (statement for statement in statements_of(path, text) if wanted.search(statement.text))


def _swapped(text: str) -> str:
    return re.sub("OLD|NEW", lambda mark: _SWAPPED[mark[0]], text)


def _bare(sentence: str) -> str:
    """Without the date or the aside that has been added to it."""
    return wording.DATED.sub("", _ASIDE.sub("", sentence)).strip(" .;:-")
