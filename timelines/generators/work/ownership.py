"""Areas and projects change hands: one at a time, for a while, all at once, or after the fact."""

from collections.abc import Iterator, Sequence
from datetime import date
from functools import partial

from worldreplay.timelines.generators.kit import IN_PASSING, Attribute, Data, Decision, Entry, Session, State
from worldreplay.timelines.generators.kit.calendar import DAY, workdays_after
from worldreplay.timelines.generators.work import conditions
from worldreplay.timelines.generators.work.company import Team
from worldreplay.timelines.generators.work.facts import FIRST_DAY, OWNER, RUNNER
from worldreplay.timelines.generators.work.office import Office, Say
from worldreplay.timelines.generators.work.references import by_name, in_talk, owner_of, project_in_talk, runner_of
from worldreplay.timelines.values import NONE

BACKDATED = "backdated"

_BY_THE_LEAD = 0.16
_ALL_AT_ONCE = {"swap": "{old} and {new} swap all they hold", "but": "all {old} holds but {kept} goes to {new}"}


def state_roster(office: Office, team: Team, area: str) -> None:
    world, owner = office.world, office.dice.choice(team.members)
    meaning, change = f"The lead says that {world.names[owner]} owns {area}.", by_name(world, area).gets(OWNER, owner)
    slots: Data = {"area": area, "new": world.names[owner]}
    office.announce(team, "roster", team.lead, meaning, change, named=[owner], place=team.channel, **slots)
    world.hold(area, owner)


def hand_over(office: Office, team: Team) -> None:
    world, area = office.world, office.dice.choice(team.areas)
    old = world.state.get(OWNER, area)
    new, (since, words) = _successor(office, team, old), _start(office)
    if office.dice.random() < 0.25:
        bank, speaker, person = "owner.take", new, by_name(world, new)
    else:
        held = [owner_of(by_name(world, each)) for each in world.state.having(OWNER, new)]
        held += [runner_of(by_name(world, each)) for each in world.state.having(RUNNER, new)]
        bank, speaker, person = "owner.set", None, in_talk(world, new, held if office.dice.random() < 0.5 else [])
    slots = {"area": area, "new": person.words, "from": words}
    meaning = f"{world.names[new]} owns {area}{_from(office, since)}"
    decision = Say.of(team.lead).on(bank, slots, meaning, lambda state: [OWNER.of(area, person.resolve(state), since)])
    decision.speaker = speaker
    _put(office, team, decision, [area, old, new, *person.names], Say.over(OWNER, area), since)


def cover(office: Office, team: Team) -> None:
    world, area = office.world, office.dice.choice(team.areas)
    new = _successor(office, team, world.state.get(OWNER, area))
    last = workdays_after(world.today, office.dice.randint(3, 9))
    entry, meaning = OWNER.of(area, new, until=last), f"{world.names[new]} covers {area} through {last}"
    _set_owner(office, team, "owner.cover", entry, meaning, {"last": office.day(last)}, through=last + DAY)


def backdate(office: Office, team: Team) -> None:
    world, area = office.world, office.dice.choice(team.areas)
    new = _successor(office, team, old := world.state.get(OWNER, area))
    since = workdays_after(world.today, -office.dice.randint(3, 9))
    if max(map(world.last_held, (area, old, new))) < since and world.state.find(FIRST_DAY, new, date.min) < since:
        entry, meaning = OWNER.of(area, new, since), f"{world.names[new]} has owned {area} since {since}"
        _set_owner(office, team, "owner.backdated", entry, meaning, {"date": office.day(since)})


def orphan(office: Office, team: Team) -> None:
    if office.world.state.get(OWNER, area := office.dice.choice(team.areas)) != NONE:
        _set_owner(office, team, "owner.nobody", OWNER.of(area, NONE), f"nobody owns {area}", {})


def change_runner(office: Office, team: Team) -> None:
    if live := team.live(office.world.today):
        world, name = office.world, office.dice.choice(live).name
        new = _successor(office, team, old := world.state.get(RUNNER, name))
        project, (since, words) = project_in_talk(world, name), _start(office)
        slots = {"project": project.words, "new": world.names[new], "from": words}
        meaning = f"{world.names[new]} runs {name}{_from(office, since)}"
        about, own = [name, old, new, *project.names], Say(lambda s: s.get(RUNNER, project.resolve(s)), name)
        decision = Say.of(team.lead).on("runner.set", slots, meaning, project.gets(RUNNER, new, since))
        _put(office, team, decision, about, own, since)


def hand_over_all(office: Office, team: Team) -> None:
    """No area or project is named, but for one that is kept back."""
    world, names = office.world, office.world.names
    old = office.dice.choice(team.members)
    new, (since, words) = _successor(office, team, old), _start(office)
    form = office.dice.choices(["all", "mine", "but", "swap"], [3, 1.5, 3, 2])[0]
    held = [subject for _, subject in _held(world.state, old)]
    if len(held) < (2 if form == "but" else 1) or (form == "mine" and not office.is_in(old)):
        return
    kept = office.dice.choice(held) if form == "but" else None
    moves = [(old, new), (new, old)] if form == "swap" else [(old, new)]
    slots = {"old": names[old], "new": names[new], "from": words, "kept": kept}
    said = _ALL_AT_ONCE.get(form, "all that {old} holds goes to {new}").format_map(slots) + _from(office, since)
    about = [old, new, *(subject for giver, _ in moves for _, subject in _held(world.state, giver))]
    decision = Say.of(team.lead).on(f"plate.{form}", slots, said, partial(_moved, moves, kept, since))
    decision.speaker = old if form == "mine" else None
    _put(office, team, decision, about, None if form == "swap" else Say.of(old), since)


def let_drop(office: Office, session: Session) -> None:
    """The user mentions a change that nobody else ever does."""
    world, team = office.world, office.dice.choice(office.company.teams)
    is_project = bool(team.live(world.today)) and office.dice.random() < 0.35
    attribute, bank = (RUNNER, "user.drop_runner") if is_project else (OWNER, "user.drop")
    subject = office.dice.choice([each.name for each in team.live(world.today)] if is_project else team.areas)
    if (old := world.state.find(attribute, subject, NONE)) == NONE:
        return
    if world.is_free(subject, old, new := _successor(office, team, old)):
        text = world.scenes.say(bank, area=subject, project=subject, new=world.names[new])
        meaning = f"The user lets drop that {subject} is now {world.names[new]}'s."
        world.remark(session, text, meaning, IN_PASSING, effects=lambda state: [attribute.of(subject, new)])
        world.hold(subject, old, new)
        office.former[subject] = old, world.today


def _held(state: State, person: str) -> list[tuple[Attribute[str], str]]:
    return [(attribute, subject) for attribute in (OWNER, RUNNER) for subject in state.having(attribute, person)]


def _moved(moves: Sequence[tuple[str, str]], kept: str | None, since: date, state: State) -> Iterator[Entry]:
    """What is kept back is claimed, since a careless reader would move it too."""
    for giver, taker in moves:
        for attribute, subject in _held(state, giver):
            yield attribute.of(subject, taker, since)._replace(holds=subject != kept)


def _set_owner(
    office: Office, team: Team, bank: str, entry: Entry, meaning: str, slots: Data, through: date | None = None
) -> None:
    area, new = entry.subject, str(entry.value)
    slots |= {"area": area, "new": office.world.spell(new)}
    decision = Say.of(team.lead).on(bank, slots, meaning, lambda state: [entry])
    decision.tags = {BACKDATED} if entry.since else set()
    _put(office, team, decision, [area, office.world.state.get(OWNER, area), new], Say.over(OWNER, area), through)


def _put(
    office: Office, team: Team, decision: Decision, about: list[str], own: Say | None, through: date | None
) -> None:
    """The lead has the say, and so has whoever's `own` it is. The lead mostly leaves it to them."""
    world, state, lead = office.world, office.world.state, Say.of(team.lead)
    holder, speaker, tags = own.holder(state) if own else NONE, decision.speaker, decision.tags
    is_holders = speaker == holder or (office.dice.random() > _BY_THE_LEAD and not tags)
    say, other = (own, lead) if own and holder != NONE and is_holders else (lead, own)
    deciders = {each.decider(state) for each in (say, other) if each}
    named = [each for each in about if each in world.names and (each != holder or decision.bank.startswith("plate"))]
    if (speaker and not office.is_in(speaker)) or not deciders.isdisjoint({*named} - {holder}):
        return
    decision.decider, decision.also = say.decider, other.decider if other else None
    decision.can_be_proposed = not tags and speaker != holder
    about, likely = [each for each in about if each != NONE], 1 if speaker == holder else 0.5
    conditions.put(office, team, say, decision, about, named=named, through=through, likely=likely)


def _successor(office: Office, team: Team, old: str) -> str:
    """Newcomers are given things, and so are those who have least."""
    state, today = office.world.state, office.world.today
    days_in = {person: (today - state.find(FIRST_DAY, person, date.min)).days for person in team.members}
    others = [person for person in team.members if person != old and days_in[person] >= 7]
    weights = [(4 if days_in[person] < 25 else 1) / (1 + len(_held(state, person))) for person in others]
    return office.dice.choices(others, weights)[0]


def _from(office: Office, since: date) -> str:
    return f" from {since}" if since > office.world.today else ""


def _start(office: Office) -> tuple[date, str]:
    today, lead_in = office.world.today, office.dice.choice(["from", "as of", "starting"])
    if office.dice.random() < 0.7:
        return today, f"{lead_in} today"
    day = workdays_after(today, office.dice.randint(1, 4))
    return day, f"{lead_in} {office.day(day)}"
