"""The rules of Spotify. Timeline events and an agent's tools both come here."""

from collections.abc import Iterator

from worldreplay.environments.errors import ToolError
from worldreplay.environments.view import View, digest, given
from worldreplay.servers.spotify.records import Artist, Follow, Plan, Play, Playlist, PlaylistSong, Song

PLAN = "plan"


def song_with_id(view: View, song_id: str) -> Song:
    if song := view.get(Song, song_id):
        return song
    raise ToolError(f"There is no song {song_id!r}. Find a song_id with search_songs.")


def playlist_with_id(view: View, playlist_id: str) -> Playlist:
    if playlist := view.get(Playlist, playlist_id):
        return playlist
    raise ToolError(f"There is no playlist {playlist_id!r}. Find a playlist_id with get_library.")


def find_artist(view: View, artist_id: str | None, name: str | None) -> Artist | None:
    """The artist with this id, or else with this name. Of namesakes, one whom the user follows comes first."""
    if artist_id and (artist := view.get(Artist, artist_id)):
        return artist
    namesakes = view.find(Artist, name.strip().casefold()) if name and name.strip() else ()
    return max(namesakes, key=lambda artist: view.get(Follow, artist.key) is not None, default=None)


def stock_artist(view: View, artist_id: str | None, name: str | None) -> Artist:
    """The artist with this id, or with no id this name, who joins the catalogue if need be."""
    if artist_id:
        return view.put(Artist, artist_id, **given(name=name))
    if not name:
        raise ToolError("name the artist with artist_id, artist_name or both.")
    return find_artist(view, None, name) or view.put(Artist, f"artist_{digest(name.casefold())}", name=name)


def is_premium(view: View) -> bool:
    plan = view.get(Plan, PLAN)
    return plan is not None and view.show(plan).premium


def play(view: View, song: Song) -> Play:
    key = f"play_{view.new_id('spotify.play')}"
    return view.add(Play(key=key, song_id=song.key, title=song.title, artist=song.artist, genre=song.genre))


def entry_key(playlist: Playlist, song: Song) -> str:
    return f"{playlist.key}/{song.key}"


def add_to_playlist(view: View, playlist: Playlist, song: Song) -> PlaylistSong:
    return view.put(PlaylistSong, entry_key(playlist, song), playlist_id=playlist.key, song_id=song.key)


def entries(view: View, playlist: Playlist) -> Iterator[PlaylistSong]:
    """In the order added. A song that has left the catalogue is hidden until it returns."""
    return (entry for entry in view.find(PlaylistSong, playlist.key) if view.get(Song, entry.song_id))


def follow(view: View, artist: Artist) -> Follow:
    return view.put(Follow, artist.key)
