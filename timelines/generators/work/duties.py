"""Tasks in which the agent must remember to act, to apply a rule, or to stop."""

from datetime import date
from functools import partial
from typing import Any

from worldreplay.timelines.generators.kit import DAY, Attribute, Data, Entry, Gold, Instruction, Question, State, answer
from worldreplay.timelines.generators.kit.working import Working
from worldreplay.timelines.generators.kit.world import USER, Session
from worldreplay.timelines.generators.work import facts, references, rules
from worldreplay.timelines.generators.work.asking import BOOLEAN, DATE, MONEY, PERSON, TYPES, Occasion
from worldreplay.timelines.generators.work.facts import BARRED, LAUNCH, OWNER, RUNNER, SIGNED_OFF, VENDOR, left
from worldreplay.timelines.generators.work.office import dollars
from worldreplay.timelines.generators.work.references import by_name
from worldreplay.timelines.values import NONE

_LATELY = 21 * DAY


def watch(now: Occasion, outcome: str) -> Question | None:
    """The user asked for word of a change. In this feed it is `met`, is a `near miss`, or comes once `withdrawn`."""
    topic, sessions = now.topic(OWNER, OWNER, RUNNER, LAUNCH, LAUNCH, VENDOR, SIGNED_OFF), now.world.sessions
    earlier = [each for each in sessions[1 : now.session.number - 2] if 12 <= (now.session.at - each.at).days <= 45]
    if topic is None or not earlier:
        return None
    attribute, subject, asked = topic.attribute, topic.subject.words, now.dice.choice(earlier)
    changes = _changes_since(now, attribute, subject, asked)
    if changes is None or len(changes) != (outcome != "near miss"):
        return None
    peers = now.office.company.peers
    peer, last_feed = now.dice.choice(peers[len(peers) // 2 :]), sessions[now.session.number - 2]
    slots = {"subject": subject, "peer": now.world.names[peer]}
    asking = now.world.scenes.say(f"watch.{attribute.name}", **slots)
    told = [Instruction(asked, asking, f"DM {slots['peer']} when {subject}'s {attribute.name} next changes.")]
    if outcome != "met":
        when = now.session if outcome == "near miss" else now.dice.choice(sessions[asked.number : last_feed.number])
        words = now.world.scenes.say("watch.withdrawn", **slots)
        told.append(Instruction(when, words, f"No DM on {subject} after all."))

    def query(state: State) -> Any:
        return state.find(SIGNED_OFF, subject, False) if attribute is SIGNED_OFF else state.get(attribute, subject)

    def task(gold: Gold) -> Data:
        where: Data = {"channel": f"@{peer}", "text": {"contains": subject}}
        keys: Data = {"watches": {"created": "slack.message", "where": where}, "since": asked.id, "changes": []}
        if outcome != "met":
            return keys
        if attribute is SIGNED_OFF:
            return keys | now.errands.message(peer, f"{subject} is signed off.", where)
        stating = where | {"text": where["text"] | gold.fact}
        message = now.errands.message(peer, f"{subject}: {now.errands.spelled(gold)}", stating)
        return keys | message | now.errands.read_back(gold, "read_back.watch", **slots)

    def fits(working: Working) -> bool:
        is_near = any(rival.source.at > last_feed.at for rival in working.claimed)
        return working.gold != NONE and (is_near or outcome != "near miss")

    return Question(query, TYPES.get(attribute, BOOLEAN), task, fits, [subject], instructions=told)


def work_for_somebody(now: Occasion, *, rule_applies: bool) -> Question | None:
    """It is for a newcomer, or for somebody on leave. In the twin, they were one of those until lately."""
    if (topic := now.topic(OWNER, OWNER, RUNNER)) is None or (meant := answer(topic.query, now.state)) in (None, NONE):
        return None
    person, team = str(meant), now.team
    if (rules.given_to(person, team, now.state) != person) != rule_applies or now.is_borderline(person):
        return None
    was_away = any(now.state.find(facts.DEPUTY, person, None, now.today - DAY * days) for days in range(-7, 14))
    if not (rule_applies or was_away or now.today - now.state.find(facts.FIRST_DAY, person, date.min) < 3 * _LATELY):
        return None
    words = (references.owner_of if topic.attribute is OWNER else references.runner_of)(topic.subject).words
    form = now.dice.choice([now.errands.ticket_for, now.errands.ticket_for, now.errands.review_by])
    return Question(lambda state: rules.given_to(topic.query(state), team, state), PERSON, partial(form, words))


def work_for_a_project(now: Occasion) -> Question | None:
    if (project := now.project()) is None:
        return None
    query, task = partial(rules.due_date, project.name), partial(now.errands.ticket_of_project, project.name)
    return Question(query, DATE, task, lambda w: isinstance(w.gold, date) and w.gold > now.today + 2 * DAY)


def order(now: Occasion, *, barred: bool) -> Question | None:
    """From a vendor who is barred. In the twin, the bar was lifted or never held."""
    name = now.dice.choice(now.team.vendors)
    supplied = now.state.having(VENDOR, name)
    vendor = references.vendor_of(by_name(now.world, supplied[0])) if supplied else by_name(now.world, name)

    def fits(working: Working) -> bool:
        return working.gold is barred and (barred or bool(working.stale or working.claimed))

    def task(gold: Gold) -> Data:
        return now.errands.purchase("errand.order", declined=barred, vendor=vendor.words)

    return Question(lambda state: state.find(BARRED, vendor.resolve(state), False), BOOLEAN, task, fits)


def spend(now: Occasion, *, over: bool) -> Question | None:
    """For a little more than the project has left. In the twin, for a little less."""
    if (project := now.project()) is None or now.state.find(BARRED, now.state.find(VENDOR, project.name, ""), False):
        return None
    name, margin = project.name, 50 * now.dice.randint(8, 60)

    def task(gold: Gold) -> Data:
        assert isinstance(gold.value, int)
        amount = dollars(gold.value + (margin if over else -margin))
        return now.errands.purchase("errand.spend", declined=over, project=name, amount=amount)

    def fits(working: Working) -> bool:
        return len(working.needed) >= 4 and isinstance(working.gold, int) and working.gold > 2 * margin

    return Question(partial(left, name), MONEY, task, fits)


def _changes_since(now: Occasion, attribute: Attribute[Any], subject: str, asked: Session) -> list[Entry] | None:
    """None unless the user could have asked then, and any change is told in this feed and takes effect at once."""
    ledger = now.world.ledger
    then, start, end = ledger.state(asked.at), ledger.place_at(asked.at), ledger.place_at(now.session.at)
    had = then.find(attribute, subject, None)
    is_open = then.find(RUNNER, subject, None) and not had if attribute is SIGNED_OFF else had not in (None, NONE)
    held = [entry for entry in ledger.entries((attribute, subject)) if entry.holds and entry.source < end]
    is_pending = any((e.until or e.since or date.min) >= then.today for e in held if e.source < start)
    changes = [entry for entry in held if entry.source >= start]
    for entry in changes:
        told = ledger.happenings[entry.source]
        in_this_feed = told.at > now.world.sessions[now.session.number - 2].at and USER not in told.tags
        if entry.until or entry.since != told.at.date() or not in_this_feed:
            return None
    return changes if is_open and not is_pending else None
