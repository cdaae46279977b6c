"""One app's records at an instant, listed by kind and by parent."""

import re
from collections.abc import Iterator

from worldreplay.environments.records import Record
from worldreplay.results.viewer.cards import Cards
from worldreplay.results.viewer.diffs_and_threads import INTERNAL
from worldreplay.results.viewer.paging import Asked, Json, first_page
from worldreplay.results.viewer.search import Search
from worldreplay.results.viewer.sight import Sight

_MOST_PARENTS = 200
_HASH = re.compile(r"(?=[a-f]*[0-9])[0-9a-f]{6}", re.IGNORECASE)


def records(sight: Sight, asked: Asked) -> Json:
    app = asked.app or ""
    kinds = {name: kind for name, kind in sight.atlas.kinds(app).items() if name not in INTERNAL}
    cards = Cards(sight, app)
    tallies = {kind: sight.tally(kind) for kind in sight.atlas.used_kinds(app) if kind.kind in kinds}
    kind = kinds.get(asked.kind or "") or next(iter(tallies), None)
    if kind is None:
        return {"items": [], "next": None, "kind": None, "kinds": [], "parents": [], "shown": 0}
    found, following = first_page((record.version, record) for record in _matching(sight, kind, asked))
    tally = tallies[kind] if asked.parent is None and kind in tallies else sight.tally(kind, asked.parent)
    return {
        "items": [cards.of(record) for record in found],
        "next": following,
        "kind": kind.kind,
        "kinds": [{"name": each.kind, "count": counted.shown} for each, counted in tallies.items()],
        "parents": _parents(sight, kind, cards, asked.parent) if asked.after is None else [],
        **tally._asdict(),
    }


def _matching(sight: Sight, kind: type[Record], asked: Asked) -> Iterator[Record]:
    if asked.record is not None:
        yield from filter(None, [sight.get(kind, asked.record)])
        return
    span, search = sight.span(kind), Search(sight, asked.app or "", kind, asked.words)
    low, high = asked.narrowed(span.low, span.high)
    span = span._replace(low=low, high=high)
    for version, data in sight.atlas.survey.versions(span, asked.parent, newest_first=not asked.oldest_first):
        if search.may_find(version, data):
            record = kind.model_validate_json(data)
            if sight.shows(record.audience()) and search.finds(record):
                yield record


def _parents(sight: Sight, kind: type[Record], cards: Cards, chosen: str | None) -> list[Json]:
    """A parent that names no record and groups nothing, or has only an id, is an app's own way of finding things."""
    counts = dict(sight.parents(kind).most_common(_MOST_PARENTS))
    groups = sum(counts.values()) >= 2 * len(counts)
    listed = {key: count for key, count in counts.items() if groups or cards.named(key)}
    listed = {key: count for key, count in listed.items() if cards.label(key) != key or not _HASH.search(key)}
    if chosen is not None:
        listed[chosen] = sight.tally(kind, chosen).shown
    return [{"key": key, "label": cards.label(key), "count": count} for key, count in listed.items()]
