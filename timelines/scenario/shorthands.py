"""The short ways in which a key's value may be written: a bare date, a duration, one item for a list."""

from datetime import UTC, datetime, timedelta
from typing import Annotated

from pydantic import BeforeValidator, ValidationInfo

from worldreplay.timelines.times import parse_duration, parse_instant


def _instant(*, end_of_day: bool) -> BeforeValidator:
    def read(given: object, info: ValidationInfo) -> object:
        zone = info.context["zone"] if info.context else UTC
        return parse_instant(str(given), zone, end_of_day=end_of_day)

    return BeforeValidator(read)


def _listed(given: object) -> object:
    return [given] if isinstance(given, str) else given


def one_or_more(given: object) -> object:
    return given if isinstance(given, list) else [given]


Start = Annotated[datetime, _instant(end_of_day=False)]
"""An instant where a bare date means the start of that day."""
End = Annotated[datetime, _instant(end_of_day=True)]
"""An instant where a bare date means the end of that day."""
Duration = Annotated[timedelta, BeforeValidator(lambda given: parse_duration(str(given)))]
Names = Annotated[list[str], BeforeValidator(_listed)]
