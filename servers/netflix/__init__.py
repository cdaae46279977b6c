"""Netflix: a catalogue that titles join and leave, and the user's list, ratings and viewing."""

from worldreplay.servers.netflix import ops, tools
from worldreplay.servers.netflix.records import app

__all__ = ["app", "ops", "tools"]
