"""Robinhood's logs as events. Their cash and holdings do not follow from their trades, so each is taken as stated."""

from collections.abc import Iterator
from decimal import Decimal

from worldreplay.timelines.importers.dynamicmem.fields import Fields, Unreadable
from worldreplay.timelines.importers.dynamicmem.logs import Log, Step, Translator, step

translator = Translator("Robinhood", "robinhood")

_FINEST = Decimal("1e-8")
_MOST = 5 * 10**8
"""Half of what an op takes, since a sale adds two quantities."""
_DEEPEST_DEBT = -(10**9)


@translator.api("GetPortfolio")
def get_portfolio(log: Log) -> Iterator[Step]:
    holdings = log.response.parts("holdings", having="symbol")
    yield from map(_asset, holdings)
    yield step(
        "get_portfolio",
        cash_balance=log.response.money("cash_balance", _DEEPEST_DEBT),
        holdings=[_holding(holding) for holding in holdings] if "holdings" in log.response.raw else None,
    )


@translator.api("GetWatchlist")
def get_watchlist(log: Log) -> Iterator[Step]:
    watched = log.response.parts("watchlist", having="symbol")
    yield from map(_asset, watched)
    if "watchlist" in log.response.raw:
        yield step("get_watchlist", symbols=[_symbol(asset) for asset in watched])


@translator.api("SearchStocks")
def search_stocks(log: Log) -> Iterator[Step]:
    yield from map(_asset, log.response.parts("results", having="symbol"))


@translator.api("GetStockQuote")
def get_stock_quote(log: Log) -> Iterator[Step]:
    quote = log.response | log.request
    yield _asset(quote)
    if (watching := quote.flag("in_watchlist")) is not None:
        yield step("watch", symbol=_symbol(quote), watching=watching)


@translator.api("BuyStock")
def buy_stock(log: Log) -> Iterator[Step]:
    trade = log.response.part("transaction") | log.request
    yield _asset(trade)
    yield from _trade(log, trade, "buy")
    if _fine(holding := log.response.part("new_holding"), "quantity"):
        yield step("set_holding", **_holding(Fields({"symbol": _symbol(trade)}) | holding))


@translator.api("SellStock")
def sell_stock(log: Log) -> Iterator[Step]:
    trade = log.response.part("transaction") | log.request
    remaining = Fields({"symbol": _symbol(trade)}) | log.response.part("remaining_holding")
    yield _asset(trade)
    yield step("set_holding", **_holding(remaining, more=Decimal(_fine(trade, "quantity") or 0)))
    yield from _trade(log, trade, "sell")


def _trade(log: Log, trade: Fields, side: str) -> Iterator[Step]:
    quantity, price = _fine(trade, "quantity"), _fine(trade, "price")
    if not (quantity and price):
        raise Unreadable(f"it has no {'price' if quantity else 'quantity'}")
    terms = {"quantity": quantity, "price": price, "transaction_id": trade.text("transaction_id")}
    yield step("trade", transaction_type=side, symbol=_symbol(trade), **terms)
    yield step("get_portfolio", cash_balance=log.response.money("new_cash_balance", _DEEPEST_DEBT))


def _symbol(fields: Fields) -> str:
    return fields.need("symbol").strip().upper()


def _fine(fields: Fields, name: str) -> str | None:
    """A number above zero, to the eight places that prices and quantities have."""
    number = (fields.decimal(name, 0, _MOST) or Decimal(0)).quantize(_FINEST)
    return f"{number.normalize():f}" if number else None


def _asset(asset: Fields) -> Step:
    return step(
        "set_quote",
        symbol=_symbol(asset),
        name=asset.text("name"),
        asset_type=asset.choice("asset_type", ("stock", "crypto")),
        price=_fine(asset, "current_price") or _fine(asset, "price"),
        change_percent=asset.number("change_percent"),
    )


def _holding(holding: Fields, more: Decimal = Decimal(0)) -> dict[str, object]:
    return {
        "symbol": _symbol(holding),
        "quantity": f"{Decimal(_fine(holding, 'quantity') or 0) + more:f}",
        "average_buy_price": _fine(holding, "average_buy_price"),
    }
