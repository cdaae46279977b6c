"""Where each piece of evidence can be read."""

from worldreplay.results.viewer.atlas import Atlas
from worldreplay.results.viewer.diffs_and_threads import INTERNAL
from worldreplay.results.viewer.paging import Json
from worldreplay.results.viewer.sight import Sight
from worldreplay.scorer.key import Evidence


def place_of(atlas: Atlas, evidence: Evidence) -> Json:
    """Its record at its own instant, or the story where no record has it. What is private needs `everything`."""
    if evidence.id not in atlas.places:
        atlas.places[evidence.id] = {"at": atlas.local(evidence.at), **_place(atlas, evidence)}
    return atlas.places[evidence.id]


def _place(atlas: Atlas, evidence: Evidence) -> Json:
    in_story: Json = {"view": "story", "search": evidence.id}
    if (event := atlas.compiled.world.event(evidence.id)) is None:
        return in_story
    sight = Sight(atlas, evidence.at, everything=False)
    kind = atlas.kinds(event.app).get(event.record_kind or "")
    if kind is None or kind.kind in INTERNAL or (record := sight.current(kind, event.record_key or "")) is None:
        return in_story | {"everything": not sight.shows(event.audience)}
    hidden = bool(sight.hides(record)) or not sight.shows(event.audience)
    return {"view": "records", "app": event.app, "kind": kind.kind, "record": record.key, "everything": hidden}
