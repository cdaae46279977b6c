"""Google Maps: places and routes, and the user's check-ins, trips and shared locations."""

from worldreplay.servers.maps import ops, tools
from worldreplay.servers.maps.records import app

__all__ = ["app", "ops", "tools"]
