"""Goodreads: a catalogue of books, and the user's shelves, ratings and reviews."""

from worldreplay.servers.goodreads import ops, tools
from worldreplay.servers.goodreads.records import app

__all__ = ["app", "ops", "tools"]
