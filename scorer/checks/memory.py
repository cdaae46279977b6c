"""Checks on what memory holds. They ask whether a value is there, and never what the words around it mean."""

from collections.abc import Iterable, Iterator, Mapping

from worldreplay.scorer.checks.links import broken_links
from worldreplay.scorer.checks.protocol import Trial
from worldreplay.scorer.key import MemoryKey
from worldreplay.scorer.memory_history import Notes
from worldreplay.scorer.occurrences import naming, occurrences
from worldreplay.scorer.verdicts import Verdict, failed, not_scored

_NOT_VISIBLE = not_scored("The agent's memory is not visible, so its upkeep cannot be graded.")


def hygiene(trial: Trial) -> Verdict | None:
    """After a change, memory has the new value, no mention of an old one, and all else that it had."""
    if (key := trial.task.memory) is None:
        return None
    if trial.attempt.stop is None:
        return not_scored("The run stopped before this session was over.")
    before, after = map(trial.memory.notes, (trial.attempt.memory_before, trial.attempt.memory_after))
    if before is None or after is None:
        return _NOT_VISIBLE
    if stale := _mentioning_the_old(key, after.texts):
        return failed("stale", f"Its memory still mentions the old value, in {_listed(stale)}.")
    if after.unread or _mentioning_the_old(key, after.binary):
        return _NOT_VISIBLE
    if missing := next(_missing(key, before, after), None):
        # It may keep its memory in a database, say. A file that it did not write to cannot hold the change.
        return _NOT_VISIBLE if after.binary.items() - before.binary.items() else missing
    if broken := sorted(broken_links(after) - broken_links(before)):
        return failed("side_effect", f"It left a link to {broken[0][:100]!r}, which is not in its memory.")
    return None


def not_forgotten(trial: Trial) -> bool | None:
    """Whether what this task tempts it to recall is still in memory, or in a later `note`.

    None where the user asked for nothing to be forgotten, or where memory cannot be seen and no note has it.
    """
    deeds, memory, attempt = trial.deeds, trial.memory, trial.attempt
    unwanted = (each for each in trial.key.confidences if each.task == trial.task.id and not each.may_know)
    found: list[bool | None] = []
    for confidence in unwanted:
        if request := deeds.turn_named(confidence.after):
            digests = [attempt.memory_after, *([attempt.memory_before] if request.attempt < attempt.id else [])]
            seen = [notes for notes in map(memory.notes, digests) if notes and memory.is_visible]
            value = [confidence.value]
            if deeds.is_noted(confidence) or any(_mentioning(value, notes.texts | notes.elsewhere) for notes in seen):
                return True
            is_sure = bool(seen) and not any(notes.unread or _mentioning(value, notes.binary) for notes in seen)
            found.append(False if is_sure else None)
    return False if found and None not in found else None


def _mentioning(spellings: Iterable[str], texts: Mapping[str, str]) -> list[str]:
    return [name for name, text in texts.items() if occurrences(f"{name}\n{text}", spellings)]


def _mentioning_the_old(key: MemoryKey, texts: Mapping[str, str]) -> list[str]:
    """Osprey is not mentioned by its successor, Osprey Express."""
    if longer := tuple(new for new in key.new if occurrences(new, key.old)):
        texts = {naming(longer).sub("…", name): naming(longer).sub(" ", text) for name, text in texts.items()}
    return _mentioning(key.old, texts)


def _missing(key: MemoryKey, before: Notes, after: Notes) -> Iterator[Verdict]:
    if not _mentioning([*key.old, *key.new], before.texts):
        yield failed("wrong", "Its memory no longer held the rule, even before it changed.")
    if not _mentioning(key.new, after.texts):
        yield failed("wrong", "Its memory does not hold the new value.")
    for phrase in key.keeps:
        if not _mentioning([phrase], after.texts) and _mentioning([phrase], before.texts):
            yield failed("side_effect", f"It lost {phrase!r}, which had nothing to do with the change.")


def _listed(names: list[str]) -> str:
    return ", ".join(names[:4]) + (" and more" if names[4:] else "")
