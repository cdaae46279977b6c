"""A second way to the answers: it reads what each statement means, and applies the user's ground rules by itself.

Unlike the ledger, it really strikes out what is withdrawn, and really rewrites what is corrected.
"""

import re
from collections import defaultdict
from datetime import date, datetime

from worldreplay.timelines.generators.stale.office import TABLES

STEPS = {table["noun"]: {words: step for step, words in table.get("steps", [])} for table in TABLES["aspects"].values()}
FORMS = {
    move: re.sub(r"\{(\w+)\}", r"(?P<\1>.+?)", TABLES["moves"][move]["meaning"].replace("{noun}", "<noun>"))
    for move in ("undo", "correct", "clear", "sweep", "tie", "shift", "lend", "until", "once", "set")
}
NOUN = f"(?P<noun>{'|'.join(STEPS)})"


def figure(noun, words):
    if noun == "start time":
        return int(words[:2]) * 60 + int(words[3:])
    if noun == "deadline":
        return datetime.strptime(f"{words} +0000", "%d %B %Y %z").toordinal()
    return int(re.sub(r"\D", "", words)) if noun == "budget" else words


class Reader:
    def __init__(self, chief):
        self.chief, self.met, self.changes, self.today = chief, set(), defaultdict(list), date.min

    def read(self, happening):
        self.today = happening.at.date()
        if news := re.fullmatch(r"It is now so that (.+)\.", happening.meaning):
            self.met.add(news[1])
        elif act := re.match(r"(\w+) (says that|agrees,)", happening.meaning):
            said = re.fullmatch(r"(\w+) \w+ that (.+), \w+ has \w+ say\.", happening.thread[0].meaning)
            forms = ((move, re.fullmatch(form.replace("<noun>", NOUN), said[2])) for move, form in FORMS.items())
            change = next({"move": move, **found.groupdict()} for move, found in forms if found)
            change |= {"by": said[1], "on": self.today, "thread": happening.thread[0]}
            if act[1] == self.decider(change):
                self.apply(change)

    def decider(self, change):
        if change["noun"] == "owner" or change["move"] == "clear":
            return self.chief
        return change.get("owner") or self.value("owner", change["subject"])

    def apply(self, change):
        noun, move = change["noun"], change["move"]
        untied = [subject for of, subject in list(self.changes) if of == noun and not self.standing(noun, subject)[0]]
        if move == "clear":
            subjects = [each for each in untied if self.value(noun, each) == change["old"]]
        elif move == "sweep":
            subjects = [each for each in untied if self.value("owner", each) == change["owner"]]
        else:
            subjects = [change["subject"]]
        for made in (self.changes[noun, subject] for subject in subjects):
            meant = [each for each in made if f"{each['on']:%A} {each['on'].day} {each['on']:%B}" == change.get("day")]
            if move not in ("undo", "correct"):
                made.append(change)
            elif meant and move == "undo":
                made.remove(meant[0])
            elif meant:
                meant[0]["new"] = change["new"]

    def standing(self, noun, subject):
        """What it is tied to, and its value or its gap."""
        leader = value = None
        for change in self.changes[noun, subject]:
            move, is_met = change["move"], change.get("condition") in self.met
            if move == "tie":
                leader, value = change["leader"], STEPS[noun].get(change["step"])
            elif move in ("shift", "sweep"):
                value = value and value + STEPS[noun][change["step"]]
            elif {"until": not is_met, "once": is_met, "lend": move == "lend" and self.lasts(change)}.get(move, True):
                leader, value = None, figure(noun, change["new"])
        return leader, value

    def lasts(self, change):
        days = (date.fromordinal(day) for day in range(change["on"].toordinal(), self.today.toordinal()))
        return all(f"{day.day} {day:%B}" != change["last"] for day in days)

    def value(self, noun, subject):
        leader, value = self.standing(noun, subject)
        return value if not leader else self.value(noun, leader) + value if value else self.value(noun, leader)
