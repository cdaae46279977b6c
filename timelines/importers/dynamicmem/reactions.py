"""Likes and comments, which LinkedIn's and Instagram's logs record alike, often on a post that no log shows."""

from collections.abc import Iterator

from worldreplay.timelines.importers.dynamicmem.logs import Log, Step, step


def like_post(log: Log) -> Iterator[Step]:
    post_id = (log.request | log.response).need("post_id")
    yield step("receive_post", post_id=post_id)
    yield step("like_post", post_id=post_id)
    yield step("receive_post", post_id=post_id, likes_count=log.response.integer("new_likes_count"))


def comment_on_post(log: Log) -> Iterator[Step]:
    post_id = (log.request | log.response).need("post_id")
    yield step("receive_post", post_id=post_id)
    yield step("comment_on_post", post_id=post_id, comment=log.request.need("comment"))
