events:
  - {op: robinhood.set_quote, id: acme, args: {symbol: ACME, name: Acme Works, price: 50}}
  - {op: robinhood.set_quote, args: {symbol: ACRE, name: Acre Farms, price: 12.5, change_percent: -1.2}}
  - {op: robinhood.set_quote, args: {symbol: BTC, name: Bitcoin, asset_type: crypto, price: 60000}}
  - {op: robinhood.set_quote, args: {symbol: GONE, price: 1}}
  - {op: robinhood.remove_asset, args: {symbol: GONE}}
  - {op: robinhood.move_cash, args: {amount: 2000, reason: First deposit.}}
  - {op: robinhood.set_holding, args: {symbol: BTC, quantity: 0.25, average_buy_price: 40000}}
  - {op: robinhood.trade, args: {transaction_type: buy, symbol: acme, quantity: 10}}
  - {op: robinhood.trade, args: {transaction_type: sell, symbol: ACME, quantity: 2, price: 55}}
  - {op: robinhood.get_watchlist, args: {symbols: [ACRE]}}
  - {op: robinhood.watch, args: {symbol: BTC}}
  - {op: robinhood.search_stocks, args: {query: farms}}
  - {op: robinhood.get_stock_quote, args: {symbol: ACRE}}
  - {op: robinhood.get_portfolio}
future:
  - {op: robinhood.set_quote, args: {symbol: ACME, price: 40}}
calls:
  - {tool: robinhood_search_stocks, args: {query: ac}}
  - {tool: robinhood_get_stock_quote, args: {symbol: {ref: acme}}}
  - {tool: robinhood_get_watchlist}
  - {tool: robinhood_buy_stock, args: {symbol: BTC, quantity: 0.001, asset_type: crypto}}
  - {tool: robinhood_sell_stock, args: {symbol: ACME, quantity: 3, asset_type: stock}}
  - {tool: robinhood_get_portfolio}
  - {tool: robinhood_get_trades}
