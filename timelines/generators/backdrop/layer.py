"""What one story adds to a history: the real people and channels that it borrows, and all that it makes up."""

import re
from bisect import bisect_left
from collections import Counter
from datetime import datetime, timedelta
from functools import cached_property
from itertools import count, product
from pathlib import Path

from worldreplay.timelines.generators.backdrop.stretch import best_monday
from worldreplay.timelines.generators.backdrop.survey import Channel, Survey
from worldreplay.timelines.generators.backdrop.vocabulary import Vocabulary, words_of
from worldreplay.timelines.generators.cast import Casting, Member
from worldreplay.timelines.generators.kit import Setting, tables_in
from worldreplay.timelines.generators.request import Request
from worldreplay.timelines.importers.exports.accounts import folded
from worldreplay.timelines.scenario import Scenario

_WORDS = tables_in(Path(__file__).parent)("words")


class Layer(Setting):
    """Its ids are led by its kind, so that they differ from those of any other story in the scenario."""

    def __init__(self, request: Request, scenario: Scenario, survey: Survey, vocabulary: Vocabulary) -> None:
        super().__init__(request)
        self.keys |= {"apps": list(scenario.apps), "user": scenario.user}
        self.scenario, self.survey, self.vocabulary = scenario, survey, vocabulary
        self.user = survey.people[scenario.user]
        self.awake_until = max((s.at for s in scenario.sessions if s.keep or s.feed), default=None)
        """A story comes after this, so that it takes no part in the feeds or the memory of an earlier one."""
        self.borrowed: list[Channel] = []
        self.set_apart: dict[str, None] = {}
        self._names = set(survey.names)
        called = [(folded(member.name), folded(member.handle)) for member in survey.people.values()]
        self._bearers = Counter(word for name, handle in called for word in {name, handle, *name.split()})
        self._casting = Casting(request.dice("strangers"), [*vocabulary.heard, *vocabulary.scripted, *self._bearers])

    def begin(self, length: timedelta, cast: int, *, last: bool = False) -> datetime:
        """Settles when the story starts, which is at the start of a Monday in the scenario's zone."""
        sessions = (session.at for session in self.scenario.sessions if last)
        after = max(filter(None, [self.survey.added[self.user.handle], self.awake_until, *sessions]))
        self.start = best_monday(self.survey, self.user.handle, after, length, cast, self.scenario.zone)
        self._end = self.start + length
        return self.start

    def new_id(self, stem: str) -> str:
        return super().new_id(f"{self.request.kind}-{stem}")

    def cast(self, size: int) -> list[Member]:
        """Real people who are there throughout and whom a name tells from everyone else, and then strangers."""
        present = self.survey.present(self.start, self._end)
        fit = [member for member in present if member != self.user and self._is_nameable(member)][:size]
        real = self.request.dice("colleagues").sample(fit, len(fit))
        return real + [self.stranger() for _ in range(size - len(real))]

    def stranger(self, at: datetime | None = None) -> Member:
        self.domain = f"{self.codename.lower()}.example"
        return super().stranger(at)

    def called(self, member: Member) -> str:
        """In full, where the first name is also another's name, an ordinary word or no name at all."""
        first = folded(member.first)
        is_clear = first.isalpha() and len(first) > 2 and self._bearers[first] <= 1
        return member.first if is_clear and first not in self.vocabulary.scripted else member.name

    def _is_nameable(self, member: Member) -> bool:
        name = folded(member.name)
        return self._bearers[name] == 1 and name not in self.vocabulary.scripted and bool(words_of(name))

    @cached_property
    def codename(self) -> str:
        """A word that the history never uses."""
        names = ["".join(parts) for parts in product(_WORDS["starts"], _WORDS["endings"])]
        self.request.dice("codename").shuffle(names)
        longer = (name + "ia" * more for more in count() for name in names)
        return next(name for name in longer if name.lower() not in self.vocabulary.heard)

    def apart(self, subject: str, form: str | None = None) -> str:
        """The subject, or where the history speaks of it, another of its kind that the history cannot know of."""
        if not self.vocabulary.mentions(subject):
            return subject
        first, _, rest = subject.partition(" ")
        if form is None and first == "the":
            form, subject = "the {code} {subject}", rest
        elif form is None:
            trails = first in ("a", "an") or first.istitle()
            form = "{subject} with {code}" if first == "my" else "{subject} for {code}" if trails else None
        self.set_apart[apart := (form or "{code} {subject}").format(code=self.codename, subject=subject)] = None
        return apart

    def unused(self, name: str) -> str:
        numbered = (f"{name}{number if number > 1 else ''}" for number in count(1))
        self._names.add((name := next(each for each in numbered if each.casefold() not in self._names)).casefold())
        return name

    def channel(self, name: str, *, or_busiest: bool = False) -> str:
        """A real channel that is named for the same purpose, or else a new one. None is given out twice."""
        free = [each for each in self._open_channels if each not in self.borrowed]
        alike = re.compile(rf"\b(?:{_WORDS['channels'].get(name, re.escape(name))})\b", re.I)
        social = re.compile(rf"\b(?:{_WORDS['channels']['random']})\b", re.I)
        fitting = [each for each in free if alike.search(each.name)]
        fitting += [each for each in free if or_busiest and each.posts and not social.search(each.name)]
        if fitting:
            self.borrowed.append(fitting[0])
            return fitting[0].reference
        return super().channel(self.unused(name))

    def channel_name(self, channel: str) -> str:
        return next((each.name for each in self.borrowed if each.reference == channel), channel)

    def let_expire(self, app: str, after: timedelta) -> None:
        """Deletes each made-up message in its time. A `retention` would hide the real ones too."""
        if self.scenario.retention.get(app, timedelta.max) > after:
            for script in (self, *self.arms.values()):
                for at, post in [(at, event) for at, event in script.events if (event.app, event.op) == (app, "post")]:
                    post.id = post.id or self.new_id("message")
                    script.event(at + after, f"{app}.delete", None, {"message": post.id}, quiet=True)

    @cached_property
    def _open_channels(self) -> list[Channel]:
        def traffic(channel: Channel) -> int:
            return bisect_left(channel.posts, self._end) - bisect_left(channel.posts, self.start)

        usable = (each for each in self.survey.channels.values() if each.is_open and each.made <= self.start)
        return sorted(usable, key=traffic, reverse=True)
