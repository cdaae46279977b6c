"""The rules of Robinhood. Timeline events and an agent's tools both come here."""

from decimal import Decimal

from worldreplay.environments.errors import ToolError
from worldreplay.environments.view import View
from worldreplay.servers import ledger
from worldreplay.servers.money import to_cents
from worldreplay.servers.receipts import receipt_id
from worldreplay.servers.robinhood.records import CASH, Asset, AssetType, CashEntry, Lot, Side, Trade, plain, unit_price


def asset_with_symbol(view: View, symbol: str, asset_type: AssetType | None = None) -> Asset:
    asset = view.get(Asset, symbol)
    if asset is None:
        raise ToolError(f"There is no symbol {symbol!r}. Find one with search_stocks.")
    if asset_type not in (None, asset.asset_type):
        raise ToolError(f"The asset_type of {symbol} is {asset.asset_type}, not {asset_type}.")
    return asset


def held(view: View, symbol: str) -> Decimal:
    return plain(ledger.balance(view, Lot, symbol))


def average_price(view: View, symbol: str) -> Decimal | None:
    """What a unit of the holding cost. Buying moves it, and selling does not."""
    quantity, average = Decimal(0), None
    for lot in view.find(Lot, symbol, expired=True):
        before, quantity = max(quantity, Decimal(0)), quantity + lot.change
        if lot.paid is not None:
            average = (before * (average or lot.paid) + lot.change * lot.paid) / (before + lot.change)
        average = lot.average or average
    return average and (to_cents(average) if average >= 1 else unit_price(average))


def trade(
    view: View, side: Side, asset: Asset, quantity: Decimal, price: Decimal | None = None, wanted_id: str | None = None
) -> Trade:
    """Fill an order at once, at the quoted price unless an event gives its own."""
    if (price := price or asset.price) is None:
        raise ToolError(f"{asset.key} has no price at the moment, so it cannot be traded.")
    value = to_cents(quantity * price)
    if side == "buy":
        _require_cash(view, value)
        ledger.post(view, Lot, asset.key, quantity, paid=price)
    elif quantity > (holding := held(view, asset.key)):
        raise ToolError(f"Cannot sell {quantity:f} {asset.key}: the account holds {holding:f}.")
    else:
        ledger.post(view, Lot, asset.key, -quantity)
    ledger.post(view, CashEntry, CASH, -value if side == "buy" else value)
    key = receipt_id(view, Trade, "rh_", wanted_id)
    details = {"symbol": asset.key, "asset_type": asset.asset_type, "quantity": quantity, "price": price}
    return view.put(Trade, key, transaction_type=side, **details)


def _require_cash(view: View, cost: Decimal) -> None:
    """Events may buy on margin."""
    if view.scripted:
        return
    if not cost:
        raise ToolError("This order is worth less than a cent. Buy a larger quantity.")
    if cost > (cash := ledger.balance(view, CashEntry, CASH)):
        raise ToolError(f"Not enough buying power: this costs ${cost}, and the cash balance is ${cash}.")
