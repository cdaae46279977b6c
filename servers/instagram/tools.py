"""What an agent can do on Instagram."""

from typing import Annotated, Any

from pydantic import Field

from worldreplay.environments.errors import ToolError
from worldreplay.environments.paging import Cursor, Limit, paged
from worldreplay.environments.view import View, given
from worldreplay.servers.contacts import Words, known
from worldreplay.servers.instagram import state
from worldreplay.servers.instagram.records import Account, ContentType, DirectMessage, Follow, Post, app
from worldreplay.servers.instagram.state import wall

Caption = Annotated[str, Field(max_length=2200)]
UserId = Annotated[str, Field(description="An account's id or name.")]


@app.read
def get_posts(
    view: View,
    user_id: str | None = None,
    query: str = "",
    post_id: str | None = None,
    limit: Limit = 20,
    cursor: Cursor = None,
) -> dict[str, Any]:
    """List posts and stories, newest first: by default the user's own and those of the accounts they follow.

    Args:
        user_id: Only those of this account, or "me".
        query: Search everyone's, by words of the caption or location.
        post_id: Get this one post, with its comments.
    """
    if post_id:
        post = state.post_with_id(view, post_id)
        return {"post": _post(view, post), **wall.comments_page(view, post, limit, cursor)}
    words = query.split()
    posts = view.search(Post, words) if words else view.find(Post, newest_first=True)
    if user_id in ("me", view.user, view.actor.name):
        posts = (post for post in posts if post.mine)
    elif user_id:
        account = known(view, Account, user_id)
        posts = (post for post in posts if post.author_id == account.key)
    elif not words:
        followed = {follow.key for follow in view.find(Follow)}
        posts = (post for post in posts if post.mine or post.author_id in followed)
    return paged(view, "posts", (post for post in posts if state.is_up(view, post)), _post, limit, cursor)


@app.read
def get_direct_messages(
    view: View, user_id: UserId | None = None, query: str = "", limit: Limit = 30, cursor: Cursor = None
) -> dict[str, Any]:
    """Read the user's direct messages, newest first: all, or those with one account, or those with some words."""
    other = known(view, Account, user_id).key if user_id else None
    words = query.split()
    found = view.search(DirectMessage, words) if words else view.find(DirectMessage, other, newest_first=True)
    return paged(view, "messages", (m for m in found if other in (None, m.parent())), _message, limit, cursor)


@app.read
def get_following(view: View, limit: Limit = 100, cursor: Cursor = None) -> dict[str, Any]:
    """List the ids of the accounts that the user follows, the latest first."""
    return _following(view, limit, cursor)


@app.write
def create_post(
    view: View,
    content_type: ContentType,
    caption: Caption,
    location: str | None = None,
    location_address: str | None = None,
) -> dict[str, Any]:
    """Publish a post."""
    details = given(caption=caption, location=location, location_address=location_address)
    return {"post": _post(view, state.share(view, None, content_type, story=False, **details))}


@app.write
def post_story(
    view: View,
    content_type: ContentType,
    caption: Caption | None = None,
    location: str | None = None,
    location_address: str | None = None,
) -> dict[str, Any]:
    """Publish a story, which others can see for 24 hours."""
    details = given(caption=caption, location=location, location_address=location_address)
    return {"post": _post(view, state.share(view, None, content_type, story=True, **details))}


@app.write
def like_post(view: View, post_id: str) -> dict[str, Any]:
    """Like a post or story, once at most."""
    like = wall.like(view, post := state.post_with_id(view, post_id))
    return {"post_id": like.post_id, "new_likes_count": wall.likes_count(view, post)}


@app.write
def comment_on_post(view: View, post_id: str, comment: Words) -> dict[str, Any]:
    """Comment on a post or story."""
    written = wall.comment(view, state.post_with_id(view, post_id), comment)
    return {"post_id": written.post_id, "comment_timestamp": view.local(written.created_at)}


@app.write
def send_direct_message(view: View, to_user_id: UserId, message: Words) -> dict[str, Any]:
    """Send a direct message."""
    sent = state.message(view, None, message, to_user_id=known(view, Account, to_user_id).key)
    return {"message_id": sent.key, "sent_timestamp": view.local(view.now)}


@app.write
def follow_user(view: View, user_id: UserId) -> dict[str, Any]:
    """Follow an account, which brings its posts into the user's feed."""
    state.follow(view, known(view, Account, user_id))
    return _following(view)


@app.write
def unfollow_user(view: View, user_id: UserId) -> dict[str, Any]:
    """Stop following an account."""
    if not state.unfollow(view, known(view, Account, user_id)):
        raise ToolError(f"The user does not follow {user_id!r}. See get_following.")
    return _following(view)


def _following(view: View, limit: int = 100, cursor: str | None = None) -> dict[str, Any]:
    follows = list(view.find(Follow, newest_first=True))
    page = paged(view, "following", follows, lambda view, follow: view.show(follow).user_id, limit, cursor)
    return {**page, "following_count": len(follows)}


def _post(view: View, post: Post) -> dict[str, Any]:
    place = given(location=post.location, location_address=post.location_address)
    content = {"content_type": post.content_type, "is_story": post.story, "caption": post.caption}
    return {**wall.row(view, post), **content, **place}


def _message(view: View, message: DirectMessage) -> dict[str, Any]:
    other = known(view, Account, view.show(message).parent())
    return {
        "message_id": message.key,
        "user_id": other.key,
        "name": other.name,
        "from_me": message.from_user_id is None,
        "message": message.message,
        "timestamp": view.local(message.created_at),
    }
