"""Posts with likes and comments: the ground that LinkedIn and Instagram share."""

from dataclasses import dataclass
from datetime import datetime
from typing import Any, Generic, TypeVar

from worldreplay.environments.app import Told
from worldreplay.environments.paging import paged
from worldreplay.environments.records import Record
from worldreplay.environments.view import View, given
from worldreplay.servers.authorship import backdated, someone_else, the_user
from worldreplay.servers.contacts import Contact, named, sender_of


class BasePost(Record):
    expires = True

    mine: bool = False
    author_id: str | None = None
    """None for the user's, and for a post that is known only by its id."""
    others_likes: int = 0
    """Only events set it. The user's like is a record of its own."""
    posted_at: datetime | None = None


class BaseLike(Record):
    """The user likes a post at most once, so the key is the post's."""

    graded_by = ("post_id",)

    post_id: str


class BaseComment(Record):
    graded_by = ("post_id", "comment")
    expires = True

    post_id: str
    comment: str
    author_id: str | None = None
    """None for the user's."""

    def parent(self) -> str:
        return self.post_id


P = TypeVar("P", bound=BasePost)


@dataclass(frozen=True)
class Wall(Generic[P]):
    """One app's posts, given its kinds of record."""

    posts: type[P]
    likes: type[BaseLike]
    comments: type[BaseComment]
    authors: type[Contact]

    def publish(self, view: View, post_id: str | None, **fields: object) -> P:
        return view.put(self.posts, post_id or f"post_{view.new_id(self.posts.kind)}", **given(**fields))

    def like(self, view: View, post: P) -> BaseLike:
        return view.put(self.likes, post.key, post_id=post.key)

    def comment(self, view: View, post: P, text: str, author: Contact | None = None) -> BaseComment:
        key = f"comment_{view.new_id(self.comments.kind)}"
        return view.add(self.comments(key=key, post_id=post.key, comment=text, author_id=author and author.key))

    def likes_count(self, view: View, post: P) -> int:
        return post.others_likes + (view.get(self.likes, post.key) is not None)

    def author_of(self, view: View, post: P) -> str:
        return self._name(view, post.author_id) if post.mine or post.author_id else "someone"

    def row(self, view: View, post: P) -> dict[str, Any]:
        """What every app's reply says of a post."""
        like = view.get(self.likes, view.show(post).key)
        return {
            "post_id": post.key,
            "author": self.author_of(view, post),
            "author_id": post.author_id,
            "timestamp": view.local(post.posted_at or post.created_at),
            "likes_count": self.likes_count(view, post),
            "liked": bool(like and view.show(like)),
            "comments_count": sum(1 for _ in view.find(self.comments, post.key)),
        }

    def comments_page(self, view: View, post: P, limit: int, cursor: str | None) -> dict[str, object]:
        return paged(view, "comments", view.find(self.comments, post.key), self._comment_row, limit, cursor)

    def bring(
        self,
        view: View,
        post_id: str | None,
        author: str | None,
        likes: int | None,
        timestamp: str | None,
        **own: object,
    ) -> P:
        """For ops: someone else's post appears, or one that is there changes. Its author never does."""
        post = view.get(self.posts, post_id) if post_id else None
        attributed = post is not None and (post.mine or post.author_id is not None)
        if not attributed and (author or someone_else(view) or not post_id):
            own["author_id"] = sender_of(view, self.authors, author, "author").key
        if likes is not None:
            liked = post is not None and view.get(self.likes, post.key) is not None
            own["others_likes"] = max(0, likes - liked)
        return self.publish(view, post_id, posted_at=backdated(view, timestamp), **own)

    def tell_like(self, view: View, post_id: str) -> Told:
        post = view.ref(self.posts, post_id)
        return Told(f"{the_user(view)} liked {self.title(view, post)}.", self.like(view, post))

    def tell_comment(self, view: View, post_id: str, text: str, author: str | None) -> Told:
        post = view.ref(self.posts, post_id)
        other = sender_of(view, self.authors, author, "author") if author or someone_else(view) else None
        who = named(other) if other else the_user(view)
        return Told(f"{who} commented on {self.title(view, post)}: {text}", self.comment(view, post, text, other))

    def tell_post_deleted(self, view: View, post_id: str) -> Told:
        post = view.ref(self.posts, post_id)
        for record in [*view.find(self.comments, post.key), view.get(self.likes, post.key), post]:
            if record:
                view.delete(record)
        return Told(f"Deleted: {self.title(view, post)}.", post)

    def tell_comment_deleted(self, view: View, comment_id: str) -> Told:
        comment = view.ref(self.comments, comment_id)
        view.delete(comment)
        return Told(f"A comment by {self._name(view, comment.author_id)} on {comment.post_id} was deleted.", comment)

    def title(self, view: View, post: P) -> str:
        return f"a post by {self.author_of(view, post)} ({post.key})"

    def _comment_row(self, view: View, comment: BaseComment) -> dict[str, Any]:
        return {
            "author": self._name(view, view.show(comment).author_id),
            "author_id": comment.author_id,
            "comment": comment.comment,
            "timestamp": view.local(comment.created_at),
        }

    def _name(self, view: View, author_id: str | None) -> str:
        if author_id is None:
            return view.person(view.user).name
        author = view.get(self.authors, author_id)
        return author.name if author else author_id
