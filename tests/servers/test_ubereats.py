import json
from decimal import Decimal

import pytest
from hypothesis import given
from hypothesis import strategies as st

from worldreplay.environments.errors import ToolError


def event(op, **args):
    return {"op": f"ubereats.{op}", "args": args}


MENU = {"soup": "6.10", "salad": "11.35"}
TOWN = [
    event("add_restaurant", restaurant_id="cedar", cuisine_type="Lebanese", delivery_fee=3.49, rating=4),
    event("add_restaurant", restaurant_id="wok", cuisine_type="Thai", rating=5),
    *(event("add_menu_item", restaurant_id="cedar", item_id=key, name=key, price=price) for key, price in MENU.items()),
    event("add_menu_item", restaurant_id="wok", item_id="soup", name="Tom yum soup", price=9),
]


def order(world, *items, restaurant_id="cedar", **more):
    args = {"restaurant_id": restaurant_id, "items": list(items), "delivery_address": "4 Mill Lane", **more}
    return json.loads(world.call("ubereats_place_order", **args))["order"]


@pytest.fixture(scope="module")
def town(play):
    return play(TOWN)


@pytest.mark.parametrize(
    ("args", "found"),
    [
        ({"query": "soups"}, ["wok", "cedar"]),
        ({"query": "soup salad"}, ["cedar", "wok"]),
        ({"query": "soup", "cuisine_type": "lebanese"}, ["cedar"]),
        ({"query": "pizza"}, []),
    ],
)
def test_search_ranks_by_matching_dishes_and_then_by_rating(town, args, found):
    assert [place["name"] for place in town.json("ubereats_search_restaurants", **args)["restaurants"]] == found


def test_a_dish_is_ordered_from_its_own_restaurant(town):
    assert order(town.fork(), {"item_id": "soup"}, restaurant_id="wok")["total"] == "9.00"
    with pytest.raises(ToolError, match="no item 'salad'"):
        order(town.fork(), {"item_id": "salad"}, restaurant_id="wok")


def test_a_closed_restaurant_takes_no_orders(play):
    world = play([*TOWN, event("add_restaurant", restaurant_id="cedar", accepting_orders=False)])
    with pytest.raises(ToolError, match="not accepting orders"):
        order(world, {"item_id": "soup"})


def test_an_orders_status_follows_the_clock(play):
    world = play(TOWN, at="2025-01-07T12:00:00Z")
    statuses = [order(world, {"item_id": "soup"})["status"]]
    for minute in (10, 29, 30):
        world.advance(f"2025-01-07T12:{minute}:00Z")
        statuses.append(world.json("ubereats_get_order_history")["orders"][0]["status"])
    assert statuses == ["placed", "preparing", "on_the_way", "delivered"]


ITEMS = st.lists(st.fixed_dictionaries({"item_id": st.sampled_from([*MENU, "cake"]), "quantity": st.integers(1, 5)}))


@given(st.lists(st.tuples(ITEMS, st.decimals(0, 20, places=2)), max_size=5))
def test_history_holds_the_accepted_orders_and_each_costs_its_lines_fee_and_tip(town, baskets):
    world, placed = town.fork(), []
    for items, tip in baskets:
        if not items or any(item["item_id"] not in MENU for item in items):
            with pytest.raises(ToolError):
                order(world, *items)
            continue
        placed.insert(0, made := order(world, *items, tip_amount=float(tip)))
        subtotal = sum(Decimal(MENU[item["item_id"]]) * item["quantity"] for item in items)
        assert Decimal(made["total"]) == subtotal + Decimal("3.49") + tip
        assert len(made["items"]) == len({item["item_id"] for item in items})
    assert json.loads(world.call("ubereats_get_order_history"))["orders"] == placed
