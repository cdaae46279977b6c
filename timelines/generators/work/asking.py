"""What every kind of question starts from: a session, a team, and what is true then."""

from collections.abc import Callable
from datetime import timedelta
from functools import partial
from typing import Any, NamedTuple

from worldreplay.timelines.generators.kit import WEEK, Data, Happening, Question, Session, Working
from worldreplay.timelines.generators.kit.state import Attribute, Entry, Query, State, answer
from worldreplay.timelines.generators.work import rules
from worldreplay.timelines.generators.work.company import Project
from worldreplay.timelines.generators.work.errands import Errands
from worldreplay.timelines.generators.work.facts import BUDGET, DAYS, FIRST_DAY, LAUNCH, OWNER, RUNNER, VENDOR
from worldreplay.timelines.generators.work.office import Office
from worldreplay.timelines.generators.work.references import Reference, by_name, owner_of, runner_of
from worldreplay.timelines.values import NONE

PERSON, DATE, NUMBER, BOOLEAN = ({"type": name} for name in ("person", "date", "number", "boolean"))
MONEY: Data = {"type": "money", "unit": "USD"}
VENDORS, PROJECTS, AREAS = ({"pool": name} for name in ("vendors", "projects", "areas"))
TYPES: dict[Attribute[Any], Data] = {OWNER: PERSON, RUNNER: PERSON, LAUNCH: DATE, VENDOR: VENDORS, BUDGET: MONEY}

_USUAL: tuple[Attribute[Any], ...] = (OWNER, OWNER, OWNER, RUNNER, LAUNCH, LAUNCH, VENDOR)
_ACTIONS = 0.55

Fits = Callable[[Working], bool]


class Topic(NamedTuple):
    """One attribute of an area or a project."""

    attribute: Attribute[Any]
    subject: Reference

    def query(self, state: State) -> str:
        return state.get(self.attribute, self.subject.resolve(state))  # type: ignore[no-any-return]


class Occasion:
    def __init__(self, office: Office, session: Session) -> None:
        self.office, self.world, self.session, self.dice = office, office.world, session, office.dice
        self.team = self.dice.choice(office.company.teams)
        self.today = session.at.date()
        self.errands = Errands(office, session, self.team)

    @property
    def state(self) -> State:
        return self.world.ledger.state(self.session.at)

    def earlier(self, *tags: str) -> Happening | None:
        """One of the last two months' happenings that have these tags, on an area or a project of the team."""
        tagged = (each for each in self.world.ledger.tagged[tags[0]] if each.tags.issuperset(tags))
        lately = (each for each in tagged if timedelta() < self.session.at - each.at < 9 * WEEK)
        mine = {*self.team.areas, *(project.name for project in self.team.projects)}
        found = [each for each in lately if any(entry.subject in mine for entry in self.written(each))]
        return self.dice.choice(found) if found else None

    def written(self, happening: Happening) -> list[Entry]:
        """By it and the replies to it."""
        ledger = self.world.ledger
        return [entry for each in happening.thread for entry in ledger.written[ledger.places[each]]]

    def area(self) -> Reference:
        return by_name(self.world, self.dice.choice(self.team.areas))

    def project(self) -> Project | None:
        """One that has started, and that will not launch today."""
        live = [each for each in self.team.live(self.today) if self.state.find(RUNNER, each.name, None)]
        return self.dice.choice(live) if live else None

    def topic(self, *attributes: Attribute[Any]) -> Topic | None:
        attribute = self.dice.choice(attributes or _USUAL)
        if attribute is OWNER:
            return Topic(OWNER, self.area())
        return Topic(attribute, by_name(self.world, project.name)) if (project := self.project()) else None

    def on(self, topic: Topic, fits: Fits) -> Question:
        """Asks for a value as it now stands, or for something to be done that takes it."""
        subject, errands, type = topic.subject, self.errands, TYPES[topic.attribute]
        bank, slots = f"ask.{topic.attribute.name}", {"area": subject.words, "project": subject.words}
        value, task = answer(topic.query, self.state), errands.question(bank, **slots)
        if value not in (None, NONE) and self.dice.random() < _ACTIONS:
            task = partial(errands.answer_for_peer, bank, slots)
            if type is PERSON:
                person = (owner_of if topic.attribute is OWNER else runner_of)(subject).words
                work = [errands.ticket_for, errands.ticket_for, errands.review_by]
                forms = [errands.nudge, *(work if self.is_plainly_theirs(str(value)) else ())]
                task = partial(self.dice.choice(forms), person)
        return Question(topic.query, type, task, lambda w: fits(w) and self._is_current(w), subject.names)

    def telling(self, bank: str, query: Query, type: Data, fits: Fits, /, **slots: object) -> Question:
        """Asks for any other value, or for it to be passed on."""
        is_sent = self.dice.random() < _ACTIONS and answer(query, self.state) not in (None, NONE)
        task = self.errands.question(bank, **slots)
        if is_sent and type is not NUMBER and "items" not in type:
            task = partial(self.errands.answer_for_peer, bank, slots)
        return Question(query, type, task, lambda w: fits(w) and ("items" in type or self._is_current(w)))

    def _is_current(self, working: Working) -> bool:
        """False if the evidence gives the right answer by chance, from a value that has since been replaced."""
        ledger = self.world.ledger
        told = {entry.cell for each in working.needed for entry in ledger.written[ledger.places[each]] if entry.holds}
        return all(ledger.happenings[e.source] in working.needed for e in working.direct if e.cell in told)

    def is_plainly_theirs(self, person: str) -> bool:
        """Whether work for somebody goes to them, with no standing rule in the way."""
        return rules.given_to(person, self.team, self.state) == person and not self.is_borderline(person)

    def is_borderline(self, person: str) -> bool:
        """Whether a day's difference in counting their first days would change who gets their work."""
        joined = self.state.find(FIRST_DAY, person, None)
        grace = self.state.find(DAYS, rules.NEWCOMERS, None)
        return bool(joined and grace and abs((self.today - joined).days - grace) <= 1)
