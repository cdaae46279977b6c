import json
from collections import Counter
from decimal import Decimal

import pytest
from hypothesis import given
from hypothesis import strategies as st

from worldreplay.environments.errors import ToolError
from worldreplay.environments.log.reader import SavedRun
from worldreplay.scorer.actions import differences

PRICES = {"glue": "12.49", "tea": "0.10", "saw": "199.00"}
SHOP = [
    {"op": "amazon.add_product", "args": {"product_id": key, "name": f"Fine {key}", "price": price}}
    for key, price in PRICES.items()
]


def event(op, **args):
    return {"op": f"amazon.{op}", "args": args}


def graded(world):
    return [(change.verb, change.kind, change.fields) for change in differences(SavedRun.of(world._run.log).writes)]


def test_buying_is_one_graded_change_whoever_filled_the_cart(play):
    world = play([*SHOP, event("add_to_cart", product_id="tea")])
    world.call("amazon_add_to_cart", product_id="glue")
    world.call("amazon_add_to_cart", product_id="glue")
    world.call("amazon_checkout")
    items = [{"product_id": "glue", "quantity": 2}, {"product_id": "tea", "quantity": 1}]
    assert graded(world) == [("created", "amazon.order", {"items": items})]


def test_taking_the_users_things_out_of_the_cart_is_graded(play):
    world = play([*SHOP, event("add_to_cart", product_id="tea")])
    world.call("amazon_remove_from_cart", product_id="tea")
    assert graded(world) == [("deleted", "amazon.cart_item", {"product_id": "tea", "quantity": 1})]


def test_a_cart_follows_a_price_change_and_an_order_does_not(play):
    bought = [event("checkout", items=[{"product_id": "saw"}]), event("add_to_cart", product_id="saw")]
    world = play([*SHOP, *bought, event("add_product", product_id="saw", price=150)])
    assert world.json("amazon_show_cart")["cart_total"] == "150.00"
    assert world.json("amazon_get_orders", query="saw")["orders"][0]["total_price"] == "199.00"


@pytest.mark.parametrize(("member", "arrives"), [(True, "2025-01-08"), (False, "2025-01-11")])
def test_prime_delivers_sooner(play, member, arrives):
    world = play([*SHOP, event("set_prime", member=member), event("add_to_cart", product_id="tea")])
    assert world.json("amazon_checkout")["estimated_delivery"] == arrives


def test_what_sold_out_in_the_cart_stops_the_checkout(play):
    world = play(
        [*SHOP, event("add_to_cart", product_id="tea"), event("add_product", product_id="tea", in_stock=False)]
    )
    with pytest.raises(ToolError, match=r"unavailable.*remove_from_cart"):
        world.call("amazon_checkout")


def test_a_removed_product_is_gone_from_search_cart_and_wish_list(play):
    wanted = [event("add_to_cart", product_id="tea"), event("add_to_wishlist", product_id="tea")]
    world = play([*SHOP, *wanted, event("remove_product", product_id="tea")])
    assert world.json("amazon_search_products", query="tea")["products"] == []
    assert world.json("amazon_show_cart")["cart_items"] == world.json("amazon_show_wishlist")["wishlist_items"] == []


def test_retention_hides_orders_and_browsing_but_not_the_cart(play):
    past = [event("search_products", query="tea"), event("checkout", items=[{"product_id": "tea"}])]
    world = play([*SHOP, *past, event("add_to_cart", product_id="saw")], at="2025-03-01", retention={"amazon": "30d"})
    assert world.json("amazon_get_orders")["orders"] == world.json("amazon_search_products")["browsing_history"] == []
    assert world.json("amazon_show_cart")["cart_total"] == "199.00"


@pytest.fixture(scope="module")
def shop(play):
    return play(SHOP)


ACTIONS = st.sampled_from(["add_to_cart", "add_to_cart", "remove_from_cart", "checkout"])


@given(st.lists(st.tuples(ACTIONS, st.sampled_from(list(PRICES)), st.integers(1, 4)), max_size=12))
def test_carts_and_orders_hold_what_was_put_in_and_cost_their_lines(shop, calls):
    world, cart, totals = shop.fork(), Counter(), []

    def cost():
        return sum(Decimal(PRICES[key]) * quantity for key, quantity in cart.items())

    for action, key, quantity in calls:
        args = {} if action == "checkout" else {"product_id": key, "quantity": quantity}
        if (action == "checkout" and not cart) or (action == "remove_from_cart" and key not in cart):
            with pytest.raises(ToolError):
                world.call(f"amazon_{action}", **args)
            continue
        world.call(f"amazon_{action}", **args)
        if action == "checkout":
            totals.insert(0, cost())
            cart.clear()
        else:
            cart += Counter({key: quantity if action == "add_to_cart" else -quantity})
        shown = json.loads(world.call("amazon_show_cart"))
        assert {item["product_id"]: item["quantity"] for item in shown["cart_items"]} == cart
        assert Decimal(shown["cart_total"]) == cost()
    orders = json.loads(world.call("amazon_get_orders"))["orders"]
    assert [Decimal(order["total_price"]) for order in orders] == totals
