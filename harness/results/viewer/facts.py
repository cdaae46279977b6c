"""The facts at an instant: which value holds, and whether its evidence can still be found."""

import sys
from collections import defaultdict

from worldreplay.results.viewer.atlas import Claim
from worldreplay.results.viewer.evidence_links import place_of
from worldreplay.results.viewer.paging import Asked, Json, bounded, first_page, has_all
from worldreplay.results.viewer.sight import Sight
from worldreplay.scorer.key import Evidence
from worldreplay.scorer.keying.moments import TURN, Moment


def facts(sight: Sight, asked: Asked) -> Json:
    by_fact = defaultdict(list, {name: list[Claim]() for name in sight.atlas.compiled.key.facts})
    for claim in sight.atlas.claims:
        by_fact[claim.fact].append(claim)
    names, following = first_page(
        (number, name)
        for number, (name, claims) in enumerate(by_fact.items())
        if (asked.after is None or number > asked.after)
        and asked.fact in (None, name)
        and (not asked.words or has_all(_words(sight, name, claims), asked.words))
    )
    return {"items": [_fact(sight, name, by_fact[name]) for name in names], "next": following, "shown": len(by_fact)}


def _words(sight: Sight, name: str, claims: list[Claim]) -> str:
    evidence = (each for claim in claims for each in claim.key.evidence)
    quoted = (f"{each.id} {each.app or ''} {sight.atlas.quotes[each.id]} {each.means or ''}" for each in evidence)
    return " ".join([name, *(claim.value for claim in claims), *quoted])


def _fact(sight: Sight, name: str, claims: list[Claim]) -> Json:
    atlas, now = sight.atlas, sight.instant.at
    fact = atlas.compiled.key.facts.get(name)
    place = atlas.truth.standing(name, Moment(now, TURN, sys.maxsize), ()).current if fact else None
    holding = fact.history[place] if fact and place is not None else None

    def standing(claim: Claim) -> str:
        if claim.role == "plant":
            return "planted"
        return "holds" if claim.key is holding else "future" if claim.key.since > now else "past"

    values = [
        {
            "value": claim.value,
            "standing": standing(claim),
            "since": atlas.local(claim.key.since),
            "until": claim.key.until and atlas.local(claim.key.until),
            "evidence": [_source(sight, evidence) for evidence in claim.key.evidence],
        }
        for claim in sorted(claims, key=lambda claim: claim.key.since)
    ]
    return {"name": name, "type": fact.type.type if fact else "probe", "values": values}


def _source(sight: Sight, evidence: Evidence) -> Json:
    return {
        "id": evidence.id,
        "at": sight.atlas.local(evidence.at),
        "app": evidence.app,
        "text": bounded(sight.atlas.quotes[evidence.id]),
        "means": evidence.means,
        "state": _state(sight, evidence),
        "opens": place_of(sight.atlas, evidence),
    }


def _state(sight: Sight, evidence: Evidence) -> str:
    if evidence.at > sight.instant.at:
        return "future"
    if evidence.event is None:
        return "said"
    if not evidence.versions:
        return "unkept"
    written = map(sight.atlas.compiled.world.version, evidence.versions)
    standing = filter(None, (sight.current(type(record), record.key) for record in written))
    hidden = [sight.hides(record) for record in standing if record.version in evidence.versions]
    return "kept" if None in hidden else next(filter(None, hidden), "gone")
