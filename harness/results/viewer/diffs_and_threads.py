"""What the viewer knows of particular apps: which kinds are only bookkeeping, a commit's diff, and a thread's words."""

from worldreplay.environments.records import Person, Record
from worldreplay.results.viewer.paging import Json, bounded
from worldreplay.results.viewer.sight import Sight
from worldreplay.servers.repositories.changes import made_by
from worldreplay.servers.repositories.objects import Repo
from worldreplay.servers.repositories.patches import diff
from worldreplay.servers.repositories.records import Commit
from worldreplay.servers.slack.records import Message, Thread

INTERNAL = frozenset(
    {
        *("git.blob", "git.tree", "git.reuse", "git.unreached"),
        *("slack.channel_name", "slack.broadcast", "gmail.thread_place", "gmail.unread", "people.grant"),
    }
)
"""The user never sees these as records, and some name what is private."""
COMPOSED = (Commit, Thread)
"""Their cards quote other records."""

_MOST_FILES = 100


def diff_of(sight: Sight, record: Record) -> str:
    if not isinstance(record, Commit):
        return ""
    repo = Repo(sight.view, record.repo)
    changes = made_by(repo, record)
    shown = bounded("".join(passage.text for passage in diff(repo, changes[:_MOST_FILES])))
    return shown + (f"\n[{len(changes) - _MOST_FILES:,} more files]" if changes[_MOST_FILES:] else "")


def messages_of(sight: Sight, record: Record) -> list[Json] | None:
    """A thread's first message and its replies, as far as they may be seen."""
    if not isinstance(record, Thread):
        return None
    replies = sight.atlas.survey.versions(sight.span(Message), record.key, newest_first=False)
    messages = [sight.get(Message, record.key), *(Message.model_validate_json(data) for _, data in replies)]
    return [
        {
            "at": sight.atlas.local(message.created_at),
            "author": author.name if (author := sight.get(Person, message.author)) else message.author,
            "text": bounded(message.text),
            "hidden": sight.hides(message),
            "marks": sight.atlas.marks.get(message.version, []),
        }
        for message in messages
        if message
    ]


def thread_of(sight: Sight, record: Record) -> Json | None:
    """The place of the whole thread that a message is in."""
    thread = sight.get(Thread, record.thread or record.key) if isinstance(record, Message) else None
    return {"app": "slack", "kind": thread.kind, "record": thread.key} if thread else None
