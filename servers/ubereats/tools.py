"""What an agent can do on Uber Eats."""

from decimal import Decimal
from typing import Annotated, Any

from pydantic import Field, StringConstraints

from worldreplay.environments.paging import Cursor, Limit, paged
from worldreplay.environments.view import View
from worldreplay.servers.money import Price
from worldreplay.servers.ubereats import state
from worldreplay.servers.ubereats.records import MenuItem, Order, Restaurant, Visit, Wanted, app


@app.read
def search_restaurants(
    view: View, query: str = "", cuisine_type: str = "", limit: Limit = 20, cursor: Cursor = None
) -> dict[str, Any]:
    """Find restaurants by name, cuisine, address or dish, best match first. With no query, list them all."""
    cuisine = cuisine_type.strip().casefold()
    found = (place for place in state.matching(view, query.split()) if cuisine in place.cuisine_type.casefold())
    return paged(view, "restaurants", found, _restaurant, limit, cursor)


@app.read
def get_menu(view: View, restaurant_id: str, limit: Limit = 50, cursor: Cursor = None) -> dict[str, Any]:
    """Get a restaurant's details and its dishes."""
    restaurant = state.restaurant_with_id(view, restaurant_id)
    menu = paged(view, "menu_items", view.find(MenuItem, restaurant.key), _item, limit, cursor)
    return {"restaurant": _restaurant(view, restaurant), **menu}


@app.read
def get_order_history(
    view: View, limit: Annotated[int, Field(ge=1, le=50)] = 10, cursor: Cursor = None, browsing: bool = False
) -> dict[str, Any]:
    """List the user's orders, newest first.

    Args:
        browsing: List their searches and the menus they looked at instead.
    """
    if browsing:
        return paged(view, "browsing_history", view.find(Visit, newest_first=True), _visit, limit, cursor)
    orders = sorted(view.find(Order, newest_first=True), key=lambda order: order.order_time, reverse=True)
    return paged(view, "orders", orders, _order, limit, cursor)


@app.write
def place_order(
    view: View,
    restaurant_id: str,
    items: Annotated[list[Wanted], Field(min_length=1)],
    delivery_address: Annotated[str, StringConstraints(strip_whitespace=True, min_length=1)],
    tip_amount: Price = Decimal("0.00"),
) -> dict[str, Any]:
    """Order dishes from one restaurant's menu for delivery. The tip is in dollars."""
    restaurant = state.restaurant_with_id(view, restaurant_id)
    lines = state.priced(view, restaurant, items)
    order = state.place_order(view, restaurant, lines, delivery_address=delivery_address, tip_amount=tip_amount)
    return {"order": _order(view, order)}


def _restaurant(view: View, restaurant: Restaurant) -> dict[str, Any]:
    details = view.show(restaurant).model_dump(exclude={"key", "created_at", "updated_at", "version"})
    return {"restaurant_id": restaurant.key, **details}


def _item(view: View, item: MenuItem) -> dict[str, Any]:
    return view.show(item).model_dump(include={"item_id", "name", "description", "price", "category"})


def _order(view: View, order: Order) -> dict[str, Any]:
    view.show(order)
    return {
        "order_id": order.key,
        "restaurant_id": order.restaurant_id,
        "restaurant_name": order.restaurant_name,
        "items": [line.model_dump(exclude_none=True) for line in order.items],
        "subtotal": state.subtotal(order),
        "delivery_fee": order.delivery_fee,
        "taxes": order.taxes,
        "tip": order.tip_amount,
        "total": state.total(order),
        "delivery_address": order.delivery_address,
        "delivery_location": order.delivery_location and order.delivery_location.model_dump(exclude_none=True),
        "order_time": view.local(order.order_time),
        "estimated_delivery": view.local(order.estimated_delivery),
        "status": state.status(order, view.now),
    }


def _visit(view: View, visit: Visit) -> dict[str, Any]:
    return {view.show(visit).action: visit.subject, "timestamp": view.local(visit.created_at)}
