"""What can happen on Amazon in a timeline."""

from collections.abc import Iterable
from datetime import date

from worldreplay.environments.app import Told
from worldreplay.environments.errors import ToolError
from worldreplay.environments.signatures import Arguments
from worldreplay.environments.view import View, given
from worldreplay.servers.amazon import state
from worldreplay.servers.amazon.records import CartItem, Line, Prime, Product, Quantity, Review, Stars, Visit, Wish, app
from worldreplay.servers.authorship import someone_else
from worldreplay.servers.money import Price


class Item(Arguments):
    product_id: str
    quantity: Quantity = 1


@app.op
def add_product(
    view: View,
    product_id: str,
    name: str | None = None,
    price: Price | None = None,
    category: str | None = None,
    rating: float | None = None,
    description: str | None = None,
    in_stock: bool | None = None,
) -> Told:
    """Put a product in the catalogue, or change the given details of one that is there, such as its price.

    Args:
        name: A new product without one goes by its id.
        price: An agent cannot buy a product that has none.
    """
    known = view.get(Product, product_id)
    details = given(price=price, category=category, rating=rating, description=description, in_stock=in_stock)
    product = view.put(Product, product_id, name=name or (known.name if known else product_id), **details)
    facts = [_priced(product), product.category, product.rating and f"rated {product.rating}"]
    listing = ", ".join(str(fact) for fact in [*facts, not product.in_stock and "out of stock"] if fact)
    return Told(
        f"{'Now listed' if known else 'New in the catalogue'}: {listing}. {product.description}".strip(), product
    )


@app.op
def remove_product(view: View, product_id: str) -> Told:
    """A product leaves the catalogue, the cart and the wish list. Past orders keep it."""
    product = view.ref(Product, product_id)
    view.delete(product)
    return Told(f"Product {product.key} is no longer listed.", product)


@app.op
def post_review(
    view: View,
    product_id: str,
    review_text: str,
    rating: Stars | None = None,
    author: str | None = None,
    review_id: str | None = None,
) -> Told:
    """Another customer reviews a product.

    Args:
        author: The name on the review. By default, the actor's if that is not the user.
        review_id: Giving the id of an earlier review replaces it.
    """
    product = view.ref(Product, product_id)
    actor = someone_else(view)
    author = author or (actor.name if actor else "Amazon Customer")
    key = review_id or f"R{view.new_id(Review.kind)}"
    review = view.put(Review, key, product_id=product.key, author=author, rating=rating, review_text=review_text)
    return _reviewed(product, review)


@app.op
def remove_review(view: View, review: str) -> Told:
    """A review is taken down."""
    removed = view.ref(Review, review)
    view.delete(removed)
    return Told(f"A review of product {removed.product_id} by {removed.author} was taken down.", removed)


@app.op
def set_prime(view: View, member: bool = True) -> Told:
    """The user joins or leaves Prime, which delivers in two days instead of five."""
    if member:
        return Told(f"{view.actor.name} is a Prime member.", view.put(Prime, view.user))
    if prime := view.get(Prime, view.user):
        view.delete(prime)
    return Told(f"{view.actor.name} is not a Prime member.")


@app.op
def search_products(view: View, query: str, results: list[str] | None = None) -> Told:
    """The user searches, which the browsing history keeps.

    Args:
        results: The products that the feed says were found.
    """
    found = "; ".join(_priced(view.ref(Product, name)) for name in results or ())
    visit = view.add(Visit(key=view.new_id(Visit.kind), action="searched", subject=query))
    return Told(f'{view.actor.name} searched for "{query}"{f" and found {found}" if found else ""}.', visit)


@app.op
def show_product(view: View, product_id: str) -> Told:
    """The user looks at a product, which the browsing history keeps."""
    product = view.ref(Product, product_id)
    visit = view.add(Visit(key=view.new_id(Visit.kind), action="viewed", subject=_named(product)))
    return Told(f"{view.actor.name} looked at {_priced(product)}.", visit)


@app.op
def add_to_cart(view: View, product_id: str, quantity: Quantity = 1) -> Told:
    """The user puts a product in the cart, on top of any that is there."""
    product = view.ref(Product, product_id)
    item = state.add_to_cart(view, product, quantity)
    return Told(f"{view.actor.name} added {quantity} × {_priced(product)} to the cart.", item)


@app.op
def remove_from_cart(view: View, product_id: str, quantity: Quantity | None = None) -> Told:
    """The user takes some or all of a product out of the cart."""
    product = view.ref(Product, product_id)
    state.remove_from_cart(view, product.key, quantity)
    return Told(f"{view.actor.name} took {quantity or 'all'} of {_named(product)} out of the cart.")


@app.op
def show_cart(view: View, items: list[Item] | None = None) -> Told:
    """The user looks at the cart.

    Args:
        items: What it holds from now on, in place of what it held.
    """
    if items is not None:
        wanted = _quantities(view, items)
        _keep_only(view, CartItem, wanted)
        for key, quantity in wanted.items():
            view.put(CartItem, key, product_id=key, quantity=quantity)
    lines = [state.line(view.ref(Product, item.key), item.quantity) for item in state.listed(view, CartItem)]
    return Told(f"{view.actor.name} looked at the cart: {_itemised(lines) or 'empty'}.")


@app.op
def add_to_wishlist(view: View, product_id: str) -> Told:
    """The user puts a product on the wish list."""
    product = view.ref(Product, product_id)
    return Told(f"{view.actor.name} added {_priced(product)} to the wish list.", state.wish_for(view, product))


@app.op
def show_wishlist(view: View, product_ids: list[str] | None = None) -> Told:
    """The user looks at the wish list.

    Args:
        product_ids: What it holds from now on, in place of what it held.
    """
    if product_ids is not None:
        products = [view.ref(Product, name) for name in product_ids]
        _keep_only(view, Wish, [product.key for product in products])
        for product in products:
            state.wish_for(view, product)
    wishes = "; ".join(_priced(view.ref(Product, wish.key)) for wish in state.listed(view, Wish))
    return Told(f"{view.actor.name} looked at the wish list: {wishes or 'empty'}.")


@app.op
def checkout(
    view: View,
    items: list[Item] | None = None,
    order_id: str | None = None,
    total_price: Price | None = None,
    estimated_delivery: date | None = None,
) -> Told:
    """The user places an order, at the catalogue's prices.

    Args:
        items: What to buy, leaving the cart as it is. By default, the cart, which is emptied.
        total_price: What was charged. Any difference from the items' prices is kept as tax and shipping.
    """
    if items is None:
        lines = state.take_cart(view)
    elif not (lines := [state.line(view.ref(Product, key), n) for key, n in _quantities(view, items).items()]):
        raise ToolError("items is empty. Name a product, or leave items out to buy the cart.")
    order = state.place_order(view, lines, order_id, total_price, estimated_delivery)
    outcome = f"Total ${state.total(order)}, arriving {order.estimated_delivery}."
    return Told(f"{view.actor.name} placed order {order.key}: {_itemised(lines)}. {outcome}", order)


@app.op
def write_review(view: View, product_id: str, review_text: str, rating: Stars | None = None) -> Told:
    """The user reviews a product, in place of any earlier review."""
    product = view.ref(Product, product_id)
    return _reviewed(product, state.review(view, product, rating, review_text))


def _quantities(view: View, items: list[Item]) -> dict[str, int]:
    quantities: dict[str, int] = {}
    for item in items:
        key = view.ref(Product, item.product_id).key
        quantities[key] = quantities.get(key, 0) + item.quantity
    return quantities


def _keep_only(view: View, kind: type[CartItem | Wish], keys: Iterable[str]) -> None:
    kept = set(keys)
    for entry in list(view.find(kind)):
        if entry.key not in kept:
            view.delete(entry)


def _reviewed(product: Product, review: Review) -> Told:
    stars = f", {review.rating}/5" if review.rating else ""
    return Told(f"{review.author} reviewed {_named(product)}{stars}: {review.review_text}", review)


def _named(product: Product) -> str:
    return f"{product.name} ({product.key})"


def _priced(product: Product) -> str:
    return _named(product) if product.price is None else f"{_named(product)} at ${product.price}"


def _itemised(lines: list[Line]) -> str:
    return "; ".join(f"{line.quantity} × {line.name} ({line.product_id}) at ${line.price}" for line in lines)
