"""The verbs of a scene's lines, such as `google: how to descale a kettle`, and the event that each stands for."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from worldreplay.timelines.generators.life.household import Household, slug


class Verb(NamedTuple):
    op: str
    parts: str
    """The names of the line's parts, in order."""
    fixed: Mapping[str, Any] = {}
    by_others: bool = False


VERBS = {
    "amazon": Verb("amazon.search_products", "query"),
    "view": Verb("amazon.show_product", "product_id"),
    "buy": Verb("amazon.checkout", "product"),
    "review": Verb("amazon.write_review", "product_id rating review_text"),
    "ai": Verb("assistant.continue_conversation", "message response", {"conversation_id": "everyday"}),
    "tutor": Verb("assistant.continue_conversation", "message response", {"conversation_id": "spanish"}),
    "card": Verb("chase.add_transaction", "merchant amount category", {"account_id": "checking"}),
    "income": Verb(
        "chase.add_transaction",
        "merchant amount",
        {"account_id": "checking", "transaction_type": "credit"},
        by_others=True,
    ),
    "bill": Verb("chase.pay_bill", "biller_name amount", {"from_account_id": "checking"}),
    "save": Verb("chase.transfer_money", "amount", {"from_account_id": "checking", "to_account_id": "savings"}),
    "balance": Verb("chase.get_balance", "account_id"),
    "workout": Verb("fitbit.log_workout", "activity_type duration_minutes intensity location"),
    "outing": Verb("fitbit.record_activity", "activity_type duration_minutes distance_km route_description"),
    "sync": Verb("fitbit.sync_device", "steps active_minutes calories_burned sleep_hours avg_heart_rate"),
    "goal": Verb("fitbit.set_goals", "step_goal"),
    "mail": Verb("gmail.receive_email", "from_address subject body", by_others=True),
    "sent": Verb("gmail.send_email", "to subject body"),
    "books": Verb("goodreads.search_books", "query"),
    "browse": Verb("goodreads.show_book", "book_id"),
    "read": Verb("goodreads.write_review", "book_id rating review_text"),
    "google": Verb("google.search", "query"),
    "insta": Verb("instagram.create_post", "caption location"),
    "story": Verb("instagram.post_story", "location caption"),
    "seen": Verb("instagram.receive_post", "author caption", by_others=True),
    "headline": Verb("linkedin.update_profile", "headline"),
    "linkedin": Verb("linkedin.post_update", "content"),
    "feed": Verb("linkedin.receive_post", "author content", by_others=True),
    "skill": Verb("linkedin.add_skill", "skill"),
    "jobs": Verb("linkedin.search_jobs", "query"),
    "maps": Verb("maps.search_places", "query"),
    "route": Verb("maps.get_directions", "origin destination travel_mode"),
    "checkin": Verb("maps.check_in", "place_name note"),
    "netflix": Verb("netflix.search_content", "query"),
    "watch": Verb("netflix.play_content", "title_id"),
    "note": Verb("notion.create_page", "title content"),
    "page": Verb("notion.create_page", "page_id title content editor", by_others=True),
    "entry": Verb("notion.create_database_entry", "database_name note"),
    "stocks": Verb("robinhood.search_stocks", "query"),
    "quote": Verb("robinhood.set_quote", "symbol price", by_others=True),
    "invest": Verb("robinhood.trade", "symbol quantity", {"transaction_type": "buy"}),
    "songs": Verb("spotify.search_songs", "query"),
    "play": Verb("spotify.play_song", "song_id"),
    "eats": Verb("ubereats.search_restaurants", "query"),
    "order": Verb("ubereats.place_order", "restaurant_id dish delivery_address tip_amount"),
    "voice": Verb("whatsapp.send_media", "to", {"media_type": "voice"}),
}

_IN_A_CATALOGUE = ("product_id", "book_id", "title_id", "song_id", "restaurant_id")
_NUMBERS = (
    "active_minutes", "amount", "avg_heart_rate", "calories_burned", "distance_km", "duration_minutes", "price",
    "quantity", "rating", "sleep_hours", "steps", "tip_amount",
)  # fmt: skip


def arguments(verb: Verb, parts: list[str], home: Household) -> dict[str, Any]:
    """A part that is empty, or left off the end, is not given."""
    args = dict(verb.fixed)
    for name, text in zip(verb.parts.split(), parts, strict=False):
        if text:
            args |= _argument(verb, name, text, home)
    return args


def _argument(verb: Verb, name: str, text: str, home: Household) -> dict[str, Any]:
    if name in _IN_A_CATALOGUE:
        return {name: home.ids[text]}
    if name in _NUMBERS:
        return {name: _number(text)}
    match name:
        case "product":
            return {"items": [{"product_id": home.ids[text]}]}
        case "dish":
            return {"items": [{"item_id": slug(text)}]}
        case "step_goal":
            return {"goals": [{"goal_type": "steps", "target_value": _number(text)}]}
        case "note" if verb.op.startswith("notion."):
            return {"properties": {"Note": text}}
    return {name: text.replace(" // ", "\n")}


def _number(text: str) -> int | float:
    digits = text.removeprefix("$").replace(",", "")
    return float(digits) if "." in digits else int(digits)
