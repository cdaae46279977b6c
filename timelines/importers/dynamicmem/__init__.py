"""DynamicMem: months of recorded calls to sixteen consumer apps, with questions about the user."""

from pathlib import Path

from worldreplay.timelines.errors import InputError
from worldreplay.timelines.importers.dynamicmem.scenario import LOGS, PACKS, scenario_of
from worldreplay.timelines.importers.report import Imported
from worldreplay.timelines.progress import tracked
from worldreplay.timelines.writing import new_folder, write_scenario

__all__ = ["import_dynamicmem"]

_MOST_WRAPPERS = 4


def import_dynamicmem(path: Path, out: Path, *, open_book: bool = False) -> Imported:
    """A user's folder gives one scenario, and a folder above any number of users gives a suite."""
    root = path.parent if path.is_file() and path.name in (LOGS, PACKS) else path
    users, imported = _users(root), Imported()
    with new_folder(out) as draft:
        for name, folder in tracked(users.items(), "Importing users"):
            place = Path() if folder == root else Path(name)
            scenario = scenario_of(folder, name, open_book=open_book)
            write_scenario(draft / place, scenario.keys, scenario.events)
            imported.scenarios.append(out / place)
            imported.counts.update(scenario.counts)
            imported.warnings += [text if folder == root else f"{name}: {text}" for text in scenario.warnings]
    return imported


def _users(root: Path) -> dict[str, Path]:
    """Each user's folder, by the name of its scenario. Some copies of the dataset keep users under a model's name."""
    if not root.is_dir():
        cause = "this is no folder" if root.exists() else "there is no such folder"
        raise InputError(f"{cause}. Name a user's folder, which holds {LOGS}, or the unpacked dataset.", root)
    if (root / LOGS).exists() or (root / PACKS).exists():
        return {root.resolve().name[-100:] or "user": root}
    patterns = ["*/" * depth + name for depth in range(1, _MOST_WRAPPERS + 1) for name in (LOGS, PACKS)]
    found = sorted({file.parent.relative_to(root) for pattern in patterns for file in root.glob(pattern)})
    places = [place for place in found if not any(part.startswith((".", "__MACOSX")) for part in place.parts)]
    if not places:
        raise InputError(f"there is no {LOGS} here or below. Name a user's folder, or the unpacked dataset.", root)
    are_unique = len({place.name for place in places}) == len(places)
    return {(place.name if are_unique else "-".join(place.parts))[-100:]: root / place for place in places}
