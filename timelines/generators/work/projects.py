"""A project's life: its start, its launch date, its vendor, its security review and its end."""

from collections.abc import Callable, Iterator
from datetime import date
from functools import partial

from worldreplay.timelines.generators.kit import CLOSED, Data, Entry, State
from worldreplay.timelines.generators.kit.calendar import WEEK, workdays_after
from worldreplay.timelines.generators.kit.decisions import Decision, take_back
from worldreplay.timelines.generators.work import conditions
from worldreplay.timelines.generators.work.company import Project, Team
from worldreplay.timelines.generators.work.facts import BARRED, CHARGED_TO, LAUNCH, NOTICE, RUNNER, SIGNED_OFF, VENDOR
from worldreplay.timelines.generators.work.office import Office, Say
from worldreplay.timelines.generators.work.references import by_name, in_talk, project_in_talk, vendor_of
from worldreplay.timelines.values import NONE

_SPANS = {1: "a week", 2: "two weeks", 3: "three weeks", 4: "four weeks"}
_TAKEN_BACK, _WELL_INFORMED = 0.15, 0.8


def kick_off(office: Office, team: Team, weeks: tuple[int, int] = (12, 22)) -> Project | None:
    world, company = office.world, office.company
    lead = Say.of(team.lead).decider(world.state)
    fit = [person for person in team.members if person != lead and world.is_free(person)]
    if not fit:
        return None
    runner = min(office.dice.sample(fit, len(fit)), key=lambda person: len(world.state.having(RUNNER, person)))
    name, launch = company.codename(), workdays_after(world.today, office.dice.randint(5 * weeks[0], 5 * weeks[1]))
    purpose = company.purposes.deal()
    issue = f"{team.key}-{(number := office.number(team.key))}"
    details: Data = {"title": f"{name}: tracking", "description": f"Running notes on {purpose}."}
    world.event("linear.create_issue", lead, team=team.key, number=number, state="In Progress", **details)
    meaning = f"{name} starts. {world.names[runner]} runs it, and it is to launch on {launch}."
    entries = [RUNNER.of(name, runner), LAUNCH.of(name, launch)]
    slots: Data = {"codename": name, "purpose": purpose, "new": world.names[runner], "date": office.day(launch)}
    office.announce(team, "kickoff", lead, meaning, lambda state: entries, named=[runner], place=team.channel, **slots)
    world.hold(name, runner)
    team.projects.append(project := Project(name, team, issue, world.today))
    return project


def ship(office: Office, team: Team) -> None:
    """Each project whose day has come."""
    world = office.world
    for project in team.live(world.today):
        if world.state.get(LAUNCH, name := project.name) <= world.today:
            runner, vendor = world.state.get(RUNNER, name), world.state.find(VENDOR, name, name)
            speaker, meaning = office.present(team, 1)[0], f"{name} has launched, and is closed."
            office.announce(team, "shipped", speaker, meaning, partial(_closing, name), project=name)
            world.hold(name, runner, name if vendor == NONE else vendor)
            project.shipped = world.today


def move_launch(office: Office, team: Team) -> None:
    if (project := open_project(office, team)) is None:
        return
    world, dice, name = office.world, office.dice, project.name
    about, now = project_in_talk(world, name), world.state.get(LAUNCH, name)
    form = dice.choices(["set", "later", "earlier", "match"], [1, 5, 3.5, 1.5])[0]
    weeks = dice.choice([1, 1, 2, 2, 3, 4])
    other = project_in_talk(world, like := dice.choice(team.live(world.today)).name)
    fixed = workdays_after(now, dice.choice([-1, 1]) * dice.randint(2, 14))
    dates: dict[str, Callable[[State], date]] = {
        "set": lambda state: fixed,
        "later": lambda state: state.get(LAUNCH, about.resolve(state)) + weeks * WEEK,
        "earlier": lambda state: state.get(LAUNCH, about.resolve(state)) - weeks * WEEK,
        "match": lambda state: state.get(LAUNCH, other.resolve(state)),
    }
    new = dates[form](world.state)
    if new != now and world.today + 2 * NOTICE < new and abs(new - now) < 7 * WEEK:
        slots = {"project": about.words, "date": office.day(fixed), "span": _SPANS[weeks], "other": other.words}
        how = {"set": f"to {fixed}", "match": f"to the day of {like}'s"}.get(form, f"{_SPANS[weeks]} {form}")

        def change(state: State) -> list[Entry]:
            return [LAUNCH.of(about.resolve(state), dates[form](state))]

        held = [*about.names, *([like, *other.names] if form == "match" else [])]
        decision = Say.over(RUNNER, name).on(f"launch.{form}", slots, f"{name}'s launch moves {how}", change)
        _by_runner(office, project, decision, held)


def choose_vendor(office: Office, team: Team, project: Project | None = None) -> None:
    if (project := project or open_project(office, team)) is None:
        return
    world, name = office.world, project.name
    old, about = world.state.find(VENDOR, name, None), project_in_talk(world, name)
    free = [each for each in team.vendors if not world.state.having(VENDOR, each)]
    free = [each for each in free if not world.state.find(BARRED, each, False)]
    new = NONE if not free or (old and office.dice.random() < 0.1) else office.dice.choice(free)
    if new != old:
        meaning = f"{name} has no vendor" if new == NONE else f"{new} supplies {name}"
        bank, slots = "vendor.none" if new == NONE else "vendor.set", {"project": about.words, "vendor": new}
        held = [*about.names, *(each for each in (old, new) if each and each != NONE)]
        decision = Say.over(RUNNER, name).on(bank, slots, meaning, about.gets(VENDOR, new))
        _by_runner(office, project, decision, held, likely=0.5 if old else 0.75)


def sign_off(office: Office, team: Team) -> None:
    project = open_project(office, team)
    if project and not office.world.state.find(SIGNED_OFF, project.name, False):
        about, say = project_in_talk(office.world, project.name), Say.of(office.company.security[0])
        meaning = f"{project.name}'s security review is signed off"
        decision = say.on("signoff", {"project": about.words}, meaning, about.gets(SIGNED_OFF, True))
        office.put(team, say, decision, [project.name, *about.names], project=project, can_wait=True, likely=0.4)


def bar_or_lift(office: Office, team: Team) -> None:
    world, say = office.world, Say.of(office.company.security[0])
    weights = [3 if world.state.find(BARRED, each, False) else 1 for each in team.vendors]
    name = office.dice.choices(team.vendors, weights)[0]
    vendor = in_talk(world, name, [vendor_of(by_name(world, each)) for each in world.state.having(VENDOR, name)])
    bars = world.state.find(BARRED, name, False) != (office.dice.random() < _WELL_INFORMED)
    bank, meaning = ("bar.set", f"{name} is barred") if bars else ("bar.lift", f"the bar on {name} is lifted")
    decision = say.on(bank, {"vendor": vendor.words}, meaning, vendor.gets(BARRED, bars))
    conditions.put(office, team, say, decision, [name, *vendor.names], can_wait=True)


def open_project(office: Office, team: Team) -> Project | None:
    """One that is not about to launch."""
    state, today = office.world.state, office.world.today
    far = [project for project in team.live(today) if state.get(LAUNCH, project.name) > today + NOTICE]
    return office.dice.choice(far) if far else None


def _by_runner(office: Office, project: Project, decision: Decision, held: list[str], likely: float = 0.5) -> None:
    world, say, about = office.world, Say.over(RUNNER, project.name), [project.name, *held]
    had_value = likely == 0.5
    stated = conditions.put(office, project.team, say, decision, about, project=project, can_wait=True, likely=likely)
    is_own = stated and stated.speaker == say.holder(world.state) and world.is_free(f"leave of {stated.speaker}")
    if stated and is_own and had_value and office.dice.random() < _TAKEN_BACK:
        day = workdays_after(world.today, office.dice.randint(2, 3))
        world.hold(*about, f"leave of {stated.speaker}", through=day)
        office.plan_for(day, take_back, world, stated)


def _closing(project: str, state: State) -> Iterator[Entry]:
    yield from (RUNNER.of(project, NONE), VENDOR.of(project, NONE), CLOSED.of(project, True))
    yield from (CLOSED.of(invoice, True) for invoice in state.having(CHARGED_TO, project))
