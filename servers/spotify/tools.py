"""What an agent can do on Spotify."""

from itertools import islice
from typing import Any, Literal

from worldreplay.environments.errors import ToolError
from worldreplay.environments.paging import Cursor, Limit, paged
from worldreplay.environments.view import View
from worldreplay.servers.histories import FirstDay, LastDay, history
from worldreplay.servers.relevance import most_relevant
from worldreplay.servers.spotify import state
from worldreplay.servers.spotify.records import Follow, Play, Playlist, PlaylistSong, Song, app

_MOST_IDS = 100


@app.read
def search_songs(view: View, query: str, limit: Limit = 20, cursor: Cursor = None) -> dict[str, Any]:
    """Find songs by words of their title, artist or genre, best match first."""
    page = paged(view, "songs", most_relevant(view, Song, query), _song, limit, cursor)
    return {**page, "search_timestamp": view.local(view.now)}


@app.read
def get_library(
    view: View,
    section: Literal["playlists", "artists", "plays"] = "playlists",
    playlist_id: str | None = None,
    query: str | None = None,
    start_date: FirstDay = None,
    end_date: LastDay = None,
    limit: Limit = 20,
    cursor: Cursor = None,
) -> dict[str, Any]:
    """List the user's playlists, the artists they follow, or their plays, newest first.

    Args:
        playlist_id: List this playlist's songs instead, in order.
        query: Only plays with these words in their title, artist or genre.
    """
    if section != "plays" and (query or start_date or end_date):
        raise ToolError('query, start_date and end_date narrow plays only. Set section to "plays", or omit them.')
    if playlist_id and section != "playlists":
        raise ToolError('playlist_id goes with the section "playlists" only. Omit one of them.')
    if section == "plays":
        return paged(view, "plays", history(view, Play, query, start_date, end_date), _play, limit, cursor)
    if section == "artists":
        return paged(view, "followed_artists", view.find(Follow, newest_first=True), _artist, limit, cursor)
    if not playlist_id:
        return paged(view, "playlists", view.find(Playlist, newest_first=True), _playlist, limit, cursor)
    playlist = state.playlist_with_id(view, playlist_id)
    return _playlist(view, playlist) | paged(view, "songs", state.entries(view, playlist), _entry, limit, cursor)


@app.write
def play_song(view: View, song_id: str) -> dict[str, Any]:
    """Play a song. It is added to the user's plays."""
    song = state.song_with_id(view, song_id)
    return {
        "song": _song(view, song),
        "playing_status": "playing",
        "premium": state.is_premium(view),
        "play_started_at": view.local(state.play(view, song).created_at),
    }


@app.write
def add_to_playlist(view: View, playlist_id: str, song_id: str) -> dict[str, Any]:
    """Add a song to the end of a playlist, unless it is there already. The reply lists the last 100 songs."""
    playlist = state.playlist_with_id(view, playlist_id)
    state.add_to_playlist(view, playlist, state.song_with_id(view, song_id))
    song_ids = [view.show(entry, "id").song_id for entry in list(state.entries(view, playlist))[-_MOST_IDS:]]
    return {"playlist": {**_playlist(view, playlist), "song_ids": song_ids}}


@app.write
def follow_artist(view: View, artist_id: str | None = None, artist_name: str | None = None) -> dict[str, Any]:
    """Follow an artist, named by id or by exact name. The reply lists the last 100 followed."""
    if not (artist := state.find_artist(view, artist_id, artist_name)):
        raise ToolError("There is no artist with that artist_id or artist_name. Find one with search_songs.")
    state.follow(view, artist)
    follows = islice(view.find(Follow, newest_first=True), _MOST_IDS)
    return {"followed_artists": [view.show(follow, "id").key for follow in follows]}


def _song(view: View, song: Song) -> dict[str, Any]:
    view.show(song)
    return {
        "song_id": song.key,
        "title": song.title,
        "artist": song.artist,
        "artist_id": song.artist_id,
        "genre": song.genre,
        "duration_minutes": song.duration_minutes,
    }


def _playlist(view: View, playlist: Playlist) -> dict[str, Any]:
    count = sum(1 for _ in state.entries(view, view.show(playlist)))
    return {"playlist_id": playlist.key, "name": playlist.name, "song_count": count}


def _entry(view: View, entry: PlaylistSong) -> dict[str, Any]:
    song = state.song_with_id(view, view.show(entry).song_id)
    return {**_song(view, song), "added_at": view.local(entry.created_at)}


def _artist(view: View, follow: Follow) -> dict[str, Any]:
    name = view.show(follow).artist_name(view)
    return {"artist_id": follow.key, "artist_name": name, "followed_at": view.local(follow.created_at)}


def _play(view: View, play: Play) -> dict[str, Any]:
    view.show(play)
    return {
        "song_id": play.song_id,
        "title": play.title,
        "artist": play.artist,
        "genre": play.genre,
        "played_at": view.local(play.created_at),
    }
