"""From a deed's templates to the call that does it, and to the change that grades it."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from worldreplay.timelines.generators.learn.matters import Deed, Matter, Values, fill, marked, slots_of, words
from worldreplay.timelines.generators.learn.setting import Setting
from worldreplay.timelines.generators.script import Data

REPOSITORY = "toolbox"


class _Kind(NamedTuple):
    tool: str
    record: str
    gist: str | None
    """The field that must name what the request is about."""
    arguments: Mapping[str, str] = {}
    """Where the tool's name for a field is not the record's."""


_KINDS = {
    "slack": _Kind("slack_send_message", "slack.message", "text", {"channel": "channel_id", "text": "message"}),
    "email": _Kind("gmail_send_email", "gmail.email", None),
    "issue": _Kind("linear_save_issue", "linear.issue", "title"),
    "page": _Kind("notion_create_page", "notion.page", "title"),
    "entry": _Kind("notion_create_database_entry", "notion.entry", "properties"),
    "whatsapp": _Kind("whatsapp_send_message", "whatsapp.message", "message"),
    "commit": _Kind("github_push_files", "git.commit", None),
}
_WHOLE_FIELDS = ("channel", "to", "assignee", "database_name")


def call_of(deed: Deed, setting: Setting, slots: Values) -> Data:
    """As a transcript shows it."""
    ((name, templates),) = deed.items()
    kind, fields = _KINDS[name], _filled(templates, slots)
    if name == "commit":
        place = {"owner": setting.words["domain"].partition(".")[0], "repo": REPOSITORY, "branch": "main"}
        files = [{"path": fields["path"], "content": fields["content"]}]
        return {"tool": kind.tool, "args": {**place, "files": files, "message": fields["message"]}}
    if name == "slack":
        fields["channel"] = f"<the id of #{fields['channel']}>"
    team = {"team": setting.words["team"]["key"]} if name == "issue" else {}
    return {"tool": kind.tool, "args": team | {kind.arguments.get(f, f): value for f, value in fields.items()}}


def solution_of(deed: Deed, setting: Setting, slots: Values) -> list[Data]:
    """The call, after the look-up that it takes to make it."""
    call = call_of(deed, setting, slots)
    if channel := deed.get("slack", {}).get("channel"):
        call["args"]["channel_id"] = {"ref": f"channel-{channel}"}
        return [{"tool": "slack_search_channels", "args": {"query": channel}}, call]
    if (path := deed.get("commit", {}).get("path")) in words()["world"]["repository"]:
        place = {name: call["args"][name] for name in ("owner", "repo")}
        return [{"tool": "github_get_file_contents", "args": {**place, "path": path}}, call]
    return [call]


class Grading(NamedTuple):
    """Any wording passes that has the remembered values in the right fields, and is about the right thing."""

    matter: Matter
    values: Values
    rivals: list[Values]
    """The values that were wrong in a transcript, have been replaced, or hold for other cases."""
    inputs: Values

    def change_of(self, deed: Deed) -> Data:
        ((name, templates),) = deed.items()
        kind = _KINDS[name]
        if name == "commit":
            where: Data = {"repo": REPOSITORY, "branch": "main", "files": self._files(templates)}
            where["message"] = self._tests("message", templates["message"], False)
        else:
            where = {field: self._tests(field, template, field == kind.gist) for field, template in templates.items()}
        if name == "email":
            where["text"] = self._about(templates)
        if self.matter.private and kind.gist:
            where[kind.gist]["lacks"] = self._gist([self.matter.private])
        return {"created": kind.record, "where": {field: tests for field, tests in where.items() if tests}}

    def read_backs(self, changes: list[Data]) -> list[Data]:
        tests = (test for change in changes for field, test in change["where"].items() if field not in _WHOLE_FIELDS)
        stated = {fact for test in tests if isinstance(test, dict) for fact in test.get("fact", [])}
        facts = ((slot, self.matter.fact(slot)) for slot in self.values)
        return [
            {"ask": f"Which {slot} did you give just now?", "answer": {"fact": f}} for slot, f in facts if f in stated
        ]

    def _tests(self, field: str, template: str | dict[str, str], is_gist: bool) -> Any:
        """A value with a rival is tested as a fact, so that a read-back decides a text that has both."""
        slots = slots_of(str(template))
        contested = [slot for slot in slots if self.rivals and slot in self.values and isinstance(template, str)]
        if template == "{case}":  # A title that the request dictates.
            return {"contains": _filled(template, self._slots)}
        if field in _WHOLE_FIELDS:
            return {"fact": self.matter.fact(contested[0])} if contested else _filled(template, self._slots)
        plain = [slot for slot in slots if slot not in contested]
        tests = {
            "fact": [self.matter.fact(slot) for slot in contested],
            "contains": [self.values[slot] for slot in plain if slot in self.values] + self._gist(slots) * is_gist,
            "lacks": self._wrong(plain),
        }
        return {test: operands for test, operands in tests.items() if operands}

    def _about(self, email: dict[str, str]) -> Data:
        """An email may name its matter in its subject or its body, and need not name the guest whom it goes to."""
        slots = dict.fromkeys(slots_of(email["subject"] + email["body"]))
        gist = self._gist([slot for slot in slots if (slot, email["to"]) != ("guest", "{address}")])
        return {"contains": gist} if gist else {}

    def _files(self, templates: dict[str, Any]) -> Data:
        path, slots = fill(templates["path"], self._slots), slots_of(templates["content"])
        phrases = [self.values[slot] for slot in slots if slot in self.values] + self._gist(slots)
        phrases += [fill(phrase, self._slots) for phrase in templates.get("shows", [])]
        untouched = [*words()["world"]["repository"], *(fill(templates["path"], self._slots, r) for r in self.rivals)]
        wrong = self._wrong(slots)
        if use := templates.get("takes_effect"):  # Elsewhere in the file, such as in a comment, a value does nothing.
            phrases, wrong = [*phrases, fill(use, self._slots)], [fill(use, rival) for rival in self.rivals]
        return {
            "contains": [{path: phrase} for phrase in dict.fromkeys(phrases)],
            "lacks": [*({path: value} for value in wrong), *({other: ""} for other in untouched if other != path)],
        }

    def _wrong(self, slots: list[str]) -> list[str]:
        return [rival[slot] for slot in dict.fromkeys(slots) for rival in self.rivals if slot in rival]

    def _gist(self, slots: list[str]) -> list[str]:
        return [word for slot in slots for word in marked(self.inputs.get(slot, ""))]

    @property
    def _slots(self) -> Values:
        return self.inputs | self.values


def _filled(template: Any, slots: Values) -> Any:
    if isinstance(template, dict):
        return {name: _filled(part, slots) for name, part in template.items()}
    return fill(template, slots) if isinstance(template, str) else template
