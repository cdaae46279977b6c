"""The rules of LinkedIn. Timeline events and an agent's tools both come here."""

from datetime import date

from worldreplay.environments.errors import ToolError
from worldreplay.environments.view import View, digest, given
from worldreplay.servers.linkedin.records import (
    Application,
    Comment,
    Connection,
    Experience,
    Job,
    Like,
    Member,
    Post,
    Profile,
    Skill,
)
from worldreplay.servers.posts import Wall

wall = Wall(Post, Like, Comment, Member)


def post_with_id(view: View, post_id: str) -> Post:
    if post := view.get(Post, post_id):
        return post
    raise ToolError(f"There is no post {post_id!r}. Find a post_id with get_feed.")


def job_with_id(view: View, job_id: str) -> Job:
    if job := view.get(Job, job_id):
        return job
    raise ToolError(f"There is no job {job_id!r}. Find a job_id with search_jobs.")


def update_profile(view: View, headline: str | None, summary: str | None) -> Profile:
    if headline is None and summary is None:
        raise ToolError("Give a new headline, a new summary, or both.")
    return view.put(Profile, view.user, **given(headline=headline, summary=summary))


def check_period(start_date: str, end_date: str | None) -> None:
    for text in filter(None, (start_date, end_date)):
        try:
            valid = date.fromisoformat(f"{text}-01-01"[:10]).isoformat().startswith(text)
        except ValueError:
            valid = False
        if not valid or len(text) not in map(len, ("2025", "2025-03", "2025-03-20")):
            raise ToolError(f"{text!r} is not a date, such as 2025-03. For a current position, give no end_date.")
    if end_date and end_date < start_date[: len(end_date)]:
        raise ToolError(f"The end_date, {end_date}, is before the start_date, {start_date}.")


def add_experience(view: View, company: str, title: str, start_date: str | None, end_date: str | None) -> Experience:
    """A position is listed once. Adding it again is how it gets its end."""
    key = digest(f"{company}\n{title}\n{start_date}".casefold())
    if listed := view.get(Experience, key):
        return view.update(listed, end_date=end_date)
    return view.add(Experience(key=key, company=company, title=title, start_date=start_date, end_date=end_date))


def add_skill(view: View, skill: str) -> Skill:
    name = skill.strip()
    return view.get(Skill, name.casefold()) or view.add(Skill(key=name.casefold(), skill=name))


def apply(view: View, job: Job) -> Application:
    return view.put(Application, job.key, job_id=job.key)


def request_connection(view: View, member: Member, message: str | None) -> Connection:
    return view.put(Connection, member.key, user_id=member.key, message=message)
