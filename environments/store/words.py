"""Respelling text so that SQLite's tokenizer finds words in every script. Texts and queries go through it alike."""

import re
import unicodedata

_UNSPACED = (
    "\u0e00-\u109f\u1780-\u17ff\u1950-\u19ff\u1a20-\u1aaf\u1b00-\u1b7f\ua980-\ua9ff\uaa60-\uaadf"  # South-East Asia
    "\u3005-\u3007\u3040-\u31ff\u3400-\u9fff\ua000-\ua48f\uf900-\ufaff\U00020000-\U000323af"  # Han, kana and Yi
    "\uac00-\ud7af"  # Korean has spaces, but joins its particles to the word before them.
)
_IN_UNSPACED = re.compile(f"[{_UNSPACED}]")
_BETWEEN_CLAUSES = re.compile(f"(?<=[{_UNSPACED}])[。、,.!?;:]+ *(?=[{_UNSPACED}])")
_PRESENTATION_FORMS = re.compile("[\ufb00-\ufdff\ufe70-\ufefc\uff01-\uffdc]+")
_OPTIONAL_MARK = re.compile("[\u0300-\u08ff\u20d0-\u20ff\ufe00-\ufe2f\U000e0100-\U000e01ef]")
"""Accents, the vowels of Hebrew and Arabic, and the marks that choose how an emoji is drawn."""
_ACCENTED = re.compile("[\u0386-\u03ce\u1f00-\u1fffё]")
_NOT_PLAIN = re.compile("[^\0-\x7f\u2010-\u2027\ue000]")
"""All but ASCII, dashes, quotation marks, and the character that leads an app's own tags."""
_PRIVATE_USE = 0xF0000
_BREAK = f" {chr(_PRIVATE_USE)} "


class _Spellings(dict[int, str]):
    def __missing__(self, code: int) -> str:
        spelt = character = chr(code)
        if _ACCENTED.match(character):
            spelt = unicodedata.normalize("NFD", character)[0]
        elif unicodedata.category(character).startswith("M"):
            # The tokenizer would end a word at each vowel sign of Hindi or Thai. It takes these for letters.
            spelt = "" if _OPTIONAL_MARK.match(character) else chr(_PRIVATE_USE + code % 0x10000)
        self[code] = f" {spelt} " if _IN_UNSPACED.match(character) else spelt
        return self[code]


_SPELLINGS = _Spellings()


def folded(name: str) -> str:
    """The same for a name in any case, with its accents composed or apart, and with any kind of space."""
    return unicodedata.normalize("NFC", " ".join(name.casefold().split()))


def searchable(text: str) -> str:
    """Where no space ends a word, each character becomes one. A longer word is then found as a phrase."""
    if text.isascii():
        return text
    if not _NOT_PLAIN.search(text):
        return text.lower()
    text = _PRESENTATION_FORMS.sub(lambda found: unicodedata.normalize("NFKC", found[0]), text)
    return _BETWEEN_CLAUSES.sub(_BREAK, unicodedata.normalize("NFC", text.casefold())).translate(_SPELLINGS)
