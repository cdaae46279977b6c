"""What LinkedIn keeps."""

from worldreplay.environments.app import App
from worldreplay.environments.records import Record
from worldreplay.servers.contacts import Contact
from worldreplay.servers.posts import BaseComment, BaseLike, BasePost


class Profile(Record):
    """The user's. The key is their handle."""

    kind = "linkedin.profile"
    free_text = ("headline", "summary")
    graded_by = ("headline", "summary")

    headline: str | None = None
    summary: str | None = None


class Experience(Record):
    kind = "linkedin.experience"
    free_text = ("company", "title")
    graded_by = ("company", "title", "start_date", "end_date")

    company: str
    title: str
    start_date: str | None = None
    end_date: str | None = None


class Skill(Record):
    """The key is the skill in folded case."""

    kind = "linkedin.skill"
    free_names = ("key", "skill")
    graded_by = ("skill",)

    skill: str


class Member(Contact):
    """Another person, or a company. The key is their user_id."""

    kind = "linkedin.member"

    headline: str | None = None


class Connection(Record):
    """A connection, or the user's request for one. The key is the member's."""

    kind = "linkedin.connection"
    free_text = ("message",)
    graded_by = ("user_id", "message")

    user_id: str
    message: str | None = None
    accepted: bool = False


class Post(BasePost):
    kind = "linkedin.post"
    free_text = ("content",)
    graded_by = ("content",)

    content: str = ""

    def search_text(self) -> str:
        return self.content


class Like(BaseLike):
    kind = "linkedin.like"


class Comment(BaseComment):
    kind = "linkedin.comment"
    free_text = ("comment",)


class Job(Record):
    kind = "linkedin.job"

    title: str = ""
    company: str = ""
    location: str = ""
    description: str = ""
    closed: bool = False

    def search_text(self) -> str:
        return f"{self.title}\n{self.company}\n{self.location}\n{self.description}"


class Application(Record):
    """The user applies for a job at most once, so the key is the job's."""

    kind = "linkedin.application"
    graded_by = ("job_id",)

    job_id: str


app = App(
    "linkedin",
    "A professional profile, network, feed and jobs.",
    records=[Profile, Experience, Skill, Member, Connection, Post, Like, Comment, Job, Application],
)
