"""The stem of an English word, wherever its forms must match each other."""

from functools import lru_cache

from snowballstemmer.english_stemmer import EnglishStemmer


@lru_cache(maxsize=100_000)
def stem_of(word: str) -> str:
    """Of a word in lower case. A stemmer keeps state as it works, so threads cannot share one."""
    return str(EnglishStemmer().stemWord(word))
