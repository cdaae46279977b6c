"""What an agent can do on Robinhood."""

from decimal import Decimal
from typing import Any

from worldreplay.environments.paging import Cursor, Limit, paged
from worldreplay.environments.view import View
from worldreplay.servers import ledger
from worldreplay.servers.money import to_cents
from worldreplay.servers.robinhood import state
from worldreplay.servers.robinhood.records import (
    CASH,
    Asset,
    AssetType,
    CashEntry,
    Lot,
    Quantity,
    Symbol,
    Trade,
    Watch,
    app,
    plain,
)


@app.read
def get_portfolio(view: View) -> dict[str, Any]:
    """Get the user's cash, their holdings, and what it is all worth at current prices."""
    symbols = dict.fromkeys(lot.account for lot in view.find(Lot, expired=True))
    holdings = [holding for symbol in symbols if (holding := _holding(view, symbol))]
    cash = _cash(view)
    worth = cash + sum(holding["market_value"] for holding in holdings)
    return {"cash_balance": cash, "holdings": holdings, "total_portfolio_value": worth}


@app.read
def get_watchlist(view: View, limit: Limit = 50, cursor: Cursor = None) -> dict[str, Any]:
    """List the assets that the user watches, with their prices."""
    return paged(view, "watchlist", view.find(Watch), _watched, limit, cursor)


@app.read
def search_stocks(view: View, query: str, limit: Limit = 20, cursor: Cursor = None) -> dict[str, Any]:
    """Find stocks and crypto by symbol or name, or by the start of either."""
    found = view.search(Asset, [f"{word}*" for word in query.split()])
    exact_first = sorted(found, key=lambda asset: asset.key != query.strip().upper())
    return paged(view, "results", exact_first, _quote, limit, cursor)


@app.read
def get_stock_quote(view: View, symbol: Symbol) -> dict[str, Any]:
    """Get the latest price of a stock or a coin, and its change on the day of that price."""
    asset = state.asset_with_symbol(view, symbol)
    watch = view.get(Watch, asset.key)
    watched = bool(watch and view.show(watch))
    return {**_quote(view, asset), "timestamp": view.local(asset.updated_at), "in_watchlist": watched}


@app.read
def get_trades(view: View, symbol: str = "", limit: Limit = 20, cursor: Cursor = None) -> dict[str, Any]:
    """List the user's purchases and sales, of one symbol or of all, newest first."""
    trades = view.find(Trade, symbol.strip().upper() or None, newest_first=True)
    return paged(view, "transactions", trades, _trade, limit, cursor)


@app.write
def buy_stock(view: View, symbol: Symbol, quantity: Quantity, asset_type: AssetType | None = None) -> dict[str, Any]:
    """Buy shares or coins at the current price, from the cash balance. The quantity may be a fraction."""
    trade = state.trade(view, "buy", state.asset_with_symbol(view, symbol, asset_type), quantity)
    return {"transaction": _trade(view, trade), "new_cash_balance": _cash(view), "new_holding": _holding(view, symbol)}


@app.write
def sell_stock(view: View, symbol: Symbol, quantity: Quantity, asset_type: AssetType | None = None) -> dict[str, Any]:
    """Sell shares or coins that the user holds, at the current price. The quantity may be a fraction."""
    trade = state.trade(view, "sell", state.asset_with_symbol(view, symbol, asset_type), quantity)
    return {
        "transaction": _trade(view, trade),
        "new_cash_balance": _cash(view),
        "remaining_holding": _holding(view, symbol),
    }


def _cash(view: View) -> Decimal:
    return ledger.shown_balance(view, CashEntry, CASH)


def _digits(number: Decimal | None) -> str | None:
    """A Decimal's own text has an exponent when it is very small."""
    return None if number is None else f"{number:f}"


def _holding(view: View, symbol: str) -> dict[str, Any] | None:
    if not state.held(view, symbol):
        return None
    quantity = plain(ledger.shown_balance(view, Lot, symbol))
    asset, average = view.get(Asset, symbol), state.average_price(view, symbol)
    price = (view.show(asset, "value").price or average) if asset else None
    return {
        "symbol": symbol,
        "asset_type": asset and asset.asset_type,
        "quantity": _digits(quantity),
        "average_buy_price": _digits(average),
        "market_value": to_cents(quantity * (price or 0)),
    }


def _quote(view: View, asset: Asset) -> dict[str, Any]:
    return {
        "symbol": view.show(asset).key,
        "name": asset.name,
        "asset_type": asset.asset_type,
        "current_price": _digits(asset.price),
        "change_percent": asset.change_percent,
    }


def _watched(view: View, watch: Watch) -> dict[str, Any]:
    return _quote(view, state.asset_with_symbol(view, view.show(watch).key))


def _trade(view: View, trade: Trade) -> dict[str, Any]:
    return {
        "transaction_id": view.show(trade).key,
        **trade.model_dump(include={"symbol", "asset_type", "transaction_type"}),
        "quantity": _digits(trade.quantity),
        "price": _digits(trade.price),
        "timestamp": view.local(trade.created_at),
    }
