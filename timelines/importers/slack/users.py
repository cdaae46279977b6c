"""The people and bots of an export, whether its list of users has them or only its messages do."""

from worldreplay.timelines.importers.exports.accounts import Account, email_in
from worldreplay.timelines.importers.exports.fields import Json, object_at, text_at
from worldreplay.timelines.importers.exports.people import SOMEONE
from worldreplay.timelines.importers.exports.secrets import without_secrets

_SLACKBOT = "USLACKBOT"


def key_of(id: str) -> str:
    return f"slack:{id}" if id else SOMEONE.key


def listed_account(user: Json) -> Account:
    id, profile = text_at(user, "id", "name"), object_at(user, "profile")
    bot = user.get("is_bot") or user.get("is_app_user") or id == _SLACKBOT
    guest = user.get("is_restricted") or user.get("is_ultra_restricted") or user.get("is_stranger")
    real_name = _words(profile, "real_name") or _words(user, "real_name")
    aliases = (_words(profile, key) for key in ("display_name", "first_name", "last_name"))
    return Account(
        key=key_of(id),
        name=real_name or _words(profile, "display_name") or _words(user, "name") or id,
        email=email_in(_words(profile, "email") or _words(user, "email")),
        username=_words(user, "name"),
        role="bot" if bot else "guest" if guest else "member",
        title=_words(profile, "title"),
        aliases=tuple(filter(None, aliases)),
    )


def author_of(message: Json) -> str:
    """An id. One webhook can post under many names, and each is then a bot of its own."""
    if user := text_at(message, "user") or text_at(object_at(message, "comment"), "user"):
        return user
    return "/".join(filter(None, [text_at(message, "bot_id"), text_at(message, "username")]))


def unlisted_account(id: str, message: Json) -> Account:
    """From what a message of theirs tells."""
    profile = object_at(message, "user_profile")
    if id == _SLACKBOT:
        return Account(key_of(id), "Slackbot", role="bot")
    if message and not profile and (message.get("bot_id") or message.get("subtype") == "bot_message"):
        name = _words(message, "username") or _words(object_at(message, "bot_profile"), "name")
        return Account(key_of(id), name or f"Bot {_words(message, 'bot_id')}".strip(), role="bot")
    name = _words(profile, "name") or _words(message, "username")
    return listed_account({**profile, "id": id, "name": name, "profile": profile})


def _words(data: Json, key: str) -> str:
    return " ".join(without_secrets(text_at(data, key))[0].split())
