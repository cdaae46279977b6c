"""Spotify: a catalogue of songs, and the user's playlists, artists and plays."""

from worldreplay.servers.spotify import ops, tools
from worldreplay.servers.spotify.records import app

__all__ = ["app", "ops", "tools"]
