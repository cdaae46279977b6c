"""Uber Eats: restaurants, their menus, and the user's deliveries."""

from worldreplay.servers.ubereats import ops, tools
from worldreplay.servers.ubereats.records import app

__all__ = ["app", "ops", "tools"]
