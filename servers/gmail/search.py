"""Gmail's search box: words, "quoted phrases", and operators such as from:, any of which a dash negates."""

import re
from collections.abc import Callable, Iterator
from datetime import datetime

from worldreplay.environments.errors import ToolError
from worldreplay.environments.view import View
from worldreplay.servers.gmail import state
from worldreplay.servers.gmail.records import Email
from worldreplay.timelines.times import parse_instant

Test = Callable[[Email], bool]

_TERM = re.compile(r'(-?)(?:([a-zA-Z_]+):(?!//))?(?:"([^"]*)"|(\S+))')


def matching(view: View, query: str, folder: str | None) -> Iterator[Email]:
    """Newest first, the emails in `folder`, or in any, that fit every term."""
    words: list[str] = []
    without: list[str] = []
    tests: list[tuple[Test, bool]] = []
    for dash, operator, quoted, bare in _TERM.findall(query):
        if bare == "OR" and not operator:
            raise ToolError("OR is not supported. Search for each alternative by itself.")
        if operator and operator.lower() not in ("re", "fwd"):
            tests.append((_test(view, operator.lower(), quoted or bare), not dash))
        else:
            (without if dash else words).append(quoted or bare)
    unwanted = {email.key for email in view.search(Email, without, any_of=True)}
    found = view.search(Email, words) if words else view.find(Email, folder, newest_first=True)
    return (
        email
        for email in found
        if folder in (None, email.folder)
        and email.key not in unwanted
        and all(test(email) == wanted for test, wanted in tests)
    )


def _test(view: View, operator: str, text: str) -> Test:
    value = text.casefold()
    match operator, value:
        case "from" | "to", "me":
            return lambda email: email.folder == ("sent" if operator == "from" else "inbox")
        case "from", _:
            return lambda email: value in email.from_address.casefold()
        case "to", _:
            return lambda email: value in email.to.casefold()
        case "subject", _:
            return lambda email: value in email.subject.casefold()
        case "label" | "in", _:
            return lambda email: value in (email.folder, *map(str.casefold, email.labels))
        case "is", "read" | "unread":
            return lambda email: state.is_read(view, email) == (value == "read")
        case "after" | "before", _:
            day = _midnight(view, text)
            return lambda email: (email.timestamp >= day) == (operator == "after")
    raise ToolError(
        f"{operator}:{text} is not supported. Use from:, to:, subject:, label:, is:read, is:unread, after: or "
        "before:, or put it in quotes to find it as text."
    )


def _midnight(view: View, text: str) -> datetime:
    try:
        return parse_instant("-".join(part.zfill(2) for part in re.split("[/-]", text)), view.zone)
    except ValueError:
        raise ToolError(f"{text!r} is not a date, such as 2025/03/20.") from None
