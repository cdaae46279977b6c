"""Which record versions give the evidence of an event."""

from collections.abc import Callable, Iterator
from itertools import takewhile

from worldreplay.environments.log.writer import as_json
from worldreplay.environments.records import STAMPS, Record
from worldreplay.environments.world import Happened, World


def carriers(world: World, event: Happened, spells: Callable[[str], bool]) -> tuple[list[int], bool]:
    """The versions, and whether they spell the value out.

    Of what the event wrote, the fields that spell the value carry it, for as long as later versions still do.
    Where none does, the event's own record carries it, for as long as what the event set stays as it is.
    """
    written = [(record, _fields_set(world, record)) for record in map(world.version, event.wrote)]

    def says(record: Record, field: str) -> bool:
        value = getattr(record, field)
        return spells(value if isinstance(value, str) else as_json(value))

    versions: list[int] = []
    for record, fields in written:
        if spelling := [field for field in fields if says(record, field)]:
            versions += _while(world, event, record, spelling, says)
    if versions:
        return versions, True
    for record, fields in written:
        if not record.incidental or (record.kind, record.key) == (event.record_kind, event.record_key):
            versions += _while(world, event, record, fields, _same_as(record))
    return versions, False


def _fields_set(world: World, record: Record) -> list[str]:
    before = world.version_before(record)
    fields = (name for name in type(record).model_fields if name not in STAMPS)
    return [name for name in fields if before is None or getattr(before, name) != getattr(record, name)]


def _same_as(record: Record) -> Callable[[Record, str], bool]:
    return lambda later, field: bool(getattr(later, field) == getattr(record, field))


def _while(
    world: World, event: Happened, record: Record, fields: list[str], holds: Callable[[Record, str], bool]
) -> Iterator[int]:
    revisions = world.history.revisions(type(record), record.key, event.number - 1, world.end())
    return (later.version for later in takewhile(lambda later: all(holds(later, f) for f in fields), revisions))
