from datetime import UTC, date, datetime, timedelta
from random import Random

import pytest

from worldreplay.timelines.generators.kit import Attribute
from worldreplay.timelines.generators.kit.ledger import Happening, Ledger
from worldreplay.timelines.generators.kit.notes import Notes
from worldreplay.timelines.generators.kit.state import CLOSED, State, answer
from worldreplay.timelines.generators.kit.working import prove, work_out

OWNER, COST = Attribute("owner", str, "history"), Attribute("cost", int)
THINGS, PEOPLE = "abcdef", ["ann", "bob", "cy"]


def on(day):
    return datetime(2025, 1, 1, tzinfo=UTC) + timedelta(days=day)


def sets(day, *entries):
    return Happening(on(day), "", lambda state: entries)


def owner_of_a(state):
    return state.get(OWNER, "a")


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
def test_leaving_a_happening_out_gives_what_a_replay_without_it_gives(seed):
    dice = Random(seed)
    ledger = Ledger(happenings := [random_happening(day, dice) for day in range(40)])
    for place in range(40):
        replayed = Ledger(happenings[:place] + happenings[place + 1 :])
        for day in (15, 41, 28):
            assert everything(ledger.without(place, on(day))) == everything(replayed.state(on(day)))


@pytest.mark.parametrize("seed", range(10))
def test_the_words_of_the_notes_give_all_that_is_kept(seed):
    dice = Random(seed)
    notes = Notes(ledger := Ledger(random_happening(day, dice) for day in range(40)))
    for day in (10, 20, 41):
        notes.catch_up(on(day))
        assert everything(State(notes.reader(), 0, on(day).date())) == everything(ledger.state(on(day)))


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
    working = work_out(ledger, owner_of_a, on(5))
    assert prove(ledger, owner_of_a, on(5), working)
    assert (working.gold, working.needed) == ("cy", [given, moved])
    assert (working.stale, working.claimed) == ([("ann", first), ("bob", given)], [("ann", claimed)])


def test_an_answer_that_two_happenings_would_each_give_is_not_proved():
    ledger = Ledger([sets(0, OWNER.of("a", "ann")), sets(1, OWNER.of("a", "ann"))])
    assert not prove(ledger, owner_of_a, on(2), work_out(ledger, owner_of_a, on(2)))


def test_a_backdated_change_alters_the_past_only_once_it_is_told():
    ledger = Ledger([sets(0, OWNER.of("a", "ann")), sets(9, OWNER.of("a", "bob", date(2025, 1, 4)))])
    then = [answer(lambda state: state.get(OWNER, "a", date(2025, 1, 5)), ledger.state(on(day))) for day in (8, 10)]
    assert then == ["ann", "bob"]
