import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from worldreplay.environments.errors import ToolError
from worldreplay.timelines.errors import InputError


def event(op, at=None, **args):
    return {"op": f"spotify.{op}", "args": args} | ({"at": at} if at else {})


CATALOGUE = [
    event("add_song", song_id="s1", title="Slow Rain", artist="Ada Vale", genre="ambient", duration_minutes=8),
    event("add_song", song_id="s2", title="Rain Check", artist="The Kettles", genre="rock"),
    event("add_song", song_id="s3", title="Harbour", artist="ada vale", genre="folk"),
    event("create_playlist", playlist_id="p1", name="Evening"),
]


def ids(rows):
    return [row["song_id"] for row in rows]


@pytest.fixture(scope="module")
def stocked(play):
    return play(CATALOGUE)


def test_search_puts_songs_with_every_word_first(stocked):
    assert ids(stocked.json("spotify_search_songs", query="slow rain")["songs"]) == ["s1", "s2"]


def test_songs_by_one_name_share_an_artist_who_can_be_followed_by_name_or_id(play):
    world = play(CATALOGUE)
    (artist_id,) = {song["artist_id"] for song in world.json("spotify_search_songs", query="vale")["songs"]}
    assert world.json("spotify_follow_artist", artist_name="ADA VALE") == {"followed_artists": [artist_id]}
    assert world.json("spotify_follow_artist", artist_id=artist_id) == {"followed_artists": [artist_id]}
    with pytest.raises(ToolError, match="search_songs"):
        world.call("spotify_follow_artist", artist_id="x", artist_name="Nobody")


def test_a_withdrawn_song_cannot_be_played_and_leaves_playlists_but_not_history(play):
    used = [event("add_to_playlist", playlist_id="p1", song_id="s1"), event("play_song", song_id="s1")]
    world = play([*CATALOGUE, *used, event("remove_song", song_id="s1")])
    assert world.json("spotify_get_library", playlist_id="p1")["songs"] == []
    assert world.json("spotify_get_library", section="plays")["plays"][0]["title"] == "Slow Rain"
    with pytest.raises(ToolError, match="no song 's1'"):
        world.call("spotify_play_song", song_id="s1")


def test_plays_are_narrowed_by_words_by_local_days_and_by_retention(play):
    plays = [
        event("play_song", "2025-01-10T12:00:00Z", song_id="s3"),
        event("play_song", "2025-03-02T03:00:00Z", song_id="s1"),
        event("play_song", "2025-03-02T12:00:00Z", song_id="s2"),
    ]
    world = play([*CATALOGUE, *plays], timezone="America/New_York", retention={"spotify": "30d"})

    def played(**filters):
        return ids(world.json("spotify_get_library", section="plays", **filters)["plays"])

    assert played() == ["s2", "s1"]
    assert played(query="vale") == played(end_date="2025-03-01") == ["s1"]
    assert played(start_date="2025-03-02") == ["s2"]
    with pytest.raises(ToolError, match="Swap them"):
        played(start_date="2025-03-02", end_date="2025-03-01")


def test_a_filter_that_does_not_apply_is_refused_rather_than_ignored(stocked):
    with pytest.raises(ToolError, match="plays only"):
        stocked.call("spotify_get_library", query="rain")


def test_a_timeline_cannot_unfollow_a_stranger(play):
    with pytest.raises(InputError, match="does not follow 'Ada Vale'"):
        play([*CATALOGUE, event("unfollow_artist", artist_name="Ada Vale")])


@given(st.lists(st.tuples(st.booleans(), st.sampled_from(["s1", "s2", "s3"])), max_size=12))
def test_a_playlist_holds_each_song_once_in_order_and_history_holds_every_play(stocked, calls):
    world, listed, played = stocked.fork(), {}, []
    for playing, song_id in calls:
        if playing:
            world.call("spotify_play_song", song_id=song_id)
            played.insert(0, song_id)
        else:
            world.call("spotify_add_to_playlist", playlist_id="p1", song_id=song_id)
            listed[song_id] = True
        playlist = json.loads(world.call("spotify_get_library", playlist_id="p1"))
        assert (ids(playlist["songs"]), playlist["song_count"]) == (list(listed), len(listed))
        assert ids(json.loads(world.call("spotify_get_library", section="plays"))["plays"]) == played
