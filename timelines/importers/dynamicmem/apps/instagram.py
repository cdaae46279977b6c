"""Instagram's logs as events."""

from collections.abc import Iterator

from worldreplay.timelines.importers.dynamicmem import reactions
from worldreplay.timelines.importers.dynamicmem.fields import Unreadable
from worldreplay.timelines.importers.dynamicmem.logs import Log, Step, Translator, step

translator = Translator("Instagram", "instagram")
translator.api("LikePost")(reactions.like_post)
translator.api("CommentOnPost")(reactions.comment_on_post)

CONTENT_TYPES = ("photo", "video", "story")


@translator.api("CreatePost", "PostStory")
def share(log: Log) -> Iterator[Step]:
    recorded = log.response.part("post")
    if not (post := recorded | log.request):
        raise Unreadable("it has no post")
    yield step(
        "post_story" if log.api_name == "PostStory" else "create_post",
        content_type=(log.request | recorded).choice("content_type", CONTENT_TYPES),
        **{name: post.text(name) for name in ("post_id", "caption", "location", "location_address")},
    )


@translator.api("SendDirectMessage")
def send_direct_message(log: Log) -> Iterator[Step]:
    yield step(
        "send_direct_message",
        to_user_id=log.request.need("to_user_id"),
        message=log.request.need("message"),
        message_id=log.response.text("message_id"),
    )


@translator.api("FollowUser", "UnfollowUser", "GetFollowing")
def following(log: Log) -> Iterator[Step]:
    """The recorded lists are cut short, so an account that one lacks is not thereby unfollowed."""
    for user_id in log.response.texts("following"):
        yield step("follow_user", user_id=user_id)
    if log.api_name != "GetFollowing":
        yield step(
            "follow_user" if log.api_name == "FollowUser" else "unfollow_user", user_id=log.request.need("user_id")
        )
