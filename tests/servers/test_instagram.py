import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from worldreplay import ToolError

ACCOUNTS = ["kiln", "trails", "memes"]
POSTS = [
    {"op": "instagram.receive_post", "args": {"post_id": name, "author": name, "caption": f"News of {name}"}}
    for name in ACCOUNTS
]


@pytest.fixture(scope="module")
def posts(play):
    return play(POSTS)


def captions(world, **args):
    return [post["caption"] for post in json.loads(world.call("instagram_get_posts", **args))["posts"]]


def test_others_stories_go_after_a_day_and_the_users_stay(play):
    story = {"post_id": "sale", "author": "kiln", "content_type": "story", "caption": "Sale today"}
    world = play([{"op": "instagram.receive_post", "at": "2025-02-01T09:00:00Z", "args": story}])
    world.call("instagram_post_story", content_type="photo", caption="Mine today")
    world.advance("2025-02-02T08:59:00Z")
    assert captions(world, query="today") == ["Mine today", "Sale today"]
    world.advance("2025-02-02T09:00:00Z")
    assert captions(world, query="today") == captions(world, user_id="me") == ["Mine today"]
    with pytest.raises(ToolError, match="no post"):
        world.call("instagram_like_post", post_id="sale")


def test_an_account_can_be_read_without_following_it(posts):
    assert (captions(posts), captions(posts, user_id="@kiln")) == ([], ["News of kiln"])


def test_a_conversation_has_both_sides_and_nobody_elses(play):
    incoming = [
        {"op": "instagram.receive_direct_message", "args": {"from_user_id": name, "message": f"This is {name}."}}
        for name in ACCOUNTS
    ]
    world = play(incoming)
    world.call("instagram_send_direct_message", to_user_id="kiln", message="Hello.")
    messages = world.json("instagram_get_direct_messages", user_id="kiln")["messages"]
    assert [(m["from_me"], m["message"]) for m in messages] == [(True, "Hello."), (False, "This is kiln.")]
    with pytest.raises(ToolError, match="Did you mean 'kiln'"):
        world.call("instagram_send_direct_message", to_user_id="kilns", message="Hello.")


@given(st.lists(st.tuples(st.booleans(), st.sampled_from(ACCOUNTS)), max_size=10))
def test_the_feed_holds_exactly_the_posts_of_followed_accounts(posts, steps):
    world, followed = posts.fork(), set()
    for following, name in steps:
        if following or name in followed:
            world.call("instagram_follow_user" if following else "instagram_unfollow_user", user_id=name)
        else:
            with pytest.raises(ToolError, match="does not follow"):
                world.call("instagram_unfollow_user", user_id=name)
        followed = followed | {name} if following else followed - {name}
        assert set(captions(world)) == {f"News of {name}" for name in followed}
    reply = json.loads(world.call("instagram_get_following"))
    assert (set(reply["following"]), reply["following_count"]) == (followed, len(followed))
