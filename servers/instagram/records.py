"""What Instagram keeps."""

from typing import Literal

from worldreplay.environments.app import App
from worldreplay.environments.records import Record
from worldreplay.servers.contacts import Contact
from worldreplay.servers.posts import BaseComment, BaseLike, BasePost

ContentType = Literal["photo", "video", "story"]


class Account(Contact):
    """Someone else's. The key is its user_id."""

    kind = "instagram.account"


class Follow(Record):
    """The key is the followed account's."""

    kind = "instagram.follow"
    graded_by = ("user_id",)

    user_id: str


class Post(BasePost):
    """A post, or a story."""

    kind = "instagram.post"
    free_text = ("caption", "location", "location_address")
    graded_by = ("content_type", "caption", "location", "location_address", "story")

    content_type: ContentType = "photo"
    story: bool = False
    caption: str = ""
    location: str | None = None
    location_address: str | None = None

    def search_text(self) -> str:
        return "\n".join(filter(None, (self.caption, self.location, self.location_address)))


class Like(BaseLike):
    kind = "instagram.like"


class Comment(BaseComment):
    kind = "instagram.comment"
    free_text = ("comment",)


class DirectMessage(Record):
    kind = "instagram.message"
    free_text = ("message",)
    graded_by = ("to_user_id", "message")
    expires = True

    to_user_id: str | None = None
    from_user_id: str | None = None
    """One of the two is None: the user's side."""
    message: str

    def parent(self) -> str:
        return self.to_user_id or self.from_user_id or ""

    def search_text(self) -> str:
        return self.message


app = App(
    "instagram",
    "Posts, stories, follows and direct messages.",
    records=[Account, Follow, Post, Like, Comment, DirectMessage],
)
