"""The reads and writes that are made for the agent. They are logged as memory calls, outside its call limit."""

import logging
import threading
import time
from collections.abc import Callable, Iterator
from typing import Any

from worldreplay.environments.errors import Halted, MemoryFault
from worldreplay.environments.log.tables import Call
from worldreplay.environments.log.writer import as_json
from worldreplay.environments.run import Run
from worldreplay.environments.session_tools import read_feed
from worldreplay.memory.backend import Item
from worldreplay.memory.sizes import text_bytes
from worldreplay.memory.store import Input, Store
from worldreplay.memory.transcript import from_event

RETRIEVED = 10

_LEAST_ASKED_FOR = 100
_SHORT_ITEM = 80

_logger = logging.getLogger("worldreplay")


def queue_feed(run: Run, store: Store) -> None:
    """Opens the feed turn and reads it as the agent would, so that memory is given exactly what the agent may see."""
    assert run.live
    run.live.next_turn()
    cursor = None
    while True:
        page = read_feed(run, cursor)
        store.waiting.extend(map(from_event, page["events"], run.told))
        run.told = []
        if not (cursor := page["next_cursor"]):
            return


def take_in_waiting(run: Run, store: Store, halt: threading.Event | None = None) -> None:
    def take_in_all() -> None:
        while store.waiting and not (halt and halt.is_set()):
            if reason := run.halted:
                raise Halted(reason)
            take_in(run, store, store.waiting.popleft())

    store.on_its_thread(take_in_all)


def take_in(run: Run, store: Store, given: Input) -> None:
    """The agent is shown nothing by this. But where what comes back cannot be traced, all that goes in may reach it."""

    def add() -> list[Item]:
        store.add(given, run.now.astimezone(run.setting.zone))
        return []

    told = [] if store.kind.keeps_sources or given.told is None else [given.told]
    _logged(run, "memory_add", {"text": given.text} | ({} if given.told is None else {"fed": given.told}), add, told)


def retrieve(run: Run, store: Store, query: str, context: int | None = None) -> list[Item]:
    """The best few or, given a `context`, as much as fits in so many bytes."""
    limit = RETRIEVED if context is None else max(_LEAST_ASKED_FOR, context // _SHORT_ITEM)
    now = run.now.astimezone(run.setting.zone)

    def search() -> list[Item]:
        found = store.search(query, limit, now)
        return found if context is None else list(_first_bytes(found, context))

    return _logged(run, "memory_search", {"query": query, "limit": limit}, search, [])


def _first_bytes(items: list[Item], size: int) -> Iterator[Item]:
    for item in items:
        if text := item.text[:size].encode(errors="replace")[:size].decode(errors="ignore"):
            yield item._replace(text=text)
        if (size := size - text_bytes([item.text])) <= 0:
            return


def retrieve_all(run: Run, store: Store) -> list[Item]:
    return _logged(run, "memory_list", {}, lambda: store.use(lambda backend: backend.items() or []), [])


def _logged(
    run: Run, tool: str, arguments: dict[str, Any], work: Callable[[], list[Item]], told: list[int | str]
) -> list[Item]:
    """A failure is logged as a fault, which leaves the tasks that may rest on it unscored.

    What was found is logged once, in the reply of the `next_turn` that shows it.
    """
    assert run.live
    started, clock, writes = time.time(), time.perf_counter(), tool == "memory_add"
    try:
        items = work()
        outcome, reply = "ok", "" if writes else as_json({"found": len(items)})
    except Halted as error:
        raise Halted(run.halted or str(error)) from None  # The meter knows better why, as when a budget is spent.
    except Exception as error:
        _logger.error("the memory failed in %s: %s", tool, error, exc_info=not isinstance(error, MemoryFault))
        items, outcome, reply, told = [], "fault", f"The memory failed: {error!r}", []
    place = {"attempt": run.live.attempt, "exchange": run.live.open and run.live.open.exchange}
    call = {"tool": tool, "app": "memory", "in_world": False, "writes": writes, "arguments": arguments}
    result = {"outcome": outcome, "reply": reply, "shown": {}, "bases": [], "told": told}
    run.log.add(Call, **place, **call, **result, started=started, seconds=time.perf_counter() - clock)
    return items
