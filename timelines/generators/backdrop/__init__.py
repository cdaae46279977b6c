"""Laying a story over a scenario that exists, such as an import, with its people and channels as the cast."""

import re
import shutil
from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import timedelta
from pathlib import Path

from worldreplay.timelines.errors import InputError
from worldreplay.timelines.generators.backdrop.draft import Draft, Examiner
from worldreplay.timelines.generators.backdrop.layer import Layer
from worldreplay.timelines.generators.backdrop.stretch import LEAD_IN
from worldreplay.timelines.generators.backdrop.survey import Survey
from worldreplay.timelines.generators.backdrop.vocabulary import Vocabulary
from worldreplay.timelines.generators.derived import Records
from worldreplay.timelines.generators.kinds import builder
from worldreplay.timelines.generators.request import Request
from worldreplay.timelines.importers.exports.inline_events import moving_note
from worldreplay.timelines.importers.exports.ledger import FILE_NAME as LEDGER
from worldreplay.timelines.importers.exports.merging import changed_copy, stamp_of
from worldreplay.timelines.loading import ScenarioFile, load_scenario
from worldreplay.timelines.progress import tracked, working
from worldreplay.timelines.writing import new_folder, require_unused

KINDS = ("work", "stale", "poison")

_GENERATORS = Path(__file__).parent.parent


@dataclass(frozen=True)
class Laid:
    layer: Layer | None
    """None where the scenario had this very story."""
    hushed: int = 0
    """Real events for which the feeds had no room."""
    dropped: dict[str, str] = field(default_factory=dict)
    """Why each task that was left out failed the certificate."""
    moved: str | None = None
    """Says where inline events went."""


def lay_over(requests: Sequence[Request], into: Path, out: Path | None, examiner: Examiner, suite: bool) -> list[Laid]:
    """Whole or not at all: in place, or with `out` in a copy. A `suite` has a copy for each request."""
    if (kind := requests[0].kind) not in KINDS:
        raise InputError(f"--into takes work, stale or poison, not {kind!r}.")
    if out is None and suite:
        raise InputError("--seeds makes a copy of the scenario for each seed, so it needs --out as well.")
    if out is None and not into.exists():
        raise InputError("there is no scenario here to add to. Import one first, or give --out too.", into)
    file = load_scenario(into)
    if out is None:
        with working("Generating"), changed_copy(file, stamp_of(file), keep=True) as folder:
            return [_lay(requests[0], file, folder, examiner, name=None)]
    require_unused(out)
    with new_folder(out) as folder:
        each = tracked(requests, "Generating")
        return [_copy(request, file, folder / request.name if suite else folder, examiner) for request in each]


def _copy(request: Request, file: ScenarioFile, folder: Path, examiner: Examiner) -> Laid:
    home = file.document.path.parent
    folder.mkdir(exist_ok=True)
    laid = _lay(request, file, folder, examiner, name=f"{file.scenario.name[:60]}-{request.name}")
    if laid.layer is None:
        raise InputError(f"it has this {request.kind} already, so there is nothing to add in a copy.", home)
    if (home / LEDGER).is_file():
        shutil.copyfile(home / LEDGER, folder / LEDGER)
    return laid


def _lay(request: Request, file: ScenarioFile, folder: Path, examiner: Examiner, name: str | None) -> Laid:
    if _is_laid(request, file):
        return Laid(None)
    layer, records = _read(request, file, examiner)
    builder(request.kind)(layer)
    records.ask(layer, request)
    # A session with nothing in it wakes nobody. It keeps the earlier history out of the first feed.
    since = layer.awake_until and layer.awake_until + timedelta(seconds=1)
    layer.session(_label(request), max(filter(None, [since, layer.start - LEAD_IN])))
    draft = Draft(file, layer, folder, name)
    draft.write(examiner)
    return Laid(layer, len(draft.weaver.hushed), draft.dropped, moving_note(file))


def _read(request: Request, file: ScenarioFile, examiner: Examiner) -> tuple[Layer, Records]:
    survey, vocabulary = Survey(), Vocabulary(_GENERATORS / request.kind)
    records = Records(file.scenario, survey.people)
    vocabulary.hear([turn.message for session in file.scenario.sessions for turn in session.turns])
    try:
        for placed in file.events("Reading the history"):
            survey.note(placed)
            records.note(placed)
            vocabulary.hear(placed.event.args)
        return Layer(request, file.scenario, survey, vocabulary), records
    except (KeyError, TypeError):
        examiner.feeds(file)  # Compiling names the line of a malformed event.
        raise


def _label(request: Request) -> str:
    """The id of a story's first session, by which the scenario is known to have it."""
    return f"{request.name}-{request.size}" + (f"-x{request.scale:g}" if request.scale != 1 else "")


def _is_laid(request: Request, file: ScenarioFile) -> bool:
    home, pattern = file.document.path.parent, rf"{request.kind}--?\d+-(small|full)(-x[\d.]+)?"
    had = [session.id for session in file.scenario.sessions if re.fullmatch(pattern, session.id)]
    if _label(request) in had:
        return True
    if had:
        cause = f"it has {had[0]} already, whose facts another {request.kind} would contradict."
        raise InputError(f"{cause} Give --out to lay each seed over its own copy of the bare import.", home)
    if file.arm:
        raise InputError("it has arms, and nothing can follow those. Generate poison last.", home)
    return False
