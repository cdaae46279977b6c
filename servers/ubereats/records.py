"""What Uber Eats keeps."""

from datetime import datetime
from decimal import Decimal
from typing import Annotated, Literal

from pydantic import Field, JsonValue

from worldreplay.environments.app import App
from worldreplay.environments.records import Frozen, Record
from worldreplay.environments.signatures import Arguments
from worldreplay.environments.view import View


class Location(Frozen):
    latitude: float
    longitude: float
    address: str | None = None
    place_name: str | None = None
    city: str | None = None
    country: str | None = None


class Restaurant(Record):
    kind = "ubereats.restaurant"

    name: str
    cuisine_type: str = ""
    rating: float | None = None
    delivery_time_minutes: int = 30
    delivery_fee: Decimal = Decimal("0.00")
    address: str = ""
    location: Location | None = None
    accepting_orders: bool = True

    def search_text(self) -> str:
        return f"{self.name} {self.cuisine_type} {self.address}"


class MenuItem(Record):
    """Two restaurants may use one item id, so the key has both ids."""

    kind = "ubereats.menu_item"

    restaurant_id: str
    item_id: str
    name: str
    price: Decimal
    description: str = ""
    category: str = ""

    def parent(self) -> str:
        return self.restaurant_id

    def search_text(self) -> str:
        return f"{self.name} {self.description} {self.category}"


class Wanted(Arguments):
    item_id: str
    quantity: Annotated[int, Field(ge=1, le=999)] = 1
    special_instructions: str | None = None


class Line(Frozen):
    """A dish as it was named and priced at the time."""

    free_text = ("special_instructions",)

    item_id: str
    name: str
    quantity: int
    price: Decimal
    special_instructions: str | None = None


class Order(Record):
    kind = "ubereats.order"
    free_text = ("delivery_address",)
    graded_by = ("restaurant_id", "items", "delivery_address", "tip_amount")
    expires = True

    restaurant_id: str
    restaurant_name: str
    items: tuple[Line, ...]
    delivery_fee: Decimal
    tip_amount: Decimal
    taxes: Decimal = Decimal("0.00")
    delivery_address: str
    delivery_location: Location | None = None
    order_time: datetime
    estimated_delivery: datetime

    def graded(self, view: View) -> dict[str, JsonValue]:
        lines = sorted(self.items, key=lambda line: (line.item_id, line.special_instructions or ""))
        items: list[JsonValue] = [line.model_dump(exclude={"name", "price"}, exclude_none=True) for line in lines]
        return {**super().graded(view), "items": items}


class Visit(Record):
    """One entry of the browsing history."""

    kind = "ubereats.visit"
    incidental = True
    expires = True

    action: Literal["searched", "viewed"]
    subject: str


app = App("ubereats", "Restaurants, menus and food deliveries.", records=[Restaurant, MenuItem, Order, Visit])
