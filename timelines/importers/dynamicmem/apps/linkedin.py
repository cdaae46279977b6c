"""LinkedIn's logs as events."""

from collections.abc import Iterator

from worldreplay.timelines.importers.dynamicmem import reactions
from worldreplay.timelines.importers.dynamicmem.logs import Log, Step, Translator, step

translator = Translator("LinkedIn", "linkedin")
translator.api("LikePost")(reactions.like_post)
translator.api("CommentOnPost")(reactions.comment_on_post)


@translator.api("UpdateProfile")
def update_profile(log: Log) -> Iterator[Step]:
    fields = log.response.part("updated_fields") | log.request
    fields.need("headline", "summary")
    yield step("update_profile", headline=fields.text("headline"), summary=fields.text("summary"))


@translator.api("AddExperience")
def add_experience(log: Log) -> Iterator[Step]:
    position = log.response.part("experience") | log.request
    yield step(
        "add_experience",
        company=position.need("company"),
        title=position.need("title"),
        start_date=position.text("start_date"),
        end_date=None if position.choice("end_date", ["present", "current"]) else position.text("end_date"),
    )


@translator.api("AddSkill")
def add_skill(log: Log) -> Iterator[Step]:
    for skill in [*log.response.texts("skills"), *log.request.texts("skill")]:
        yield step("add_skill", skill=skill)


@translator.api("PostUpdate")
def post_update(log: Log) -> Iterator[Step]:
    post = log.response.part("post") | log.request
    yield step("post_update", content=post.need("content"), post_id=post.text("post_id"))


@translator.api("GetFeed")
def get_feed(log: Log) -> Iterator[Step]:
    for post in sorted(log.response.parts("posts", having="post_id"), key=lambda post: post.moment("timestamp") or ""):
        yield step(
            "receive_post",
            **{name: post.text(name) for name in ("post_id", "author", "content")},
            likes_count=post.integer("likes_count"),
            timestamp=post.moment("timestamp"),
        )
    yield step("get_feed")


@translator.api("SearchJobs")
def search_jobs(log: Log) -> Iterator[Step]:
    for job in log.response.parts("jobs", having="job_id"):
        yield step("add_job", **{name: job.text(name) for name in ("job_id", "title", "company", "location")})
    if query := log.request.text("query"):
        yield step("search_jobs", query=query, location=log.request.text("location"))


@translator.api("ApplyJob")
def apply_job(log: Log) -> Iterator[Step]:
    job_id = (log.request | log.response).need("job_id")
    yield step("add_job", job_id=job_id)
    yield step("apply_job", job_id=job_id)


@translator.api("SendConnectionRequest")
def send_connection_request(log: Log) -> Iterator[Step]:
    request = log.request | log.response
    yield step("send_connection_request", user_id=request.need("user_id"), message=request.text("message"))
