"""Fitbit: the user's exercise, their tracker's daily figures, and their goals."""

from worldreplay.servers.fitbit import ops, tools
from worldreplay.servers.fitbit.records import app

__all__ = ["app", "ops", "tools"]
