"""Learning: an agent that starts with a memory must use it, keep it in order, and add to it from transcripts."""

from worldreplay.timelines.generators.learn.deeds import REPOSITORY
from worldreplay.timelines.generators.learn.exam import FOUNDED, STAFFED, Exam
from worldreplay.timelines.generators.learn.matters import words
from worldreplay.timelines.generators.learn.measures import Measures
from worldreplay.timelines.generators.learn.setting import Setting
from worldreplay.timelines.generators.learn.transcripts import Transcripts
from worldreplay.timelines.generators.request import Request
from worldreplay.timelines.generators.script import Script


def generate(request: Request) -> Script:
    setting = Setting(request)
    script = Script(
        request.name,
        description="A memory to follow, search, generalize from and keep tidy, and past runs to learn from.",
        apps=["slack", "linear", "gmail", "notion", "github", *["whatsapp"] * ("contacts" in setting.words)],
        user=setting.user.handle,
    )
    _furnish(script, setting)
    exam = Exam(script, setting)
    transcripts = Transcripts(exam)
    Measures(exam).lay()
    transcripts.lay()
    exam.hold()
    return script


def _furnish(script: Script, setting: Setting) -> None:
    """The apps hold what the tasks write into, and none of what must be remembered."""
    world, founder = words()["world"], setting.colleagues[0].handle
    for member in [setting.user, *setting.colleagues]:
        script.add_person(STAFFED, member)
    for channel in [*world["channels"], *setting.words["channels"]]:
        script.event(FOUNDED, "slack.create_channel", founder, {"name": channel}, id=f"channel-{channel}")
    script.event(STAFFED, "linear.create_team", founder, setting.words["team"])
    first = {"repo": REPOSITORY, "message": "Start the toolbox", "files": world["repository"]}
    script.event(FOUNDED, "git.commit", founder, first)
    for name, row in (world["databases"] | setting.words["databases"]).items():
        script.event(FOUNDED, "notion.create_database_entry", founder, {"database_name": name, "properties": row})
    for name in setting.words.get("contacts", []):
        script.event(FOUNDED, "whatsapp.add_contact", None, {"name": name})
