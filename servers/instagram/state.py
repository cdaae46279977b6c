"""The rules of Instagram. Timeline events and an agent's tools both come here."""

from datetime import timedelta

from worldreplay.environments.errors import ToolError
from worldreplay.environments.view import View
from worldreplay.servers.instagram.records import Account, Comment, ContentType, DirectMessage, Follow, Like, Post
from worldreplay.servers.posts import Wall

STORY_LIFE = timedelta(hours=24)

wall = Wall(Post, Like, Comment, Account)


def is_up(view: View, post: Post) -> bool:
    """Others' stories go after a day. The user's own stay in their archive."""
    return post.mine or not post.story or view.now - (post.posted_at or post.created_at) < STORY_LIFE


def post_with_id(view: View, post_id: str) -> Post:
    post = view.get(Post, post_id)
    if post and is_up(view, post):
        return post
    raise ToolError(f"There is no post {post_id!r}. Find a post_id with get_posts.")


def share(view: View, post_id: str | None, content_type: ContentType, *, story: bool, **details: str | None) -> Post:
    story = story or content_type == "story"
    return wall.publish(view, post_id, mine=True, content_type=content_type, story=story, **details)


def follow(view: View, account: Account) -> Follow:
    return view.put(Follow, account.key, user_id=account.key)


def unfollow(view: View, account: Account) -> Follow | None:
    if followed := view.get(Follow, account.key):
        view.delete(followed)
    return followed


def message(view: View, message_id: str | None, text: str, **sides: str | None) -> DirectMessage:
    key = message_id or f"dm_{view.new_id(DirectMessage.kind)}"
    return view.put(DirectMessage, key, message=text, **sides)
