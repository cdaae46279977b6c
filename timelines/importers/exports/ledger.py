"""What a scenario remembers of its imports, so that the next one gives people the same handles and made-up names."""

from pathlib import Path
from typing import Literal, Self

from pydantic import BaseModel, ValidationError

from worldreplay.timelines.documents import read_json
from worldreplay.timelines.errors import InputError, explain

FILE_NAME = "imports.json"


class Ledger(BaseModel):
    """Its keys are digests, so that it spells out no real name."""

    format: Literal[1] = 1
    accounts: dict[str, str] = {}
    """The handle of each account."""
    swaps: dict[str, str] | None = None
    """The stand-in for each name, email and phone number. None where the scenario is not redacted."""

    @classmethod
    def read(cls, folder: Path) -> Self:
        path = folder / FILE_NAME
        try:
            return cls.model_validate(read_json(path)) if path.exists() else cls()
        except ValidationError as error:
            raise InputError(f"{explain(error)[1]} Restore the file, or delete it.", path) from None

    def write(self, folder: Path) -> None:
        (folder / FILE_NAME).write_text(self.model_dump_json(indent=1) + "\n", encoding="utf-8", newline="\n")
