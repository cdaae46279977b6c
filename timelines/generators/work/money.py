"""Budgets, and the invoices that are charged to them. A later change to an invoice gives only its number."""

from worldreplay.timelines.generators.kit import CLOSED, Entry, State
from worldreplay.timelines.generators.work import conditions
from worldreplay.timelines.generators.work.company import Project, Team
from worldreplay.timelines.generators.work.facts import AMOUNT, BUDGET, CHARGED_TO, RUNNER, VENDOR, left
from worldreplay.timelines.generators.work.office import Office, Say, dollars
from worldreplay.timelines.generators.work.projects import open_project
from worldreplay.timelines.generators.work.references import is_hushed, project_in_talk, project_supplied_by, said_on
from worldreplay.timelines.values import NONE

_RESERVE = 9000
"""Nothing is taken from a project that has less than this left."""


def change_budget(office: Office, team: Team, project: Project | None = None) -> None:
    if (project := project or open_project(office, team)) is None:
        return
    world, dice, name = office.world, office.dice, project.name
    about, is_set = project_in_talk(world, name), world.state.find(BUDGET, name, None) is not None
    form = dice.choices(["add", "cut", "move"], [3, 2, 3])[0] if is_set else "set"
    amount = 500 * (dice.randint(3, 18) if is_set else dice.randint(60, 130))
    taker = open_project(office, team) or project
    other = project_in_talk(world, taker.name)
    if form in ("cut", "move") and left(name, world.state) < _RESERVE:
        return
    if form == "move" and (taker is project or world.state.find(BUDGET, taker.name, None) is None):
        return

    def change(state: State) -> list[Entry]:
        if form == "set":
            return [BUDGET.of(about.resolve(state), amount)]
        signs = {"add": [(about, 1)], "cut": [(about, -1)], "move": [(about, -1), (other, 1)]}[form]
        resolved = [(each.resolve(state), sign) for each, sign in signs]
        return [BUDGET.of(each, state.get(BUDGET, each) + sign * amount) for each, sign in resolved]

    how = {"set": "is", "add": "grows by", "cut": "shrinks by", "move": f"gives {taker.name}'s"}[form]
    slots = {"project": about.words, "other": other.words, "amount": dollars(amount)}
    held = [*about.names, *([taker.name, *other.names] if form == "move" else [])]
    meaning = f"{name}'s budget {how} {dollars(amount)}"
    say = Say.of(team.partner)
    decision, likely = say.on(f"budget.{form}", slots, meaning, change), 0.5 if is_set else 0.8
    conditions.put(office, team, say, decision, [name, *held], project=project, can_wait=True, likely=likely)


def charge(office: Office, team: Team) -> None:
    world, dice = office.world, office.dice
    project = open_project(office, team)
    if not project or not world.state.find(BUDGET, project.name, 0) or left(project.name, world.state) < _RESERVE:
        return
    office.numbers["invoice"] += dice.randint(1, 40)
    invoice, amount = f"INV-{31_000 + office.numbers['invoice']}", 50 * dice.randint(12, 130)
    vendor = world.state.find(VENDOR, project.name, NONE)
    by_vendor = vendor != NONE and not is_hushed(world, project.name, vendor) and dice.random() < 0.5
    about = said_on(world.today, project_supplied_by(vendor)) if by_vendor else project_in_talk(world, project.name)

    def change(state: State) -> list[Entry]:
        return [CHARGED_TO.of(invoice, about.resolve(state)), AMOUNT.of(invoice, amount)]

    slots = {"invoice": invoice, "amount": dollars(amount), "project": about.words, "vendor": vendor}
    meaning = f"{invoice}, for {dollars(amount)}, is charged to {project.name}"
    bank = "invoice.vendor" if by_vendor else "invoice.charge"
    say = Say(lambda state: state.get(RUNNER, about.resolve(state)), project.name)
    decision, held = say.on(bank, slots, meaning, change), [project.name, invoice, *about.names]
    stated = conditions.put(office, team, say, decision, held, project=project, can_wait=True, likely=0.6)
    if stated and stated.holds:
        project.invoices.append(invoice)


def amend(office: Office, team: Team) -> None:
    world, dice = office.world, office.dice
    project = open_project(office, team)
    if not project or not (charged := world.state.having(CHARGED_TO, project.name)):
        return
    invoice, form = dice.choice(charged), dice.choices(["correct", "refund", "void", "move"], [3, 3, 1.5, 3])[0]
    was, taker = world.state.get(AMOUNT, invoice), open_project(office, team) or project
    to = project_in_talk(world, taker.name)
    amount = 50 * dice.randint(12, 130) if form == "correct" else 50 * dice.randint(1, max(1, was // 100))
    if amount == was or not world.is_free(f"talk of {invoice}") or (form == "move" and taker is project):
        return

    def change(state: State) -> list[Entry]:
        before = state.get(AMOUNT, invoice)
        if form in ("correct", "refund"):
            return [AMOUNT.of(invoice, amount if form == "correct" else before - amount)]
        if form == "move":
            return [CHARGED_TO.of(invoice, to.resolve(state))]
        return [CHARGED_TO.of(invoice, NONE), CLOSED.of(invoice, True)]

    how = {"correct": "comes to {amount}", "refund": "is refunded {amount}", "move": f"goes to {taker.name}"}
    slots = {"invoice": invoice, "amount": dollars(amount), "project": to.words}
    meaning = f"{invoice} {how.get(form, 'is cancelled').format_map(slots)}"
    held = [project.name, invoice, *([taker.name, *to.names] if form == "move" else [])]
    say = Say(lambda state: state.get(RUNNER, state.get(CHARGED_TO, invoice)), project.name)
    stated = conditions.put(office, team, say, say.on(f"invoice.{form}", slots, meaning, change), held, can_wait=True)
    if stated and stated.holds and form == "move":
        taker.invoices.append(invoice)
