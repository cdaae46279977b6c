"""The rules of Amazon. Timeline events and an agent's tools both come here."""

from collections.abc import Iterable
from datetime import date, timedelta
from decimal import Decimal
from typing import TypeVar

from worldreplay.environments.errors import ToolError
from worldreplay.environments.view import View
from worldreplay.servers.amazon.records import MOST_OF_ONE, CartItem, Line, Order, Prime, Product, Review, Wish
from worldreplay.servers.money import to_cents
from worldreplay.servers.receipts import receipt_id

Listed = TypeVar("Listed", CartItem, Wish)

_PRIME_DELIVERY = timedelta(days=2)
_STANDARD_DELIVERY = timedelta(days=5)


def product_with_id(view: View, product_id: str) -> Product:
    if product := view.get(Product, product_id):
        return product
    raise ToolError(f"There is no product {product_id!r}. Find a product_id with search_products.")


def has_prime(view: View) -> bool:
    return view.get(Prime, view.user) is not None


def listed(view: View, kind: type[Listed]) -> list[Listed]:
    """The cart or the wish list, without the products that have left the catalogue."""
    return [entry for entry in view.find(kind) if view.get(Product, entry.product_id)]


def line(product: Product, quantity: int) -> Line:
    return Line(product_id=product.key, name=product.name, price=product.price or to_cents(0), quantity=quantity)


def subtotal(lines: Iterable[Line]) -> Decimal:
    return sum((line.price * line.quantity for line in lines), to_cents(0))


def total(order: Order) -> Decimal:
    return subtotal(order.items) + order.tax_and_shipping


def add_to_cart(view: View, product: Product, quantity: int) -> CartItem:
    _require_on_sale(view, product)
    held = item.quantity if (item := view.get(CartItem, product.key)) else 0
    if held + quantity > MOST_OF_ONE and not view.scripted:
        raise ToolError(f"The cart takes at most {MOST_OF_ONE} of one product, and it has {held} of this one.")
    return view.put(CartItem, product.key, product_id=product.key, quantity=held + quantity)


def remove_from_cart(view: View, product_id: str, quantity: int | None) -> None:
    item = view.get(CartItem, product_id)
    if item is None:
        raise ToolError(f"The cart has no product {product_id!r}. See what it holds with show_cart.")
    if quantity is None or quantity >= item.quantity:
        view.delete(item)
    else:
        view.update(item, quantity=item.quantity - quantity)


def wish_for(view: View, product: Product) -> Wish:
    return view.put(Wish, product.key, product_id=product.key)


def take_cart(view: View) -> list[Line]:
    """Empty the cart for an order."""
    items = listed(view, CartItem)
    if not items:
        raise ToolError("The cart is empty. Put something in it with add_to_cart.")
    products = [product_with_id(view, item.product_id) for item in items]
    for product in products:
        _require_on_sale(view, product, " Take it out with remove_from_cart.")
    for item in items:
        view.delete(item, entailed=True)
    return [line(product, item.quantity) for product, item in zip(products, items, strict=True)]


def place_order(
    view: View,
    lines: list[Line],
    order_id: str | None = None,
    total_price: Decimal | None = None,
    arrives: date | None = None,
) -> Order:
    wait = _PRIME_DELIVERY if has_prime(view) else _STANDARD_DELIVERY
    order = Order(
        key=receipt_id(view, Order, "114-", order_id),
        items=tuple(lines),
        tax_and_shipping=to_cents(0 if total_price is None else total_price - subtotal(lines)),
        estimated_delivery=arrives or view.now.astimezone(view.zone).date() + wait,
    )
    return view.add(order)


def review(view: View, product: Product, rating: int | None, text: str) -> Review:
    """The user has one review of a product at most."""
    author = view.person(view.user).name
    return view.put(
        Review, f"own-{product.key}", product_id=product.key, author=author, rating=rating, review_text=text
    )


def _require_on_sale(view: View, product: Product, mend: str = "") -> None:
    if not view.scripted and (not product.in_stock or product.price is None):
        raise ToolError(f"{product.name} ({product.key}) is currently unavailable.{mend}")
