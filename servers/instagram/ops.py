"""What can happen on Instagram in a timeline. An account is named by id, name or event; a new name makes one."""

from pydantic import NonNegativeInt

from worldreplay.environments.app import Told
from worldreplay.environments.signatures import Arguments
from worldreplay.environments.view import View
from worldreplay.servers.authorship import the_user
from worldreplay.servers.contacts import Words, met, named, sender_of
from worldreplay.servers.instagram import state
from worldreplay.servers.instagram.records import Account, ContentType, DirectMessage, Post, app
from worldreplay.servers.instagram.state import wall

_DETAILS = {"caption", "location", "location_address"}


class Picture(Arguments):
    content_type: ContentType | None = None
    """By default, a photo."""
    caption: str | None = None
    location: str | None = None
    location_address: str | None = None
    post_id: str | None = None
    """If a post has it already, what is given of that one changes."""


class OthersPicture(Picture):
    author: Words | None = None
    """By default, the event's actor."""
    likes_count: NonNegativeInt | None = None


@app.op
def add_account(view: View, user_id: Words, name: Words | None = None) -> Told:
    """An account opens, or changes its name."""
    account = view.put(Account, user_id, name=name or user_id)
    return Told(f"{named(account)} is on Instagram.", account)


@app.op
def create_post(view: View, picture: Picture) -> Told:
    """The user publishes a post."""
    return _share(view, picture, story=False)


@app.op
def post_story(view: View, picture: Picture) -> Told:
    """The user publishes a story. It is an instagram.post whose `story` is true."""
    return _share(view, picture, story=True)


@app.op
def receive_post(view: View, picture: OthersPicture) -> Told:
    """Someone else publishes a post, or with the content_type "story" a story, which tools show for 24 hours."""
    details = picture.model_dump(include={*_DETAILS, "content_type"})
    story = picture.content_type and picture.content_type == "story"
    post = wall.bring(view, picture.post_id, picture.author, picture.likes_count, None, story=story, **details)
    return Told(f"{wall.author_of(view, post)} {_shared(post)}", post)


@app.op
def like_post(view: View, post_id: str) -> Told:
    """The user likes a post or story."""
    return wall.tell_like(view, post_id)


@app.op
def comment_on_post(view: View, post_id: str, comment: str, author: Words | None = None) -> Told:
    """`author`, or else the event's actor, or else the user, comments on a post or story."""
    return wall.tell_comment(view, post_id, comment, author)


@app.op
def delete_post(view: View, post_id: str) -> Told:
    """A post or story is deleted, with its comments."""
    return wall.tell_post_deleted(view, post_id)


@app.op
def delete_comment(view: View, comment_id: str) -> Told:
    """The comment of an earlier event is deleted."""
    return wall.tell_comment_deleted(view, comment_id)


@app.op
def get_posts(view: View, query: str | None = None) -> Told:
    """The user scrolls through their feed, or searches posts."""
    action = f'searched Instagram for "{query}"' if query else "scrolled through Instagram"
    return Told(f"{the_user(view)} {action}.")


@app.op
def follow_user(view: View, user_id: Words) -> Told:
    """The user follows an account."""
    account = met(view, Account, user_id)
    return Told(f"{the_user(view)} followed {named(account)}.", state.follow(view, account))


@app.op
def unfollow_user(view: View, user_id: Words) -> Told:
    """The user stops following an account, even one that no event had them follow."""
    account = met(view, Account, user_id)
    return Told(f"{the_user(view)} unfollowed {named(account)}.", state.unfollow(view, account))


@app.op
def send_direct_message(view: View, to_user_id: Words, message: str, message_id: str | None = None) -> Told:
    """The user sends a direct message."""
    account = met(view, Account, to_user_id)
    sent = state.message(view, message_id, message, to_user_id=account.key, from_user_id=None)
    return Told(f"{the_user(view)} messaged {named(account)}: {message}", sent)


@app.op
def receive_direct_message(view: View, message: str, from_user_id: Words | None = None) -> Told:
    """An account, or else the event's actor, sends the user a direct message."""
    account = sender_of(view, Account, from_user_id, "from_user_id")
    received = state.message(view, None, message, from_user_id=account.key)
    return Told(f"Direct message from {named(account)}: {message}", received)


@app.op
def delete_direct_message(view: View, message_id: str) -> Told:
    """A direct message is unsent."""
    message = view.ref(DirectMessage, message_id)
    view.delete(message)
    return Told(f"A message in the chat with {message.parent()} was unsent.", message)


def _share(view: View, picture: Picture, *, story: bool) -> Told:
    details = picture.model_dump(include=_DETAILS)
    post = state.share(view, picture.post_id, picture.content_type or "photo", story=story, **details)
    return Told(f"{the_user(view)} {_shared(post)}", post)


def _shared(post: Post) -> str:
    what = f"{post.content_type} story" if post.story and post.content_type != "story" else post.content_type
    place = ", ".join(filter(None, (post.location, post.location_address)))
    return (
        f"shared a {what} ({post.key}){f' at {place}' if place else ''}{f': {post.caption}' if post.caption else '.'}"
    )
