import json
from decimal import Decimal

import pytest
from hypothesis import given
from hypothesis import strategies as st

from worldreplay.environments.errors import ToolError
from worldreplay.timelines.errors import InputError


def event(op, at=None, **args):
    return {"op": f"chase.{op}", "args": args, **({"at": at} if at else {})}


BANK = [
    event("open_account", account_id="chk", balance=100),
    event("open_account", account_id="sav", account_type="savings", balance=50),
    event("open_account", account_id="card", account_type="credit_card", balance=20, credit_limit=80),
]
FEBRUARY = "2025-02-01T09:00:00Z"


def balances(world):
    accounts = json.loads(world.call("chase_get_balance"))["accounts"]
    return {account["account_id"]: Decimal(account["balance"]) for account in accounts}


@pytest.fixture(scope="module")
def bank(play):
    return play(BANK)


def test_a_scripted_bill_is_paid_even_into_an_overdraft_that_the_agent_caused(play):
    rent = event("pay_bill", FEBRUARY, biller_name="Rent", amount=70, from_account_id="chk")
    world = play([*BANK, rent], at="2025-01-10")
    world.call("chase_transfer_money", from_account_id="chk", to_account_id="sav", amount=100)
    world.advance("2025-02-02")
    assert balances(world) == {"chk": -70, "sav": 150, "card": 20}


def test_a_stated_balance_does_not_undo_half_of_an_agents_transfer(play):
    world = play([*BANK, event("open_account", FEBRUARY, account_id="chk", balance=500)], at="2025-01-10")
    world.call("chase_transfer_money", from_account_id="chk", to_account_id="sav", amount=30)
    world.advance("2025-02-02")
    assert balances(world) == {"chk": 470, "sav": 80, "card": 20}


def test_an_expired_transaction_is_hidden_and_still_counts(play):
    lunch = event("add_transaction", account_id="chk", merchant="Deli", amount=9.5)
    world = play([*BANK, lunch], at="2025-03-01", retention={"chase": "30d"})
    statement = world.json("chase_get_transactions", account_id="chk")
    assert (statement["transactions"], statement["account_balance"]) == ([], "90.50")
    assert world.json("chase_search_transactions", query="deli")["transactions"] == []


def test_a_statement_goes_by_the_transactions_dates_and_includes_both_ends(play):
    lines = [
        event("add_transaction", account_id="chk", merchant=day, amount=1, transaction_date=f"2025-01-0{day}")
        for day in "3142"
    ]
    found = play([*BANK, *lines]).json("chase_get_transactions", start_date="2025-01-02", end_date="2025-01-04")
    assert [line["merchant"] for line in found["transactions"]] == ["4", "3", "2"]


def test_a_reversed_charge_is_refunded_but_half_a_transfer_cannot_be(play):
    charge = event("add_transaction", account_id="card", merchant="Deli", amount=5, transaction_id="t")
    assert balances(play([*BANK, charge, event("remove_transaction", transaction="t")]))["card"] == 20
    moved = event("transfer_money", from_account_id="chk", to_account_id="sav", amount=5, transaction_id="t")
    with pytest.raises(InputError, match="one side of a transfer"):
        play([*BANK, moved, event("remove_transaction", transaction="t")])


@pytest.mark.parametrize(
    ("biller", "amount", "cause"),
    [("Gym", 0.001, "amount"), ("Gym", -5, "amount"), ("card", 5, "transfer_money"), ("Gym", 100.01, "100.00 avail")],
)
def test_a_bad_payment_is_refused_with_its_cause(bank, biller, amount, cause):
    with pytest.raises(ToolError, match=cause):
        bank.fork().call("chase_pay_bill", biller_name=biller, amount=amount, from_account_id="chk")


IDS = st.sampled_from(["chk", "sav", "card"])


@given(st.lists(st.tuples(IDS, st.none() | IDS, st.decimals("0.01", 90, places=2)), max_size=10))
def test_money_leaves_only_by_bills_and_no_account_passes_its_limit(bank, calls):
    world, worth = bank.fork(), {"chk": 100, "sav": 50, "card": -20}
    for source, target, amount in calls:
        tool, to = ("transfer_money", {"to_account_id": target}) if target else ("pay_bill", {"biller_name": "Gym"})
        args = {"from_account_id": source, "amount": float(amount), **to}
        overdraws = worth[source] - amount < (-80 if source == "card" else 0)
        if overdraws or source == target or (target and source == "card"):
            with pytest.raises(ToolError):
                world.call(f"chase_{tool}", **args)
        else:
            world.call(f"chase_{tool}", **args)
            worth[source] -= amount
            if target:
                worth[target] += amount
        assert balances(world) == {**worth, "card": -worth["card"]}
    statement = json.loads(world.call("chase_get_transactions"))
    moved = sum(
        Decimal(t["amount"]) * (1 if t["transaction_type"] == "credit" else -1) for t in statement["transactions"]
    )
    assert Decimal(statement["account_balance"]) == 130 + moved == sum(worth.values())
