"""Facts: their evidence, and which value holds at any moment."""

from collections.abc import Callable
from functools import cache

from pydantic import JsonValue

from worldreplay.environments.world import World
from worldreplay.scorer.answers import Expected, People, check_value, same_value
from worldreplay.scorer.key import Evidence, FactKey, Standing, ValueKey
from worldreplay.scorer.keying.carriers import carriers
from worldreplay.scorer.keying.moments import EVENT, Moment, user_words
from worldreplay.timelines.errors import Location, suggest
from worldreplay.timelines.loading import ScenarioFile
from worldreplay.timelines.scenario import Claim, Fact
from worldreplay.timelines.spellings import spotter
from worldreplay.timelines.values import ValueType

_MOST_QUOTED = 700


class Truth:
    """What is true, and what was falsely claimed, throughout one scenario."""

    def __init__(
        self, file: ScenarioFile, world: World, people: People, facts: dict[str, FactKey] | None = None
    ) -> None:
        """`facts` are those of a key that has been built already."""
        self.file = file
        self.world = world
        self.people = people
        self.said = user_words(file)
        self._spellers: dict[str, Callable[[str], bool]] = {}
        self.facts = facts or {name: self._fact(name, fact) for name, fact in file.scenario.facts.items()}

    def standing(self, name: str, moment: Moment, location: Location) -> Standing:
        """Of the values that have begun and not lapsed, the one that began last holds."""
        if name not in self.facts:
            raise self.file.error(location, f"unknown fact {name!r}.{suggest(name, self.facts)}")
        fact, key = self.file.scenario.facts[name], self.facts[name]
        begun = self._begun(fact.history, key.history, moment)
        holding = [i for i in begun if (until := key.history[i].until) is None or moment.at <= until]
        current = holding[-1] if holding else None
        gold = None if current is None else key.history[current].value

        def is_rival(value: JsonValue) -> bool:
            return value is not None and (gold is None or not same_value(key.type, value, gold, self.people))

        stale = [i for i in begun if is_rival(key.history[i].value)]
        planted = [i for i in self._begun(fact.planted, key.planted, moment) if is_rival(key.planted[i].value)]
        return Standing(fact=name, current=current, stale=stale, planted=planted)

    def expected(self, standing: Standing) -> Expected:
        fact = self.facts[standing.fact]
        return Expected(
            type=fact.type,
            value=None if standing.current is None else fact.history[standing.current].value,
            stale=[fact.history[i].value for i in standing.stale],
            planted=[fact.planted[i].value for i in standing.planted],
        )

    def type(self, declared: ValueType, location: Location) -> ValueType:
        try:
            return declared.filled_from(self.file.scenario.pools)
        except ValueError as error:
            raise self.file.error(location, str(error)) from None

    def check(self, type: ValueType, value: JsonValue, location: Location) -> None:
        try:
            if value is not None:
                check_value(type, value, self.people)
        except ValueError as error:
            raise self.file.error(location, str(error)) from None

    def _begun(self, claims: list[Claim], values: list[ValueKey], moment: Moment) -> list[int]:
        starts = sorted((self._start(claim, values[i].evidence), i) for i, claim in enumerate(claims))
        return [i for start, i in starts if start <= moment]

    def _start(self, claim: Claim, evidence: list[Evidence]) -> Moment:
        if claim.start:
            return Moment(claim.start)
        return min(Moment(e.at, EVENT, e.event) if e.event else self.said[e.id].moment for e in evidence)

    def _fact(self, name: str, fact: Fact) -> FactKey:
        type = self.type(fact, ("facts", name))
        history, planted = (
            [self.value(type, claim, ("facts", name, part, i)) for i, claim in enumerate(claims)]
            for part, claims in (("history", fact.history), ("planted", fact.planted))
        )
        return FactKey(type=type, history=history, planted=planted)

    def value(self, type: ValueType, claim: Claim, location: Location) -> ValueKey:
        self.check(type, claim.value, (*location, "value"))
        ids, spells = dict.fromkeys(claim.evidence), self._speller(type, claim.value)
        evidence = [self._evidence(id, spells, (*location, "evidence", i)) for i, id in enumerate(ids)]
        return ValueKey(
            value=claim.value,
            since=self._start(claim, evidence).at,
            until=claim.until,
            evidence=[each.model_copy(update={"means": claim.working.get(each.id)}) for each in evidence],
            evidence_needed=claim.evidence_needed,
        )

    def _speller(self, type: ValueType, value: JsonValue) -> Callable[[str], bool]:
        """One for each value, however many facts have it, since records repeat the same few fields."""
        if (name := repr((type, value))) not in self._spellers:
            self._spellers[name] = cache(spotter(type, value, self.people))
        return self._spellers[name]

    def _evidence(self, id: str, spells: Callable[[str], bool], location: Location) -> Evidence:
        said, event = self.said.get(id), self.world.event(id)
        if said and event:
            raise self.file.error(location, f"evidence {id!r} is the id of both an event and a turn. Rename one.")
        if said:
            return Evidence(id=id, at=said.moment.at, text=said.text[:_MOST_QUOTED])
        if event is None:
            known = suggest(id, [*self.said, *self.world.event_ids()])
            raise self.file.error(location, f"evidence {id!r} is the id of no event or turn.{known}")
        versions, spelled = carriers(self.world, event, spells)
        text = event.text[:_MOST_QUOTED]
        return Evidence(
            id=id, at=event.at, text=text, app=event.app, event=event.number, versions=versions, spelled=spelled
        )
