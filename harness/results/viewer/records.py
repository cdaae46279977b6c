"""One app's records at an instant, listed by kind and by parent."""

import json
from collections.abc import Iterator

from worldreplay.environments.records import Record
from worldreplay.results.viewer.cards import Cards, field_texts
from worldreplay.results.viewer.pages import Asked, Json, first_page, has_all
from worldreplay.results.viewer.sight import Sight

_MOST_PARENTS = 200


def records(sight: Sight, asked: Asked) -> Json:
    app = asked.app or ""
    cards, tallies = Cards(sight, app), {kind: sight.tally(kind) for kind in sight.atlas.used_kinds(app)}
    kind = sight.atlas.kinds(app).get(asked.kind or "") or next(iter(tallies), None)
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
    span, words = sight.span(kind), asked.words
    low, high = asked.narrowed(span.low, span.high)
    as_stored = [json.dumps(word, ensure_ascii=False)[1:-1] for word in words]
    span = span._replace(low=low, high=high)
    for _, data in sight.atlas.survey.versions(span, asked.parent, newest_first=not asked.oldest_first):
        if has_all(data.decode(), as_stored):  # Far cheaper than decoding, but it also finds the names of fields.
            record = kind.model_validate_json(data)
            if sight.shows(record.audience()) and (not words or has_all(_words_of(record), words)):
                yield record


def _words_of(record: Record) -> str:
    return " ".join([record.key, *field_texts(record).values()])


def _parents(sight: Sight, kind: type[Record], cards: Cards, chosen: str | None) -> list[Json]:
    """A parent that names no record and groups nothing is only an app's way of finding one record."""
    counts = dict(sight.parents(kind).most_common(_MOST_PARENTS))
    groups = sum(counts.values()) >= 2 * len(counts)
    listed = {key: count for key, count in counts.items() if groups or cards.named(key)}
    if chosen is not None:
        listed[chosen] = sight.tally(kind, chosen).shown
    return [{"key": key, "label": cards.label(key), "count": count} for key, count in listed.items()]
