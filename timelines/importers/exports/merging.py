"""Changing a scenario that exists: whole or not at all, and with its YAML left as its author wrote it."""

import shutil
import tempfile
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from ruamel.yaml import YAML

from worldreplay.timelines.errors import InputError
from worldreplay.timelines.importers.exports.inline_events import timeline_place, without_events
from worldreplay.timelines.loading import ScenarioFile

Verify = Callable[[Path], object]
"""Raises InputError if the scenario file does not compile. Only the harness knows the apps."""


def stamp_of(file: ScenarioFile) -> object:
    stats = (file.document.path.stat(), file.source.path.stat())
    return timeline_place(file), [(stat.st_mtime_ns, stat.st_size) for stat in stats]


@contextmanager
def changed_copy(file: ScenarioFile, stamp: object, *, keep: bool) -> Iterator[Path]:
    """Yield a folder for new versions of the scenario's files, which take their places if all goes well.

    `stamp` is what `stamp_of` gave before the files were read.
    """
    home = file.document.path.parent
    try:
        staging = Path(tempfile.mkdtemp(prefix=".worldreplay-", dir=home))
    except OSError as error:
        raise InputError(f"cannot write here: {error.strerror}.", home) from None
    try:
        (draft := staging / "new").mkdir()
        yield draft
        changed = [path.relative_to(draft) for path in sorted(draft.rglob("*")) if path.is_file()]
        changed.sort(key=lambda name: home / name == file.document.path)  # Last, as it may name the others.
        if stamp_of(file) != stamp:
            raise InputError(
                "something else changed the scenario meanwhile, so it was left alone. Run this again.", home
            )
        if keep:
            _swap(changed, draft, home, staging / "old")
    finally:
        shutil.rmtree(staging, ignore_errors=True)


def revised_yaml(file: ScenarioFile, apps: Sequence[str], user: str) -> str:
    """The text with more apps, a timeline file and perhaps another user. Dumping the data would lose its layout."""
    text = without_events(file)
    nodes = {key.value: value for key, value in YAML(typ="safe", pure=True).compose(text).value}
    edits: list[tuple[int, int, str]] = []
    if user != file.scenario.user:
        edits.append((nodes["user"].start_mark.index, nodes["user"].end_mark.index, f'"{user}"'))
    if more := [app for app in apps if app not in file.scenario.apps]:
        listed = nodes["apps"]
        end = listed.value[-1].end_mark.index if listed.value else listed.end_mark.index - 1
        if listed.flow_style:
            edits.append((end, end, ", " * bool(listed.value) + ", ".join(more)))
        else:
            end = (text + "\n").index("\n", end)
            edits.append((end, end, "".join(f"\n{' ' * listed.start_mark.column}- {app}" for app in more)))
    for start, end, new in sorted(edits, reverse=True):
        text = text[:start] + new + text[end:]
    return text.replace("\n", "\r\n") if b"\r\n" in file.document.path.read_bytes() else text


def require_sound(file: ScenarioFile, draft: Path, verify: Verify) -> None:
    """Compile a draft, beside which the scenario's unchanged files are lent."""
    home, yaml = file.document.path.parent, draft / file.document.path.name
    if unchanged := not yaml.exists():
        shutil.copyfile(file.document.path, yaml)
    if file.memory:
        (draft / file.memory.relative_to(home)).mkdir(parents=True, exist_ok=True)
    try:
        verify(yaml)
    except InputError as error:
        verify(file.document.path)  # A fault that was there before is shown at its own line.
        raise InputError(
            f"the export does not fit this scenario, so nothing was changed. {error.cause}", home
        ) from None
    if unchanged:
        yaml.unlink()


def _swap(names: list[Path], draft: Path, home: Path, backups: Path) -> None:
    backups.mkdir()
    for number, name in enumerate(names):
        if (home / name).exists():
            shutil.copy2(home / name, backups / str(number))
            shutil.copymode(home / name, draft / name)
    try:
        for name in names:
            (draft / name).replace(home / name)
    except BaseException:
        for number, name in enumerate(names):
            if (backups / str(number)).exists():
                (backups / str(number)).replace(home / name)
            else:
                (home / name).unlink(missing_ok=True)
        raise
