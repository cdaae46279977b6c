"""What can happen on Uber Eats in a timeline."""

from datetime import datetime
from typing import Annotated

from pydantic import Field

from worldreplay.environments.app import Told
from worldreplay.environments.errors import ToolError
from worldreplay.environments.signatures import Arguments
from worldreplay.environments.view import View, given
from worldreplay.servers.money import Price, to_cents
from worldreplay.servers.ubereats import state
from worldreplay.servers.ubereats.records import Line, Location, MenuItem, Restaurant, Visit, Wanted, app
from worldreplay.timelines.times import parse_instant


class Listing(Arguments):
    restaurant_id: str
    name: str | None = None
    """A new restaurant without one goes by its id."""
    cuisine_type: str | None = None
    rating: float | None = None
    delivery_time_minutes: Annotated[int, Field(ge=1, le=1440)] | None = None
    """30 for a new restaurant."""
    delivery_fee: Price | None = None
    address: str | None = None
    location: Location | None = None
    accepting_orders: bool | None = None


class Bought(Wanted):
    name: str | None = None
    price: Price | None = None
    """What it cost, if it was not ordered from today's menu."""


class Placed(Arguments):
    restaurant_id: str
    items: Annotated[list[Bought], Field(min_length=1)]
    """Each has `item_id`, and may have `quantity`, `special_instructions`, and a `name` and `price` of its own."""
    delivery_address: str
    tip_amount: Price = to_cents(0)
    order_id: str | None = None
    """With `order_time`, the id of an earlier order replaces that order."""
    delivery_fee: Price | None = None
    """By default, the restaurant's."""
    total: Price | None = None
    """What was charged. Any difference from the items, fee and tip is kept as taxes."""
    delivery_location: Location | None = None
    order_time: str | None = None
    """When it was placed, if that was before this event."""
    estimated_delivery: str | None = None


@app.op
def add_restaurant(view: View, listing: Listing) -> Told:
    """List a restaurant, or change the given details of one that is listed."""
    details = given(**dict(listing))
    key = details.pop("restaurant_id")
    known = view.get(Restaurant, key)
    place = view.put(Restaurant, key, **{"name": known.name if known else key, **details})
    delivery = f"delivers in {place.delivery_time_minutes} minutes for ${place.delivery_fee}"
    facts = [_named(place), place.cuisine_type, place.address, place.rating and f"rated {place.rating}"]
    facts.append(delivery if place.accepting_orders else "not accepting orders")
    return Told(f"Listed: {', '.join(str(fact) for fact in facts if fact)}.", place)


@app.op
def remove_restaurant(view: View, restaurant_id: str) -> Told:
    """A restaurant leaves, with its menu. Past orders keep it."""
    restaurant = view.ref(Restaurant, restaurant_id)
    for record in [*view.find(MenuItem, restaurant.key), restaurant]:
        view.delete(record)
    return Told(f"Restaurant {restaurant.key} is no longer listed.", restaurant)


@app.op
def add_menu_item(
    view: View,
    restaurant_id: str,
    item_id: str,
    name: str,
    price: Price,
    description: str | None = None,
    category: str | None = None,
) -> Told:
    """Put a dish on a menu, or change one that is there."""
    restaurant = view.ref(Restaurant, restaurant_id)
    details = given(name=name, price=price, description=description, category=category)
    item = view.put(
        MenuItem, state.item_key(restaurant, item_id), restaurant_id=restaurant.key, item_id=item_id, **details
    )
    section = f" under {item.category}" if item.category else ""
    text = f"{_named(restaurant)} offers {name} ({item_id}) at ${price}{section}. {item.description}"
    return Told(text.strip(), item)


@app.op
def remove_menu_item(view: View, restaurant_id: str, item_id: str) -> Told:
    """A dish leaves a menu."""
    restaurant = view.ref(Restaurant, restaurant_id)
    view.delete(item := state.menu_item(view, restaurant, item_id))
    return Told(f"{_named(restaurant)} took item {item_id} off its menu.", item)


@app.op
def search_restaurants(
    view: View, query: str | None = None, cuisine_type: str | None = None, results: list[str] | None = None
) -> Told:
    """The user searches, which the browsing history keeps.

    Args:
        results: The restaurants that the feed says were found.
    """
    subject = ", ".join(filter(None, [query, cuisine_type])) or "all restaurants"
    found = "; ".join(_named(view.ref(Restaurant, name)) for name in results or ())
    visit = view.add(Visit(key=view.new_id(Visit.kind), action="searched", subject=subject))
    return Told(f'{view.actor.name} searched for "{subject}"{f" and found {found}" if found else ""}.', visit)


@app.op
def get_menu(view: View, restaurant_id: str) -> Told:
    """The user looks at a menu, which the browsing history keeps."""
    subject = _named(view.ref(Restaurant, restaurant_id))
    visit = view.add(Visit(key=view.new_id(Visit.kind), action="viewed", subject=subject))
    return Told(f"{view.actor.name} looked at the menu of {subject}.", visit)


@app.op
def place_order(view: View, placed: Placed) -> Told:
    """The user orders a delivery. Its status follows the clock."""
    restaurant = view.ref(Restaurant, placed.restaurant_id)
    lines = state.priced(view, restaurant, [item for item in placed.items if item.price is None])
    lines += tuple(Line(**{**dict(i), "name": i.name or i.item_id}) for i in placed.items if i.price is not None)
    terms = given(
        delivery_address=placed.delivery_address,
        tip_amount=placed.tip_amount,
        delivery_fee=placed.delivery_fee,
        delivery_location=placed.delivery_location,
        order_time=_instant(view, placed.order_time),
        estimated_delivery=_instant(view, placed.estimated_delivery),
    )
    order = state.place_order(view, restaurant, lines, placed.order_id, taxes=to_cents(0), **terms)
    if placed.total is not None:
        order = view.update(order, taxes=placed.total - state.total(order))
    return Told(
        f"{view.actor.name} placed order {order.key} with {_named(restaurant)}: {'; '.join(map(_itemised, lines))}. "
        f"Delivery to {order.delivery_address} at {view.local(order.estimated_delivery)} for ${order.delivery_fee}, "
        f"tip ${order.tip_amount}, total ${state.total(order)}.",
        order,
    )


def _instant(view: View, text: str | None) -> datetime | None:
    try:
        return parse_instant(text, view.zone) if text else None
    except ValueError as error:
        raise ToolError(f"{error}.") from None


def _named(restaurant: Restaurant) -> str:
    return f"{restaurant.name} ({restaurant.key})"


def _itemised(line: Line) -> str:
    note = f' with the note "{line.special_instructions}"' if line.special_instructions else ""
    return f"{line.quantity} × {line.name} ({line.item_id}) at ${line.price}{note}"
