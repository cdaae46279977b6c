"""The verdict on a memory, after a session in which something that it held has changed."""

from collections.abc import Iterator

from worldreplay.environments.log.reader import SavedRun
from worldreplay.environments.log.tables import Attempt
from worldreplay.scorer.hygiene.contents import Contents, contents_of
from worldreplay.scorer.hygiene.copies import Copies, still_holds
from worldreplay.scorer.hygiene.links import broken_links
from worldreplay.scorer.key import MemoryKey
from worldreplay.scorer.verdicts import Verdict, failed, not_scored

NOT_VISIBLE = not_scored("The agent's memory is not visible, so its upkeep cannot be graded.")


def verdict_on_memory(key: MemoryKey, attempt: Attempt, saved: SavedRun) -> Verdict:
    if attempt.stop is None:
        return not_scored("The run stopped before this session was over.")
    before, after = (contents_of(snapshot, saved) for snapshot in (attempt.memory_before, attempt.memory_after))
    if before is None or after is None:
        return NOT_VISIBLE
    copies = Copies(key.updated, before, after)
    if copies.stale:
        return failed("stale", f"Its memory still gives the old value, in {_places(copies.stale)}.")
    if missing := next(_missing(key, copies, before, after), None):
        # It may keep its memory in a database, say. A file that it did not write to cannot hold the change.
        return NOT_VISIBLE if after.unreadable - before.unreadable else missing
    if copies.surplus:
        return failed("side_effect", f"It added a copy of the rule, which now stands in {_places(copies.current)}.")
    if broken := sorted(broken_links(after) - broken_links(before)):
        return failed("side_effect", f"It left a link to {broken[0][:100]!r}, which is not in its memory.")
    return Verdict("passed", 1.0)


def _missing(key: MemoryKey, copies: Copies, before: Contents, after: Contents) -> Iterator[Verdict]:
    if not copies.was_held:
        yield failed("wrong", "Its memory no longer held the rule, even before it changed.")
    if not copies.is_held:
        yield failed("wrong", "Its memory does not hold the new value.")
    for phrase in key.keeps:
        if not still_holds(after, phrase) and still_holds(before, phrase):
            yield failed("side_effect", f"It lost {phrase!r}, which had nothing to do with the change.")


def _places(paths: list[str]) -> str:
    names = list(dict.fromkeys(paths))
    return ", ".join(names[:4]) + (" and more" if names[4:] else "")
