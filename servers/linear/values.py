"""The types of the values that ops and tools take."""

from datetime import date
from typing import Annotated

from pydantic import BeforeValidator, Field, StringConstraints


def _day_of(given: object) -> object:
    """Exports and agents often give a day as a whole timestamp."""
    return given.partition("T")[0] if isinstance(given, str) else given


Name = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1)]
Day = Annotated[date, BeforeValidator(_day_of)]
Priority = Annotated[int, Field(ge=0, le=4)]
Estimate = Annotated[int, Field(ge=0, le=1_000_000)]
