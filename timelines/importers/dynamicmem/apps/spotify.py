"""Spotify's logs as events."""

from collections.abc import Iterator

from worldreplay.timelines.importers.dynamicmem.fields import Fields
from worldreplay.timelines.importers.dynamicmem.logs import Log, Step, Translator, step

translator = Translator("Spotify", "spotify")


@translator.api("SearchSongs")
def search_songs(log: Log) -> Iterator[Step]:
    yield from map(_song, log.response.parts("songs", having="song_id"))
    if query := log.request.text("query"):
        yield step("search_songs", query=query)


@translator.api("PlaySong")
def play_song(log: Log) -> Iterator[Step]:
    song = log.response.part("song") | log.request
    yield _song(song)
    if (premium := log.response.flag("premium")) is not None:
        yield step("set_plan", premium=premium)
    yield step("play_song", song_id=song.need("song_id"))


@translator.api("AddToPlaylist")
def add_to_playlist(log: Log) -> Iterator[Step]:
    playlist = log.response.part("playlist") | log.request
    playlist_id = playlist.need("playlist_id")
    yield step("create_playlist", playlist_id=playlist_id, name=playlist.text("name"))
    for song_id in dict.fromkeys(playlist.texts("song_ids") + log.request.texts("song_id")):
        yield step("add_song", song_id=song_id)
        yield step("add_to_playlist", playlist_id=playlist_id, song_id=song_id)


@translator.api("FollowArtist")
def follow_artist(log: Log) -> Iterator[Step]:
    log.request.need("artist_id", "artist_name")
    artist_id, name = log.request.text("artist_id"), log.request.text("artist_name")
    for other in log.response.texts("followed_artists"):
        if other not in (artist_id, name):
            yield step("follow_artist", artist_id=other)
    yield step("follow_artist", artist_id=artist_id, artist_name=name)


def _song(song: Fields) -> Step:
    minutes = song.number("duration_minutes", 0)
    return step(
        "add_song",
        song_id=song.need("song_id"),
        title=song.text("title"),
        artist=song.text("artist"),
        genre=song.text("genre"),
        duration_minutes=int(minutes) if minutes and minutes.is_integer() else minutes,
    )
