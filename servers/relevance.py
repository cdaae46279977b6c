"""Search for long, loose queries, where no record need have every word."""

import re
from collections import defaultdict
from itertools import islice

from worldreplay.environments.store import R
from worldreplay.environments.view import View

_MOST_WORDS = 24
_MOST_CANDIDATES = 200
_FILLER = re.compile("a|an|and|are|at|best|do|for|from|how|i|in|is|me|my|near|of|on|or|the|to|vs|what|with")


def most_relevant(view: View, kind: type[R], query: str) -> list[R]:
    """Records with all the words, then those with more and rarer ones; ties go to the newest.

    Rarity is counted among what the view shows. The index's own ranking would draw on the future.
    """
    typed = list(dict.fromkeys(query.casefold().split()))
    words = ([word for word in typed if not _FILLER.fullmatch(word)] or typed)[:_MOST_WORDS]
    complete = list(islice(view.search(kind, words), _MOST_CANDIDATES))
    partial: dict[str, R] = {}
    weights: defaultdict[str, float] = defaultdict(float)
    for word in words:
        hits = list(islice(view.search(kind, [word]), _MOST_CANDIDATES))
        for hit in hits:
            partial[hit.key] = hit
            weights[hit.key] += 1 + 1 / len(hits)
    for hit in complete:
        partial.pop(hit.key, None)
    return complete + sorted(partial.values(), key=lambda hit: (weights[hit.key], hit.created_at), reverse=True)
