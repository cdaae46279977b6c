import json
from decimal import Decimal

import pytest
from hypothesis import given
from hypothesis import strategies as st

from worldreplay.environments.errors import ToolError
from worldreplay.timelines.errors import InputError


def event(op, at=None, **args):
    return {"op": f"robinhood.{op}", "args": args, **({"at": at} if at else {})}


PRICES = {"ACME": 50, "BTC": 200}
MARKET = [
    event("set_quote", symbol="ACME", price=50),
    event("set_quote", symbol="BTC", price=200, asset_type="crypto"),
    event("move_cash", amount=1000),
]


@pytest.fixture(scope="module")
def market(play):
    return play(MARKET)


def test_buying_moves_the_average_price_and_selling_does_not(play):
    bought = event("trade", transaction_type="buy", symbol="ACME", quantity=3, price=10)
    world = play([*MARKET, bought], at="2025-03-01", retention={"robinhood": "7d"})
    assert world.json("robinhood_get_trades")["transactions"] == []
    assert world.json("robinhood_buy_stock", symbol="acme", quantity=1)["new_holding"]["average_buy_price"] == "20.00"
    sold = world.json("robinhood_sell_stock", symbol="ACME", quantity=2)
    assert (sold["remaining_holding"]["average_buy_price"], sold["new_cash_balance"]) == ("20.00", "1020.00")
    assert world.json("robinhood_sell_stock", symbol="ACME", quantity=2)["remaining_holding"] is None


def test_a_quotes_change_is_from_the_last_price_of_an_earlier_day(play):
    moves = [
        event("set_quote", "2025-01-07T10:00:00Z", symbol="ACME", price=60),
        event("set_quote", symbol="ACME", price=45),
    ]
    assert play([*MARKET, *moves]).json("robinhood_get_stock_quote", symbol="ACME")["change_percent"] == -10


def test_a_timeline_cannot_sell_what_it_never_held(play):
    with pytest.raises(InputError, match="holds 0"):
        play([*MARKET, event("trade", transaction_type="sell", symbol="ACME", quantity=1)])


def test_a_scripted_sale_of_what_the_agent_already_sold_leaves_the_account_short(play):
    sale = event("trade", "2025-02-01T10:00:00Z", transaction_type="sell", symbol="ACME", quantity=2)
    world = play([*MARKET, event("set_holding", symbol="ACME", quantity=2), sale], at="2025-01-10")
    world.call("robinhood_sell_stock", symbol="ACME", quantity=2)
    world.advance("2025-02-02")
    portfolio = world.json("robinhood_get_portfolio")
    assert (portfolio["holdings"][0]["quantity"], portfolio["total_portfolio_value"]) == ("-2", "1100.00")


@pytest.mark.parametrize(
    ("args", "cause"),
    [({"quantity": 1, "asset_type": "stock"}, "is crypto"), ({"quantity": 1e-8}, "less than a cent")],
)
def test_a_bad_order_is_refused_with_its_cause(market, args, cause):
    with pytest.raises(ToolError, match=cause):
        market.fork().call("robinhood_buy_stock", symbol="BTC", **args)


@given(st.lists(st.tuples(st.booleans(), st.sampled_from(list(PRICES)), st.decimals("0.01", 8, places=2)), max_size=10))
def test_trading_at_steady_prices_keeps_the_portfolios_value(market, calls):
    world, cash, held = market.fork(), 1000, dict.fromkeys(PRICES, 0)
    for buying, symbol, quantity in calls:
        tool, change = ("robinhood_buy_stock", quantity) if buying else ("robinhood_sell_stock", -quantity)
        if change * PRICES[symbol] > cash or held[symbol] + change < 0:
            with pytest.raises(ToolError):
                world.call(tool, symbol=symbol, quantity=float(quantity))
        else:
            world.call(tool, symbol=symbol, quantity=float(quantity))
            cash -= change * PRICES[symbol]
            held[symbol] += change
        portfolio = json.loads(world.call("robinhood_get_portfolio"))
        assert (Decimal(portfolio["cash_balance"]), portfolio["total_portfolio_value"]) == (cash, "1000.00")
        shown = {holding["symbol"]: Decimal(holding["quantity"]) for holding in portfolio["holdings"]}
        assert shown == {symbol: quantity for symbol, quantity in held.items() if quantity}
