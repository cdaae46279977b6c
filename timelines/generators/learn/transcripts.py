"""The past runs of the jobs that recur. Who is where, and what each job needs, change as they go on."""

import json
from collections import defaultdict
from datetime import timedelta
from functools import partial

from worldreplay.timelines.generators.kit import NEWS, Data, Gold, Happening, Question, Session
from worldreplay.timelines.generators.learn.lessons import GOES_BY, SORTS, USES, changed, listed, tried, value_for
from worldreplay.timelines.generators.learn.matters import Slots, Stock, words
from worldreplay.timelines.generators.request import PastRun

_MOST_WAITING = 10


class Transcripts:
    def __init__(self, stock: Stock, jobs: dict[str, Data], groups: int, staff: int) -> None:
        self._stock, self._world, self._dice, self._jobs = stock, stock.world, stock.world.dice, jobs
        self._groups = {sort: list[str](names[:groups]) for sort, names in words("world")["groups"].items()}
        self._staff = [member.first for member in stock.world.setting.cast(staff)]
        self._sort = {job: self._dice.choice(list(SORTS)) for job in jobs}
        self._values = {job: [stock.value(jobs[job]["value"]) for _ in range(groups)] for job in jobs}
        self._news_rate = 0.4 / max(1, 3 * stock.world.setting.request.scale - 2)
        self._borrowed: dict[str, Slots] = {}
        self._uses = defaultdict[str, list[str]](list)
        self._shown: list[tuple[str, str]] = []
        self.waiting: dict[str, tuple[Slots, Happening]] = {}
        """By colleague, what the user has still to say about their last run."""
        for n, team in enumerate(self._groups["team"]):
            offices = {who: self._dice.choice(self._groups["office"]) for who in self._staff[n::groups]}
            members = f"{team}: " + ", ".join(f"{who} ({office})" for who, office in offices.items())
            text = words("world")["directory"].format(members=members)
            self._world.remark(self._world.sessions[1], text, members, effects=partial(listed, team, offices))

    def _right(self, job: str, who: str) -> str:
        """The truth, of which the ledger holds only what has been shown."""
        group = self._world.state.get(SORTS[sort := self._sort[job]], who)
        return self._values[job][self._groups[sort].index(self._borrowed.get(job, {}).get(group, group))]

    def _post(self, mark: str, lines: str) -> str:
        self._world.now += timedelta(seconds=20)
        text = f"Run {(id := self._world.setting.new_id('run')).removeprefix('run-')}: {mark}\n{lines}"
        self._world.setting.event(self._world.now, "feed.note", None, {"app": "transcripts", "text": text}, id=id)
        return id

    def tell(self, mark: str, run: Data) -> str:
        calls = (each for call in run.get("calls", []) for each in call.items())
        lines = [f"User: {run['ask']}", *(f"{tool} {json.dumps(args, ensure_ascii=False)}" for tool, args in calls)]
        lines += [f"{who}: {run[key]}" for who, key in (("Agent", "replies"), ("User, later", "then")) if key in run]
        return self._post(mark, "\n".join(lines))

    def run(self, job: str, outcome: Data) -> None:
        """Only a run that settles nothing carries an aside, so that no event is evidence twice over."""
        who, other, third = self._dice.sample([each for each in self._staff if each not in self.waiting], 3)
        matter, values, say = self._jobs[job], self._values[job], self._stock.say
        wrong = self._dice.choice([1, self._dice.randrange(1, len(values))])  # One is as common as the right value.
        step = {"right": 0, "wrong": wrong, "any": self._dice.randrange(len(values))}[outcome["value"]]
        value = values[values.index(self._right(job, who)) - step]
        slots = self._stock.inputs(who=who, value=value, what=matter["what"], job=job)
        slots |= {part: self._stock.fill(matter[part], slots) for part in ("checker", "went", "harm")}
        news, after = self._aside(who, other, third) if "carries" in outcome else (None, None)
        verdict, aside = say(outcome["then"], slots), say(news["bank"], news) if news else ""
        run = {"ask": say(job, slots), "calls": self._stock.fill(matter["calls"], slots)}
        run["then"] = f"{verdict} {say('aside', {})} {aside}" if aside else verdict
        events = [self.tell(self._dice.choice(outcome["marks"]), run)]
        meaning = f"{matter['topic'].capitalize()}: {value} for {who} {outcome['means']}"
        effects = partial(tried, matter, who, value, outcome, self._sort[job])
        told = self._world.happen(events, meaning, effects, [NEWS] * (outcome.get("later") == "reversed"))
        told.text, told.expires = verdict, True
        self._shown += [(who, value)] * (outcome["value"] == "right")
        if "later" in outcome:
            self.waiting[who] = slots | {"bank": outcome["later"]}, told
        if "carries" in outcome:
            self._uses[value] += events
        if news:
            told = self._world.happen(events, aside[0].upper() + aside[1:], changed(news), [NEWS], after)
            told.text, told.expires = aside, True

    def _aside(self, busy: str, who: str, other: str) -> tuple[Slots | None, Happening | None]:
        """A verdict that was due, or news. None leaves a run in doubt that is being told, or awaits its verdict."""
        if self._dice.randrange(_MOST_WAITING) < len(self.waiting):
            return self.waiting.pop(next(iter(self.waiting)))
        state, job = self._world.state, self._dice.choice(list(self._jobs))
        (bank,) = self._dice.choices(*zip(*words("world")["news"].items(), strict=True))
        sort = self._sort[job] if bank.startswith("job") else bank.partition(".")[0]
        own, group, team = state.get(SORTS[sort], who), state.get(SORTS[sort], other), state.get(SORTS["team"], who)
        will_do = own != group and self._dice.random() < self._news_rate
        if bank == "office.relocate":
            will_do &= all(state.get(SORTS["team"], each) != team for each in [busy, *self.waiting])
        elif bank.startswith("job"):
            will_do &= job not in [*self._borrowed, *(each["job"] for each, _ in self.waiting.values())]
            if will_do := will_do and all(state.find(*cell, None) for cell in [(GOES_BY, job), (USES, f"{job} {own}")]):
                self._borrowed[job] = {group: own} if bank == "job.borrow" else {}
        news = {"bank": bank, "sort": sort, "job": job, "topic": self._jobs[job]["topic"], "team": team}
        return news | {"who": who, "other": other, "own": own, "group": group} if will_do else None, None

    def admit(self, run: PastRun) -> None:
        """A user's own run is left out if it contradicts this world, or rehearses a task on its starting memory."""
        pairs = {(who, self._right(job, who)) for who in self._staff if who in run.request for job in self._jobs}
        true = [(who, value) for who, value in sorted(pairs) if value in run.facts.values()]
        ours = {name.partition("-")[0] for name in run.facts} & {"induction", self._stock.tags["profile"], *self._jobs}
        if true or not ours:
            self._shown[:0] = true
            self._post("success" if run.passed else "failure", run.lines)

    def question(self, section: str, session: Session) -> Question | None:
        """For somebody who has never been seen to use the answer, which is seldom the value that last worked."""
        job = self._dice.choice([job for job, matter in self._jobs.items() if matter["section"] == section])
        right = self._right(job, who := self._dice.choice(self._staff))
        matter, rivals = self._jobs[job], [each for each in self._values[job] if each != right and self._uses[each]]

        def task(gold: Gold) -> Data:
            assert gold.value == right, "what the runs show is true"
            for rival in rivals:
                self._world.setting.claim(gold.id, rival, self._uses[rival], planted=True)
            slots = self._stock.inputs(who=who, value=right, fact=gold.id, rivals=" ".join(rivals))
            tags = {"lesson": section, "memory": "procedural" if section == "code" else "semantic"}
            return self._stock.task(matter, slots) | {"tags": tags}

        question = Question(partial(value_for, job, who), self._stock.type_of(matter["value"]), task)
        is_latest = [value for _, value in self._shown if value in self._values[job]][-1:] == [right]
        return None if (who, right) in self._shown or (is_latest and self._dice.random() < 0.6) else question
