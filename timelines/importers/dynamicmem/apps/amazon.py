"""Amazon's logs as events."""

from collections.abc import Iterator
from zlib import crc32

from worldreplay.timelines.importers.dynamicmem.fields import Fields, Unreadable
from worldreplay.timelines.importers.dynamicmem.logs import Log, Step, Translator, step

translator = Translator("Amazon", "amazon")

# DynamicMem binds WriteReview to Goodreads' schema, so a product's id may come as a book's.
_ID = ("product_id", "book_id", "name")


@translator.api("SearchProducts")
def search_products(log: Log) -> Iterator[Step]:
    yield from map(_product, _listed(log.response, "products"))
    if query := log.request.text("query"):
        yield step("search_products", query=query)


@translator.api("ShowProduct")
def show_product(log: Log) -> Iterator[Step]:
    product = log.response.part("product") | log.request
    product_id = product.need(*_ID)
    yield _product(product)
    for review in log.response.parts("reviews", having="text"):
        author, text = review.text("author"), review.need("text")
        yield step(
            "post_review",
            product_id=product_id,
            review_id=f"{product_id}-{crc32(f'{author}:{text}'.encode()):08x}",
            author=author,
            rating=review.integer("rating", 1, 5),
            review_text=text,
        )
    if log.response.flag("in_wishlist"):
        yield step("add_to_wishlist", product_id=product_id)
    yield step("show_product", product_id=product_id)


@translator.api("AddToCart")
def add_to_cart(log: Log) -> Iterator[Step]:
    if items := _listed(log.response, "cart"):
        yield from _cart(items)
    else:
        yield _product(log.request)
        yield step("add_to_cart", **_item(log.request))


@translator.api("ShowCart")
def show_cart(log: Log) -> Iterator[Step]:
    yield from _prime(log.response)
    if "cart_items" in log.response.raw:
        yield from _cart(_listed(log.response, "cart_items"))


@translator.api("AddToWishlist")
def add_to_wishlist(log: Log) -> Iterator[Step]:
    if wishes := _listed(log.response, "wishlist"):
        yield from _wishlist(wishes)
    else:
        yield _product(log.request)
        yield step("add_to_wishlist", product_id=log.request.need(*_ID))


@translator.api("ShowWishlist")
def show_wishlist(log: Log) -> Iterator[Step]:
    if "wishlist_items" in log.response.raw:
        yield from _wishlist(_listed(log.response, "wishlist_items"))


@translator.api("Checkout")
def checkout(log: Log) -> Iterator[Step]:
    order = log.response | log.response.part("order")
    if not (items := _listed(order, "order_items")):
        raise Unreadable("it has no order_items")
    yield from _prime(order)
    yield from _cart(items)
    yield step(
        "checkout",
        order_id=order.text("order_id"),
        total_price=order.money("total_price"),
        estimated_delivery=order.day("estimated_delivery"),
    )


@translator.api("WriteReview")
def write_review(log: Log) -> Iterator[Step]:
    review = log.request | log.response.part("review") | log.response
    product_id, rating, text = review.need(*_ID), review.integer("rating", 1, 5), review.text("review_text", "text")
    if not (rating or text):
        raise Unreadable("it has neither a rating nor a review")
    yield step("add_product", product_id=product_id)
    yield step("write_review", product_id=product_id, rating=rating, review_text=text or "")


def _listed(fields: Fields, name: str) -> list[Fields]:
    return [product for product in fields.parts(name) if product.text(*_ID)]


def _product(product: Fields) -> Step:
    return step(
        "add_product",
        product_id=product.need(*_ID),
        name=product.text("name"),
        price=product.money("price"),
        category=product.text("category"),
        rating=product.number("rating", 0, 5),
    )


def _item(item: Fields) -> dict[str, object]:
    return {"product_id": item.need(*_ID), "quantity": item.integer("quantity", 1, 999) or 1}


def _cart(items: list[Fields]) -> Iterator[Step]:
    yield from map(_product, items)
    yield step("show_cart", items=[_item(item) for item in items])


def _wishlist(wishes: list[Fields]) -> Iterator[Step]:
    yield from map(_product, wishes)
    yield step("show_wishlist", product_ids=[wish.need(*_ID) for wish in wishes])


def _prime(fields: Fields) -> Iterator[Step]:
    if (member := fields.flag("prime_member")) is not None:
        yield step("set_prime", member=member)
