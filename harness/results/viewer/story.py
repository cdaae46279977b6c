"""The events up to an instant, in the feed's own sentences."""

from bisect import bisect_right
from collections.abc import Iterable, Iterator

from worldreplay.environments.records import Person
from worldreplay.environments.world import Happened
from worldreplay.results.viewer.diffs_and_threads import INTERNAL
from worldreplay.results.viewer.paging import Asked, Json, bounded, first_page, has_all
from worldreplay.results.viewer.sight import Sight


def story(sight: Sight, asked: Asked) -> Json:
    numbers, following = first_page((number, number) for number in _matching(sight, asked))
    world = sight.atlas.compiled.world
    total = private = 0
    for (app, audience), numbered in sight.atlas.events.numbers.items():
        if asked.app in (None, app):
            total += (count := bisect_right(numbered, sight.instant.event))
            private += 0 if sight.view.may_see(audience) else count
    return {
        "items": [_told(sight, event) for number in numbers for event in world.events(number - 1, number)],
        "next": following,
        "shown": total if sight.everything else total - private,
        "private": private,
    }


def _matching(sight: Sight, asked: Asked) -> Iterator[int]:
    first, last = asked.narrowed(1, sight.instant.event)
    marked = {each.event for claim in sight.atlas.claims for each in claim.key.evidence} if asked.marked else None
    words = asked.words
    people = _with_any(words, ((person.key, person.name) for person in sight.view.find(Person)))
    marks = _with_any(words, sight.atlas.mark_texts.items())
    rows = sight.atlas.survey.event_texts(first, last, asked.app, newest_first=not asked.oldest_first)
    for number, audience, id, actor, text in rows:
        whole = f"{text} {people.get(actor, '')} {marks.get(id, '')}" if actor in people or id in marks else text
        if (marked is None or number in marked) and has_all(whole, words) and sight.shows(audience):
            yield number


def _with_any(words: list[str], texts: Iterable[tuple[str | int, str]]) -> dict[str | int, str]:
    return {key: text for key, text in texts if any(word in text.casefold() for word in words)} if words else {}


def _told(sight: Sight, event: Happened) -> Json:
    actor = sight.view.get(Person, event.actor) if event.actor else None
    kind = sight.atlas.kinds(event.app).get(event.record_kind or "")
    record = sight.current(kind, event.record_key or "") if kind else None
    hidden = sight.hides(record) if record else None
    opens = record and record.kind not in INTERNAL and (sight.everything or not hidden)
    return {
        "id": event.id,
        "at": sight.atlas.local(event.at),
        "app": event.app,
        "actor": actor and actor.name,
        "role": actor and actor.role,
        "text": bounded(event.text),
        "quiet": event.quiet,
        "hidden": hidden if sight.view.may_see(event.audience) else "private",
        "marks": sight.atlas.marks.get(event.id or "", []),
        "opens": {"app": event.app, "kind": event.record_kind, "record": event.record_key} if opens else None,
    }
