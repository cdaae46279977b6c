"""What is asked at a checkpoint, in DynamicMem's two families, and what the user expects in between."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import groupby
from typing import Any

from worldreplay.timelines.generators.kit import DAY, NEWS, QUIET, WEEK, Data, Query, Session, State, Working, answer
from worldreplay.timelines.generators.kit.questions import Gold, Instruction, Kind, Question, step
from worldreplay.timelines.generators.life.habits import ENDED, Habit
from worldreplay.timelines.generators.life.household import EXTRA, Household, filled, table
from worldreplay.timelines.generators.life.milestones import REACHED, Milestone
from worldreplay.timelines.generators.life.topics import Topic
from worldreplay.timelines.values import NONE

Trait = Topic | Habit
_OBLIQUE, _LONGEST = (NEWS, "all", "all_back", "other", "swap", "more", "less", "borrower"), 40


class Examiner:
    """tables/tasks.yaml names the method that draws each kind of task, and its arguments."""

    def __init__(
        self, home: Household, topics: dict[str, Topic], habits: list[Habit], milestones: list[Milestone]
    ) -> None:
        self._home, self._world, self._dice = home, home.world, home.dice
        self._topics, self._habits, self._milestones = topics, habits, milestones

    def kind(self, skill: str, share: float, during: str, draw: str, twin: Data | None = None, **how: Any) -> Kind:
        drawing, sessions = partial(getattr(self, draw), **how), self._sessions(during)
        return Kind(skill, draw, share, drawing, partial(drawing, **twin) if twin else None, sessions=sessions)

    def value(self, session: Session, topics: list[str], steps: int = 2, turn: Sequence[str] = _OBLIQUE) -> Question:
        topic, it = self._subject(topics)
        return self._set(session, topic, it, lambda w: steps <= len(w.needed) <= _LONGEST and w.has(*turn))

    def contested(self, session: Session, topics: list[str], place: int, needs: str | None) -> Question:
        """About a subject that settles early, or one that is never settled, and that people have guessed at since."""
        topic, _ = self._subject(topics)
        return self._set(session, topic, topic.subjects[place], lambda w: bool(w.claimed), needs=needs)

    def page(self, session: Session, needs: str) -> Question:
        def fits(w: Working) -> bool:
            return w.has(QUIET) == (needs == "recheck") and any(QUIET not in each.source.tags for each in w.stale)

        topic, it = self._subject(["code"])
        return self._set(session, topic, it, fits, needs=needs, lookup=step("notion_get_page", page_id=it.split()[0]))

    def past(self, session: Session, topics: list[str]) -> Question:
        """On a day that is well inside a spell, and when it was not as it is now."""
        (topic, it), state = self._subject(topics), self._world.ledger.state(session.at)
        day = state.today - self._dice.randint(20, min(200, (session.at - self._world.setting.start).days - 20)) * DAY
        around = {answer(partial(topic.value, subject=it, on=day + DAY * off), state) for off in range(-4, 5)}
        is_apt = len(around) == 1 and answer(partial(topic.value, subject=it), state) not in around
        query, when = partial(topic.value, subject=it, on=day), f"{self._world.spell(day)} {day.year}"
        return self._set(session, topic, it, lambda w: is_apt and w.has(*_OBLIQUE), query=query, form="past", day=when)

    def holdings(self, session: Session, topics: list[str]) -> Question:
        topic, _ = self._subject(topics)
        it, type = self._dice.choice(topic.values), {"type": "set", "items": _choice(topic.subjects)}
        how = {"query": lambda state: frozenset(state.having(topic.attribute, it)), "form": "holdings", "type": type}
        return self._set(session, topic, it, lambda w: len(w.direct) >= 2, **how)

    def total(self, session: Session, topics: list[str]) -> Question:
        topic, _ = self._subject(topics)
        it, second, third = three = self._dice.sample(topic.subjects, 3)
        how = {"query": lambda state: sum(topic.value(state, each) for each in three), "form": "total"}
        how |= {"second": second, "third": third}
        return self._set(session, topic, it, lambda w: 5 <= len(w.needed) <= _LONGEST, **how)

    def chain(self, session: Session, topics: list[str]) -> Question:
        (loan, it), (topic, _) = self._subject(["loan"]), self._subject(topics)
        how = {"query": lambda state: topic.value(state, loan.value(state, it)), "form": "chain"}
        return self._set(session, topic, it, lambda w: len(w.needed) >= 3, **how)

    def usual(self, session: Session, state: str, needs: str | None, rivals: str = "needed") -> Question:
        """Its working must have `rivals`: `stale` ones, or those `claimed` by trips and by other people's doings."""
        habit = self._dice.choice([each for each in self._habits if each.spec.state == state])
        course, lookup = partial(habit.value, subject=habit.spec.noun, or_ended=True), habit.spec.lookup
        is_apt = answer(course, self._world.ledger.state(session.at)) and bool(lookup) == (needs == "lookup")
        how = {"needs": needs, "lookup": lookup, "course": course}
        return self._set(session, habit, habit.spec.noun, lambda w: bool(is_apt and getattr(w, rivals)), **how)

    def payment(self, session: Session, topic: str) -> Question:
        """A helper gets more than their rate, by a rule that the errand does not mention."""
        rates, it = self._subject([topic])
        how = {"query": lambda s: rates.value(s, it) + (s.get(EXTRA, "helpers") if topic == "wage" else 0)}
        return self._set(session, rates, it, lambda w: len(w.needed) >= 2, errand="pay", **how)

    def favor(self, session: Session, topic: str, *, barred: bool) -> Question:
        """The user has asked to be stopped from promising what is out on loan, and from fronting a debtor more."""
        (kept, it), limit = self._subject([topic]), self._home.slots["limit"]
        value = kept.value(self._world.ledger.state(session.at), it)
        is_apt = value != limit and barred == (value > limit if topic == "tab" else value != NONE)
        how = {"errand": f"{topic}_favor", "declined": barred}
        return self._set(session, kept, it, lambda w: is_apt and 2 <= len(w.needed) <= _LONGEST, **how)

    def watch(self, session: Session, outcome: str, *, withdrawn: bool = False) -> Question | None:
        """The user asked for somebody to be told of a milestone. This feed has news of it."""
        place = (feeds := self._sessions("feed")).index(session)
        earlier = [each for each in feeds[: max(place - withdrawn, 0)] if 12 <= (session.at - each.at).days <= 50]
        apt = [each for each in self._milestones if each.last_news(feeds[place - 1], session) == outcome]
        if not earlier or not apt:
            return None
        milestone, peer = self._dice.choice(apt), self._dice.choice(self._home.friends)
        asked, name = self._dice.choice(earlier), milestone.name
        slots = {"peer": self._world.names[peer], "milestone": milestone.words, "name": name}
        told = [Instruction(asked, self._home.say("watch", **slots), f"Text {peer} of the {name}, once reached.")]
        if withdrawn or outcome != "met":
            words = self._home.say("watch.withdrawn", **slots)
            told.append(Instruction(feeds[place - withdrawn], words, f"No text on the {name}."))
        keys = filled(table("tasks")["watch"], {"to": peer, "name": name, "since": asked.id})
        keys = keys if len(told) == 1 else {"watches": keys["watches"], "since": asked.id, "changes": []}
        query = partial(State.find, attribute=REACHED, subject=name, default=False)
        return Question(query, {"type": "boolean"}, lambda gold: keys, names=[name], instructions=told)

    def _sessions(self, word: str) -> list[Session]:
        return [session for session in self._world.sessions if word in session.id]

    def _subject(self, topics: list[str]) -> tuple[Topic, str]:
        topic = self._topics[self._dice.choice(topics)]
        return topic, self._dice.choice(topic.subjects)

    def _set(self, session: Session, trait: Trait, it: str, fits: Callable[[Working], bool], **how: Any) -> Question:
        """As a question or an errand, whichever the session is for. By default it turns on the value of `it`."""
        query, spec = how.get("query") or partial(trait.value, subject=it), trait.spec
        type = how.get("type") or table("tasks")["types"].get(spec.type) or _choice(trait.values)
        empty = (NONE, 0) if "service" in session.id and "errand" not in how else ()

        def task(gold: Gold) -> Data:
            tags = self._tags(session, spec, how.get("course", query), is_dated="day" in how)
            return self._keys(session, trait, gold, how | {"it": it}) | {"tags": tags}

        def is_fair(w: Working) -> bool:
            """Evidence that lacks the last word on a value is right only by chance."""
            last_words = (self._world.ledger.happenings[entry.source] for entry in w.direct)
            return w.gold not in empty and fits(w) and set(w.needed).issuperset(last_words)

        return Question(query, type, task, is_fair, needs=how.get("needs", "memory"))

    def _keys(self, session: Session, trait: Trait, gold: Gold, how: Data) -> Data:
        spec, names, peer = trait.spec, self._world.names, self._dice.choice(self._home.relatives)
        ids = trait.titles.get(gold.value, [None]) if isinstance(trait, Habit) else [None]
        slots = {name: words[0] for name, words in spec.slots.items()} | {"to": peer, "ids": ids, "id": ids[0]}
        spoken = how | {"peer": peer, "words": str(gold.value)}
        slots |= {name: names.get(each, each) for name, each in spoken.items() if isinstance(each, str)}
        slots["whose"] = "my" if how["it"] == self._home.me else f"{slots['it']}'s"
        ask = table("tasks")["questions"][how["form"]][spec.scenes] if "form" in how else spec.ask
        slots |= {"question": ask.format_map(slots), "fact": gold.fact, "gold": gold.plain}
        errand = how.get("errand") or self._dice.choice(spec.errands) if "service" in session.id else "answer"
        keys: Data = filled(table("tasks")["errands"][errand], slots)
        keys |= {"solution": [how["lookup"], *keys.get("solution", [])]} if how.get("lookup") else {}
        return {"ask": keys["ask"], "decline": True} if how.get("declined") else keys

    def _tags(self, session: Session, spec: Any, query: Query, *, is_dated: bool) -> Data:
        """DynamicMem's, from what the answer has been week by week."""
        weeks = range((session.at - self._world.setting.start) // WEEK)
        weekly = [answer(query, self._world.ledger.state(session.at - WEEK * back)) for back in weeks]
        now, *before = [value for value, _ in groupby(each for each in weekly if each is not None)] or weekly[:1]
        kind = "unknown" if now is None else "drop" if now == ENDED else spec.word if before else "unchanged"
        if before and isinstance(now, frozenset) and isinstance(before[0], frozenset):
            kind = "add" if now - before[0] else "remove"
        tags = {"state": spec.state, "domain": spec.domain, "kind": "acquire" if ENDED in before[:1] else kind}
        tags["family"] = "personalized_service" if "service" in session.id else "state_completion"
        if (earlier := weekly[13::13]) and earlier[0] is not None and not is_dated:
            tags |= {"change": "update"} if earlier[0] != now else {}
            tags |= {"change": "retention"} if {*earlier} == {now} else {}
        return tags


def _choice(options: list[Any]) -> Data:
    return {"type": "choice", "options": sorted(options)}
