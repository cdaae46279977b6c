"""What an agent can do on Amazon."""

from typing import Any

from worldreplay.environments.paging import Cursor, Limit, paged
from worldreplay.environments.view import View
from worldreplay.servers.amazon import state
from worldreplay.servers.amazon.records import (
    CartItem,
    Order,
    Prime,
    Product,
    Quantity,
    Review,
    Stars,
    Visit,
    Wish,
    app,
)
from worldreplay.servers.histories import FirstDay, LastDay, history
from worldreplay.servers.relevance import most_relevant


@app.read
def search_products(view: View, query: str = "", limit: Limit = 20, cursor: Cursor = None) -> dict[str, Any]:
    """Find products, best match first. With no query, list the user's searches and the products they looked at."""
    if not query.strip():
        return paged(view, "browsing_history", view.find(Visit, newest_first=True), _visit, limit, cursor)
    found = paged(view, "products", most_relevant(view, Product, query), _summary, limit, cursor)
    return {**found, "search_timestamp": view.local(view.now)}


@app.read
def show_product(view: View, product_id: str, limit: Limit = 10, cursor: Cursor = None) -> dict[str, Any]:
    """Get a product's details, and a page of its reviews, newest first."""
    product = view.show(state.product_with_id(view, product_id))
    item, wish = view.get(CartItem, product.key), view.get(Wish, product.key)
    return {
        "product": {**_summary(view, product), "description": product.description, "in_stock": product.in_stock},
        **paged(view, "reviews", view.find(Review, product.key, newest_first=True), _review, limit, cursor),
        "in_cart": bool(item and view.show(item, "presence")),
        "in_wishlist": bool(wish and view.show(wish, "presence")),
    }


@app.read
def show_cart(view: View) -> dict[str, Any]:
    """List what is in the cart, at today's prices."""
    return {**_cart(view, "cart_items"), "prime_member": _prime(view)}


@app.read
def show_wishlist(view: View, limit: Limit = 20, cursor: Cursor = None) -> dict[str, Any]:
    """List the wish list, newest first, at today's prices."""
    return paged(view, "wishlist_items", reversed(state.listed(view, Wish)), _wish, limit, cursor)


@app.read
def get_orders(
    view: View,
    query: str = "",
    start_date: FirstDay = None,
    end_date: LastDay = None,
    limit: Limit = 20,
    cursor: Cursor = None,
) -> dict[str, Any]:
    """List the user's orders, newest first.

    Args:
        query: Only orders with these words in their products' names or ids, or in their own id.
    """
    return paged(view, "orders", history(view, Order, query, start_date, end_date), _order, limit, cursor)


@app.write
def add_to_cart(view: View, product_id: str, quantity: Quantity = 1) -> dict[str, Any]:
    """Put a product in the cart, on top of any that is there."""
    state.add_to_cart(view, state.product_with_id(view, product_id), quantity)
    return _cart(view, "cart")


@app.write
def remove_from_cart(view: View, product_id: str, quantity: Quantity | None = None) -> dict[str, Any]:
    """Take a product out of the cart: all of it, unless a quantity is given."""
    state.remove_from_cart(view, product_id, quantity)
    return _cart(view, "cart")


@app.write
def add_to_wishlist(view: View, product_id: str) -> dict[str, Any]:
    """Put a product on the wish list. The reply is the first page of show_wishlist."""
    state.wish_for(view, state.product_with_id(view, product_id))
    return paged(view, "wishlist", reversed(state.listed(view, Wish)), _wish, 20, None)


@app.write
def checkout(view: View) -> dict[str, Any]:
    """Buy everything in the cart, which empties it."""
    return {**_order(view, state.place_order(view, state.take_cart(view))), "prime_member": _prime(view)}


@app.write
def write_review(view: View, product_id: str, rating: Stars, review_text: str) -> dict[str, Any]:
    """Review a product, in place of the user's earlier review of it."""
    review = state.review(view, state.product_with_id(view, product_id), rating, review_text)
    return {"review": _review(view, review), "product_id": review.product_id, "reviewed_at": view.local(view.now)}


def _prime(view: View) -> bool:
    prime = view.get(Prime, view.user)
    return bool(prime and view.show(prime))


def _summary(view: View, product: Product) -> dict[str, Any]:
    view.show(product, "summary")
    return {"product_id": product.key, **product.model_dump(include={"name", "price", "category", "rating"})}


def _review(view: View, review: Review) -> dict[str, Any]:
    view.show(review)
    return {"rating": review.rating, "text": review.review_text, "author": review.author}


def _cart(view: View, name: str) -> dict[str, Any]:
    lines = [
        state.line(view.show(state.product_with_id(view, item.key), "price"), view.show(item).quantity)
        for item in state.listed(view, CartItem)
    ]
    return {name: [line.model_dump() for line in lines], "cart_total": state.subtotal(lines)}


def _wish(view: View, wish: Wish) -> dict[str, Any]:
    product = view.show(state.product_with_id(view, view.show(wish).product_id), "price")
    return {
        "product_id": product.key,
        "name": product.name,
        "price": product.price,
        "added_at": view.local(wish.created_at),
    }


def _order(view: View, order: Order) -> dict[str, Any]:
    view.show(order)
    return {
        "order_id": order.key,
        "order_items": [line.model_dump() for line in order.items],
        "tax_and_shipping": order.tax_and_shipping,
        "total_price": state.total(order),
        "order_date": view.local(order.created_at),
        "estimated_delivery": order.estimated_delivery,
    }


def _visit(view: View, visit: Visit) -> dict[str, Any]:
    return {view.show(visit).action: visit.subject, "timestamp": view.local(visit.created_at)}
