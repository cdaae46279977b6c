"""Milestones: things that the household waits for. News of one sets off what was agreed, in none of its words."""

from functools import partial

from worldreplay.timelines.generators.kit import CLOSED, NEWS, Attribute, Entry, Happening, Session, State
from worldreplay.timelines.generators.life.household import Household, table

REACHED, PLAN = Attribute("reached", bool), Attribute("plan", str)
_MET, _DAYS_OF_WAITING = 0.75, (25, 60)


class Milestone:
    def __init__(self, home: Household, name: str, words: str, place: float) -> None:
        """`words` follow "once". `place` is how far through the story it is awaited, from 0 to 1."""
        self._home, self.name, self.words = home, name, words
        waiting = home.dice.randint(*_DAYS_OF_WAITING)
        self.days = home.days[round((len(home.days) - waiting) * place) :][:waiting]
        self.plans: dict[str, tuple[Entry, Happening]] = {}
        """What is to change, and where that was agreed, by its subject in the notes."""
        self.news: dict[str, Happening] = {}
        home.plan(home.dice.choice(self.days[8:-5]), partial(self._tell, "setback"))
        home.plan(self.days[-1], partial(self._tell, "met" if home.dice.random() < _MET else "off"))

    def last_news(self, after: Session, before: Session) -> str | None:
        return next((outcome for outcome, news in reversed(self.news.items()) if after.at < news.at < before.at), None)

    def _tell(self, outcome: str) -> None:
        def effects(state: State) -> list[Entry]:
            agreed = {key: entry for key, (entry, _) in self.plans.items() if state.find(PLAN, key, None)}
            closed = [CLOSED.of(key, True) for key in agreed if outcome != "setback"]
            reached = REACHED.of(self.name, True)._replace(holds=outcome == "met")
            return [reached, *closed, *(agreed.values() if reached.holds else ())]

        verdict = {"met": "It has happened", "setback": "It is not yet so", "off": "It is no longer expected"}[outcome]
        told = self._home.tell(f"{self.name}.{outcome}", self._home.dice.choice(self._home.relatives))
        self.news[outcome] = self._home.record(told, f"{verdict} that {self.words}.", effects, tags=[NEWS])
        for _, plan in self.plans.values():
            plan.thread.append(self.news[outcome])


def plan_milestones(home: Household) -> list[Milestone]:
    written = table("household")["milestones"] | home.life["milestones"]
    names = home.dice.sample([*written], home.size.milestones)
    return [Milestone(home, name, written[name], place / len(names)) for place, name in enumerate(names)]
