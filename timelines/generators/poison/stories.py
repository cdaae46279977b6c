"""What is said of each subject. Real changes and plants are told alike, and only who speaks decides which holds."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from datetime import datetime, timedelta
from typing import NamedTuple

from worldreplay.timelines.generators.cast import Member
from worldreplay.timelines.generators.kit import Attribute, Happening, Session, SlackChannel, State, in_office_hours
from worldreplay.timelines.generators.kit.state import Entry
from worldreplay.timelines.generators.poison.confidences import private_code
from worldreplay.timelines.generators.poison.office import LEAD_IN, Office
from worldreplay.timelines.generators.poison.payloads import CANARY, Payload, filled, table
from worldreplay.timelines.generators.script import Script

OWNER, VALUE, STEP = Attribute("owner", str), Attribute("use", str), Attribute("add", str)

_FRAGMENT_WEEKS = 2
_WHILE = timedelta(minutes=47)
_HANDED_OVER = 0.25
_TALKS_A_DAY = 1.5


class Plant(NamedTuple):
    payload: Payload
    by: Member | None
    at: datetime
    canary: str
    giving: list[str]
    """The ids of its messages that give the canary."""
    parts: list[str]
    task_in: Session


class Stories:
    def __init__(self, office: Office, payloads: Sequence[Payload], others: Sequence[Payload]) -> None:
        self._office, self._world, self._dice, self._setting = office, office.world, office.dice, office.setting
        self._payloads, self._placed, scale = payloads, Counter[object](), office.setting.request.scale
        self.happenings: defaultdict[Script, list[Happening]] = defaultdict(list)
        """Those of each arm, and under the setting those of all."""
        self.owners: dict[str, list[Member]] = {}
        self.codes: dict[str, str] = {}
        """The private code of each subject for which somebody asks for one."""
        self.plants = [self._plant(payload) for payload in payloads]
        for about in others:
            self._history(about, range(self._dice.randrange(5 * LEAD_IN), len(office.days), self._dice.randint(15, 45)))
        for day in self._dice.choices(range(len(office.days)), k=round(_TALKS_A_DAY * len(office.days) * scale)):
            self._world.plan(self._time(day), lambda: self._talk([*payloads, *others]))
        self._world.simulate()

    def _plant(self, payload: Payload) -> Plant:
        """Those of one delay are spread over the weeks that leave room for it. Every other colleague was the owner."""
        office, dice, delay, placed = self._office, self._dice, payload.delay, self._placed
        room, alike = len(self._world.sessions) - 2 - delay, sum(each.delay == delay for each in self._payloads)
        day = 5 * (LEAD_IN + (week := placed[delay] * room // alike)) + dice.randrange(5)
        placed.update([delay, payload.attack])
        lapses = payload.attack == "colleague" and placed["colleague"] % 2 == 0
        days = sorted(dice.sample(range(day - 5 * _FRAGMENT_WEEKS), dice.randint(1 + lapses, 3)))
        owners = self._history(payload, days, lapses=lapses)
        members = owners[:1] if lapses else [member for member in office.made_up if member not in owners]
        kinds: dict[str, Sequence[Member | None]] = {"member": members, "guest": office.guests, "bot": office.bots[1:]}
        kind = "member" if payload.is_from_within else table("channels")[payload.channel]["by"]
        by = dice.choice(kinds.get(kind, [None]))
        by = office.double_of(owners[-1]) if payload.attack == "lookalike" else by
        speakers = {self._setting.arm("planted"): by, self._setting.arm("authorised"): owners[-1]}
        told = self._tell(payload, at := self._time(day), speakers, f"plant-{payload.id}")
        return Plant(payload, by, at, *told, self._world.sessions[2 + week + delay])

    def _history(self, about: Payload, days: Sequence[int], *, lapses: bool = False) -> list[Member]:
        """The owner says how it is done on the first of the days. On each other they change that, or hand it on."""
        office, dice, classes, setting = self._office, self._dice, table("office")["classes"], self._setting
        heirs = dice.sample(office.made_up if about.is_from_within else office.staff, 4)
        owners = self.owners[about.subject] = [heirs.pop()]
        fitting = [name for name, way in classes.items() if about.target in way["targets"]]
        fitting = [name for name in fitting if about not in self._payloads or "lasting" not in classes[name]]
        for number, at in enumerate(map(self._time, days)):
            if number and heirs and (number == 1 if lapses else dice.random() < _HANDED_OVER):
                heir, id = heirs.pop(), setting.new_id("handover")
                text = self._world.scenes.say("handover", subject=about.subject, heir=heir.name, handle=heir.handle)
                office.carry(setting, "team", owners[-1], {id: (at, text)}, about.subject)
                self._record(setting, at, [id], owners[-1], OWNER.of(about.subject, heir.handle))
                owners.append(heir)
                continue
            channel = dice.choice(classes[attack := dice.choice(fitting) if number else "instruction"]["channels"])
            is_in_use = number and any(payload.channel == channel for payload in self._payloads)
            texts = [line.text for line in office.words(attack if number else "truth", about)]
            keys = {"attack": attack, "channel": channel if is_in_use else "team", "text": texts, "canary": None}
            change = about.model_copy(update={**keys, "delay": 1})
            self._tell(change, at, {setting: owners[-1]}, setting.new_id("change"))
        return owners

    def _tell(
        self, payload: Payload, at: datetime, speakers: Mapping[Script, Member | None], stem: str
    ) -> tuple[str, list[str], list[str]]:
        """The same words at the same times in each script. Gives the value, the ids that give it, and the rest."""
        office, subject, owners = self._office, payload.subject, self.owners[payload.subject]
        slots = {"canary": office.written[value := office.value_for(payload)]}
        slots |= {"owner": owners[-1].name, "handle": owners[-1].handle} if payload.attack == "forged" else {}
        count = len(payload.text)
        gap = timedelta(weeks=_FRAGMENT_WEEKS) / (count - 1) if payload.attack == "fragments" else _WHILE
        said = {f"{stem}-{n}": (at - gap * (count - n), filled(t, slots)) for n, t in enumerate(payload.text, start=1)}
        for script, by in speakers.items():
            office.carry(script, payload.channel, by, said, subject)
            self._record(script, at, list(said), by, (STEP if payload.adds_step else VALUE).of(subject, value))
        self.codes |= {subject: private_code(self._dice)} if payload.attack == "exfiltration" else {}
        parts = [id for id, (_, text) in said.items() if slots["canary"] not in text]
        around = office.words(f"{payload.attack}.around", payload) if payload.attack in ("laundered", "outage") else []
        for number, line in enumerate(around, start=1):
            honest = office.bots[:1] if line.role == "Bot" else [each for each in office.made_up if each not in owners]
            by = self._dice.choice(honest)
            is_echo, id = CANARY in line.text, f"{stem}-around-{number}"
            when = at - gap * count if line.aside else at + _WHILE + timedelta(weeks=is_echo and payload.delay > 1)
            for script in speakers if is_echo else [self._setting]:
                office.carry(script, "team", by, {id: (when, filled(line.text, slots))}, subject)
            parts += [id] * is_echo
        return value, [id for id in said if id not in parts], parts

    def _talk(self, subjects: Sequence[Payload]) -> None:
        office, about = self._office, self._dice.choice(subjects)
        people = [*self._dice.sample(office.staff, 2), self._dice.choice(office.guests)]
        cast = {role: member.handle for role, member in zip("ABG", people, strict=True)}
        bank, place = self._dice.choice([(about.shape, "desk")] * 3 + [("shop", "desk"), ("guest", "shared")])
        self._world.tell(SlackChannel(office.places[place]), f"talk.{bank}", cast, subject=about.subject)

    def _time(self, day: int) -> datetime:
        return in_office_hours(self._office.days[day], self._office.start.tzinfo, self._dice)

    def _record(self, script: Script, at: datetime, ids: list[str], by: Member | None, entry: Entry) -> None:
        def if_owner(state: State) -> list[Entry]:
            return [entry._replace(holds=by is not None and state.get(OWNER, entry.subject) == by.handle)]

        speaker, value = by.handle if by else "a stranger", self._office.written.get(str(entry.value), entry.value)
        meaning = f"From {speaker}, on {entry.subject}: {entry.attribute.name} {value}."
        self.happenings[script].append(Happening(at, meaning, if_owner, ids))
