"""The logs of Amazon, Uber Eats, Chase, Robinhood and Fitbit, read back through those apps' tools."""

import copy
import json

import pytest

GLUE = {"product_id": "B1", "name": "Wood Glue", "price": 12.49, "category": "Workshop", "rating": 4.8}
CLAMP = {"product_id": "B2", "name": "Bar Clamp", "price": 8.0}
CEDAR = {"restaurant_id": "cedar", "name": "Cedar House", "cuisine_type": "Lebanese", "delivery_fee": 3.49}
SOUP = {"item_id": "soup", "name": "Lentil Soup", "price": 6.5, "quantity": 2}
MEAL = {"order_id": "o1", "restaurant_id": "cedar", "restaurant_name": "Cedar House", "items": [SOUP], "tip": 2}
OLD_MEAL = {**MEAL, "order_id": "o0", "items": [{**SOUP, "price": 5}], "order_time": "2024-12-01T12:00:00-05:00"}
LUNCH = {"transaction_id": "t1", "transaction_date": "2025-01-30", "merchant": "Deli", "amount": -9.5}
VTI = {"symbol": "VTI", "asset_type": "stock", "quantity": 10.5, "average_buy_price": 190.0}

LOGS = {
    "Amazon": [
        ("SearchProducts", {"query": "glue"}, {"products": [GLUE]}),
        *2 * [("ShowProduct", {"product_id": "B1"}, {"product": GLUE, "reviews": [{"rating": 5, "text": "Holds."}]})],
        ("AddToCart", {"product_id": "B1"}, {"cart": [GLUE]}),
        ("Checkout", {}, {"order_id": "114-1", "order_items": [{**CLAMP, "quantity": 2}], "total_price": 17.12}),
        ("ShowCart", {}, {"cart_items": [{**CLAMP, "quantity": 3}], "prime_member": True}),
        ("AddToCart", {"product_id": "B2", "quantity": 1}, {}),
        ("ShowWishlist", {}, {"wishlist_items": [CLAMP]}),
        ("AddToWishlist", {"product_id": "B1"}, {"wishlist": [GLUE]}),
        ("WriteReview", {"book_id": "B1", "review_text": "Slow."}, {"review": {"book_id": "B1", "rating": 2}}),
    ],
    "UberEats": [
        ("SearchRestaurants", {}, {"restaurants": [{**CEDAR, "location": {"latitude": 40.6, "longitude": -80}}]}),
        ("GetMenu", {"restaurant_id": "cedar"}, {"menu_items": [{"item_id": "tea", "name": "Tea", "price": 2}]}),
        (
            "PlaceOrder",
            {"delivery_address": "4 Mill Lane", "items": [{"item_id": "soup", "special_instructions": "Hot"}]},
            {"order": {**MEAL, "total": 19.99, "estimated_delivery": "2025-02-01T02:40:00-05:00"}},
        ),
        *2 * [("GetOrderHistory", {"limit": 5}, {"orders": [OLD_MEAL]})],
    ],
    "Chase": [
        ("GetBalance", {}, {"accounts": [{"account_id": "C-9", "account_type": "credit_card", "balance": 100.25}]}),
        ("SearchTransactions", {"query": "deli"}, {"transactions": [LUNCH]}),
        ("GetTransactions", {"account_id": "Checking-1"}, {"transactions": [LUNCH], "account_balance": 50}),
        (
            "TransferMoney",
            {"from_account_id": "Checking-1", "to_account_id": "Brokerage-2", "amount": 700},
            {"transaction_id": "t2", "from_account_new_balance": 900, "to_account_new_balance": 8000},
        ),
        ("PayBill", {"biller_name": "Water", "amount": 30, "from_account_id": "Checking-1"}, {"transaction_id": "t2"}),
    ],
    "Robinhood": [
        ("GetPortfolio", {}, {"cash_balance": 500, "holdings": [VTI]}),
        ("GetWatchlist", {}, {"watchlist": [{"symbol": "VTI", "current_price": 200, "change_percent": 1.5}]}),
        ("SearchStocks", {"query": "shiba"}, {"results": [{"symbol": "SHIB", "name": "Shiba", "current_price": 2e-7}]}),
        ("GetStockQuote", {"symbol": "acme"}, {"current_price": 20, "in_watchlist": True}),
        (
            "BuyStock",
            {"symbol": "BTC", "quantity": 0.1, "asset_type": "crypto"},
            {"transaction": {"price": 60000}, "new_holding": {"quantity": 0.3, "average_buy_price": 50000}},
        ),
        (
            "SellStock",
            {"symbol": "ACME", "quantity": 4},
            {"transaction": {"transaction_id": "s1", "price": 21}, "new_cash_balance": 77, "remaining_holding": None},
        ),
    ],
    "Fitbit": [
        ("SetGoals", {"goals": [{"goal_type": "steps", "target_value": 9000}]}, {}),
        *2 * [("LogWorkout", {"activity_type": "Yoga", "duration_minutes": 20}, {"workout": {"workout_id": "w"}})],
        ("SyncDevice", {}, {"sync_data": {"sync_date": "2025-02-01", "steps": 800, "active_minutes": 45}}),
        ("RecordActivity", {"activity_type": "walk", "duration_minutes": 30}, {"calories_burned": 111}),
    ],
}


@pytest.fixture
def after(replay_logs):
    def open_world(app_name):
        world = replay_logs(app_name, *LOGS[app_name])
        assert world.warnings == []
        return world

    return open_world


def columns(rows, *names):
    return [tuple(row[name] for name in names) for row in rows]


def test_amazon_keeps_what_its_logs_observed(after):
    world = after("Amazon")
    (order,) = world.json("amazon_get_orders")["orders"]
    assert columns([order], "order_id", "total_price", "tax_and_shipping") == [("114-1", "17.12", "1.12")]
    cart = world.json("amazon_show_cart")
    assert (columns(cart["cart_items"], "name", "quantity"), cart["prime_member"]) == ([("Bar Clamp", 4)], True)
    assert columns(world.json("amazon_show_wishlist")["wishlist_items"], "product_id") == [("B1",)]
    page = world.json("amazon_show_product", product_id="B1")
    assert columns(page["reviews"], "rating", "text") == [(2, "Slow."), (5, "Holds.")]
    assert page["product"]["rating"] == 4.8
    assert world.json("amazon_search_products")["browsing_history"][-1]["searched"] == "glue"


def test_uber_eats_keeps_each_order_once_and_old_prices_off_the_menu(after):
    world = after("UberEats")
    new, old = world.json("ubereats_get_order_history")["orders"]
    assert columns([new], "total", "estimated_delivery") == [("19.99", "2025-02-01T02:40:00Z")]
    assert (new["items"][0]["special_instructions"], new["delivery_address"]) == ("Hot", "4 Mill Lane")
    assert columns([old], "subtotal", "order_time") == [("10.00", "2024-12-01T12:00:00Z")]
    menu = world.json("ubereats_get_menu", restaurant_id="cedar")
    assert columns(menu["menu_items"], "name", "price") == [("Tea", "2.00"), ("Lentil Soup", "6.50")]
    assert menu["restaurant"]["location"]["latitude"] == 40.6


def test_chase_takes_stated_balances_and_lists_a_transaction_seen_twice_once(after):
    world = after("Chase")
    balances = world.json("chase_get_balance")
    assert columns(balances["accounts"], "account_type", "balance") == [
        ("credit_card", "100.25"),
        ("checking", "870.00"),
        ("external", "8000.00"),
    ]
    assert balances["total_balance"] == "769.75"
    lines = world.json("chase_get_transactions", account_id="Checking-1")["transactions"]
    assert columns(lines, "transaction_id", "amount") == [("t2-2", "30.00"), ("t2", "700.00"), ("t1", "9.50")]


def test_robinhood_takes_stated_holdings_and_sells_what_no_log_bought(after):
    world = after("Robinhood")
    portfolio = world.json("robinhood_get_portfolio")
    assert portfolio["cash_balance"] == "77.00"
    assert columns(portfolio["holdings"], "symbol", "quantity", "average_buy_price") == [
        ("VTI", "10.5", "190.00"),
        ("BTC", "0.3", "50000.00"),
    ]
    assert columns(world.json("robinhood_get_trades")["transactions"], "transaction_type") == [("sell",), ("buy",)]
    assert columns(world.json("robinhood_get_watchlist")["watchlist"], "symbol") == [("VTI",), ("ACME",)]
    assert world.json("robinhood_search_stocks", query="shiba")["results"][0]["current_price"] == "0.0000002"


def test_fitbit_keeps_two_workouts_with_one_id_and_counts_each_minute_once(after):
    world = after("Fitbit")
    workouts = world.json("fitbit_get_history", kind="workout")["history"]
    assert [entry["workout"]["workout_id"] for entry in workouts] == ["w-2", "w"]
    today = world.json("fitbit_sync_device")
    assert columns([today["sync_data"]], "steps", "active_minutes") == [(800, 75)]
    assert today["goals"] == [{"goal_type": "steps", "target_value": 9000}]
    assert world.json("fitbit_get_history", kind="activity")["history"][0]["activity"]["calories_burned"] == 111


def spoiled(value):
    """Copies of some JSON, each with one part missing or of no use."""
    for key in value if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ():
        without = copy.copy(value)
        del without[key]
        yield without
        for odd in [None, "?", 0, -3, 1e-12, 999_999_999, [], *spoiled(value[key])]:
            changed = copy.copy(value)
            changed[key] = odd
            yield changed


@pytest.mark.parametrize("app_name", LOGS)
def test_logs_compile_whichever_field_is_spoiled(app_name, replay_logs):
    distinct = {json.dumps(call): call for call in LOGS[app_name]}.values()
    calls = [(api, *pair) for api, *recorded in distinct for pair in spoiled(recorded) if len(pair) == 2]
    for start in range(0, len(calls), 600):
        world = replay_logs(app_name, *calls[start : start + 600])
        assert all("unknown" not in warning for warning in world.warnings)


@pytest.mark.parametrize("app_name", LOGS)
def test_every_log_of_the_real_sample_is_translated(app_name, replay_logs, test_data):
    logs = json.loads((test_data / "dynamicmem/001_user_001/app_log_large.json").read_text())
    calls = [(log["api_name"], log["request"], log["response"]) for log in logs if log["app_name"] == app_name]
    assert calls
    assert replay_logs(app_name, *calls).warnings == []
