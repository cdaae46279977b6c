"""Robinhood: quotes, and the user's cash, holdings, watchlist and trades."""

from worldreplay.servers.robinhood import ops, tools
from worldreplay.servers.robinhood.records import app

__all__ = ["app", "ops", "tools"]
