"""What an agent can do on LinkedIn."""

from typing import Annotated, Any, Literal

from pydantic import Field

from worldreplay.environments.errors import ToolError
from worldreplay.environments.paging import Cursor, Limit, paged
from worldreplay.environments.tool_arguments import Erasable
from worldreplay.environments.view import View, given
from worldreplay.servers.contacts import Words, known
from worldreplay.servers.linkedin import state
from worldreplay.servers.linkedin.records import (
    Application,
    Connection,
    Experience,
    Job,
    Member,
    Post,
    Profile,
    Skill,
    app,
)
from worldreplay.servers.linkedin.state import wall


@app.read
def get_profile(
    view: View,
    section: Literal["about", "connections", "applications"] = "about",
    limit: Limit = 30,
    cursor: Cursor = None,
) -> dict[str, Any]:
    """Get the user's headline, summary, experience and skills, or list their connections or job applications."""
    if section == "connections":
        return paged(view, section, view.find(Connection, newest_first=True), _connection, limit, cursor)
    if section == "applications":
        return paged(view, section, view.find(Application, newest_first=True), _application, limit, cursor)
    profile = view.get(Profile, view.user)
    return {
        "name": view.actor.name,
        "headline": profile and view.show(profile).headline,
        "summary": profile and profile.summary,
        "experiences": [_experience(view, position) for position in view.find(Experience, newest_first=True)],
        "skills": _skills(view),
    }


@app.read
def get_feed(
    view: View, query: str = "", post_id: str | None = None, limit: Limit = 20, cursor: Cursor = None
) -> dict[str, Any]:
    """List posts, the user's own among them, newest first.

    Args:
        query: Words that a post must have.
        post_id: Get this one post, with its comments.
    """
    if post_id:
        post = state.post_with_id(view, post_id)
        return {"post": _post(view, post), **wall.comments_page(view, post, limit, cursor)}
    words = query.split()
    posts = view.search(Post, words) if words else view.find(Post, newest_first=True)
    return paged(view, "posts", posts, _post, limit, cursor)


@app.read
def search_jobs(view: View, query: str, location: str = "", limit: Limit = 20, cursor: Cursor = None) -> dict[str, Any]:
    """Find open jobs by words of their title, company or description, newest first."""
    words, places = query.split(), location.casefold().replace(",", " ").split()
    found = view.search(Job, words) if words else view.find(Job, newest_first=True)
    jobs = (job for job in found if not job.closed and all(place in job.location.casefold() for place in places))
    return paged(view, "jobs", jobs, _job, limit, cursor)


@app.write
def update_profile(view: View, headline: Erasable | None = None, summary: Erasable | None = None) -> dict[str, Any]:
    """Replace the user's headline, summary, or both."""
    state.update_profile(view, headline, summary)
    return {"updated_fields": given(headline=headline, summary=summary)}


@app.write
def add_experience(
    view: View, company: Words, title: Words, start_date: Words, end_date: str | None = None
) -> dict[str, Any]:
    """Add a position, with dates such as 2025-03. To end one that is listed, add it again with an end_date."""
    state.check_period(start_date, end_date)
    position = state.add_experience(view, company, title, start_date, end_date or None)
    return {"experience": _experience(view, position), "total_experiences": sum(1 for _ in view.find(Experience))}


@app.write
def add_skill(view: View, skill: Words) -> dict[str, Any]:
    """Add a skill to the user's profile."""
    state.add_skill(view, skill)
    return {"skills": _skills(view)}


@app.write
def post_update(view: View, content: Annotated[Words, Field(max_length=3000)]) -> dict[str, Any]:
    """Publish a post."""
    return {"post": _post(view, wall.publish(view, None, mine=True, content=content))}


@app.write
def like_post(view: View, post_id: str) -> dict[str, Any]:
    """Like a post. Liking it again changes nothing."""
    post = state.post_with_id(view, post_id)
    wall.like(view, post)
    return {"post_id": post.key, "new_likes_count": wall.likes_count(view, post)}


@app.write
def comment_on_post(view: View, post_id: str, comment: Words) -> dict[str, Any]:
    """Comment on a post."""
    wall.comment(view, state.post_with_id(view, post_id), comment)
    return {"post_id": post_id, "comment_timestamp": view.local(view.now)}


@app.write
def apply_job(view: View, job_id: str) -> dict[str, Any]:
    """Apply for an open job with the user's profile."""
    job = state.job_with_id(view, job_id)
    if earlier := view.get(Application, job.key):
        raise ToolError(f"The user already applied for this job, at {view.local(earlier.created_at)}.")
    if job.closed:
        raise ToolError("This job no longer accepts applications. Find an open one with search_jobs.")
    return {"job_id": state.apply(view, job).job_id, "applied_at": view.local(view.now)}


@app.write
def send_connection_request(
    view: View, user_id: str, message: Annotated[str, Field(max_length=300)] | None = None
) -> dict[str, Any]:
    """Ask a member to connect.

    Args:
        user_id: Their id, such as a post's author_id, or their full name.
    """
    member = known(view, Member, user_id)
    if earlier := view.get(Connection, member.key):
        raise ToolError(f"{member.name} {'is already a connection' if earlier.accepted else 'was already asked'}.")
    return {"user_id": state.request_connection(view, member, message).user_id, "sent_at": view.local(view.now)}


def _post(view: View, post: Post) -> dict[str, Any]:
    return {**wall.row(view, post), "content": post.content}


def _skills(view: View) -> list[str]:
    return [view.show(skill).skill for skill in view.find(Skill)]


def _experience(view: View, position: Experience) -> dict[str, Any]:
    return view.show(position).model_dump(include=set(Experience.graded_by))


def _job(view: View, job: Job) -> dict[str, Any]:
    application = view.get(Application, view.show(job).key)
    details = job.model_dump(include={"title", "company", "location", "description"})
    return {"job_id": job.key, **details, "applied_at": application and view.local(view.show(application).created_at)}


def _application(view: View, application: Application) -> dict[str, Any]:
    job = state.job_with_id(view, application.job_id)
    return {**_job(view, job), "closed": job.closed}


def _connection(view: View, connection: Connection) -> dict[str, Any]:
    member = view.show(known(view, Member, view.show(connection).user_id))
    return {
        "user_id": member.key,
        "name": member.name,
        "headline": member.headline,
        "status": "connected" if connection.accepted else "pending",
        "message": connection.message,
        "since": view.local(connection.updated_at),
    }
