from datetime import UTC, date, datetime, timedelta
from functools import partial
from random import Random

import pytest

from tests.timelines.generators.kit.replaying import assert_just_enough
from worldreplay.timelines.generators.kit import Attribute
from worldreplay.timelines.generators.kit.ledger import Happening, Ledger
from worldreplay.timelines.generators.kit.notes import Notes, NotesReader
from worldreplay.timelines.generators.kit.state import CLOSED, State, answer
from worldreplay.timelines.generators.kit.working import sketch, work_out

OWNER, COST = Attribute("owner", str, "history"), Attribute("cost", int)
THINGS, PEOPLE = "abcdef", ["ann", "bob", "cy"]


def on(day):
    return datetime(2025, 1, 1, tzinfo=UTC) + timedelta(days=day)


def sets(day, *entries):
    return Happening(on(day), "", lambda state: entries)


def owner_of_a(state):
    return state.get(OWNER, "a")


def worked_out(ledger, query, day):
    return work_out(ledger, query, on(day), sketch(ledger, query, on(day)))


def random_happening(day, dice):
    thing, (giver, taker), since = dice.choice(THINGS), dice.sample(PEOPLE, 2), on(day + dice.randint(-3, 3)).date()
    effects = [
        lambda state: [OWNER.of(thing, taker, since)],
        lambda state: [OWNER.of(thing, taker, until=since + timedelta(days=4))],
        lambda state: [OWNER.of(thing, taker)._replace(holds=False)],
        lambda state: [OWNER.of(each, taker) for each in state.having(OWNER, giver)],
        lambda state: [COST.of(thing, state.find(COST, thing, 0) + day)],
        lambda state: [COST.of(state.the_one_having(OWNER, giver), day)],
    ]
    return Happening(on(day), "", dice.choice(effects))


def everything(state):
    held = [sorted(state.having(OWNER, person)) for person in PEOPLE]
    return held, [(state.find(COST, t, None), state.find(OWNER, t, None, on(9).date())) for t in THINGS]


@pytest.mark.parametrize("seed", range(10))
def test_the_evidence_alone_gives_the_answer_and_none_of_it_can_be_spared(seed):
    dice = Random(seed)
    ledger = Ledger(random_happening(day, dice) for day in range(40))
    queries = [partial(State.get, attribute=each, subject=thing) for each in (OWNER, COST) for thing in THINGS]
    workings = [(query, working) for query in queries if (working := worked_out(ledger, query, 41))]
    assert len(workings) > 6
    for query, working in workings:
        assert working.gold == answer(query, ledger.state(on(41)))
        assert_just_enough(working, query, on(41))


@pytest.mark.parametrize("seed", range(10))
def test_the_words_of_the_notes_give_all_that_is_kept(seed):
    dice = Random(seed)
    notes = Notes(ledger := Ledger(random_happening(day, dice) for day in range(40)))
    for day in (10, 20, 41):
        notes.catch_up(on(day))
        assert everything(State(NotesReader(ledger, notes.lines), 0, on(day).date())) == everything(
            ledger.state(on(day))
        )


def test_the_notes_drop_what_is_closed_and_never_have_what_was_only_claimed():
    claim = OWNER.of("a", "bob")._replace(holds=False)
    notes = Notes(
        Ledger([sets(0, OWNER.of("a", "ann"), COST.of("b", 5)), sets(1, claim), sets(3, CLOSED.of("b", True))])
    )
    assert notes.catch_up(on(2)) == {"a": "owner ann @250101", "b": "cost 5"}
    assert notes.catch_up(on(4)) == {"b": None}


def test_a_working_has_the_needed_happenings_and_names_the_rivals():
    first, given = sets(0, OWNER.of("a", "ann")), sets(1, OWNER.of("a", "bob"))
    moved = Happening(on(2), "", lambda state: [OWNER.of(each, "cy") for each in state.having(OWNER, "bob")])
    claimed, other = sets(3, OWNER.of("a", "ann")._replace(holds=False)), sets(4, OWNER.of("b", "ann"))
    ledger = Ledger([first, given, moved, claimed, other])
    working = worked_out(ledger, owner_of_a, 5)
    assert (working.gold, working.needed) == ("cy", [given, moved])
    assert (working.stale, working.claimed) == ([("ann", first), ("bob", given)], [("ann", claimed)])


def test_what_shows_a_rival_to_be_void_is_evidence_too():
    def handed_on_by(speaker):
        return lambda state: [OWNER.of("a", "cy")._replace(holds=state.get(OWNER, "b") == speaker)]

    appointed, replaced = sets(0, OWNER.of("b", "ann")), sets(2, OWNER.of("b", "bob"))
    decided = Happening(on(1), "", lambda state: [OWNER.of("a", state.get(OWNER, "b"))])
    ledger = Ledger([appointed, decided, replaced, Happening(on(3), "", handed_on_by("ann"))])
    assert worked_out(ledger, owner_of_a, 5).needed == [appointed, decided, replaced]


def test_a_backdated_change_alters_the_past_only_once_it_is_told():
    ledger = Ledger([sets(0, OWNER.of("a", "ann")), sets(9, OWNER.of("a", "bob", date(2025, 1, 4)))])
    then = [answer(lambda state: state.get(OWNER, "a", date(2025, 1, 5)), ledger.state(on(day))) for day in (8, 10)]
    assert then == ["ann", "bob"]


@pytest.mark.parametrize("seed", range(10))
def test_a_ledger_that_is_used_again_is_the_same_as_a_new_one(seed):
    dice, used = Random(seed), Ledger()
    happenings = [random_happening(day, dice) for day in range(30)]
    for each in happenings:
        each.tags = frozenset(dice.sample("xyz", 2))
    for _ in range(10):
        some = [each for each in happenings if dice.random() < 0.9]
        new = Ledger(some)
        used.replay(some)
        assert (used.places, used.written, used.tagged) == (new.places, new.written, new.tagged)
        assert [each.found for each in used.readings] == [each.found for each in new.readings]
        assert everything(used.state(on(31))) == everything(new.state(on(31)))


@pytest.mark.parametrize("seed", range(10))
def test_the_value_of_a_day_is_the_one_that_began_last_and_the_claims_since_are_passed_over(seed):
    dice = Random(seed)

    def told(day):
        since = on(day + dice.randint(-6, 6)).date()
        until = dice.choice([None, None, since + timedelta(days=3)])
        return sets(day, COST.of("a", day, since, until)._replace(holds=dice.random() < 0.6))

    ledger = Ledger(map(told, range(30)))
    for known, day in ((known, on(day).date()) for known in (5, 17, 31) for day in range(-7, 40)):
        covering = [e for [e] in ledger.written[:known] if e.since <= day <= (e.until or day)]
        best = max((e for e in covering if e.holds), key=lambda e: (e.since, e.source), default=None)
        state = ledger.state(on(known))
        assert state.find(COST, "a", None, day) == (best and best.value)
        assert state.passed_over == [e for e in covering if not e.holds and (not best or e.source > best.source)]


def test_which_value_a_claim_about_two_things_is_taken_for_does_not_turn_on_their_hashes():
    def claimed(a, b):
        claim = sets(1, COST.of(a, 1)._replace(holds=False), COST.of(b, 2)._replace(holds=False))
        raised = [
            Happening(on(2), "", lambda state, each=each: [COST.of(each, state.get(COST, each) + 5)]) for each in (a, b)
        ]
        ledger = Ledger([sets(0, COST.of(a, 10), COST.of(b, 20)), claim, *raised])
        [(value, _)] = sketch(ledger, lambda state: state.get(COST, a) + state.get(COST, b), on(3)).claimed
        return value

    assert len({claimed(f"a{number}", f"b{number}") for number in range(40)}) == 1
