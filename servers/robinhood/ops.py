"""What can happen on Robinhood in a timeline."""

from decimal import Decimal

from worldreplay.environments.app import Told
from worldreplay.environments.signatures import Arguments
from worldreplay.environments.view import View, given
from worldreplay.servers import ledger
from worldreplay.servers.money import Money
from worldreplay.servers.robinhood import state
from worldreplay.servers.robinhood.records import (
    CASH,
    Asset,
    AssetType,
    CashEntry,
    Held,
    Lot,
    Quantity,
    Side,
    Symbol,
    UnitPrice,
    Watch,
    app,
)


class Holding(Arguments):
    symbol: str
    quantity: Held
    average_buy_price: UnitPrice | None = None


@app.op
def set_quote(
    view: View,
    symbol: Symbol,
    price: UnitPrice | None = None,
    name: str | None = None,
    asset_type: AssetType | None = None,
    change_percent: float | None = None,
) -> Told:
    """List an asset, or change the given details of one that is listed, such as its price.

    Args:
        asset_type: A new asset is a `stock` by default.
        change_percent: By default, worked out from the last price of an earlier day.
    """
    known = view.get(Asset, symbol)
    close = _previous_close(view, known)
    if change_percent is None and price and close:
        change_percent = float(round((price - close) / close * 100, 2))
    details = given(price=price, asset_type=asset_type, change_percent=change_percent, previous_close=close)
    asset = view.put(Asset, symbol, name=name or (known.name if known else symbol), **details)
    return Told(f"Quote: {_quoted(asset)}.", asset)


@app.op
def remove_asset(view: View, symbol: str) -> Told:
    """An asset is delisted. Any holding of it stays, with no value."""
    asset = view.ref(Asset, symbol)
    view.delete(asset)
    if watch := view.get(Watch, asset.key):
        view.delete(watch)
    return Told(f"{asset.key} is no longer listed.", asset)


@app.op
def move_cash(view: View, amount: Money, reason: str = "") -> Told:
    """Cash enters the account, as a deposit or a dividend does. A negative amount leaves it."""
    ledger.post(view, CashEntry, CASH, amount)
    return Told(f"${abs(amount)} was paid {'out of' if amount < 0 else 'into'} the account. {reason}".strip())


@app.op
def set_holding(view: View, holding: Holding) -> Told:
    """The user holds this much of an asset from now on, with no trade. What an agent has traded stays traded."""
    asset = view.ref(Asset, holding.symbol)
    ledger.restate(view, Lot, asset.key, holding.quantity, average=holding.average_buy_price)
    cost = f", bought at ${holding.average_buy_price:f} on average" if holding.average_buy_price else ""
    return Told(f"{view.actor.name} holds {holding.quantity:f} {asset.key}{cost}.")


@app.op
def get_portfolio(view: View, cash_balance: Money | None = None, holdings: list[Holding] | None = None) -> Told:
    """The user checks their portfolio. The feed's figures leave out what an agent has traded.

    Args:
        cash_balance: What it is from now on.
        holdings: What is held from now on, in place of what was. Each is as for `set_holding`.
    """
    if cash_balance is not None:
        ledger.restate(view, CashEntry, CASH, cash_balance)
    positions = {asset.key: quantity for asset in view.find(Asset) if (quantity := state.held(view, asset.key))}
    if holdings is None:
        told = [f"{view.actor.name} holds {quantity:f} {symbol}." for symbol, quantity in positions.items()]
    else:
        for symbol in sorted(positions.keys() - {view.ref(Asset, holding.symbol).key for holding in holdings}):
            ledger.restate(view, Lot, symbol, Decimal(0))
        told = [set_holding(view, holding).text for holding in holdings]
    cash = ledger.balance(view, CashEntry, CASH)
    return Told(" ".join([f"{view.actor.name} checked their portfolio, with ${cash} in cash.", *told]))


@app.op
def watch(view: View, symbol: str, watching: bool = True) -> Told:
    """The user puts an asset on the watchlist, or takes it off."""
    asset = view.ref(Asset, symbol)
    if watching:
        return Told(f"{view.actor.name} is watching {_quoted(asset)}.", view.put(Watch, asset.key))
    if entry := view.get(Watch, asset.key):
        view.delete(entry)
    return Told(f"{view.actor.name} is not watching {asset.key}.")


@app.op
def get_watchlist(view: View, symbols: list[str] | None = None) -> Told:
    """The user looks at the watchlist.

    Args:
        symbols: What it holds from now on, in place of what it held.
    """
    if symbols is not None:
        keys = [view.ref(Asset, symbol).key for symbol in symbols]
        for entry in [entry for entry in view.find(Watch) if entry.key not in keys]:
            view.delete(entry)
        for key in keys:
            view.put(Watch, key)
    quotes = "; ".join(_quoted(view.ref(Asset, entry.key)) for entry in view.find(Watch))
    return Told(f"{view.actor.name} looked at the watchlist: {quotes or 'empty'}.")


@app.op
def search_stocks(view: View, query: str) -> Told:
    """The user searches. Only the feed keeps it."""
    return Told(f'{view.actor.name} searched for "{query}".')


@app.op
def get_stock_quote(view: View, symbol: str) -> Told:
    """The user looks up a price. Only the feed keeps it."""
    return Told(f"{view.actor.name} looked up {_quoted(view.ref(Asset, symbol))}.")


@app.op
def trade(
    view: View,
    transaction_type: Side,
    symbol: str,
    quantity: Quantity,
    price: UnitPrice | None = None,
    transaction_id: str | None = None,
) -> Told:
    """The user buys or sells. A purchase may take the cash below zero, but only what is held can be sold.

    Args:
        price: Of one unit. By default, the quote.
    """
    done = state.trade(view, transaction_type, view.ref(Asset, symbol), quantity, price, transaction_id)
    verb = "bought" if transaction_type == "buy" else "sold"
    return Told(f"{view.actor.name} {verb} {quantity:f} {done.symbol} at ${done.price:f} ({done.key}).", done)


def _previous_close(view: View, asset: Asset | None) -> Decimal | None:
    if asset is None:
        return None
    quoted_today = asset.updated_at.astimezone(view.zone).date() == view.now.astimezone(view.zone).date()
    return asset.previous_close if quoted_today else asset.price


def _quoted(asset: Asset) -> str:
    price = f" at ${asset.price:f} ({asset.change_percent:+}%)" if asset.price else ""
    return f"{asset.name} ({asset.key}, {asset.asset_type}){price}"
