"""Amazon: a catalogue with reviews, and the user's cart, wish list and orders."""

from worldreplay.servers.amazon import ops, tools
from worldreplay.servers.amazon.records import app

__all__ = ["app", "ops", "tools"]
