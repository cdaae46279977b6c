"""Exact money, shared by the apps that handle it. In replies it is text, such as "12.50"."""

from decimal import ROUND_HALF_UP, Decimal
from typing import Annotated

from pydantic import AfterValidator, Field

_CENT = Decimal("0.01")
_MOST = 10**12


def to_cents(amount: Decimal | int) -> Decimal:
    """Round the result of a calculation, as a till does."""
    return Decimal(amount).quantize(_CENT, ROUND_HALF_UP)


Money = Annotated[Decimal, Field(ge=-_MOST, le=_MOST, decimal_places=2), AfterValidator(to_cents)]
Price = Annotated[Decimal, Field(ge=0, le=_MOST, decimal_places=2), AfterValidator(to_cents)]
Amount = Annotated[Decimal, Field(ge=_CENT, le=_MOST, decimal_places=2), AfterValidator(to_cents)]
