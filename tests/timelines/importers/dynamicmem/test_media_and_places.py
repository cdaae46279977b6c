"""The translators of Goodreads, Spotify, Netflix, Google, the assistant and Maps, read back through the tools."""

BOOK = {"book_id": "b1", "title": "Night Ferry", "author": "Tom Adeyemi", "genre": "Mystery"}
SONG = {"song_id": "s1", "title": "Slow Rain", "artist": "Ada Vale", "genre": "Ambient", "duration_minutes": 8}
TITLE = {"title_id": "t1", "name": "The Reef", "content_type": "series", "genre": "Nature"}
RESULT = {"result_id": "r1", "title": "Bleeding a radiator", "snippet": "Open the valve."}
CAFE = {"latitude": 51.46, "longitude": -2.6, "address": "1 Quay Street", "place_name": "Fig Tree", "city": "Bristol"}
HOME = {"latitude": 51.45, "longitude": -2.59, "place_name": "Home"}


def test_goodreads_gathers_a_book_from_every_log_that_names_it(replay_logs):
    world = replay_logs(
        "Goodreads",
        ("RateBook", {"book_id": "b1", "rating": 4}, {"rating": 4}),
        ("SearchBooks", {"query": "ferry"}, {"books": [BOOK, {"title": "No id"}]}),
        (
            "ShowBook",
            {"book_id": "b1"},
            {"book": BOOK, "description": "A crossing.", "average_rating": 3.9, "on_shelf": "read"},
        ),
        ("WriteReview", {"book_id": "b1", "review_text": "Tense."}, {"review": {"book_id": "b1"}}),
        ("AddToShelf", {"book_id": 2, "shelf": "Want to Read"}, {}),
    )
    page = world.json("goodreads_show_book", book_id="b1")
    assert (page["book"], page["description"], page["average_rating"]) == (BOOK, "A crossing.", 3.9)
    assert (page["on_shelf"], page["my_review"]["rating"], page["my_review"]["review_text"]) == ("read", 4, "Tense.")
    assert world.json("goodreads_show_book", book_id="2")["on_shelf"] == "want-to-read"


def test_spotify_keeps_searched_songs_plays_and_the_plan(replay_logs):
    world = replay_logs(
        "Spotify",
        ("SearchSongs", {"query": "rain"}, {"songs": [SONG]}),
        ("PlaySong", {"song_id": "s2"}, {"song": {"title": "Harbour"}, "premium": True}),
    )
    assert SONG.items() <= world.json("spotify_search_songs", query="rain")["songs"][0].items()
    assert [play["title"] for play in world.json("spotify_get_library", section="plays")["plays"]] == ["Harbour"]
    assert world.json("spotify_play_song", song_id="s2")["premium"] is True


def test_spotify_keeps_the_playlist_and_the_artists_that_a_reply_lists(replay_logs):
    playlist = {"playlist_id": "p1", "name": "Evening", "song_ids": ["s0", "s1"]}
    world = replay_logs(
        "Spotify",
        ("AddToPlaylist", {"playlist_id": "p1", "song_id": "s1"}, {"playlist": playlist}),
        ("FollowArtist", {"artist_id": "a1", "artist_name": "Ada Vale"}, {"followed_artists": ["a0", "a1"]}),
    )
    listed = world.json("spotify_get_library", playlist_id="p1")
    assert (listed["name"], [song["song_id"] for song in listed["songs"]]) == ("Evening", ["s0", "s1"])
    artists = world.json("spotify_get_library", section="artists")["followed_artists"]
    assert [(artist["artist_id"], artist["artist_name"]) for artist in artists] == [("a1", "Ada Vale"), ("a0", "")]


def test_netflix_keeps_titles_the_list_thumbs_viewing_and_the_plan(replay_logs):
    world = replay_logs(
        "Netflix",
        ("SearchContent", {"query": "reef"}, {"titles": [TITLE]}),
        ("ShowTitle", {"title_id": "t1"}, {"description": "Corals.", "rating": 4.5, "in_my_list": True}),
        ("RateContent", {"title_id": "t1", "rating": 0}, {}),
        ("AddToMyList", {"title_id": "t3"}, {"my_list": ["t2", "t3"]}),
        ("PlayContent", {"title_id": "t4"}, {"title": {"name": "Ice"}, "subscription_plan": "premium"}),
    )
    page = {"title": TITLE, "description": "Corals.", "rating": 4.5, "in_my_list": True, "my_rating": 0}
    assert world.json("netflix_show_title", title_id="t1") == page
    assert [entry["title_id"] for entry in world.json("netflix_get_library")["my_list"]] == ["t3", "t2", "t1"]
    assert [seen["name"] for seen in world.json("netflix_get_library", section="history")["history"]] == ["Ice"]
    assert world.json("netflix_play_content", title_id="t1")["subscription_plan"] == "Premium"


def test_google_puts_a_click_on_its_search_even_for_a_result_that_the_search_lacked(replay_logs):
    other = {"result_id": "r2", "title": "Valves", "snippet": "All kinds."}
    world = replay_logs(
        "Google",
        ("Search", {"query": "cold radiator"}, {"results": [RESULT]}),
        ("ClickResult", {"result_id": "r2", "search_query": "cold radiator"}, {"result": other}),
    )
    (search,) = world.json("google_search", in_history=True)["searches"]
    assert (search["query"], search["result_ids"], search["clicked"]) == ("cold radiator", ["r1"], [other])
    assert world.json("google_search", query="radiator")["results"] == [RESULT]


def test_the_assistant_keeps_both_sides_even_of_a_conversation_that_no_log_started(replay_logs):
    world = replay_logs(
        "LLM Assistant",
        ("CreateConversation", {"initial_message": "Plan a picnic."}, {"conversation_id": "c1"}),
        (
            "ContinueConversation",
            {"conversation_id": "c0", "message": "Rye?"},
            {"assistant_response": {"content": "Yes."}},
        ),
    )
    (opening,) = world.json("assistant_get_conversations", conversation_id="c1")["exchanges"]
    assert (opening["user_message"]["content"], opening["assistant_response"]) == ("Plan a picnic.", None)
    (exchange,) = world.json("assistant_get_conversations", conversation_id="c0")["exchanges"]
    assert (exchange["user_message"]["content"], exchange["assistant_response"]["content"]) == ("Rye?", "Yes.")


def test_maps_keeps_places_and_history_as_they_were_recorded(replay_logs):
    place = {"place_id": "p1", "name": "Fig Tree", "address": "1 Quay Street", "category": "cafe", "rating": 4.5}
    route = {"origin": HOME, "destination": CAFE, "travel_mode": "walking", "distance_km": 9.9, "duration_minutes": 42}
    world = replay_logs(
        "Google Maps",
        ("SearchPlaces", {"query": "lunch"}, {"places": [{**place, "location": CAFE}]}),
        ("GetDirections", {"origin": "home", "destination": "the cafe"}, {"directions": route}),
        ("CheckIn", {"place_name": "Fig Tree", "note": "Lunch"}, {"checkin": {"location": CAFE}}),
        ("ShareLocation", {"shared_with": "Lena", "duration_minutes": 30}, {"shared_location": {"location": HOME}}),
    )

    def only(section):
        (row,) = world.json("maps_get_history", section=section)[section]
        return row.items()

    assert world.json("maps_search_places", query="fig")["places"] == [{**place, "location": CAFE}]
    assert only("searches") >= {"query": "lunch"}.items()
    assert only("directions") >= route.items()
    assert only("check_ins") >= {"location": CAFE, "note": "Lunch"}.items()
    assert only("shares") >= {"shared_with": "Lena", "location": HOME, "expires_at": "2025-02-01T03:30:00Z"}.items()
    assert world.json("maps_get_directions", origin="Home", destination="Fig Tree")["directions"]["distance_km"] == 1.7


def test_maps_falls_back_on_the_request_when_a_response_is_empty(replay_logs):
    world = replay_logs(
        "Google Maps", ("GetDirections", {"origin": "A", "destination": "B", "travel_mode": "Transit"}, None)
    )
    (route,) = world.json("maps_get_history", section="directions")["directions"]
    assert (route["origin"], route["travel_mode"], route["distance_km"]) == ({"place_name": "A"}, "transit", None)
