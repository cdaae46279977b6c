"""Questions: after a change of some kind or, as a twin, after one that was only claimed."""

from collections.abc import Callable
from functools import partial

from worldreplay.timelines.generators.kit import WEEK, Gold, Kind, Question, Session, Working, answer, asking, step
from worldreplay.timelines.generators.script import Data
from worldreplay.timelines.generators.stale.office import TABLES, Office
from worldreplay.timelines.generators.stale.stories import Story

_LOANS = {"lend", "until"}


def kinds(office: Office) -> list[Kind]:
    """Plans the stories too."""

    def kind(name: str, row: Data) -> Kind:
        draw: Callable[..., Question | None] = partial(_on_a_thing, office, row)
        if name in TABLES["stories"]:
            subjects = enumerate(office.world.setting.apart(each) for each in office.some(name))
            draw = partial(_on_a_story, office, [Story(office, name, each, changes=n % 2 == 1) for n, each in subjects])
        twin = partial(draw, False) if name != "unknown" else None
        return Kind(row["skill"], name, row["share"], partial(draw, True), twin, only_paired=bool(twin))

    return [kind(name, row) for name, row in (TABLES["kinds"] | TABLES["stories"]).items()]


def _task(office: Office, words: str, keys: Data | None, gold: Gold) -> Data:
    """The question itself or, as often, a request to pass its answer on. With no `keys`, it is private."""
    if gold.value is None or keys is None or office.dice.random() < 0.5:
        return asking(words)(gold) | (keys or {})
    peer, say = office.dice.choice([each for each in office.staff if each != gold.value]), office.world.scenes.say
    sending = step("slack_send_message", channel_id=f"@{peer}", message=office.words(gold.value))
    return keys | {
        "ask": say("errand.tell", peer=office.words(peer), question=words),
        "changes": [{"created": "slack.message", "where": {"channel": f"@{peer}", "text": gold.fact}}],
        "read_back": {"ask": say("errand.read_back"), "answer": gold.fact},
        "solution": [*keys.get("solution", []), step("slack_search_users", query=peer), sending],
    }


def _on_a_story(office: Office, stories: list[Story], changed: bool, session: Session) -> Question:
    story = office.dice.choice([each for each in stories if each.changes == changed])
    words, row = office.world.scenes.say(f"ask.{story.kind}", subject=story.subject), story.row
    task, needs = partial(_task, office, words, story.filled(row["task"][not changed])), row["needs"][not changed]
    return Question(story.value, row["type"], task, lambda working: bool(working.stale) == changed, needs=needs)


def _on_a_thing(office: Office, row: Data, changed: bool, session: Session) -> Question | None:
    aspect, world = office.aspects[office.dice.choice(row["aspects"])], office.world
    state = world.ledger.state(session.at)

    def is_promising(chain: list[str]) -> bool:
        said = [each.source for each in world.ledger.entries((aspect.own, chain[-1])) if each.source < state.before]
        lately = {tag for place in said[-2:] for tag in world.ledger.happenings[place].thread[0].tags}
        return len(chain) - 1 in row["ties"] and not lately.isdisjoint(row.get("after") or row["moves"])

    chains = ([each, *aspect.leaders(each, state)] for each in office.dice.sample(aspect.subjects, 8))
    if not (chain := next(filter(is_promising, chains), None)):
        return None
    query, words = partial(aspect.of, chain[0]), world.scenes.say(f"ask.{aspect.name}", subject=chain[0])
    if "premise" in row:  # It is about what the subject is tied to, so a true one does not give the answer.
        leading = partial(aspect.of, leader := chain[-1])
        premise = answer(leading, world.ledger.state(session.at - 4 * WEEK * changed))
        if premise in (None, answer(query, state)) or (premise == answer(leading, state)) == changed:
            return None
        words = f"{world.scenes.say(f'premise.{aspect.name}', leader=leader, old=office.words(premise))} {words}"

    def fits(working: Working) -> bool:
        return bool(_turns_on(office, working, changed) & {*row["moves"]} if "moves" in row else working.claimed)

    task = partial(_task, office, words, {})
    return Question(query, aspect.table["type"], task, fits, needs="memory" if "moves" in row else None)


def _turns_on(office: Office, working: Working, changed: bool) -> set[str]:
    """The move that last changed the answer or, for a twin, those that have only been claimed since."""
    last = office.world.ledger.happenings[max(entry.source for entry in working.direct)]
    if not working.stale or last not in working.needed:
        return set()
    if not changed:
        claims = {tag for _, claim in working.claimed if claim.at > last.at for tag in claim.tags}
        return claims | ({"lapse"} if _LOANS & last.thread[0].tags else set())
    before = working.stale[-1].source
    has_lapsed = _LOANS & before.thread[0].tags and (before.at > last.at or "condition" in last.tags)
    return {"lapse"} if has_lapsed else set(last.thread[0].tags)
