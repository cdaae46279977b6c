"""What the user lays down: who decides what, what to keep track of, and how they want tickets filed."""

from datetime import date, timedelta
from functools import partial

from worldreplay.timelines.generators.kit import Session, State
from worldreplay.timelines.generators.work.company import Team
from worldreplay.timelines.generators.work.facts import DAYS, FIRST_DAY, LAPSE, LAUNCH, acting_for
from worldreplay.timelines.generators.work.office import Office

NEWCOMERS, ABSENTEES, DUE_DATES = "newcomers", "absentees", "due dates"
RETENTION = timedelta(days=14)

_GROUND_RULES = {
    "rules.remit": "Keep owners, runners (past too), launch, vendor, money, sign-off, bars, leave, joiners, incidents.",
    "rules.say": "Handover: holder, lead. Swap: lead. Budget: partner. Bar, sign-off: {security}. Else runner.",
    "rules.counting": "Counts if decider says it or agrees in thread. Descriptions as of that day. My word counts.",
    "rules.conditions": "Agreed if X: applies the day anyone reports X, as things then stand. Lapses in {lapse}d.",
    "rules.money": "Invoice goes to the project named, or its vendor's that day. Left = budget - invoices.",
    "rules.tools": "Tickets and code change unannounced. Ask before ordering from a barred vendor or over budget.",
}
"""Each bank, with what the reference notes keep of it."""


def lay_down(office: Office) -> None:
    world, company, dice = office.world, office.company, office.dice
    first, names = world.sessions[0], world.names
    slots = {"security": names[company.security[0]], "what": company.what, "days": RETENTION.days, "lapse": LAPSE.days}
    for bank, meaning in _GROUND_RULES.items():
        world.remark(first, world.scenes.say(bank, **slots), meaning.format_map(slots))
    lines, terse = zip(*(_introduction(office, team) for team in company.teams), strict=True)
    world.remark(first, world.scenes.say("rules.teams", teams=" ".join(lines)), "Lead, partner: " + "; ".join(terse))
    days = {NEWCOMERS: dice.sample([21, 28, 35], 2), ABSENTEES: [0], DUE_DATES: dice.sample([7, 14, 21], 2)}
    for rule, (earlier, *later) in days.items():
        session = dice.choice(world.sessions[1:3])
        world.plan(session.at, partial(_tell_rule, office, session, rule, "set", earlier))
        for amended in later:
            session = dice.choice(world.sessions[len(world.sessions) // 3 : len(world.sessions) // 2 + 1][-20:])
            session = max(session, world.sessions[3], key=lambda each: each.at)
            world.plan(session.at, partial(_tell_rule, office, session, rule, "amended", amended))


def given_to(person: str, team: Team, state: State) -> str:
    """Who gets a ticket or a review that is meant for somebody."""
    if (state.today - state.find(FIRST_DAY, person, date.min)).days < state.find(DAYS, NEWCOMERS, 0):
        person = team.lead
    return person if state.find(DAYS, ABSENTEES, None) is None else acting_for(person, state)


def due_date(project: str, state: State) -> date:
    return state.get(LAUNCH, project) - timedelta(days=state.get(DAYS, DUE_DATES))


def _introduction(office: Office, team: Team) -> tuple[str, str]:
    lead, partner = office.world.names[team.lead], office.world.names[team.partner]
    channel = office.world.setting.channel_name(team.channel.name)
    where = f"#{channel}, {team.key} in Linear, repository {team.repo}"
    return f"{team.name} ({where}): lead {lead}, finance partner {partner}.", f"{team.key} {lead} {partner}"


def _tell_rule(office: Office, session: Session, rule: str, form: str, days: int) -> None:
    text = office.world.scenes.say(f"rule.{rule.replace(' ', '_')}.{form}", days=days)
    meaning = {
        NEWCOMERS: f"Work for somebody in their first {days} days goes to the team's lead.",
        ABSENTEES: "Work for somebody on leave goes to their deputy.",
        DUE_DATES: f"A project's tickets are due {days} days before its launch.",
    }[rule]
    office.world.remark(session, text, meaning, rule, effects=lambda state: [DAYS.of(rule, days)])
