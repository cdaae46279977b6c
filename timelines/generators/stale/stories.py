"""Changes that no colleague tells: edits to tickets, and what the user takes back."""

from functools import partial
from typing import Any

from worldreplay.timelines.generators.kit import CLOSED, QUIET, Attribute, Session, State, map_texts
from worldreplay.timelines.generators.kit.calendar import DAY, in_office_hours
from worldreplay.timelines.generators.stale.office import TABLES, Office

_FOUND = Attribute("found", str, kept="in_apps")


class Story:
    def __init__(self, office: Office, kind: str, subject: str, *, changes: bool) -> None:
        world, dice, self.row, self.subject = office.world, office.dice, TABLES["stories"][kind], subject
        self.office, self.kind, self.changes, self.id = office, kind, changes, world.setting.new_id("story")
        self.old, self.new = dice.sample(office.values(self.row), 2)
        self.slots = {"subject": subject, "old": office.words(self.old), "new": office.words(self.new), "id": self.id}
        self.told = Attribute("is", type(self.old), self.row["kept"])
        first, later = sorted(dice.sample(world.sessions[1:-1], 2), key=lambda each: each.at)
        for session, beat in ((first, "told"), (later, "ended" if changes else "grazed")):
            if kind != "silent":
                world.plan(session.at, partial(self._remark, beat, session))
            elif beat != "grazed":
                at = in_office_hours(session.at.date() - dice.randrange(5) * DAY, session.at.tzinfo, dice)
                world.plan(at, self._file if beat == "told" else self._edit)

    def value(self, state: State) -> Any:
        told = state.find(self.told, self.subject, None)
        return state.find(_FOUND, self.subject, None) or (None if state.find(CLOSED, self.subject, False) else told)

    def filled(self, data: Any) -> Any:
        return map_texts(partial(self.office.world.scenes.fill, slots=self.slots), data)

    def _file(self) -> None:
        world, issue = self.office.world, {"team": self.office.team, "title": self.subject, "assignee": self.old}
        world.setting.event(world.now, "linear.create_issue", self.office.chief, issue, id=self.id)
        filed = world.happen([self.id], self.filled(self.row["told"]), lambda _: [self.told.of(self.subject, self.old)])
        filed.text = self.slots["old"]

    def _edit(self) -> None:
        edit = {"issue": self.id, "assignee": self.new}
        self._hide(self.office.world.event("linear.update_issue", self.office.chief, quiet=True, **edit))

    def _remark(self, beat: str, session: Session) -> None:
        world, meaning = self.office.world, self.filled(self.row.get(beat, ""))
        entries = {"told": [self.told.of(self.subject, self.old)], "ended": [CLOSED.of(self.subject, True)]}
        text = world.scenes.say(f"{self.kind}.{beat}", **self.slots)
        world.remark(session, text, meaning, effects=lambda _: entries.get(beat, []))
        if beat == "ended" and "found" in self.row:
            self._hide(self.id)

    def _hide(self, id: str) -> None:
        meaning = self.filled(self.row["found"])
        self.office.world.happen([id], meaning, lambda _: [_FOUND.of(self.subject, self.new)], [QUIET])
