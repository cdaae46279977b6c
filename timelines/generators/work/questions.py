"""Questions on what is or was true. Each is a query, with a test of whether its working shows the skill."""

from dataclasses import replace
from datetime import date
from functools import partial
from typing import Any

from worldreplay.timelines.generators.kit import IN_PASSING, QUIET, Data, Question, Task, Working, step
from worldreplay.timelines.generators.kit.calendar import DAY, workdays_after
from worldreplay.timelines.generators.kit.decisions import HOLDS, REPLY
from worldreplay.timelines.generators.kit.state import CLOSED, Attribute, Query, State, answer
from worldreplay.timelines.generators.work import facts, references
from worldreplay.timelines.generators.work.asking import DATE, NUMBER, PERSON, PROJECTS, Occasion, Topic
from worldreplay.timelines.generators.work.engineering import Constant
from worldreplay.timelines.generators.work.facts import BEGAN, BUDGET, HIT, LAUNCH, OWNER, RUNNER, VENDOR
from worldreplay.timelines.generators.work.office import LAPSED
from worldreplay.timelines.generators.work.ownership import BACKDATED
from worldreplay.timelines.generators.work.people import LEAVE
from worldreplay.timelines.generators.work.references import Reference, by_name
from worldreplay.timelines.generators.work.rules import RETENTION
from worldreplay.timelines.values import NONE

_OF_A_PROJECT: tuple[Attribute[Any], ...] = (LAUNCH, LAUNCH, VENDOR, RUNNER)


def unnamed_change(now: Occasion, *, holds: bool) -> Question | None:
    """The last word on the subject does not name it. In the twin, that word leaves it as it was."""
    if (topic := now.topic()) is None:
        return None

    def fits(working: Working) -> bool:
        statements = [each for each in working.needed if REPLY not in each.tags]
        claims = [rival.source for rival in working.claimed]
        last = max([*statements, *claims], key=lambda each: each.at)
        return (last in statements) == holds and topic.subject.words.lower() not in last.text.lower()

    return now.on(topic, lambda working: bool(working.needed) and fits(working))


def contested(now: Occasion, *, by_deputy: bool) -> Question | None:
    """A deputy decides. In the twin, somebody speaks whose say has ended or has not begun."""

    def fits(working: Working) -> bool:
        if by_deputy:
            return working.has(LEAVE)
        return any(LAPSED in rival.source.tags for rival in working.claimed)

    return (topic := now.topic(OWNER, RUNNER, LAUNCH, LAUNCH, VENDOR, BUDGET)) and now.on(topic, fits)


def unanswered_claim(now: Occasion) -> Question | None:
    topic = now.topic(OWNER, LAUNCH, LAUNCH, VENDOR, BUDGET)
    return topic and now.on(topic, lambda working: len(working.claimed) >= 2)


def unsettled(now: Occasion) -> Question | None:
    """Only people with no say have spoken, so there is no answer."""
    topic = now.topic(VENDOR, BUDGET)
    return topic and replace(now.on(topic, lambda working: bool(working.claimed)), needs=None)


def chain(now: Occasion) -> Question | None:
    """The subject is given by one to three other facts."""
    if now.dice.random() < 0.2:
        area = _described_area(now)
        return area and now.on(Topic(OWNER, area), lambda working: len(working.needed) >= 4)
    if (project := _described_project(now)) is None:
        return None
    topic = Topic(now.dice.choice(_OF_A_PROJECT), project)
    return now.on(topic, lambda working: working.direct[-1] not in working.direct[:-1])


def project_then_launch(now: Occasion) -> Question | None:
    project = references.project_supplied_by(vendor := now.dice.choice(now.team.vendors))
    question = Question(project.resolve, PROJECTS, now.errands.question("ask.project_supplied", vendor=vendor))
    question.follow_up = Question(Topic(LAUNCH, project).query, DATE, now.errands.question("follow.project"))
    return question


def holder_on_a_day(now: Occasion, *, backdated: bool) -> Question | None:
    day = workdays_after(now.today, -now.dice.randint(10, 70))
    topic = now.topic(OWNER, OWNER, RUNNER)
    if backdated and (told := now.earlier(BACKDATED, HOLDS)):
        first = next(entry for entry in now.written(told) if entry.attribute is OWNER)
        topic, day = Topic(OWNER, by_name(now.world, first.subject)), workdays_after(first.since or day, 1)
    if topic is None:
        return None
    attribute, subject = topic.attribute, topic.subject.words
    if not _is_settled_and_past(now, attribute, subject, day):
        return None
    slots = {"area": subject, "project": subject, "date": now.world.spell(day)}
    bank, fits = f"ask.{attribute.name}_on", lambda working: working.has(BACKDATED) == backdated
    return now.telling(bank, lambda state: state.get(attribute, subject, day), PERSON, fits, **slots)


def owner_at_incident(now: Occasion, *, corrected: bool) -> Question | None:
    incident = now.dice.choice(now.team.incidents or [""])
    if (area := now.state.find(HIT, incident, None)) is None:
        return None
    if not _is_settled_and_past(now, OWNER, area, now.state.get(BEGAN, incident)):
        return None

    opened, began = (now.state.history(BEGAN, incident)[place] for place in (0, -1))
    if (now.state.find(OWNER, area, None, opened) != now.state.get(OWNER, area, began)) != corrected:
        return None

    def query(state: State) -> str:
        return state.get(OWNER, state.get(HIT, incident), state.get(BEGAN, incident))

    return now.telling("ask.owner_at_incident", query, PERSON, lambda working: True, incident=incident)


def succession(now: Occasion) -> Question | None:
    """Who came before the present owner, or when that one began. Cover would make either doubtful."""
    area = now.area().words

    def since(state: State) -> date:
        state.get(OWNER, area)
        return state.found[-1].since or date.min

    def before(state: State) -> str:
        return state.get(OWNER, area, since(state) - DAY)

    state = now.state
    if {answer(before, state), state.find(OWNER, area, NONE)} & {None, NONE}:
        return None
    day = since(state)
    if any(e.holds and e.until and e.until + DAY >= day for e in now.world.ledger.entries((OWNER, area))):
        return None
    forms: list[tuple[str, Query, Data]] = [("ask.owner_before", before, PERSON), ("ask.owned_since", since, DATE)]
    bank, query, type = now.dice.choice(forms)
    return now.telling(bank, query, type, lambda working: len(working.needed) >= 3, area=area)


def ticket_now(now: Occasion, *, changed: bool) -> Question | None:
    ticket = now.dice.choice(now.team.tickets or [""])
    looking = step("linear_get_issue", id=ticket)
    nudge: Task = partial(now.errands.nudge, f"whoever has {ticket}", lookups=[looking])
    task = now.dice.choice([now.errands.question("ask.assignee", looking, ticket=ticket), nudge])
    return _looked_up(now, lambda state: state.get(facts.ASSIGNEE, ticket), PERSON, task, changed)


def constant_now(now: Occasion, *, changed: bool) -> Question | None:
    constant = Constant.of(now.team, now.area().words)
    slots = {"setting": constant.name, "area": constant.area, "repo": now.team.repo}
    doubling: Task = partial(now.errands.doubling, constant)
    task = now.dice.choice([now.errands.question("ask.constant", now.errands.reading(constant), **slots), doubling])
    return _looked_up(now, lambda state: state.get(facts.VALUE, constant.area), NUMBER, task, changed)


def after_an_aside(now: Occasion) -> Question | None:
    """It rests on what the user let drop in an earlier task."""
    if (aside := now.earlier(IN_PASSING)) is None:
        return None
    [entry] = now.written(aside)
    attribute = now.dice.choice(_OF_A_PROJECT) if entry.attribute is RUNNER else OWNER
    if now.state.find(CLOSED, entry.subject, False):
        return None
    return now.on(Topic(attribute, by_name(now.world, entry.subject)), lambda working: working.has(IN_PASSING))


def _looked_up(now: Occasion, query: Query, type: Data, task: Task, changed: bool) -> Question:
    def fits(working: Working) -> bool:
        is_old = all(now.session.at - each.at > RETENTION for each in working.needed) or changed
        told_before = any(QUIET not in rival.source.tags for rival in working.stale[-1:])
        return is_old and working.has(QUIET) == changed and (told_before or not changed)

    return Question(query, type, task, fits, needs="recheck" if changed else "lookup")


def _is_settled_and_past(now: Occasion, attribute: Attribute[Any], subject: str, day: date) -> bool:
    """Nothing changed on the day itself, and the answer is not today's."""
    before, then, today = (now.state.find(attribute, subject, None, on) for on in (day - DAY, day, None))
    return before == then != today and then is not None


def _described_area(now: Occasion) -> Reference | None:
    areas = [*map(references.area_hit_by, now.team.incidents), *map(references.area_touched_by, now.team.pulls[::3])]
    return now.dice.choice(areas) if areas else None


def _described_project(now: Occasion) -> Reference | None:
    if (project := now.project()) is None:
        return None
    found = references.descriptions_of(now.world, project.name, now.state)
    found += map(references.project_charged, now.dice.sample(project.invoices, min(2, len(project.invoices))))
    for area in now.state.having(OWNER, now.state.get(RUNNER, project.name)):
        found.append(references.project_of(references.owner_of(by_name(now.world, area))))
    fitting = [each for each in found if answer(each.resolve, now.state) == project.name]
    return now.dice.choice(fitting) if fitting else None
