"""Gmail's logs as events."""

from collections.abc import Iterator
from hashlib import blake2b

from worldreplay.timelines.importers.dynamicmem.fields import Fields, Unreadable
from worldreplay.timelines.importers.dynamicmem.logs import Log, Step, Translator, step

translator = Translator("Gmail", "gmail")


@translator.api("GetInbox")
def get_inbox(log: Log) -> Iterator[Step]:
    listed = log.response.parts("emails", having="email_id")
    yield from map(_observed, sorted(listed, key=lambda email: email.moment("timestamp") or ""))
    yield step("get_inbox")


@translator.api("ReadEmail")
def read_email(log: Log) -> Iterator[Step]:
    email = log.response.part("email") | log.request
    yield _observed(email)
    yield step("read_email", email_id=email.need("email_id"))


@translator.api("SendEmail", "ReplyEmail")
def send_email(log: Log) -> Iterator[Step]:
    """The email that a reply answers is seldom in any log, so the reply is sent as recorded, into its thread."""
    recorded, answers = log.response.part("email"), log.request.text("email_id")
    own_id = recorded.text("email_id")
    details = _details(recorded | log.request) | {"timestamp": None}
    if not (details["subject"] or details["body"]):
        raise Unreadable("it has neither a subject nor a body")
    details["message_id"] = own_id if own_id not in (None, answers) else _made_up_id(log)
    yield step("send_email", **details, answers=answers)


def _observed(email: Fields) -> Step:
    details = _details(email) | {"message_id": email.need("email_id")}
    if "sent" in map(str.casefold, email.texts("labels")):
        return step("send_email", **details)
    return step("receive_email", **details, snippet=email.text("snippet"), is_read=email.flag("is_read"))


def _details(email: Fields) -> dict[str, object]:
    return {
        "from_address": email.text("from_address"),
        "to": ", ".join(email.texts("to_address") or email.texts("to")) or None,
        "subject": email.text("subject"),
        "body": email.text("body"),
        "labels": email.texts("labels") or None,
        "timestamp": email.moment("timestamp"),
    }


def _made_up_id(log: Log) -> str:
    """Not the log's own id, which is also its event's."""
    return f"sent-{blake2b(log.id.encode(), digest_size=6).hexdigest()}"
