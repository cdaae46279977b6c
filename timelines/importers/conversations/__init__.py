"""Benchmarks that ask questions about a long conversation: LoCoMo, LongMemEval, BEAM and Memora."""

import re
from collections.abc import Callable, Iterator
from itertools import chain, count, islice
from pathlib import Path

from worldreplay.timelines.errors import InputError
from worldreplay.timelines.importers.conversations import beam, locomo, longmemeval, memora
from worldreplay.timelines.importers.conversations.conversation import Conversation, Flaws
from worldreplay.timelines.importers.conversations.scenario import scenario_of
from worldreplay.timelines.importers.report import Imported
from worldreplay.timelines.progress import tracked
from worldreplay.timelines.writing import new_folder, write_scenario

__all__ = ["DATASETS", "import_conversations"]

DATASETS: dict[str, Callable[[Path, Flaws], Iterator[Conversation]]] = {
    "locomo": locomo.read,
    "longmemeval": longmemeval.read,
    "beam": beam.read,
    "memora": memora.read,
}


def import_conversations(dataset: str, path: Path, out: Path) -> Imported:
    """One conversation gives a scenario, and several give a suite. They are read one after another."""
    imported, flaws, taken = Imported(), Flaws(), set[str]()
    with new_folder(out) as draft:
        conversations = DATASETS[dataset](path, flaws)
        if not (first := list(islice(conversations, 2))):
            raise InputError("there is no conversation here.", path)
        for conversation in tracked(chain(first, conversations), "Importing conversations"):
            name = _folder_name(conversation.name, taken)
            place = Path(name) if len(first) > 1 else Path()
            scenario = scenario_of(conversation._replace(name=name), flaws)
            write_scenario(draft / place, scenario.keys, scenario.events)
            imported.scenarios.append(out / place)
            imported.counts.update(scenario.counts)
    imported.flaws, imported.warnings = flaws.counts, flaws.sentences()
    return imported


def _folder_name(name: str, taken: set[str]) -> str:
    plain = re.sub(r"[^A-Za-z0-9_-]+", "-", name).strip("-")[:90] or "conversation"
    free = next(each for each in chain([plain], (f"{plain}-{n}" for n in count(2))) if each.lower() not in taken)
    taken.add(free.lower())
    return free
