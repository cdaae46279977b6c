"""What Robinhood keeps."""

from decimal import Decimal
from typing import Annotated, Literal

from pydantic import AfterValidator, Field, StringConstraints

from worldreplay.environments.app import App
from worldreplay.environments.records import Record
from worldreplay.servers.ledger import Posting
from worldreplay.servers.money import to_cents

CASH = "cash"
_FINEST = Decimal("1e-8")
_MOST = 10**9


def plain(number: Decimal) -> Decimal:
    """Without trailing zeros, and without the exponent that dropping them gives a whole number."""
    return Decimal(f"{number.normalize():f}")


def unit_price(price: Decimal) -> Decimal:
    """In cents if that is exact. A coin may cost a fraction of one."""
    fine = price.quantize(_FINEST)
    return to_cents(fine) if fine == to_cents(fine) else plain(fine)


AssetType = Literal["stock", "crypto"]
Side = Literal["buy", "sell"]
Symbol = Annotated[str, StringConstraints(strip_whitespace=True, to_upper=True, min_length=1)]
Quantity = Annotated[Decimal, Field(ge=_FINEST, le=_MOST, decimal_places=8), AfterValidator(plain)]
Held = Annotated[Decimal, Field(ge=0, le=_MOST, decimal_places=8), AfterValidator(plain)]
UnitPrice = Annotated[Decimal, Field(ge=_FINEST, le=_MOST), AfterValidator(unit_price)]


class Asset(Record):
    """The key is its symbol."""

    kind = "robinhood.asset"

    name: str
    asset_type: AssetType = "stock"
    price: Decimal | None = None
    previous_close: Decimal | None = None
    change_percent: float = 0.0

    def search_text(self) -> str:
        return f"{self.key} {self.name} {self.asset_type}"


class Watch(Record):
    """The key is the asset's."""

    kind = "robinhood.watch"


class CashEntry(Posting):
    kind = "robinhood.cash_entry"


class Lot(Posting):
    """A change in how much of an asset is held. The account is its symbol."""

    kind = "robinhood.lot"

    paid: Decimal | None = None
    """For a purchase, the price of one unit."""
    average: Decimal | None = None
    """For a restatement, the average price of the whole holding."""


class Trade(Record):
    kind = "robinhood.trade"
    graded_by = ("transaction_type", "symbol", "quantity")
    expires = True

    symbol: str
    asset_type: AssetType
    transaction_type: Side
    quantity: Decimal
    price: Decimal

    def parent(self) -> str:
        return self.symbol


app = App("robinhood", "Stocks and crypto: quotes, holdings and trades.", records=[Asset, Watch, CashEntry, Lot, Trade])
