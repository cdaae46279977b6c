"""What can happen on LinkedIn in a timeline. A member is named by id, name or event; a new name makes one."""

from pydantic import NonNegativeInt

from worldreplay.environments.app import Told
from worldreplay.environments.view import View, given
from worldreplay.servers.authorship import the_user
from worldreplay.servers.contacts import Words, met, named, sender_of
from worldreplay.servers.linkedin import state
from worldreplay.servers.linkedin.records import Connection, Job, Member, app
from worldreplay.servers.linkedin.state import wall


@app.op
def update_profile(view: View, headline: str | None = None, summary: str | None = None) -> Told:
    """The user replaces their headline, summary, or both."""
    lines = "".join(f"\n{name.title()}: {text}" for name, text in given(headline=headline, summary=summary).items())
    return Told(f"{the_user(view)} updated their profile.{lines}", state.update_profile(view, headline, summary))


@app.op
def add_experience(
    view: View, company: Words, title: Words, start_date: str | None = None, end_date: str | None = None
) -> Told:
    """The user lists a position, with dates such as 2025-03. Adding it again with an end_date ends it."""
    position = state.add_experience(view, company, title, start_date, end_date)
    period = f"{f', from {start_date}' if start_date else ''} to {end_date or 'the present'}"
    return Told(f"{the_user(view)} listed a position: {title} at {company}{period}.", position)


@app.op
def add_skill(view: View, skill: Words) -> Told:
    """The user adds a skill to their profile."""
    return Told(f"{the_user(view)} added the skill {skill}.", state.add_skill(view, skill))


@app.op
def add_member(view: View, name: Words, user_id: Words | None = None, headline: str | None = None) -> Told:
    """Someone joins LinkedIn, or their name or headline changes. By default their user_id is their name."""
    member = view.put(Member, user_id or name, name=name, **given(headline=headline))
    return Told(f"{named(member)} is on LinkedIn{f': {headline}' if headline else '.'}", member)


@app.op
def send_connection_request(view: View, user_id: Words, message: str | None = None) -> Told:
    """The user asks a member to connect."""
    member = met(view, Member, user_id)
    request = state.request_connection(view, member, message)
    return Told(f"{the_user(view)} asked {named(member)} to connect{f': {message}' if message else '.'}", request)


@app.op
def connect(view: View, user_id: Words | None = None) -> Told:
    """A member, or else the event's actor, becomes a connection, whoever asked."""
    member = sender_of(view, Member, user_id, "user_id")
    connection = view.put(Connection, member.key, user_id=member.key, accepted=True)
    return Told(f"{named(member)} is now a connection.", connection)


@app.op
def post_update(view: View, content: str, post_id: str | None = None) -> Told:
    """The user publishes a post."""
    post = wall.publish(view, post_id, mine=True, content=content)
    return Told(f"{the_user(view)} posted ({post.key}): {content}", post)


@app.op
def receive_post(
    view: View,
    content: str | None = None,
    author: Words | None = None,
    post_id: str | None = None,
    likes_count: NonNegativeInt | None = None,
    timestamp: str | None = None,
) -> Told:
    """A post by `author`, or else by the event's actor, reaches the user's feed.

    Args:
        post_id: If a post has it already, the user's too, what is given of that one changes.
        timestamp: When it was posted, if that was before this event.
    """
    post = wall.bring(view, post_id, author, likes_count, timestamp, content=content)
    return Told(f"In the feed, {wall.title(view, post)}, likes {wall.likes_count(view, post)}: {post.content}", post)


@app.op
def like_post(view: View, post_id: str) -> Told:
    """The user likes a post."""
    return wall.tell_like(view, post_id)


@app.op
def comment_on_post(view: View, post_id: str, comment: str, author: Words | None = None) -> Told:
    """`author`, or else the event's actor, or else the user, comments on a post."""
    return wall.tell_comment(view, post_id, comment, author)


@app.op
def delete_post(view: View, post_id: str) -> Told:
    """A post is deleted, with its comments."""
    return wall.tell_post_deleted(view, post_id)


@app.op
def delete_comment(view: View, comment_id: str) -> Told:
    """The comment of an earlier event is deleted."""
    return wall.tell_comment_deleted(view, comment_id)


@app.op
def get_feed(view: View) -> Told:
    """The user reads their feed."""
    return Told(f"{the_user(view)} read their LinkedIn feed.")


@app.op
def add_job(
    view: View,
    job_id: Words,
    title: str | None = None,
    company: str | None = None,
    location: str | None = None,
    description: str | None = None,
) -> Told:
    """A job is listed, or the given details of one change. One that was closed opens again."""
    details = given(title=title, company=company, location=location, description=description)
    job = view.put(Job, job_id, closed=False, **details)
    return Told(f"Job listed: {_named(job)}. {job.description}".rstrip(), job)


@app.op
def close_job(view: View, job_id: str) -> Told:
    """A job stops taking applications, and searches no longer find it."""
    job = view.update(view.ref(Job, job_id), closed=True)
    return Told(f"Job closed: {_named(job)}.", job)


@app.op
def search_jobs(view: View, query: str, location: str | None = None) -> Told:
    """The user looks for jobs."""
    return Told(f'{the_user(view)} searched jobs for "{query}"{f" in {location}" if location else ""}.')


@app.op
def apply_job(view: View, job_id: str) -> Told:
    """The user applies for a job."""
    job = view.ref(Job, job_id)
    return Told(f"{the_user(view)} applied for {_named(job)}.", state.apply(view, job))


def _named(job: Job) -> str:
    return f"{', '.join(filter(None, (job.title, job.company, job.location))) or 'a job'} ({job.key})"
