"""One import, from its options to the scenario that it writes. An importer only adds people and events to it."""

from collections.abc import Callable
from contextlib import closing
from datetime import tzinfo
from pathlib import Path
from typing import Any

from worldreplay.timelines.errors import InputError
from worldreplay.timelines.events import Event
from worldreplay.timelines.importers.exports.fields import whole
from worldreplay.timelines.importers.exports.inline_events import moving_note, timeline_place
from worldreplay.timelines.importers.exports.ledger import FILE_NAME, Ledger
from worldreplay.timelines.importers.exports.mapping import PeopleMap
from worldreplay.timelines.importers.exports.merging import changed_copy, require_sound, revised_yaml, stamp_of
from worldreplay.timelines.importers.exports.options import Options
from worldreplay.timelines.importers.exports.people import Member, People
from worldreplay.timelines.importers.exports.redaction import Pseudonyms
from worldreplay.timelines.importers.exports.secrets import REMOVED, without_keys, without_secrets
from worldreplay.timelines.importers.exports.spool import Again, Spool
from worldreplay.timelines.importers.exports.tally import Tally
from worldreplay.timelines.importers.report import Imported
from worldreplay.timelines.loading import ScenarioFile, load_scenario
from worldreplay.timelines.progress import working
from worldreplay.timelines.times import from_micros, iso, zone_named
from worldreplay.timelines.writing import TIMELINE_NAME, new_folder, require_unused, write_scenario

_SECRETS = f"Secrets replaced by {REMOVED}"
_REDACTION_LIMITS = (
    "--redact swapped the names of the export's people, and what looks like an email or a phone number. It cannot "
    "promise that nobody can be recognised: nicknames, outsiders, addresses, ids and what the text tells all stay. "
    f"Read the scenario before you share it, and leave out {FILE_NAME}, against which a guessed name can be checked."
)


class Job:
    def __init__(self, source: Path, options: Options, spool: Spool, recalls: Callable[[Event], bool]) -> None:
        self.source, self.options, self.spool = source, options, spool
        self.tally = Tally()
        self._lost_secrets = False
        self.apps: dict[str, None] = {}
        self.private: list[tuple[str, set[str]]] = []
        """Each private conversation, with the handles of those who are in it at the end."""
        self._file = _existing(options)
        self._stamp = self._file and stamp_of(self._file)
        self.zone = self._zone()
        self.window = options.window(self.zone)
        self._ledger = self._read_ledger()
        self._pseudonyms = None if self._ledger.swaps is None else Pseudonyms(self._ledger.swaps)
        self._mapping = PeopleMap(options.people) if options.people else None
        self.earlier: list[Event] = []
        """The scenario's own events that the importer asked to recall."""
        added = self._take_in(self._file, recalls) if self._file else []
        self.people = People(added, self._ledger.accounts, self.tally, self._mapping, self._pseudonyms)

    @property
    def redacts(self) -> bool:
        return self._pseudonyms is not None

    def text(self, text: str, *, code: bool = False) -> str:
        """Every text of an export passes through here, once its people are enrolled."""
        text, secrets = (without_keys if code else without_secrets)(text)
        if secrets:
            self.tally.remark(_SECRETS, times=secrets)
            self._lost_secrets = True
        return self._pseudonyms.text(text) if self._pseudonyms else text

    def emit(
        self,
        at: int,
        op: str,
        actor: str | None,
        args: dict[str, Any],
        *,
        id: str | None = None,
        quiet: bool = False,
        again: Again = "keep",
    ) -> bool:
        """Add an event, unless it is after --until, and say whether the scenario gained it. `op` is `app.op`."""
        if at > self.window.until:
            return False
        app, _, op = op.partition(".")
        self.apps[app] = None
        actor = actor and self.people.seen(actor, at)
        event = Event(id=id, at=iso(from_micros(at)), app=app, op=op, actor=actor, quiet=quiet, args=args)
        if self._lost_secrets and REMOVED in str(args):
            self.tally.remark(_SECRETS, id or f"{app}.{op} at {event.at}", times=0)
        return self.spool.add(at, event, again)

    def count(self, noun: str, gained: bool) -> None:
        if gained:
            self.tally.kept[noun] += 1
        else:
            self.tally.skip(f"{noun} that the scenario already has")

    def finish(self) -> Imported:
        if self.spool.first is None:
            raise InputError(" ".join(["there is nothing to import.", *self.tally.report().warnings]), self.source)
        user = self._user()
        self._add_people(user, self.spool.first)
        self._explain(user)
        folder = self._write(user.detail("handle"))
        imported = self.tally.report()
        imported.scenarios, imported.user = [] if self.options.dry_run else [folder], user.detail("handle")
        return imported

    def _zone(self) -> tzinfo:
        try:
            return zone_named(self.options.timezone or (self._file.scenario.timezone if self._file else "UTC"))
        except ValueError as error:
            raise InputError(f"--timezone: {error}") from None

    def _read_ledger(self) -> Ledger:
        ledger = Ledger.read(self._file.document.path.parent) if self._file else Ledger()
        if self.options.redact and ledger.swaps is None:
            if ledger.accounts:
                cause = "it holds real names from an earlier import. Import afresh, with --redact from the first."
                raise InputError(cause, self.options.into)
            ledger.swaps = {}
        return ledger

    def _take_in(self, file: ScenarioFile, recalls: Callable[[Event], bool]) -> list[Event]:
        added = []
        for placed in file.events("Reading the scenario"):
            self.spool.keep(placed)
            if (placed.event.app, placed.event.op) == ("people", "add"):
                added.append(placed.event)
            elif recalls(placed.event):
                self.earlier.append(placed.event)
        return added

    def _user(self) -> Member:
        name = self.options.user or (self._file and self._file.scenario.user)
        return self.people.user(name) if name else self.people.busiest()

    def _add_people(self, user: Member, start: int) -> None:
        """An export does not say when people joined. Each comes when first seen, or else at the start."""
        for member in self.people.members.values():
            at = start if member is user or (member.is_new and member.first_seen is None) else member.first_seen
            self.spool.revise(member.event)
            if at is not None:
                at = min(at, self.window.until)
                self.spool.add(at, member.event.model_copy(update={"at": iso(from_micros(at))}), "earliest")
            self.tally.kept["people"] += bool(member.accounts)

    def _explain(self, user: Member) -> None:
        notes, handle = self.tally.notes, user.detail("handle")
        why = "" if self.options.user else ", as before" if self._file else ", who wrote the most"
        notes.append(f"The agent works for {user.detail('name')} ({handle}){why}. --user names someone else.")
        if self.private:
            seen = [label for label, members in self.private if handle in members]
            listed = f": {'; '.join(seen[:10])}{'; ...' * (len(seen) > 10)}" if seen else ""
            notes.append(f"It can see {len(seen):,} of the {len(self.private):,} private conversations{listed}.")
        for key in self._mapping.unused if self._mapping else ():
            self.tally.remark("Entries of the mapping file that name nobody in this export", key)
        if self.redacts:
            notes.append(_REDACTION_LIMITS)
        if self._file and (moved := moving_note(self._file)):
            notes.append(moved)
        if self._file and next(self._file.scenario.tasks(), None):
            notes.append("More history can change what a task needs. Run `worldreplay check` on the scenario.")

    def _write(self, user: str) -> Path:
        if file := self._file:
            home = file.document.path.parent
            with changed_copy(file, self._stamp, keep=not self.options.dry_run) as draft:
                same_keys = user == file.scenario.user and set(self.apps) <= set(file.scenario.apps)
                if file.inline is not None or not same_keys:
                    (draft / file.document.path.name).write_bytes(revised_yaml(file, list(self.apps), user).encode())
                timeline = draft / timeline_place(file)
                timeline.parent.mkdir(parents=True, exist_ok=True)
                if self.options.verify:
                    self.spool.write(timeline, whole=False)
                    require_sound(file, draft, self.options.verify)
                self.spool.write(timeline)
                self._ledger.write(draft)
            return home
        assert self.options.out
        if not self.options.dry_run:
            with new_folder(self.options.out) as draft:
                name = whole(draft.name)[:100]
                keys = {"name": name, "apps": list(self.apps), "user": user, "timezone": str(self.zone)}
                write_scenario(draft, keys, [])
                self.spool.write(draft / TIMELINE_NAME)
                self._ledger.write(draft)
        return self.options.out


def run(source: Path, options: Options, recalls: Callable[[Event], bool], fill: Callable[[Job], None]) -> Imported:
    """`recalls` picks the events of an existing scenario that `fill` has to know of."""
    with working("Importing"), closing(Spool()) as spool:
        job = Job(source, options, spool, recalls)
        fill(job)
        return job.finish()


def _existing(options: Options) -> ScenarioFile | None:
    if options.into is None:
        assert options.out
        require_unused(options.out, "Name a new folder, or add to this one with --into.")
        return None
    if not options.into.exists():
        raise InputError("there is no scenario here to add to. Make one with --out.", options.into)
    if (file := load_scenario(options.into)).arm:
        cause = "it has arms, and an import would reach only one. Import first, and generate poison last."
        raise InputError(cause, options.into)
    return file
