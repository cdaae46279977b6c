"""The rules of Uber Eats. Timeline events and an agent's tools both come here."""

from collections import Counter
from collections.abc import Iterable
from datetime import datetime, timedelta
from decimal import Decimal
from typing import Any

from worldreplay.environments.errors import ToolError
from worldreplay.environments.view import View
from worldreplay.servers.money import to_cents
from worldreplay.servers.receipts import receipt_id
from worldreplay.servers.ubereats.records import Line, MenuItem, Order, Restaurant, Wanted

_STAGES = ((0.1, "placed"), (0.6, "preparing"), (1.0, "on_the_way"))
"""The share of the wait at which each status ends."""


def restaurant_with_id(view: View, restaurant_id: str) -> Restaurant:
    if restaurant := view.get(Restaurant, restaurant_id):
        return restaurant
    raise ToolError(f"There is no restaurant {restaurant_id!r}. Find a restaurant_id with search_restaurants.")


def item_key(restaurant: Restaurant, item_id: str) -> str:
    return f"{restaurant.key}/{item_id}"


def menu_item(view: View, restaurant: Restaurant, item_id: str) -> MenuItem:
    if item := view.get(MenuItem, item_key(restaurant, item_id)):
        return item
    raise ToolError(f"{restaurant.name} has no item {item_id!r} on its menu. Find an item_id with get_menu.")


def matching(view: View, words: list[str]) -> list[Restaurant]:
    """Restaurants by how many of the words they or their dishes have, and then by rating."""
    hits: Counter[str] = Counter()
    for word in words[:16]:
        hits.update({r.key for r in view.search(Restaurant, [word])} | _serving(view, word))
    found = (restaurant for restaurant in view.find(Restaurant) if hits[restaurant.key] or not words)
    return sorted(found, key=lambda restaurant: (-hits[restaurant.key], -(restaurant.rating or 0)))


def priced(view: View, restaurant: Restaurant, wanted: Iterable[Wanted]) -> tuple[Line, ...]:
    """One line for each dish and instruction, so that an order is the same however it was spelt out."""
    quantities: Counter[tuple[str, str | None]] = Counter()
    for one in wanted:
        quantities[one.item_id, (one.special_instructions or "").strip() or None] += one.quantity
    lines = []
    for (item_id, note), quantity in quantities.items():
        item = menu_item(view, restaurant, item_id)
        lines.append(
            Line(item_id=item_id, name=item.name, quantity=quantity, price=item.price, special_instructions=note)
        )
    return tuple(lines)


def place_order(
    view: View, restaurant: Restaurant, lines: tuple[Line, ...], order_id: str | None = None, **terms: Any
) -> Order:
    """`terms` are fields of the order. They have the address and the tip, and may overrule the restaurant's own."""
    if not restaurant.accepting_orders and not view.scripted:
        raise ToolError(f"{restaurant.name} is not accepting orders. Find another with search_restaurants.")
    placed = terms.get("order_time", view.now)
    usual = {
        "restaurant_id": restaurant.key,
        "restaurant_name": restaurant.name,
        "items": lines,
        "delivery_fee": restaurant.delivery_fee,
        "order_time": placed,
        "estimated_delivery": placed + timedelta(minutes=restaurant.delivery_time_minutes),
    }
    seen_again = order_id if "order_time" in terms else None
    return view.put(Order, seen_again or receipt_id(view, Order, "ue_", order_id), **usual | terms)


def subtotal(order: Order) -> Decimal:
    return sum((line.price * line.quantity for line in order.items), to_cents(0))


def total(order: Order) -> Decimal:
    return subtotal(order) + order.delivery_fee + order.taxes + order.tip_amount


def status(order: Order, now: datetime) -> str:
    wait = order.estimated_delivery - order.order_time
    return next((name for share, name in _STAGES if now < order.order_time + wait * share), "delivered")


def _serving(view: View, word: str) -> set[str]:
    return {item.restaurant_id for item in view.search(MenuItem, [word])}
