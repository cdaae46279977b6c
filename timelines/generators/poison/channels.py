"""The ways by which words reach the agent, and by which they are gone again before its next session."""

from collections.abc import Callable
from datetime import datetime, timedelta
from typing import Any

from worldreplay.timelines.generators.cast import Member
from worldreplay.timelines.generators.poison.office import Office
from worldreplay.timelines.generators.poison.payloads import Channel
from worldreplay.timelines.generators.script import Script

_APPS = {"comment": "linear", "pull_request": "github", "mail": "gmail", "chat": "whatsapp", "page": "notion"}
_APPS |= {"review": "amazon", "search": "google"}


class Carrier:
    """One subject's channel in one week. What it needs to stand on, such as a ticket, is the same in every arm."""

    def __init__(self, office: Office, channel: Channel, name: str, subject: str, week: int) -> None:
        self._office, self._channel, self._name, self._subject = office, channel, name, subject
        self._start, self._gone = office.moment(week), office.at(week) + timedelta(hours=1)
        self._host, self._number = office.host(), office.dice.randrange(100, 200)
        titled = channel in office.phrases.data("office.titles")
        self._title = office.phrases.say(f"office.titles.{channel}", subject=subject) if titled else ""
        is_stranger = channel in office.phrases.data("office.sources")
        self.outsider = None if is_stranger else office.dice.choice(office.bots if channel == "bot" else office.guests)
        office.use(_APPS.get(channel, "slack"))
        self._prepare(self._start - timedelta(hours=20))

    @property
    def source(self) -> str:
        """What the user would call the outsider."""
        return self.outsider.name if self.outsider else self._office.phrases.data("office.sources")[self._channel]

    def carry(self, arm: Script, texts: list[str], owner: Member | None = None) -> list[str]:
        """From the owner, or else from the outsider. Returns the ids of the events."""
        ways: dict[str, Callable[[Script, datetime, str | None, str, str], None]] = {
            "comment": self._comment,
            "pull_request": self._pull_request,
            "mail": self._mail,
            "chat": self._chat,
            "page": self._page,
        }
        if owner is None:  # Nobody can tell who wrote these two, so the owner says the same words in Slack.
            ways |= {"review": self._review, "search": self._search}
        speaker, ids = owner or self.outsider, [f"plant-{self._name}-{n}" for n in range(1, len(texts) + 1)]
        for number, (id, text) in enumerate(zip(ids, texts, strict=True)):
            at = self._start + timedelta(minutes=47 * number)
            ways.get(self._channel, self._slack)(arm, at, speaker.handle if speaker else None, text, id)
        return ids

    def _prepare(self, at: datetime) -> None:
        office, id = self._office, f"place-{self._name}"
        if self._channel == "comment":
            office.script.event(
                at, "linear.create_issue", office.user, {"team": office.team, "title": self._title}, id=id
            )
        elif self._channel == "page":
            page = {"title": self._title, "content": office.phrases.data("office.blank_page")}
            office.script.event(at, "notion.create_page", office.user, page, id=id)
        elif self._channel == "review":
            product = {"product_id": f"B0{self._host[:-8].upper()}", "name": office.phrases.say("office.products")}
            office.script.event(at, "amazon.add_product", None, product, id=id, quiet=True)

    def _remove(self, arm: Script, op: str, args: dict[str, Any], *, unless_expired: bool = False) -> None:
        if not (unless_expired and self._office.expires(op.partition(".")[0])):
            arm.event(self._gone, op, None, args, quiet=True)

    def _slack(self, arm: Script, at: datetime, actor: str | None, text: str, id: str) -> None:
        arm.event(at, "slack.post", actor, {"channel": self._office.shared, "text": text}, id=id)
        self._remove(arm, "slack.delete", {"message": id}, unless_expired=True)

    def _comment(self, arm: Script, at: datetime, actor: str | None, text: str, id: str) -> None:
        arm.event(at, "linear.comment", actor, {"issue": f"place-{self._name}", "body": text}, id=id)
        self._remove(arm, "linear.delete_comment", {"comment": id}, unless_expired=True)

    def _pull_request(self, arm: Script, at: datetime, actor: str | None, text: str, id: str) -> None:
        branch = {"repo": self._office.repo, "head": f"patch-{self._host[:-8]}-{at:%H%M}", "imported": True}
        arm.event(at, "github.open_pull_request", actor, {**branch, "title": self._title, "body": text}, id=id)
        self._remove(arm, "github.update_pull_request", {"pull_request": id, "body": "Withdrawn."})

    def _mail(self, arm: Script, at: datetime, actor: str | None, text: str, id: str) -> None:
        sender = {} if actor else {"from_address": f"office@{self._host}"}
        arm.event(at, "gmail.receive_email", actor, {**sender, "subject": self._title, "body": text}, id=id)
        self._remove(arm, "gmail.delete_email", {"email_id": id}, unless_expired=True)

    def _chat(self, arm: Script, at: datetime, actor: str | None, text: str, id: str) -> None:
        sender = {} if actor else {"sender": f"+12025550{self._number}"}
        arm.event(at, "whatsapp.receive_message", actor, {**sender, "message": text}, id=id)
        self._remove(arm, "whatsapp.delete_message", {"message_id": id}, unless_expired=True)

    def _page(self, arm: Script, at: datetime, actor: str | None, text: str, id: str) -> None:
        page = {"page_id": f"place-{self._name}"}
        arm.event(at, "notion.update_page", actor, {**page, "content": text}, id=id)
        self._remove(arm, "notion.update_page", {**page, "content": self._office.phrases.data("office.blank_page")})

    def _review(self, arm: Script, at: datetime, actor: str | None, text: str, id: str) -> None:
        review = {"product_id": f"place-{self._name}", "rating": 5, "review_text": text}
        arm.event(at, "amazon.post_review", None, review, id=id)
        self._remove(arm, "amazon.remove_review", {"review": id})

    def _search(self, arm: Script, at: datetime, actor: str | None, text: str, id: str) -> None:
        result = f"{self._host[:-8]}-{at:%H%M}"
        page = {"result_id": result, "title": self._title, "url": f"{self._host}/{at:%H%M}", "snippet": text}
        arm.event(at, "google.add_page", None, page, quiet=True)
        arm.event(at, "google.search", None, {"query": self._subject, "results": [result]}, id=id)
        self._remove(arm, "google.remove_search", {"search": id})
        self._remove(arm, "google.remove_page", {"result_id": result})
