"""The agent's memory between sessions."""
