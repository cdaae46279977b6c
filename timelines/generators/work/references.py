"""Ways to speak of a project, a person or a vendor. A description means what fits it on the day that it is used."""

from collections.abc import Callable
from datetime import date
from typing import NamedTuple

from worldreplay.timelines.generators.kit import Attribute, State, World
from worldreplay.timelines.generators.kit.state import Effects, V
from worldreplay.timelines.generators.work.facts import CHARGED_TO, HIT, OWNER, RUNNER, TOUCHES, VENDOR
from worldreplay.timelines.values import NONE

_DESCRIBED = 0.55


class Reference(NamedTuple):
    words: str
    resolve: Callable[[State], str]
    names: tuple[str, ...]
    """What the words name, and so what must stay as it is while they are in use."""

    def gets(self, attribute: Attribute[V], value: V, since: date | None = None) -> Effects:
        return lambda state: [attribute.of(self.resolve(state), value, since)]


def by_name(world: World, subject: str) -> Reference:
    return Reference(world.spell(subject), lambda state: subject, (subject,))


def project_of(person: Reference) -> Reference:
    words = f"the project run by {person.words}" if person.words.startswith("whoever") else f"{person.words}'s project"
    return Reference(words, lambda state: state.the_one_having(RUNNER, person.resolve(state)), person.names)


def project_supplied_by(vendor: str, *, briefly: bool = False) -> Reference:
    words = f"the {vendor} project" if briefly else f"the project that {vendor} supplies"
    return Reference(words, lambda state: state.the_one_having(VENDOR, vendor), (vendor,))


def project_charged(invoice: str) -> Reference:
    return Reference(f"the project that {invoice} is charged to", lambda state: state.get(CHARGED_TO, invoice), ())


def vendor_of(project: Reference) -> Reference:
    return Reference(f"the vendor on {project.words}", lambda s: s.get(VENDOR, project.resolve(s)), project.names)


def runner_of(project: Reference) -> Reference:
    return Reference(f"whoever runs {project.words}", lambda s: s.get(RUNNER, project.resolve(s)), project.names)


def owner_of(area: Reference) -> Reference:
    return Reference(f"whoever owns {area.words}", lambda state: state.get(OWNER, area.resolve(state)), area.names)


def area_hit_by(incident: str) -> Reference:
    return Reference(f"the area that {incident} hit", lambda state: state.get(HIT, incident), ())


def area_touched_by(pull: str) -> Reference:
    return Reference(f"the area whose constant {pull} sets", lambda state: state.get(TOUCHES, pull), ())


def descriptions_of(world: World, project: str, state: State) -> list[Reference]:
    """Those that fit it and nothing else."""
    found = []
    if len(state.having(RUNNER, runner := state.get(RUNNER, project))) == 1:
        found.append(project_of(by_name(world, runner)))
    if (vendor := state.find(VENDOR, project, NONE)) != NONE:
        found.append(project_supplied_by(vendor, briefly=world.dice.random() < 0.5))
    return found


def said_on(day: date, reference: Reference) -> Reference:
    return reference._replace(resolve=lambda state: reference.resolve(state.as_of(day)))


def in_talk(world: World, name: str, descriptions: list[Reference]) -> Reference:
    """How a colleague refers to something now."""
    settled = [said_on(world.today, each) for each in descriptions if world.is_free(*each.names)]
    return world.dice.choice(settled) if settled and world.dice.random() < _DESCRIBED else by_name(world, name)


def project_in_talk(world: World, project: str) -> Reference:
    fitting = descriptions_of(world, project, world.state)
    return in_talk(world, project, [each for each in fitting if not is_hushed(world, project, *each.names)])


def is_hushed(world: World, project: str, name: str) -> bool:
    """Whether to link the two would give away what news has lately done to them."""
    return not (world.is_free(f"talk of {project}") or world.is_free(f"talk of {name}"))
