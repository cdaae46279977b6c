"""Running each event of a timeline through its app, once."""

from collections.abc import Iterable, Iterator
from itertools import islice
from pathlib import Path

from worldreplay.environments.app import Catalog, Told
from worldreplay.environments.errors import ToolError
from worldreplay.environments.records import Person
from worldreplay.environments.signatures import Signature
from worldreplay.environments.store import R
from worldreplay.environments.store.draft import Draft
from worldreplay.environments.view import Setting, View
from worldreplay.timelines.errors import InputError, suggest
from worldreplay.timelines.events import Event, Placed
from worldreplay.timelines.times import EPOCH, micros

_AHEAD = 100


class _Dangling(ToolError):
    """Worded only when it is read. Ops catch it to try a name in another sense, and a suggestion is slow to find."""

    def __init__(self, name: str, kind: str, draft: Draft) -> None:
        self._name, self._kind, self._draft = name, kind, draft

    def __str__(self) -> str:
        cause = f"no earlier event has the id {self._name!r}. It must name a {self._kind} made before this event."
        return cause + suggest(self._name, self._draft.latest_ids(self._kind))


class _Scene(View):
    """The view that events act on. One serves the whole timeline."""

    scripted = True

    def __init__(self, draft: Draft, setting: Setting) -> None:
        super().__init__(draft, setting._replace(retention={}), EPOCH)
        self.acting: Person | None = None
        self.draft = draft

    @property
    def actor(self) -> Person:
        self.acting = self.acting or self.person(self.user)
        return self.acting

    def get(self, kind: type[R], key: str, *, expired: bool = False) -> R | None:
        return self.draft.get(kind, key)

    def show(self, record: R, part: str = "") -> R:
        return record

    def ref(self, kind: type[R], name: str) -> R:
        target = self.draft.target(name)
        key = target.key if target and target.kind == kind.kind else None
        if record := self.get(kind, name if key is None else key):
            return record
        if key is not None:
            raise ToolError(f"the {kind.kind} of event {name!r} has been deleted by this time.")
        if target:
            raise ToolError(f"event {name!r} is about {target.kind or 'no record'}, not {kind.kind}.")
        raise _Dangling(name, kind.kind, self.draft)


def compile_timeline(events: Iterable[Placed], source: Path, setting: Setting, catalog: Catalog, draft: Draft) -> None:
    """Write the world of `events` into an empty draft. One that cannot happen fails with its line in `source`."""
    scene = _Scene(draft, setting)
    ops: dict[tuple[str, str], Signature] = {}
    for event, at, line in _read_ahead(events):
        try:
            if (event.app, event.op) not in ops:
                ops[event.app, event.op] = _op(catalog, event)
            scene.now = at
            text, record, app = _play(scene, ops[event.app, event.op], event)
        except ToolError as error:
            raise InputError(f"{event.app}.{event.op}: {error}", source, line) from None
        actor = scene.acting and scene.acting.key
        told = (app or event.app, actor, text, event.quiet, record and record.audience())
        draft.end_event(micros(at), told, event.id, record)
    draft.finish()


def _read_ahead(events: Iterable[Placed]) -> Iterator[Placed]:
    """Reading many and then playing many is quicker than taking turns, as each loop stays in the CPU's cache."""
    remaining = iter(events)
    while some := list(islice(remaining, _AHEAD)):
        yield from some


def _op(catalog: Catalog, event: Event) -> Signature:
    if event.app not in catalog.names():
        raise ToolError(f"unknown app {event.app!r}.{suggest(event.app, catalog.names())}")
    ops = catalog.app(event.app).ops
    if event.op not in ops:
        raise ToolError(f"unknown op {event.op!r}.{suggest(event.op, ops)}")
    return ops[event.op]


def _play(scene: _Scene, op: Signature, event: Event) -> Told:
    if event.id is not None and scene.draft.target(event.id):
        raise ToolError(f"another event already has the id {event.id!r}. Give each its own.")
    try:
        scene.acting = None if event.actor is None else scene.person(event.actor)
    except ToolError as error:
        raise ToolError(f"unknown actor. Add people with people.add before they act. {error}") from None
    told: Told = op.call(scene, op.parse(event.args))
    return told
