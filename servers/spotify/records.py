"""What Spotify keeps."""

from pydantic import JsonValue

from worldreplay.environments.app import App
from worldreplay.environments.records import Record
from worldreplay.environments.view import View


class Artist(Record):
    kind = "spotify.artist"
    free_names = ("key", "name")

    name: str = ""

    def parent(self) -> str:
        return self.name.casefold()


class Song(Record):
    kind = "spotify.song"

    title: str = ""
    artist: str = ""
    artist_id: str | None = None
    genre: str = ""
    duration_minutes: int | float | None = None

    def search_text(self) -> str:
        return f"{self.title} {self.artist} {self.genre}"


class Plan(Record):
    """The user's subscription. With none, they listen for free."""

    kind = "spotify.plan"

    premium: bool


class Playlist(Record):
    kind = "spotify.playlist"

    name: str = ""


class PlaylistSong(Record):
    """A song's place in a playlist, which holds it once."""

    kind = "spotify.playlist_song"
    graded_by = ("playlist_id", "song_id")

    playlist_id: str
    song_id: str

    def parent(self) -> str:
        return self.playlist_id


class Follow(Record):
    """An artist whom the user follows. The key is the artist's."""

    kind = "spotify.follow"
    free_names = ("key",)
    graded_by = ("artist_id", "artist_name")

    def artist_name(self, view: View) -> str:
        artist = view.get(Artist, self.key)
        return artist.name if artist else ""

    def graded(self, view: View) -> dict[str, JsonValue]:
        return {"artist_id": self.key, "artist_name": self.artist_name(view)}


class Play(Record):
    """One listen. It keeps the song's details, so that it outlasts the song's time in the catalogue."""

    kind = "spotify.play"
    graded_by = ("song_id",)
    expires = True

    song_id: str
    title: str
    artist: str
    genre: str

    def search_text(self) -> str:
        return f"{self.title} {self.artist} {self.genre}"


app = App(
    "spotify",
    "Songs, playlists, followed artists and plays.",
    records=[Artist, Song, Plan, Playlist, PlaylistSong, Follow, Play],
)
