import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from worldreplay.environments.errors import ToolError


def event(op, at=None, id=None, **args):
    return {"op": f"maps.{op}", "id": id, "args": args} | ({"at": at} if at else {})


MAP = [
    event("add_place", place_id="flat", name="Flat 2", address="9 Mill Lane", latitude=0, longitude=0),
    event("add_place", place_id="n", name="Fig Tree", address="1 North Road", category="cafe", latitude=1, longitude=0),
    event("add_place", place_id="s", name="Fig Tree", address="2 South Road", category="bar", latitude=-1, longitude=0),
    event("add_place", place_id="gym", name="Iron Works", address="3 Forge Street", category="gym"),
    event("save_place", label="Home", place_id="flat"),
]


@pytest.fixture(scope="module")
def town(play):
    return play(MAP)


def route(world, origin, destination, travel_mode="driving"):
    reply = world.call("maps_get_directions", origin=origin, destination=destination, travel_mode=travel_mode)
    directions = json.loads(reply)["directions"]
    return directions["distance_km"], directions["duration_minutes"]


def listed(world, section):
    return json.loads(world.call("maps_get_history", section=section))[section]


def test_a_degree_of_latitude_is_111_km_and_roads_add_three_tenths(town):
    assert route(town, "home", "1 North Road") == route(town, "here", "1, 0") == (144.6, 217)
    assert route(town, "Home", "n", "walking") == (144.6, 1736)


def test_no_distance_is_made_up_for_a_place_without_coordinates(town):
    assert route(town, "Home", "Iron Works") == (None, None)


def test_directions_refuse_to_guess(town):
    with pytest.raises(ToolError, match=r"several places.*s \(Fig Tree, 2 South Road\); n "):
        route(town, "Home", "Fig Tree")
    with pytest.raises(ToolError, match="not on the map"):
        route(town, "Home", "Atlantis")


def test_here_is_nowhere_until_the_map_knows_where_the_user_is(play):
    with pytest.raises(ToolError, match="no recent check-in"):
        route(play([event("add_place", name="Here and Now")]), "here", "1,1")


def test_search_keeps_to_a_category(town):
    assert [place["place_id"] for place in town.json("maps_search_places", query="fig", category="Bar")["places"]] == [
        "s"
    ]


def test_the_user_is_where_they_checked_in_for_three_hours_and_then_at_home(play):
    world = play([*MAP, event("check_in", "2025-02-01T12:00:00Z", place_name="fig tree", address="North Road")])
    assert world.json("maps_share_location", shared_with="Lena")["shared_location"]["location"]["latitude"] == 1
    world.advance("2025-02-01T15:01:00Z")
    assert world.json("maps_share_location", shared_with="Lena")["shared_location"]["location"]["latitude"] == 0


def test_a_share_stands_until_it_runs_out_or_is_stopped_whatever_retention_hides(play):
    shares = [
        event("share_location", "2025-02-01T12:00:00Z", shared_with="Lena", duration_minutes=30),
        event("share_location", shared_with="Omar"),
        event("stop_sharing", "2025-06-01T12:00:00Z", shared_with="omar"),
    ]
    world = play([*MAP, *shares], at="2025-02-01T12:29:00Z", retention={"maps": "30d"})
    assert [share["shared_with"] for share in listed(world, "sharing_now")] == ["Omar", "Lena"]
    world.advance("2025-05-01")
    assert ([share["shared_with"] for share in listed(world, "sharing_now")], listed(world, "shares")) == (["Omar"], [])
    world.advance("2025-06-02")
    assert listed(world, "sharing_now") == []


def test_a_place_given_again_without_an_id_is_the_same_place(play):
    world = play([*MAP, event("add_place", name="Iron Works", rating=4)])
    (place,) = world.json("maps_search_places", query="iron")["places"]
    assert (place["place_id"], place["address"], place["rating"]) == ("gym", "3 Forge Street", 4)


@given(st.lists(st.sampled_from(["flat", "n", "s"]), max_size=6), st.integers(-90, 90), st.integers(-180, 180))
def test_here_follows_each_check_in_and_a_route_is_as_long_both_ways(town, visits, latitude, longitude):
    world, point = town.fork(), f"{latitude},{longitude}"
    for place_id in visits:
        world.call("maps_check_in", place_name=place_id)
        assert route(world, "here", place_id) == (0, 0)
        assert route(world, "here", point) == route(world, point, place_id)
    assert len(listed(world, "check_ins")) == len(visits)
