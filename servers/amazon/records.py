"""What Amazon keeps."""

from datetime import date
from decimal import Decimal
from typing import Annotated, Literal

from pydantic import Field, JsonValue

from worldreplay.environments.app import App
from worldreplay.environments.records import Frozen, Record
from worldreplay.environments.view import View

MOST_OF_ONE = 999
Quantity = Annotated[int, Field(ge=1, le=MOST_OF_ONE)]
Stars = Annotated[int, Field(ge=1, le=5)]


class Product(Record):
    kind = "amazon.product"

    name: str
    price: Decimal | None = None
    category: str = ""
    rating: float | None = None
    description: str = ""
    in_stock: bool = True

    def search_text(self) -> str:
        return f"{self.name} {self.category} {self.description}"


class Review(Record):
    kind = "amazon.review"
    free_text = ("review_text",)
    graded_by = ("product_id", "rating", "review_text")

    product_id: str
    author: str
    rating: int | None
    review_text: str

    def parent(self) -> str:
        return self.product_id


class Prime(Record):
    """It exists while the user is a member. The key is their handle."""

    kind = "amazon.prime"


class CartItem(Record):
    """The key is the product's."""

    kind = "amazon.cart_item"
    graded_by = ("product_id", "quantity")

    product_id: str
    quantity: int


class Wish(Record):
    """The key is the product's."""

    kind = "amazon.wish"
    graded_by = ("product_id",)

    product_id: str


class Line(Frozen):
    """A product as it was named and priced at the time."""

    product_id: str
    name: str
    price: Decimal
    quantity: int


class Order(Record):
    kind = "amazon.order"
    graded_by = ("items",)
    expires = True

    items: tuple[Line, ...]
    tax_and_shipping: Decimal
    estimated_delivery: date

    def search_text(self) -> str:
        return " ".join([self.key, *(f"{line.product_id} {line.name}" for line in self.items)])

    def graded(self, view: View) -> dict[str, JsonValue]:
        lines = sorted(self.items, key=lambda line: line.product_id)
        return {"items": [{"product_id": line.product_id, "quantity": line.quantity} for line in lines]}


class Visit(Record):
    """One entry of the browsing history."""

    kind = "amazon.visit"
    incidental = True
    expires = True

    action: Literal["searched", "viewed"]
    subject: str


app = App(
    "amazon",
    "Products, reviews, a cart, a wish list and orders.",
    records=[Product, Review, Prime, CartItem, Wish, Order, Visit],
)
