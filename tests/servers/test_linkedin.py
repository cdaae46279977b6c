import json
from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from worldreplay import ToolError

NETWORK = [
    {"op": "linkedin.receive_post", "args": {"post_id": "rust", "author": "Ada", "content": "Rust", "likes_count": 5}},
    {"op": "linkedin.post_update", "args": {"post_id": "mine", "content": "The viaduct is open."}},
    {"op": "linkedin.add_job", "args": {"job_id": "j1", "title": "Inspector", "location": "Pittsburgh, PA"}},
    {"op": "linkedin.add_job", "args": {"job_id": "j2", "title": "Inspector", "location": "Leeds"}},
    {"op": "linkedin.add_job", "args": {"job_id": "j3", "title": "Inspector", "location": "Leeds"}},
    {"op": "linkedin.close_job", "args": {"job_id": "j3"}},
]


@pytest.fixture(scope="module")
def network(play):
    return play(NETWORK)


@pytest.mark.parametrize(("location", "found"), [("", ["j2", "j1"]), ("pittsburgh pa", ["j1"]), ("York", [])])
def test_a_job_search_finds_open_jobs_in_a_place(network, location, found):
    jobs = network.json("linkedin_search_jobs", query="inspectors", location=location)["jobs"]
    assert [job["job_id"] for job in jobs] == found


def test_one_applies_once_and_only_for_an_open_job(network):
    world = network.fork()
    world.call("linkedin_apply_job", job_id="j1")
    for job_id, cause in [("j1", "already applied"), ("j3", "no longer accepts")]:
        with pytest.raises(ToolError, match=cause):
            world.call("linkedin_apply_job", job_id=job_id)


def test_adding_a_position_again_ends_it(play):
    world, position = play(NETWORK), {"company": "Arch", "title": "Lead", "start_date": "2020-05"}
    world.call("linkedin_add_experience", **position)
    assert world.json("linkedin_add_experience", **position, end_date="2020")["total_experiences"] == 1
    assert world.json("linkedin_get_profile")["experiences"] == [{**position, "end_date": "2020"}]


@pytest.mark.parametrize("end_date", ["2020-04", "2020-13", "present", "2021-02-30", "2021-0"])
def test_a_position_needs_real_dates_in_order(network, end_date):
    with pytest.raises(ToolError, match="date"):
        network.call("linkedin_add_experience", company="Arch", title="Lead", start_date="2020-05", end_date=end_date)


def test_a_request_is_pending_until_the_member_accepts(play):
    accept = {"op": "linkedin.connect", "at": "2025-03-01T09:00:00Z", "args": {"user_id": "Ada"}}
    world = play([*NETWORK, accept], at="2025-02-01")
    world.call("linkedin_send_connection_request", user_id="ada")
    with pytest.raises(ToolError, match="already asked"):
        world.call("linkedin_send_connection_request", user_id="Ada")
    world.advance("2025-03-02")
    assert [c["status"] for c in world.json("linkedin_get_profile", section="connections")["connections"]] == [
        "connected"
    ]


def test_the_agents_like_outlasts_a_scripted_change_in_the_count(play):
    more = {"op": "linkedin.receive_post", "at": "2025-03-01T09:00:00Z", "args": {"post_id": "rust", "likes_count": 9}}
    world = play([*NETWORK, more], at="2025-02-01")
    world.call("linkedin_like_post", post_id="rust")
    world.advance("2025-03-02")
    post = world.json("linkedin_get_feed", post_id="rust")["post"]
    assert (post["author"], post["content"], post["likes_count"]) == ("Ada", "Rust", 10)


@given(st.lists(st.tuples(st.booleans(), st.sampled_from(["rust", "mine"])), max_size=8))
def test_counts_equal_the_likes_and_comments(network, steps):
    world, done = network.fork(), Counter(steps)
    for liking, id in steps:
        if liking:
            world.call("linkedin_like_post", post_id=id)
        else:
            world.call("linkedin_comment_on_post", post_id=id, comment="Well said.")
    for id, others in [("rust", 5), ("mine", 0)]:
        reply = json.loads(world.call("linkedin_get_feed", post_id=id))
        assert reply["post"]["likes_count"] == others + min(1, done[True, id])
        assert reply["post"]["comments_count"] == len(reply["comments"]) == done[False, id]
