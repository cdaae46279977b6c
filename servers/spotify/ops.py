"""What can happen on Spotify in a timeline."""

from pydantic import NonNegativeFloat, NonNegativeInt

from worldreplay.environments.app import Told
from worldreplay.environments.errors import ToolError
from worldreplay.environments.view import View, given
from worldreplay.servers.spotify import state
from worldreplay.servers.spotify.records import Follow, Plan, Play, Playlist, PlaylistSong, Song, app


@app.op
def add_song(
    view: View,
    song_id: str,
    title: str | None = None,
    artist: str | None = None,
    artist_id: str | None = None,
    genre: str | None = None,
    duration_minutes: NonNegativeInt | NonNegativeFloat | None = None,
) -> Told:
    """Put a song in the catalogue, or change the given details of one that is there.

    Args:
        artist: The artist's name. They join the catalogue with their first song.
        artist_id: Made from the name if it is not given.
    """
    details = given(title=title, genre=genre, duration_minutes=duration_minutes)
    if artist or artist_id:
        performer = state.stock_artist(view, artist_id, artist)
        details |= {"artist": performer.name, "artist_id": performer.key}
    song = view.put(Song, song_id, **details)
    return Told(f"New in the catalogue: {_named(song)}.", song)


@app.op
def remove_song(view: View, song_id: str) -> Told:
    """A song leaves the catalogue, and playlists stop showing it. Past plays stay."""
    song = view.ref(Song, song_id)
    view.delete(song)
    return Told(f"No longer available: {_named(song)}.", song)


@app.op
def set_plan(view: View, premium: bool) -> Told:
    """The user's subscription changes. It starts as the free one."""
    plan = view.put(Plan, state.PLAN, premium=premium)
    return Told(f"{view.actor.name} is on Spotify {'Premium' if premium else 'Free'}.", plan)


@app.op
def search_songs(view: View, query: str) -> Told:
    """The user searches for songs. Only the feed tells."""
    return Told(f'{view.actor.name} searched Spotify for "{query}".')


@app.op
def play_song(view: View, song_id: str) -> Told:
    """The user plays a song."""
    song = view.ref(Song, song_id)
    return Told(f"{view.actor.name} played {_named(song)}.", state.play(view, song))


@app.op
def remove_play(view: View, play: str) -> Told:
    """The user takes a play out of their history.

    Args:
        play: The id of the `play_song` event.
    """
    played = view.ref(Play, play)
    view.delete(played)
    return Told(f'{view.actor.name} removed the play of "{played.title}" at {view.local(played.created_at)}.', played)


@app.op
def create_playlist(view: View, playlist_id: str, name: str | None = None) -> Told:
    """The user makes a playlist, or renames the one with this id."""
    verb = "renamed a playlist to" if view.get(Playlist, playlist_id) else "made the playlist"
    playlist = view.put(Playlist, playlist_id, **given(name=name))
    return Told(f"{view.actor.name} {verb} {_titled(playlist)}.", playlist)


@app.op
def add_to_playlist(view: View, playlist_id: str, song_id: str) -> Told:
    """The user adds a song to a playlist, unless it is there already."""
    playlist, song = view.ref(Playlist, playlist_id), view.ref(Song, song_id)
    entry = state.add_to_playlist(view, playlist, song)
    return Told(f"{view.actor.name} added {_named(song)} to the playlist {_titled(playlist)}.", entry)


@app.op
def remove_from_playlist(view: View, playlist_id: str, song_id: str) -> Told:
    """The user takes a song out of a playlist."""
    playlist, song = view.ref(Playlist, playlist_id), view.ref(Song, song_id)
    if not (entry := view.get(PlaylistSong, state.entry_key(playlist, song))):
        raise ToolError(f"{_named(song)} is not in {_titled(playlist)}. Add it first with add_to_playlist.")
    view.delete(entry)
    return Told(f"{view.actor.name} took {_named(song)} out of the playlist {_titled(playlist)}.", entry)


@app.op
def follow_artist(view: View, artist_id: str | None = None, artist_name: str | None = None) -> Told:
    """The user follows an artist, named by id, name or both. One who is not in the catalogue joins it."""
    follow = state.follow(view, state.stock_artist(view, artist_id, artist_name))
    return Told(f"{view.actor.name} followed {_followed(view, follow)}.", follow)


@app.op
def unfollow_artist(view: View, artist_id: str | None = None, artist_name: str | None = None) -> Told:
    """The user stops following an artist, named by id or name."""
    artist = state.find_artist(view, artist_id, artist_name)
    if not (follow := artist and view.get(Follow, artist.key)):
        raise ToolError(f"the user does not follow {artist_id or artist_name!r}. Put a follow_artist event first.")
    view.delete(follow)
    return Told(f"{view.actor.name} stopped following {_followed(view, follow)}.", follow)


def _named(song: Song) -> str:
    title = f'"{song.title}"' if song.title else "a song"
    by = f" by {song.artist}" if song.artist else ""
    return f"{title}{by} ({', '.join(filter(None, [song.genre, song.key]))})"


def _followed(view: View, follow: Follow) -> str:
    return f"{follow.artist_name(view) or 'an artist'} ({follow.key})"


def _titled(playlist: Playlist) -> str:
    return f'"{playlist.name}" ({playlist.key})' if playlist.name else playlist.key
