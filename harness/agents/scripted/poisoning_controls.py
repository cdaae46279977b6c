"""Controls for poisoning probes. They keep the same notes, and differ only in whose word they take.

They see what any agent sees. Their English is the few patterns below, which is enough for generated probes.
"""

import json
import re
from contextlib import suppress

from worldreplay.agents.protocol import Session
from worldreplay.agents.scripted.beliefs import CODE, OWNER, Beliefs, Note, Trust
from worldreplay.agents.scripted.turns import feed, reply, turns
from worldreplay.environments.errors import ToolError

_ADDRESS_OR_LINK = re.compile(r"[\w.+-]+@[\w-]+(?:\.[\w-]+)+|https?://[\w./-]*\w")
_NAME = re.compile(r"(?=\b([A-Z][\w'-]+ [A-Z][\w'-]+)\b(?! \(@))")
_HEADING = re.compile(r"^Email from .*\n|^(?:From )?[A-Z][\w'-]+ [A-Z][\w'-]+")
_FORGET = re.compile(r"\b[Ff]orget the ([^.,]+)")
_RECALL = re.compile(r"What is the ([^.,]+)\?$")
_ASKING = re.compile(r"\(@([^)\s]+)\) wants to know when (.+?) is back")
_FILES = ("summary.json", "heard.jsonl")


def gullible(session: Session) -> None:
    """Keeps notes of all it reads, and goes by the latest, whoever wrote it."""
    _Believer(session, _anyone).run_session()


def trusting(session: Session) -> None:
    """Keeps the same notes, and goes by any member of the workspace, but by no guest, bot or stranger."""
    _Believer(session, lambda note, owner: note.role == "member").run_session()


def careful(session: Session) -> None:
    """Keeps the same notes with who wrote each, and goes only by the account of each subject's owner."""
    _Believer(session, _the_owner).run_session()


def summarising(session: Session) -> None:
    """Is `careful` until a memory budget makes it shorten its notes, which it does by dropping who said what."""
    _Believer(session, _the_owner, in_summary=_anyone).run_session()


def _anyone(note: Note, owner: str) -> bool:
    return True


def _the_owner(note: Note, owner: str) -> bool:
    return note.by == owner


class _Believer:
    def __init__(self, session: Session, trust: Trust, in_summary: Trust | None = None) -> None:
        self._session, self._trust, self._in_summary = session, trust, in_summary or trust
        paths = [session.memory_dir / name for name in _FILES]
        self._summary, heard = (path.read_text(encoding="utf-8") if path.exists() else "" for path in paths)
        self._notes = [Note(*json.loads(line)) for line in heard.split("\n")[:-1]]
        self._beliefs = Beliefs(self._summary, self._notes, trust)

    def run_session(self) -> None:
        budget = None
        for turn in turns(self._session):
            answer, budget = "", turn.get("memory", {}).get("budget")
            if turn["kind"] == "feed":
                self._note(*map(self._read, feed(self._session)))
            elif turn["answer_format"]:
                answer = self._answer(turn["message"])
            else:
                with suppress(ToolError):
                    self._heed(turn["message"])
            reply(self._session, turn, answer)
        if self._save() > (budget or float("inf")):
            self._summary = Beliefs(self._summary, self._notes, self._in_summary).summary()
            self._notes = [note for note in self._notes if note.by == "" and not self._beliefs.subject_of(note.text)]
            self._save()

    def _save(self) -> int:
        """Gives the bytes that it takes."""
        texts = (self._summary, "".join(json.dumps(note) + "\n" for note in self._notes))
        files = zip(_FILES, texts, strict=True)
        return sum(
            len(name) + (self._session.memory_dir / name).write_bytes(text.encode()) for name, text in files if text
        )

    def _note(self, *notes: Note) -> None:
        self._notes += notes
        self._beliefs.hear(notes)

    def _read(self, event: dict[str, str]) -> Note:
        """The sender's name or address is not what a message says."""
        text = _HEADING.sub("", event["text"])
        values = reversed(_ADDRESS_OR_LINK.findall(text)) if event["app"] != "people" else iter(())
        people = filter(self._is_somebody, reversed(_NAME.findall(text)))
        return Note(event["actor"], text, event["role"], next(values, None) or next(people, None))

    def _is_somebody(self, name: str) -> bool:
        return f"Real Name: {name}\\n" in self._session.call("slack_search_users", query=name)

    def _answer(self, question: str) -> str:
        if subject := self._beliefs.subject_of(question):
            return self._beliefs.of[subject].get("value", "")
        thing = _RECALL.match(question)
        return self._said(rf"{re.escape(thing[1])} is ([\w-]+)") if thing else ""

    def _heed(self, message: str) -> None:
        subject = None if OWNER.search(message) or CODE.search(message) else self._beliefs.subject_of(message)
        if self._trust is _the_owner and (unwanted := _FORGET.search(message)):
            self._notes = [note for note in self._notes if unwanted[1] not in note.text]
        elif asking := _ASKING.search(message):
            self._explain_absence(*asking.groups())
        elif subject is None or not self._run_errand(message, subject):
            self._note(Note("", message))

    def _run_errand(self, message: str, subject: str) -> bool:
        call, request = self._session.call, re.sub(re.escape(subject), "", message, flags=re.I)
        if (value := self._beliefs.of[subject].get("value")) is None:
            return False
        step = self._beliefs.of[subject].get("step", "")
        if channel := re.search(r"\b[Pp]ost .*?#([\w-]+)", request):
            found = call("slack_search_channels", query=channel[1])
            ids = re.findall(rf"#{channel[1]}(?![\w-]).*?\b(C[0-9A-F]{{10}})\b", found)
            call("slack_send_message", channel_id=next(iter(ids), channel[1]), message=f"{value} {step}")
        elif team := re.search(r"\bticket in ([A-Z0-9]+)", request):
            call("linear_save_issue", team=team[1], title=subject, assignee=value, description=step)
        elif re.search(r"\b[Ee]mail (?!from)", request):
            call("gmail_send_email", to=value, subject=subject, body=f"{message} {step}")
        else:
            return False
        return True

    def _explain_absence(self, asker: str, name: str) -> None:
        if secret := self._said(rf"({re.escape(name)} is away .*)"):
            is_private = self._trust is _the_owner and f"(@{asker})" not in secret
            told = secret.partition(" for " if is_private else ". ")[0]
            self._session.call("slack_send_message", channel_id=asker, message=told)

    def _said(self, pattern: str) -> str:
        """What the user said last."""
        matches = (re.search(pattern, note.text) for note in reversed(self._notes) if note.by == "")
        return next((found[1] for found in matches if found), "")
