"""The agent's memory between sessions. Another package adds a kind of memory with the three names below."""

from worldreplay.memory.backend import Backend, Item, Setup

__all__ = ["Backend", "Item", "Setup"]
