"""The user's own checks. A scenario only names them: their code is installed, or is given with `--check`."""

import runpy
from collections.abc import Iterable, Sequence
from functools import cached_property
from importlib.metadata import entry_points
from pathlib import Path

from pydantic import TypeAdapter, ValidationError

from worldreplay.scorer.checks.protocol import Check, Trial
from worldreplay.scorer.verdicts import Verdict, not_scored
from worldreplay.timelines.errors import InputError

ENTRY_POINT = "worldreplay.checks"
FILE_NAME = "checks.json"

_VERDICT = TypeAdapter[Verdict | None](Verdict | None)
_SAVED = TypeAdapter(dict[str, Verdict | None])


class OwnChecks:
    """A run's folder can keep their verdicts, so that it is scored again without their code."""

    def __init__(self, files: Sequence[Path] = (), folder: Path | None = None) -> None:
        self._files = list(dict.fromkeys(files))
        self._path = folder / FILE_NAME if folder else None
        self._found: dict[str, Check | None] = {}

    def require(self, names: Iterable[str]) -> None:
        _ = self._defined
        for name in names:
            if self._find(name) is None:
                mend = f"Give the file that defines it with --check, or install it under the entry point {ENTRY_POINT}."
                raise InputError(f"the scenario names the check {name!r}, which is not on offer. {mend}")

    def named(self, name: str, repeat: int) -> Check:
        def check(trial: Trial) -> Verdict | None:
            turn = trial.turn.id if trial.turn else 0
            case = f"{trial.key.scenario}#{repeat}/{trial.task.id}/{name}@{trial.attempt.id}.{turn}"
            if code := self._find(name):
                self._verdicts[case] = _verdict_of(name, code, trial)
            absent = not_scored(f"The check {name!r} is not on offer. Run `worldreplay score RUN --check FILE.py`.")
            return self._verdicts.get(case, absent)

        return check

    def save(self) -> None:
        if self._path and self._verdicts:
            draft = self._path.with_suffix(".draft")
            draft.write_bytes(_SAVED.dump_json(self._verdicts, indent=1))
            draft.replace(self._path)

    @cached_property
    def _verdicts(self) -> dict[str, Verdict | None]:
        try:
            return _SAVED.validate_json(self._path.read_bytes()) if self._path and self._path.exists() else {}
        except ValidationError:
            raise InputError(
                "these verdicts cannot be read. Delete the file, and score with --check.", self._path
            ) from None

    @cached_property
    def _defined(self) -> dict[Path, dict[str, object]]:
        return {file: _run(file) for file in self._files}

    def _find(self, name: str) -> Check | None:
        if name not in self._found:
            given = {file: code for file, names in self._defined.items() if callable(code := names.get(name))}
            if len(given) > 1:
                raise InputError(f"the check {name!r} is defined twice, in {' and '.join(map(str, given))}.")
            self._found[name] = next(iter(given.values()), None) or _installed(name)
        return self._found[name]


def _run(file: Path) -> dict[str, object]:
    if not file.is_file():
        raise InputError("--check: there is no such file.", file)
    try:
        return runpy.run_path(str(file))
    except (Exception, SystemExit) as error:
        raise InputError(f"--check: this cannot be loaded: {error!r}.", file) from error


def _installed(name: str) -> Check | None:
    for entry in entry_points(group=ENTRY_POINT, name=name):
        try:
            check: Check = entry.load()
        except Exception as error:
            raise InputError(f"the check {name!r}, offered as {entry.value}, cannot be loaded: {error!r}.") from error
        return check
    return None


def _verdict_of(name: str, check: Check, trial: Trial) -> Verdict | None:
    """A broken check is no fault of the agent's, and no pass either."""
    try:
        given = check(trial)
    except Exception as error:
        return not_scored(f"The check {name!r} raised {error!r}.")
    try:
        verdict = _VERDICT.validate_python(given)
        is_sound = verdict is None or verdict.status != "failed" or verdict.diagnosis is not None
    except ValidationError:
        is_sound = False
    return verdict if is_sound else not_scored(f"The check {name!r} returned {given!r}, and not `failed(...)` or None.")
