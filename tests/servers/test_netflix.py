import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from worldreplay.environments.errors import ToolError


def event(op, at=None, id=None, **args):
    return {"op": f"netflix.{op}", "id": id, "args": args} | ({"at": at} if at else {})


CATALOGUE = [
    event("add_title", title_id="t1", name="The Reef", content_type="series", genre="nature", description="Corals."),
    event("add_title", title_id="t2", name="Last Train", content_type="movie", genre="thriller"),
]


@pytest.fixture(scope="module")
def stocked(play):
    return play(CATALOGUE)


def test_search_finds_a_title_by_its_description(stocked):
    assert [title["name"] for title in stocked.json("netflix_search_content", query="coral")["titles"]] == ["The Reef"]


def test_nothing_plays_between_cancelling_and_taking_a_plan_again(play):
    plans = [event("cancel_plan", "2025-02-01T00:00:00Z"), event("set_plan", "2025-03-01T00:00:00Z", plan="Basic")]
    world = play([*CATALOGUE, *plans], at="2025-01-20")
    assert world.json("netflix_play_content", title_id="t1")["subscription_plan"] == "Standard"
    world.advance("2025-02-10")
    with pytest.raises(ToolError, match="cancelled"):
        world.call("netflix_play_content", title_id="t1")
    world.advance("2025-03-10")
    assert world.json("netflix_play_content", title_id="t1")["subscription_plan"] == "Basic"


def test_a_title_that_leaves_is_hidden_from_my_list_until_it_returns(play):
    away = [
        event("remove_title", "2025-02-01T00:00:00Z", title_id="t1"),
        event("add_title", "2025-03-01T00:00:00Z", title_id="t1", name="The Reef"),
    ]
    world = play([*CATALOGUE, *away], at="2025-01-20")
    world.call("netflix_add_to_my_list", title_id="t1")
    world.call("netflix_play_content", title_id="t1")
    world.advance("2025-02-10")
    assert world.json("netflix_get_library")["my_list"] == []
    assert world.json("netflix_get_library", section="history")["history"][0]["name"] == "The Reef"
    world.advance("2025-03-10")
    assert [entry["title_id"] for entry in world.json("netflix_get_library")["my_list"]] == ["t1"]


def test_retention_hides_viewing_but_not_ratings(play):
    used = [event("play_content", title_id="t1"), event("rate_content", title_id="t1", rating=0)]
    world = play([*CATALOGUE, *used], at="2025-06-01", retention={"netflix": "30d"})
    assert world.json("netflix_get_library", section="history")["history"] == []
    assert world.json("netflix_show_title", title_id="t1")["my_rating"] == 0


@given(st.lists(st.tuples(st.sampled_from(["t1", "t2"]), st.sampled_from(["list", 0, 1])), max_size=10))
def test_a_title_is_listed_once_and_keeps_only_its_last_thumb(stocked, calls):
    world, listed, thumbs = stocked.fork(), set(), {}
    for title_id, action in calls:
        if action == "list":
            listed.add(title_id)
            assert sorted(json.loads(world.call("netflix_add_to_my_list", title_id=title_id))["my_list"]) == sorted(
                listed
            )
        else:
            thumbs[title_id] = action
            world.call("netflix_rate_content", title_id=title_id, rating=action)
        page = json.loads(world.call("netflix_show_title", title_id=title_id))
        assert (page["in_my_list"], page["my_rating"]) == (title_id in listed, thumbs.get(title_id))
    ratings = json.loads(world.call("netflix_get_library", section="ratings"))["ratings"]
    assert sorted((row["title_id"], row["rating"]) for row in ratings) == sorted(thumbs.items())
