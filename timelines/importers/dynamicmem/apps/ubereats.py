"""Uber Eats' logs as events."""

from collections.abc import Iterator
from datetime import UTC, datetime

from worldreplay.timelines.importers.dynamicmem.fields import Fields, Unreadable
from worldreplay.timelines.importers.dynamicmem.logs import Log, Step, Translator, step
from worldreplay.timelines.times import iso, parse_instant

translator = Translator("UberEats", "ubereats")

_RESTAURANT = ("restaurant_id", "restaurant_name", "name")
_ITEM = ("item_id", "name")


@translator.api("SearchRestaurants")
def search_restaurants(log: Log) -> Iterator[Step]:
    yield from (_restaurant(place) for place in log.response.parts("restaurants") if place.text(*_RESTAURANT))
    yield step("search_restaurants", query=log.request.text("query"), cuisine_type=log.request.text("cuisine_type"))


@translator.api("GetMenu")
def get_menu(log: Log) -> Iterator[Step]:
    place = log.response.part("restaurant") | log.request
    yield _restaurant(place)
    yield from _menu(place, log.response.parts("menu_items"))
    yield step("get_menu", restaurant_id=place.need(*_RESTAURANT))


@translator.api("PlaceOrder")
def place_order(log: Log) -> Iterator[Step]:
    order = log.response.part("order") | log.request
    asked = {item.text("item_id"): item for item in log.request.parts("items")}
    items = [item | asked.get(item.text("item_id"), item) for item in _items(order) or _items(log.request)]
    if not items:
        raise Unreadable("it has no items")
    yield _restaurant(order)
    yield from _menu(order, items)
    yield _order(order, items, order.text("order_id"), None)


@translator.api("GetOrderHistory")
def get_order_history(log: Log) -> Iterator[Step]:
    """Old prices and fees say nothing of today's, so they stay on their orders."""
    for order in log.response.parts("orders"):
        if (restaurant_id := order.text(*_RESTAURANT)) and (items := _items(order)):
            placed = iso(min(_clock_time(order, "order_time") or log.at, log.at))
            yield step("add_restaurant", restaurant_id=restaurant_id, name=order.text("restaurant_name"))
            yield _order(order, items, order.text("order_id") or f"{restaurant_id}-{placed}", placed)


def _restaurant(place: Fields) -> Step:
    return step(
        "add_restaurant",
        restaurant_id=place.need(*_RESTAURANT),
        name=place.text("name", "restaurant_name"),
        cuisine_type=place.text("cuisine_type"),
        rating=place.number("rating", 0, 5),
        delivery_time_minutes=place.integer("delivery_time_minutes", 1, 1440),
        delivery_fee=place.money("delivery_fee"),
        address=place.text("address"),
        location=_location(place.part("location")),
    )


def _menu(place: Fields, items: list[Fields]) -> Iterator[Step]:
    for item in items:
        if item.text(*_ITEM) and (price := item.money("price")):
            yield step(
                "add_menu_item",
                restaurant_id=place.need(*_RESTAURANT),
                item_id=item.need(*_ITEM),
                name=item.need("name", "item_id"),
                price=price,
                description=item.text("description"),
                category=item.text("category"),
            )


def _items(order: Fields) -> list[Fields]:
    return [item for item in order.parts("items") if item.text(*_ITEM)]


def _order(order: Fields, items: list[Fields], order_id: str | None, placed: str | None) -> Step:
    lines = [
        {
            "item_id": item.need(*_ITEM),
            "name": item.text("name"),
            "quantity": item.integer("quantity", 1, 999) or 1,
            "price": item.money("price") or "0.00",
            "special_instructions": item.text("special_instructions"),
        }
        for item in items
    ]
    arrives = _clock_time(order, "estimated_delivery")
    return step(
        "place_order",
        restaurant_id=order.need(*_RESTAURANT),
        items=lines,
        delivery_address=order.text("delivery_address") or "",
        tip_amount=order.money("tip") or order.money("tip_amount"),
        order_id=order_id,
        delivery_fee=order.money("delivery_fee"),
        total=order.money("total"),
        delivery_location=_location(order.part("delivery_location")),
        order_time=placed,
        estimated_delivery=arrives and iso(arrives),
    )


def _location(place: Fields) -> dict[str, object] | None:
    latitude, longitude = place.number("latitude", -90, 90), place.number("longitude", -180, 180)
    if latitude is None or longitude is None:
        return None
    names = {name: place.text(name) for name in ("address", "place_name", "city", "country")}
    return {"latitude": latitude, "longitude": longitude, **names}


def _clock_time(fields: Fields, name: str) -> datetime | None:
    """Without its offset, which is made up, so that it agrees with the log's own time."""
    try:
        return parse_instant((fields.text(name) or "")[: len("2025-01-31T09:00:00")], UTC)
    except (ValueError, OverflowError):
        return None
