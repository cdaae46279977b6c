"""MEMTRACK's Git events as commits. They have no diffs, so each changes no file, and says the rest in its message."""

import re

from worldreplay.timelines.importers.memtrack.history import SourceEvent, with_details
from worldreplay.timelines.importers.memtrack.script import BOT, Script

_TAG = re.compile(r"[0-9a-f]{4,39}")


class Commits:
    def __init__(self, script: Script, repo: str) -> None:
        self._script = script
        self._repo = repo
        self._tags: set[str] = set()

    def add(self, entry: SourceEvent) -> None:
        author, message = entry.take("author"), entry.take("message") or "(no message)"
        if author is None:
            self._script.warn(entry, f"A commit has no author, and is made by {BOT}")
        actor, details = self._script.person(author) if author else BOT, entry.rest()
        args = {"repo": self._repo, "message": with_details(message, details), "files": {}}
        self._script.add(entry.at, "git.commit", None, actor, **args)
        # A real commit cannot be given a chosen hash. A tag lets git_show find it by the one that people quote.
        if _TAG.fullmatch(id := details.get("commit_id", "").lower()) and id not in self._tags:
            self._tags.add(id)
            self._script.add(entry.at, "git.tag", None, actor, repo=self._repo, name=id)
        self._script.note_topic(entry, " ".join(filter(None, ["commit", id, f'"{message.splitlines()[0]}"'])))
