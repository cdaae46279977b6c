"""The file in which a user says who is who."""

from pathlib import Path

from worldreplay.timelines.documents import YamlFile
from worldreplay.timelines.errors import InputError
from worldreplay.timelines.importers.exports.accounts import Account, folded

_SHAPE = "Write one line for each person, such as `maya@home.example: maya`."


class PeopleMap:
    """Each key is someone in an export, by id, email, username or name. Its value is who they are in the scenario."""

    def __init__(self, path: Path) -> None:
        self._file = YamlFile(path)
        entries = self._file.data
        if not isinstance(entries, dict):
            raise InputError(f"this is {'not a YAML mapping' if entries else 'empty'}. {_SHAPE}", path, 1)
        self._keys: dict[str, str] = {}
        self._values: dict[str, str] = {}
        for key, value in entries.items():
            if isinstance(value, bool) or not isinstance(value, str | int | float) or not str(value).strip():
                raise self._file.error((key,), f"{key!r} needs a handle, an email or a name as its value. {_SHAPE}")
            self._values[str(key)] = str(value).strip().removeprefix("@")
            first = self._keys.setdefault(folded(str(key)).removeprefix("@"), str(key))
            if folded(self._values[first]) != folded(self._values[str(key)]):
                raise self._file.error((key,), f"{key!r} is already mapped, as {first!r}. Remove one of the two.")
        self.unused = list(self._values)

    def who_is(self, account: Account) -> str | None:
        if key := self._key_for(account):
            self.unused = [other for other in self.unused if folded(other) not in account.spellings() and other != key]
        return self._values.get(key)

    def error(self, account: Account, cause: str) -> InputError:
        return self._file.error((self._key_for(account),), cause)

    def _key_for(self, account: Account) -> str:
        return next((self._keys[name] for name in account.spellings() if name in self._keys), "")
